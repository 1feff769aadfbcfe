/* Who moves first, where the target's own move is taken to have no priority. */
#pragma once

#include "conditions.h"

/* Tells whether a fighter has a Custap Berry that it will eat before it moves. */
bool is_about_to_hurry(const struct fighter *fighter, const struct fighter *foe);

/* Returns 1 for a fighter that goes first among moves of its priority, -1 for last, or else 0. */
int haste_of(const struct fighter *fighter, const struct fighter *foe);

/* Tells whether the target moves before the user, as it is taken to in a tie. */
bool moves_last(const struct scene *scene);
