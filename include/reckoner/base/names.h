/* An index from names, however they are spelt, to records. */
#pragma once

#include <stdint.h>

#include "reckoner/base/arena.h"
#include "reckoner/base/suggest.h"

struct name_entry {
    const char *name;
    const char *folded;
    const void *record;
};

struct name_slot;

/* A zeroed index is empty. */
struct name_index {
    struct name_entry *entries; /* in the order added, without aliases */
    size_t count;
    struct name_slot *slots;
    size_t slot_count;
    size_t slots_used;
};

/* Adds a record, in place of any whose name folds alike; `name` must outlive the index. */
bool name_index_add(struct name_index *index, struct arena *arena, const char *name,
                    const void *record);

/* Lets `alias` find what `name` finds; does nothing if `name` is unknown or `alias` is taken. */
bool name_index_alias(struct name_index *index, struct arena *arena, const char *alias,
                      const char *name);

/* Returns the record that `length` bytes of `name` spell, or NULL. */
const void *name_index_find(const struct name_index *index, const char *name, size_t length);

/* Returns the names nearest to what was typed. */
struct suggestions name_index_suggest(const struct name_index *index, const char *typed,
                                      size_t length);
