/* All that the past of a fight can change about a roll, and what time does to it. */
#pragma once

#include <string.h>

#include "reckoner/dnd/fight.h"

/*
 * A resource is a rider's uses in a turn, or its uses in the fight. Those that come back with each
 * turn are numbered first.
 */
enum {
    TURN_RESOURCE_LIMIT = DND_COUNTED_RIDER_LIMIT,
    RESOURCE_LIMIT = 2 * DND_COUNTED_RIDER_LIMIT,
};

/* How long something that was done to the target has left. */
enum span {
    SPAN_OVER,
    SPAN_THIS_ROUND,
    SPAN_NEXT_ROUND,
};

/* A fight starts with it zeroed. It has no padding, so it compares as bytes. */
struct situation {
    uint8_t spent[RESOURCE_LIMIT];
    uint8_t vex;      /* the span in which the next roll has advantage */
    uint8_t stun;     /* the span in which all have */
    uint8_t triggers; /* what has happened in this turn that an attack waits for, as a set */
    bool prone;
    bool crushed;
    bool savage_spent;
    bool piercer_spent;
    bool reacting;
    bool has_followed_up; /* in this round, with what comes once a round */
    bool owes_effect;     /* the last roll hit, and a save or a follow-up comes of it */
    bool scorched;        /* the target has taken damage that stops its regeneration this round */

    /* The entries that recharge or have uses; a set has a bit for each. */
    uint8_t used[DND_LIMITED_LIMIT];
    uint8_t recharging;
    uint8_t acting; /* in this round */
    uint8_t turn;   /* the index of this round's turn in the repertoire */

    /* The castings; a set has a bit for each. */
    uint8_t has_hit;
    uint8_t first_has_saved;
    uint8_t others_saved[DND_CASTING_LIMIT]; /* how many of the other targets have */

    uint8_t spare[3];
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
    now.triggers = 0;
    now.piercer_spent = false;
    now.savage_spent = false;
    now.reacting = reacting;
    return now;
}

/* Returns the situation at the start of the next round. */
static inline struct situation situation_next_round(struct situation now)
{
    now = situation_next_turn(now, false);
    now.prone = false;
    now.crushed = false;
    now.has_followed_up = false;
    now.vex -= now.vex != SPAN_OVER;
    now.stun -= now.stun != SPAN_OVER;
    now.scorched = false;
    now.acting = 0;
    now.turn = 0;
    return now;
}

/* Returns the situation against another target, to which nothing has been done. */
static inline struct situation situation_next_target(struct situation now)
{
    now.vex = SPAN_OVER;
    now.stun = SPAN_OVER;
    now.crushed = false;
    now.prone = false;
    now.has_hit = 0;
    return now;
}
