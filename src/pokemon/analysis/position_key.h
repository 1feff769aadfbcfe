/* All that can differ between two positions of one assault, in a form that compares as bytes. */
#pragma once

#include <string.h>

#include "reckoner/pokemon/battle.h"

enum {
    KEYED_FIGHTERS = ROLE_COUNT + 1 /* with the bench */
};

/* A battle, with the attacker that waits. */
struct stand {
    struct battle battle;
    struct fighter bench; /* the attacker that is not in place, if there are two */
    bool is_partners_turn;
};

struct fighter_key {
    int8_t stages[STAGED_STAT_COUNT];
    uint32_t spent_stellar_types;
    uint8_t ability, status, toxic_counter, heal_block, streak;
    uint8_t screens; /* a bit each */
    uint8_t types[2];
    bool has_item, is_unmasked, charge, salt_cure;
};

struct move_key {
    uint16_t effectiveness;
    uint8_t type, category, hit, hits, lottery, repeats, retyped_by;
    int8_t priority;
    bool is_critical, cannot_crit, is_stellar, is_braced, ignores_screens, ignores_abilities;
};

struct position_key {
    struct fighter_key fighters[KEYED_FIGHTERS];
    struct move_key move;
    uint32_t weather;
    uint32_t terrain;
    /* Left out of the hash, so that the work is the same in every process. */
    struct {
        const void *abilities[KEYED_FIGHTERS];
        const void *last_moves[KEYED_FIGHTERS];
        const void *choice, *obstacle, *record;
    } addresses;
};

/* Fills in the key of a stand. */
void position_key_make(struct position_key *key, const struct stand *stand);

/* Returns a hash that is the same for keys that match. */
uint32_t position_key_hash(const struct position_key *key);

/* Tells whether two keys are of the same position. */
static inline bool position_keys_match(const struct position_key *left,
                                       const struct position_key *right)
{
    return memcmp(left, right, sizeof *left) == 0;
}
