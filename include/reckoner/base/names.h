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

/* A name that is folded once, for several indexes. */
struct name_key {
    const char *name;
    const char *folded; /* NULL if it is no name, or did not fit */
    uint32_t hash;
};

/* Returns the key of a name, which must outlive it. */
struct name_key name_key_make(struct arena *arena, const char *name);

/* Adds a record, in place of any whose name folds alike; `name` must outlive the index. */
bool name_index_add(struct name_index *index, struct arena *arena, const char *name,
                    const void *record);

/* Lets `alias` find what `name` finds; does nothing if `name` is unknown or `alias` is taken. */
bool name_index_alias(struct name_index *index, struct arena *arena, const char *alias,
                      const char *name);

/* The same two, by keys. */
bool name_index_add_key(struct name_index *index, struct arena *arena, struct name_key key,
                        const void *record);
bool name_index_alias_key(struct name_index *index, struct arena *arena, struct name_key alias,
                          struct name_key name);

/* Returns the record that `length` bytes of `name` spell, or NULL. */
const void *name_index_find(const struct name_index *index, const char *name, size_t length);

/* The same, by a key. */
const void *name_index_find_key(const struct name_index *index, struct name_key key);

/* Returns the names nearest to what was typed. */
struct suggestions name_index_suggest(const struct name_index *index, const char *typed,
                                      size_t length);
