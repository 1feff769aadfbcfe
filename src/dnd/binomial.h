/* How many of several like trials succeed, by Pascal's rule, which never subtracts. */
#pragma once

#include "reckoner/dnd/dice.h"

struct binomial {
    double success;
    double failure;
    int trials;
    double chances[DICE_COUNT_LIMIT + 1]; /* of each number of successes, up to `trials` */
};

/* Starts with no trials; each will have these two chances. */
static inline void binomial_start(struct binomial *binomial, double success, double failure)
{
    binomial->success = success;
    binomial->failure = failure;
    binomial->trials = 0;
    binomial->chances[0] = 1;
}

/* Adds trials until there are `trials`, at most DICE_COUNT_LIMIT. */
static inline void binomial_extend(struct binomial *binomial, int trials)
{
    double *chances = binomial->chances;
    while (binomial->trials < trials) {
        int most = ++binomial->trials;
        chances[most] = chances[most - 1] * binomial->success;
        for (int count = most - 1; count > 0; count--) {
            chances[count] =
                chances[count] * binomial->failure + chances[count - 1] * binomial->success;
        }
        chances[0] *= binomial->failure;
    }
}
