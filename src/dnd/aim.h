/*
 * A routine's entries against one target. Each keeps the odds and the damage that it has worked
 * out, so a question that is asked again costs only a look-up; that changes no answer.
 */
#pragma once

#include "d20.h"
#include "prepared.h"

struct blow;

struct aim {
    struct workspace *work;
    const struct prepared_routine *routine;
    const struct prepared_attack *attack;
    const struct dnd_toughness *target;
    int ac; /* with its cover */
    struct guard guard;
    bool always_misses;
    rider_set idle_riders;                   /* spells that cannot affect the target */
    const struct harm *miss;                 /* Graze, half the damage, or nothing */
    struct save_odds topple;                 /* zero if there is no such save */
    struct attack_odds odds[D20_EDGE_COUNT]; /* zero until first needed */
    struct mended_odds mended[D20_EDGE_COUNT];
    const struct dnd_rider *mended_by[D20_EDGE_COUNT]; /* NULL until first needed */
    struct blow *blows;                                /* the kinds of hit met so far */
};

/* Damage with no roll is a save that fails whenever the damage comes. */
struct save_outcomes {
    struct save_odds odds;
    enum portion on_failure;
    enum portion on_success;
};

struct effect_aim {
    struct workspace *work;
    const struct prepared_effect *effect;
    struct guard guard;
    struct save_outcomes save;
    struct harm on_failure;
    struct harm on_success;
    double mean;                  /* of one use on one target */
    struct distribution *volleys; /* those met so far */
};

struct engagement {
    const struct prepared_routine *routine;
    const struct dnd_toughness *target;
    struct aim *aims;           /* one for each attack */
    struct effect_aim *effects; /* one for each effect */
};

/* Aims a routine at a target, and refers to both; false means that the work has failed. */
bool engagement_make(struct workspace *work, const struct prepared_routine *routine,
                     const struct dnd_toughness *target, struct engagement *engagement);

/* Turns an aim on a target that differs only in its AC before cover. */
void aim_change_ac(struct aim *aim, int ac);

/* Returns the odds of the attack with or without advantage; they are 0 if the work has failed. */
const struct attack_odds *aim_odds(struct aim *aim, enum d20_edge edge);

/* The same where a miss may take a rider that mends it. */
const struct mended_odds *aim_mended_odds(struct aim *aim, enum d20_edge edge,
                                          const struct dnd_rider *rider);

/* Returns the odds of the target's save with one d20 against something that a hit does. */
struct save_odds aim_plain_save(const struct aim *aim, enum dnd_ability ability, int dc);

/* Tells whether the target can have a condition. */
static inline bool aim_can_inflict(const struct aim *aim, enum dnd_condition condition)
{
    return !(aim->target->condition_immunities & DND_BIT(condition));
}

/* Returns the harm of one kind of hit, which is empty if the work has failed. */
const struct harm *aim_blow(struct aim *aim, struct blow_kind kind);
