/* Capped memory that is released whole. A failure stays set, so its owner reports it once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A compiler that was built without sanitizers, as Alpine's is, lacks their header. */
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

enum {
    ARENA_ALIGNMENT = 8
};

struct arena_block;

struct arena {
    struct arena_block *newest;
    char *next;
    size_t free_bytes; /* after `next`, in the newest block; a multiple of the alignment */
    size_t reserved;   /* taken from the system */
    size_t limit;
    bool failed;
};

/* A point to which an arena can be rewound. */
struct arena_mark {
    struct arena_block *newest;
    char *next;
    size_t free_bytes;
};

/* Returns an empty arena that will never hold more than `limit` bytes. */
struct arena arena_make(size_t limit);

/* Frees all that the arena holds and clears its failure; it can then be used again. */
void arena_release(struct arena *arena);

/* Returns how many bytes an allocation of `size` takes up. */
static inline size_t arena_aligned(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

/* Starts a block with room for `size` bytes, or returns false after marking the arena failed. */
bool arena_make_room(struct arena *arena, size_t size);

/* Returns `size` uninitialised bytes, or NULL after marking the arena failed. */
static inline void *arena_take(struct arena *arena, size_t size)
{
    size_t wanted = size ? size : 1;
    if (wanted > arena->free_bytes && !arena_make_room(arena, wanted)) {
        return NULL;
    }
    char *memory = arena->next;
    arena->next += arena_aligned(wanted);
    arena->free_bytes -= arena_aligned(wanted);
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

/* Returns `count` zeroed elements (not NULL for none), or NULL after marking the arena failed. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);

#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, 1, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

/* Returns `new_size` bytes that start with the `old_size` bytes of `old`, or NULL. */
void *arena_grow(struct arena *arena, void *old, size_t old_size, size_t new_size);

/*
 * Returns `items`, moved if need be, with a zeroed element at index `count`, or NULL. The array
 * must have been built by this function alone, one element at a time, starting from NULL.
 */
void *arena_extend(struct arena *arena, void *items, size_t count, size_t size);

/* Returns a NUL-terminated copy of `length` bytes, or NULL. */
char *arena_copy(struct arena *arena, const char *bytes, size_t length);

/* Returns the arena's present end. */
struct arena_mark arena_mark(const struct arena *arena);

/* Frees what was allocated or grown since `mark`; a failure stays set. */
void arena_rewind(struct arena *arena, struct arena_mark mark);

/* Has the allocator return to the system what has been freed; it is slow, so only after a burst. */
void arena_trim_heap(void);
