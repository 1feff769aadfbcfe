#include "reckoner/base/arena.h"

#include <malloc.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/macros.h"

enum {
    SMALLEST_BLOCK = 16 * 1024,
    LARGEST_BLOCK = 256 * 1024,
    FIRST_CAPACITY = 4,
};

struct arena_block {
    struct arena_block *older;
    size_t size;
    alignas(ARENA_ALIGNMENT) char bytes[];
};

struct arena arena_make(size_t limit)
{
    return (struct arena){.limit = limit};
}

/* Blocks double in size, so that a small request takes one and a large one takes few. */
static bool add_block(struct arena *arena, size_t needed)
{
    size_t room = (arena->limit - arena->reserved) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    if (needed > room) {
        return false;
    }
    size_t usual = CLAMP(arena->reserved, (size_t)SMALLEST_BLOCK, (size_t)LARGEST_BLOCK);
    size_t size = CLAMP(usual, needed, room);
    struct arena_block *block = malloc(sizeof *block + size);
    if (!block) {
        return false;
    }
    block->older = arena->newest;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    arena->newest = block;
    arena->next = block->bytes;
    arena->free_bytes = size;
    arena->reserved += size;
    return true;
}

static void *fail(struct arena *arena)
{
    arena->failed = true;
    return NULL;
}

bool arena_make_room(struct arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2 || !add_block(arena, arena_aligned(size))) {
        arena->failed = true;
        return false;
    }
    return true;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total)) {
        return fail(arena);
    }
    void *memory = arena_take(arena, total);
    return memory ? memset(memory, 0, total) : NULL;
}

void *arena_grow(struct arena *arena, void *old, size_t old_size, size_t new_size)
{
    size_t held = arena_aligned(old_size);
    bool is_last = old && (char *)old + held == arena->next;
    if (is_last && new_size <= SIZE_MAX / 2 &&
        arena_aligned(new_size) - held <= arena->free_bytes) {
        arena->next += arena_aligned(new_size) - held;
        arena->free_bytes -= arena_aligned(new_size) - held;
        ASAN_UNPOISON_MEMORY_REGION(old, new_size);
        return old;
    }
    void *memory = arena_take(arena, new_size);
    return memory && old ? memcpy(memory, old, old_size) : memory;
}

/* The capacity is implied by the count: the array is full at 0, 4, 8, 16 and so on. */
void *arena_extend(struct arena *arena, void *items, size_t count, size_t size)
{
    bool is_power_of_two = (count & (count - 1)) == 0;
    if (count == 0 || (count >= FIRST_CAPACITY && is_power_of_two)) {
        size_t capacity = MAX(2 * count, (size_t)FIRST_CAPACITY);
        items = arena_grow(arena, items, count * size, capacity * size);
    }
    if (items) {
        memset((char *)items + count * size, 0, size);
    }
    return items;
}

char *arena_copy(struct arena *arena, const char *bytes, size_t length)
{
    char *copy = arena_take(arena, length + 1);
    if (copy) {
        memcpy(copy, bytes, length);
        copy[length] = '\0';
    }
    return copy;
}

struct arena_mark arena_mark(const struct arena *arena)
{
    return (struct arena_mark){arena->newest, arena->next, arena->free_bytes};
}

void arena_rewind(struct arena *arena, struct arena_mark mark)
{
    while (arena->newest != mark.newest) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        arena->reserved -= block->size;
        free(block);
    }
    arena->next = mark.next;
    arena->free_bytes = mark.free_bytes;
    ASAN_POISON_MEMORY_REGION(arena->next, arena->free_bytes);
}

void arena_release(struct arena *arena)
{
    arena_rewind(arena, (struct arena_mark){0});
    arena->failed = false;
}

void arena_trim_heap(void)
{
#ifdef __GLIBC__
    /* By itself glibc gives back only what lies at the end of a heap. */
    malloc_trim(0);
#endif
}
