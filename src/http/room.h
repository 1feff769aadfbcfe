/* The cap on bytes in flight: what requests and replies hold while they wait for someone. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct room {
    size_t cap;
    atomic_size_t held;
    atomic_size_t most_held; /* since freed memory was last given back to the system */
    atomic_bool was_short;   /* since the last tidying */
};

/* Bytes on the heap that count against a room. A zeroed one is empty. */
struct held {
    char *bytes;
    size_t length;
    size_t capacity;
};

/* Prepares a zeroed room for `cap` bytes, and the process's allocator for a server's load. */
void room_start(struct room *room, size_t cap);

/* Gives freed memory back after a burst, and tells whether any was refused since the last call. */
bool room_tidy(struct room *room);

/* Appends bytes and a NUL to what will be `most` bytes at most; false if there is no room. */
bool held_add(struct held *held, struct room *room, const char *bytes, size_t length, size_t most);

/* Frees the bytes, and leaves `held` empty. */
void held_free(struct held *held, struct room *room);
