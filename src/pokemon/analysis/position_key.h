/*
 * What tells two states of one battle apart. It is the whole battle, so that no member can be
 * forgotten, less the defender's HP and the notes that a calculation keeps on itself.
 */
#pragma once

#include <string.h>

#include "reckoner/pokemon/battle.h"

struct position_key {
    struct battle battle;
};

/* Fills in the key of a battle. */
void position_key_make(struct position_key *key, const struct battle *battle);

/* Returns a hash that is the same for keys that match, and in every process. */
uint32_t position_key_hash(const struct position_key *key);

/* Tells whether two keys are of the same position. */
static inline bool position_keys_match(const struct position_key *left,
                                       const struct position_key *right)
{
    /* NOLINTNEXTLINE(*-memory-comparison,cert-exp42-c,cert-flp37-c): a battle has no padding. */
    return memcmp(left, right, sizeof *left) == 0;
}
