/* The turns that a routine chooses among, and the choice. */
#pragma once

#include "prepared.h"

struct prepared_turn {
    uint8_t *actions; /* indexes, in order; one may be there several times */
    size_t count;
    uint32_t rounds;                  /* in which all of them can act */
    uint8_t times[DND_LIMITED_LIMIT]; /* how often it takes each limited entry */
};

struct repertoire {
    const struct prepared_routine *routine;
    struct prepared_turn *turns; /* the best first, and then one more that is empty */
    size_t count;                /* with that one */
    uint64_t standing;           /* the actions that no turn lists, which are taken in every one */
};

/* Fills a repertoire from turns whose names `routine` has, or returns false with the work failed.
 */
bool repertoire_make(struct workspace *work, const struct prepared_routine *routine,
                     const struct dnd_names *turns, size_t count, struct repertoire *repertoire);

/* Picks the round's turn in `now`, and spends the limited entries that will act in it. */
void repertoire_choose(const struct repertoire *repertoire, int round, struct situation *now);
