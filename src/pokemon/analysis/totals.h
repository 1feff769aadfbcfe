/* The total damage of all hits, as the conventional KO estimate sees it. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/damage.h"

/* Equally likely totals, counted by value. */
struct totals {
    int min;
    int max;
    uint32_t *counts; /* from `min` to `max` */
    uint32_t size;    /* their sum */
};

/* Tells whether the totals are thinned to a sample: past three hits, or two in gens 1-2. */
bool totals_are_thinned(const struct damage_result *result);

/* Adds the hits up. This and the next return false if the arena or the budget ran out. */
bool totals_of(const struct damage_result *result, struct arena *arena, struct budget *budget,
               struct totals *totals);

/* Finds the chance that `draws` independent totals come to at least `needed`. */
bool totals_reach(const struct totals *totals, int draws, int needed, struct arena *arena,
                  struct budget *budget, double *chance);
