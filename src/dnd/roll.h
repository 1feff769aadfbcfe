/*
 * The rules of one roll, as its weighted outcomes. They know nothing of who asks: the chain sums
 * the outcomes, and a sampler can draw one of them.
 */
#pragma once

#include "aim.h"

enum roll_result {
    ROLL_MISS,
    ROLL_HIT,
    ROLL_CRIT,
    ROLL_RESULT_COUNT,
};

enum {
    /* A hit may or may not vex, and may or may not topple. */
    OUTCOME_BRANCH_LIMIT = 4
};

/* One result of an attack roll. The chances of its branches sum to `chance`. */
struct roll_outcome {
    enum roll_result result;
    double chance;
    uint8_t riders;  /* those that join it, as a set of indexes */
    double own_mean; /* of its damage without them */
    double mean;
    size_t branch_count;
    struct branch branches[OUTCOME_BRANCH_LIMIT];
};

/* How much of an effect's damage a target takes. */
enum portion {
    PORTION_NONE,
    PORTION_HALF,
    PORTION_WHOLE,
};

struct save_outcomes {
    struct save_odds odds;
    enum portion on_failure;
    enum portion on_success;
};

/*
 * Lists what a roll of an attack at a target can do in a situation, and returns how many outcomes
 * that is: none if the roll is not made. The same arguments always give the same outcomes.
 */
size_t roll_attack(const struct situation *now, struct listed_roll roll, struct aim *aim,
                   struct roll_outcome outcomes[ROLL_RESULT_COUNT]);

/* Returns what an effect's saving throw can do to a target. */
struct save_outcomes roll_save(struct workspace *work, const struct prepared_effect *effect,
                               const struct dnd_toughness *target);
