#include "room.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/arena.h"
#include "reckoner/base/macros.h"

enum {
    /* This much is part of a connection's cost, so that probes and refusals always have room. */
    UNCOUNTED = 2048,
    MEMORY_KEPT = 8 * 1024 * 1024, /* by each thread; about what a full batch takes */
};

void room_start(struct room *room, size_t cap)
{
    room->cap = cap;
#ifdef __GLIBC__
    /* Giving its pages back and faulting them in again would be a third of a large batch's cost. */
    mallopt(M_TRIM_THRESHOLD, MEMORY_KEPT);
    mallopt(M_MMAP_THRESHOLD, MEMORY_KEPT / 4);
#endif
}

bool room_tidy(struct room *room)
{
    size_t held = room->held;
    if (room->most_held > held + MEMORY_KEPT) {
        room->most_held = held;
        arena_trim_heap();
    }
    return atomic_exchange(&room->was_short, false);
}

static size_t counted(size_t capacity)
{
    return capacity > UNCOUNTED ? capacity : 0;
}

/* None may have over half of what the others leave, so large ones cannot shut out small ones. */
static bool take(struct room *room, size_t had, size_t wanted)
{
    if (wanted == had) {
        return true;
    }
    size_t held = room->held;
    do {
        if (wanted > (room->cap - (held - had)) / 2) {
            room->was_short = true;
            return false;
        }
    } while (!atomic_compare_exchange_weak(&room->held, &held, held - had + wanted));
    if (held - had + wanted > room->most_held) {
        room->most_held = held - had + wanted;
    }
    return true;
}

static void give_back(struct room *room, size_t size)
{
    if (size > 0) {
        room->held -= size;
    }
}

static bool grow(struct held *held, struct room *room, size_t capacity)
{
    if (!take(room, counted(held->capacity), counted(capacity))) {
        return false;
    }
    char *bytes = realloc(held->bytes, capacity + 1);
    if (!bytes) {
        give_back(room, counted(capacity) - counted(held->capacity));
        return false;
    }
    held->bytes = bytes;
    held->capacity = capacity;
    return true;
}

bool held_add(struct held *held, struct room *room, const char *bytes, size_t length, size_t most)
{
    size_t needed = held->length + length;
    bool fits = held->bytes && needed <= held->capacity;
    if (!fits && !grow(held, room, MAX(needed, MIN(2 * held->capacity, most)))) {
        return false;
    }
    memcpy(held->bytes + held->length, bytes, length);
    held->bytes[needed] = '\0';
    held->length = needed;
    return true;
}

void held_free(struct held *held, struct room *room)
{
    give_back(room, counted(held->capacity));
    free(held->bytes);
    *held = (struct held){0};
}
