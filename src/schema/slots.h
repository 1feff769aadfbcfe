/* A table laid flat for the decoder, with its inlined tables in place. It is made on first use. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "reckoner/schema/field.h"

enum {
    SLOTS_MAX = 256,
    KEY_PLACES = 2 * SLOTS_MAX,
    NO_SLOT = -1,
};

/* A key's row, or else the `finish` of a table whose keys have just ended. */
struct slot {
    const struct field *field;
    void (*finish)(struct decoder *decoder, void *object);
    size_t offset; /* of that table's struct within the whole object */
};

struct slot_set {
    uint64_t words[SLOTS_MAX / 64];
};

struct slots {
    size_t count;
    struct slot_set busy;       /* those that need something done even with no key given */
    int16_t by_key[KEY_PLACES]; /* a hash table of slots, or NO_SLOT */
    struct slot items[];
};

/* Adds a slot to a set. */
static inline void slot_set_add(struct slot_set *set, size_t slot)
{
    set->words[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* Makes a table's slots, which last as long as the process; NULL if there is no memory. */
const struct slots *slots_make(const struct schema *schema);

/* Returns a table's slots, or NULL if there is no memory. */
static inline const struct slots *slots_of(const struct schema *schema)
{
    const struct slots *slots = __atomic_load_n(&schema->memo->slots, __ATOMIC_ACQUIRE);
    return slots ? slots : slots_make(schema);
}

/* Returns the place of `by_key` that holds `key`, or the empty one where it belongs. */
static inline size_t slots_place(const struct slots *slots, const char *key, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)key;
    size_t hash = length ? 9U * bytes[0] + 5U * bytes[length / 2] + bytes[length - 1] : 0;
    for (size_t place = (hash + 64 * length) % KEY_PLACES;; place = (place + 1) % KEY_PLACES) {
        if (slots->by_key[place] == NO_SLOT) {
            return place;
        }
        const struct field *field = slots->items[slots->by_key[place]].field;
        if (field->key_length == length && memcmp(field->key, key, length) == 0) {
            return place;
        }
    }
}

/* Returns the slot of `key`, or NO_SLOT. */
static inline int slots_find(const struct slots *slots, const char *key, size_t length)
{
    return slots->by_key[slots_place(slots, key, length)];
}
