/*
 * The rules of one roll, as its weighted outcomes. They know nothing of who asks: the chain sums
 * the outcomes, and a sampler can draw one of them.
 */
#pragma once

#include "aim.h"
#include "script.h"

enum roll_result {
    ROLL_MISS,
    ROLL_HIT,
    ROLL_CRIT,
    ROLL_RESULT_COUNT,
};

enum {
    /* A hit may or may not vex, topple and stun. */
    OUTCOME_BRANCH_LIMIT = 8,
    /* A miss, and a hit and a crit that are doubled or not; each with a miss mended or not. */
    ROLL_OUTCOME_LIMIT = 10,
    ATTACK_BRANCH_LIMIT = ROLL_OUTCOME_LIMIT * OUTCOME_BRANCH_LIMIT,
    INTERLUDE_BRANCH_LIMIT = 2,
    OPENING_BRANCH_LIMIT = 1 << DND_LIMITED_LIMIT,
};

/* One result of an attack roll. The chances of its branches sum to `chance`. */
struct roll_outcome {
    enum roll_result result;
    double chance;
    rider_set riders; /* those that are spent on it */
    double own_mean;  /* of its damage without them */
    double mean;
    size_t branch_count;
    struct branch branches[OUTCOME_BRANCH_LIMIT];
};

/*
 * Lists what a roll of an attack at a target can do in a situation, and returns how many outcomes
 * that is: none if the roll is not made. The same arguments always give the same outcomes.
 */
size_t roll_attack(const struct situation *now, struct listed_roll roll, struct aim *aim,
                   struct roll_outcome outcomes[ROLL_OUTCOME_LIMIT]);

/* Tells whether an effect acts in a situation, which it leaves as it is afterwards but for saves.
 */
bool roll_effect(struct situation *now, const struct prepared_routine *routine,
                 const struct prepared_effect *effect);

/* Tells whether a roll starts a casting anew in a situation. */
static inline bool roll_starts_casting(const struct situation *now, struct listed_roll roll)
{
    return roll.kind == LISTED_CASTING && (now->acting & roll.limited) == roll.limited;
}

/* Lists the ways out of the start of a turn, a reaction or a casting, and returns how many. */
size_t roll_interlude(const struct situation *now, struct listed_roll roll,
                      const struct prepared_routine *routine,
                      struct branch branches[INTERLUDE_BRANCH_LIMIT]);

/*
 * Lists the ways in which a round can open after the one that ended in `before`, with its
 * recharges rolled and its turn chosen, and returns how many.
 */
size_t roll_opening(const struct situation *before, const struct repertoire *repertoire, int round,
                    struct branch branches[OPENING_BRANCH_LIMIT]);

/* Returns the odds that a target stays up at 1 hit point after a wound that would drop it. */
struct save_odds roll_fortitude(const struct dnd_toughness *target, struct wound wound);

/* Returns the part of a blow's branch that has just this set of marks; it may be empty. */
static inline struct distribution branch_marked(const struct branch *branch, unsigned marks)
{
    return distribution_between(branch->harm->marked[marks], branch->damage.min,
                                distribution_max(branch->damage));
}
