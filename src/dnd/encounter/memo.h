/* What has been worked out, by a key of two words. */
#pragma once

#include "reckoner/base/distribution.h"

struct memo_key {
    const void *subject;
    uint64_t question;
};

struct memo_entry {
    struct memo_key key;
    void *answer; /* NULL in an empty place */
};

struct memo {
    struct memo_entry *entries;
    size_t mask; /* one less than their number, which is a power of 2 */
    size_t used;
};

/* Returns the place that has a key, or else where it would go. */
static inline struct memo_entry *memo_place(const struct memo *memo, struct memo_key key)
{
    uint64_t mixed = (uintptr_t)key.subject * UINT64_C(0x9E3779B97F4A7C15) ^ key.question;
    size_t index = (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93) >> 32;
    for (;; index++) {
        struct memo_entry *entry = &memo->entries[index & memo->mask];
        if ((entry->key.subject == key.subject && entry->key.question == key.question) ||
            !entry->answer) {
            return entry;
        }
    }
}

/* Returns the answer that a key has, or NULL. */
static inline void *memo_find(const struct memo *memo, struct memo_key key)
{
    return memo_place(memo, key)->answer;
}

/* Starts an empty memo, or returns false with the work failed. */
bool memo_start(struct workspace *work, struct memo *memo);

/* Gives a key its answer, and returns that; or NULL if the work has failed. */
void *memo_keep(struct workspace *work, struct memo *memo, struct memo_key key, void *answer);
