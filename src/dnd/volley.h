/* An effect on several copies of one target: one roll of its damage, and a save for each. */
#pragma once

#include "aim.h"

/* The targets that one use catches. Of those after the first, only the number matters. */
struct volley {
    bool catches_first;
    int watched;   /* others whose success ends their run of failed saves */
    int unwatched; /* the rest of the others */
};

/* Is told one way out of a volley. */
typedef void branch_taker(void *context, const struct branch *branch);

/* Returns whom an effect with so many `targets` catches in a situation. */
struct volley volley_in(const struct situation *now, const struct prepared_routine *routine,
                        const struct prepared_effect *effect, int targets);

/* Returns the most ways out of a volley at so many targets. */
size_t volley_branch_limit(int targets);

/* Hands each possible way out of a volley to `take`. */
void volley_branch(struct effect_aim *aim, const struct prepared_routine *routine,
                   const struct situation *now, struct volley volley, branch_taker *take,
                   void *context);

/* Returns what all of an effect's `count` deal to so many targets, if nothing hinders it. */
struct distribution effect_in_a_round(struct effect_aim *aim, int targets);
