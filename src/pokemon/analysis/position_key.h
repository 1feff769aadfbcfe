/* All that can differ between two states of one battle but HP, in a form that compares as bytes. */
#pragma once

#include <string.h>

#include "reckoner/pokemon/battle.h"

enum {
    KEYED_FIGHTERS = ROLE_COUNT + 1 /* with the ally */
};

struct fighter_key {
    uint32_t spent_stellar_types;
    uint16_t weight;
    uint8_t ability, status;
    uint8_t types[2];
    int8_t stages[STAGED_STAT_COUNT];
    struct marks marks;
    struct side side;
};

struct move_key {
    uint16_t effectiveness;
    uint8_t type, category, hit, hits, lottery, repeats, streak, retyped_by;
    int8_t priority;
    bool is_critical, cannot_crit, is_stellar, is_braced, joins_round, ignores_screens,
        ignores_abilities;
};

struct fighter_addresses {
    const void *species, *ability, *item, *berry, *last_move;
};

struct position_key {
    struct fighter_key fighters[KEYED_FIGHTERS];
    struct move_key move;
    struct moment moment;
    uint8_t weather, terrain, gravity;
    /* Left out of the hash, so that the work is the same in every process. */
    struct {
        struct fighter_addresses fighters[KEYED_FIGHTERS];
        const void *choice, *obstacle, *record;
    } addresses;
};

/* Fills in the key of a battle. */
void position_key_make(struct position_key *key, const struct battle *battle);

/* Returns a hash that is the same for keys that match. */
uint32_t position_key_hash(const struct position_key *key);

/* Tells whether two keys are of the same position. */
static inline bool position_keys_match(const struct position_key *left,
                                       const struct position_key *right)
{
    /* NOLINTNEXTLINE(*-memory-comparison,cert-exp42-c,cert-flp37-c): padding is zeroed. */
    return memcmp(left, right, sizeof *left) == 0;
}
