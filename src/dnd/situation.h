/* All that the past of a fight can change about a roll, and what time does to it. */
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
    bool owes_save; /* the last roll hit, and a save follows it */
    bool scorched;  /* the target has taken damage that stops its regeneration this round */

    /* The entries that recharge or have uses; a set has a bit for each. */
    uint8_t used[DND_LIMITED_LIMIT];
    uint8_t recharging;
    uint8_t acting; /* in this round */
    uint8_t turn;   /* the index of this round's turn in the repertoire */

    /* The castings; a set has a bit for each. */
    uint8_t has_hit;
    uint8_t first_has_saved;
    uint8_t others_saved[DND_CASTING_LIMIT]; /* how many of the other targets have */
};

struct harm;

/* One way out of a situation. Its chance is `weight` times `damage_chance`. */
struct branch {
    struct situation next;
    double weight;
    struct distribution damage; /* which may itself be a branch of a distribution */
    double damage_chance;       /* the sum of its chances */
    const struct harm *harm;    /* of which `damage` is all or a range; NULL if it is no one blow */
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
    now.scorched = false;
    now.acting = 0;
    now.turn = 0;
    return now;
}

/* Returns the situation against another target, to which nothing has been done. */
static inline struct situation situation_next_target(struct situation now)
{
    now.vex = VEX_NONE;
    now.prone = false;
    now.has_hit = 0;
    return now;
}
