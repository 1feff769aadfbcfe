/*
 * One attack against one target. It keeps the odds and the damage that it has worked out, so a
 * question that is asked again costs only a look-up; that changes no answer.
 */
#pragma once

#include "d20.h"
#include "prepared.h"

/* The damage of one kind of hit, after defences. */
struct blow {
    struct blow_kind kind;
    struct distribution damage;
    double mean;
    struct blow *older;
};

struct aim {
    struct workspace *work;
    const struct prepared_routine *routine;
    const struct prepared_attack *attack;
    int ac;
    struct guard guard;
    int64_t graze;                           /* after defences */
    struct save_odds topple;                 /* zero if there is no such save */
    struct attack_odds odds[D20_EDGE_COUNT]; /* zero until first needed */
    struct blow *blows;                      /* those met so far */
};

/* Returns an aim for each attack of `routine` at `target`, or NULL if the work has failed. */
struct aim *aims_make(struct workspace *work, const struct prepared_routine *routine,
                      const struct dnd_toughness *target);

/* Turns an aim on a target that differs only in its AC. */
void aim_change_ac(struct aim *aim, int ac);

/* Returns the odds of the attack with or without advantage; they are 0 if the work has failed. */
const struct attack_odds *aim_odds(struct aim *aim, enum d20_edge edge);

/* Returns the damage of one kind of hit, which is empty if the work has failed. */
const struct blow *aim_blow(struct aim *aim, struct blow_kind kind);
