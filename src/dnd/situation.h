/* All that the past of a fight can change about an attack roll, and what time does to it. */
#pragma once

#include <string.h>

#include "reckoner/dnd/fight.h"

/*
 * A resource is anything that runs out: a rider's uses in a turn, its uses in the fight, or a pool
 * that several share. Those that come back with each turn are numbered first.
 */
enum {
    TURN_RESOURCE_LIMIT = DND_RIDER_LIMIT,
    RESOURCE_LIMIT = TURN_RESOURCE_LIMIT + DND_RIDER_LIMIT + DND_POOL_LIMIT,
};

enum vex {
    VEX_NONE,
    VEX_FRESH,  /* gained this round */
    VEX_FADING, /* gained last round */
};

/* A fight starts with it zeroed. It has no padding, so it compares as bytes. */
struct situation {
    uint8_t spent[RESOURCE_LIMIT];
    uint8_t vex;
    bool prone;
    bool has_crit;
    bool savage_spent;
    bool reacting;
};

/* One way out of a situation. Its chance is `weight` times `damage_chance`. */
struct branch {
    struct situation next;
    double weight;
    struct distribution damage; /* which may itself be a branch of a distribution */
    double damage_chance;       /* the sum of its chances */
};

/* Returns the situation in another turn of the round, in which a reaction is taken or not. */
static inline struct situation situation_next_turn(struct situation now, bool reacting)
{
    memset(now.spent, 0, TURN_RESOURCE_LIMIT);
    now.has_crit = false;
    now.savage_spent = false;
    now.reacting = reacting;
    return now;
}

/* Returns the situation at the start of the next round. */
static inline struct situation situation_next_round(struct situation now)
{
    now = situation_next_turn(now, false);
    now.prone = false;
    now.vex = now.vex == VEX_FRESH ? VEX_FADING : VEX_NONE;
    return now;
}
