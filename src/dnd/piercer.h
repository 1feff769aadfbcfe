/* Piercer: the lowest of a weapon's dice is rolled again if it shows half its sides or less. */
#pragma once

#include "reckoner/dnd/dice.h"

/* Tells whether damage starts with plain dice, which are taken to be the weapon's. */
bool piercer_suits(const struct dice_expression *damage);

/* Returns the first part of damage that suits, with the reroll. */
struct distribution piercer_roll(struct dnd_calculation *calculation,
                                 const struct dice_expression *damage, struct dice_options options);
