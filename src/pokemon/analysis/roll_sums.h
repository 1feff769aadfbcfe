/* The chance that the rolls of several hits add up to enough. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/battle.h"

/*
 * Returns the chance that `count` hits, each with one of its rolls, together exceed their lowest
 * rolls by at least `needed`, which is from 1 to HP_LIMIT. It is of no use if the budget runs out.
 */
double roll_sums_reach(const struct rolls *const *hits, size_t count, int needed,
                       struct budget *budget);
