/* Making a fighter of a Pokémon. */
#pragma once

#include "reckoner/pokemon/battle.h"

/* Fills `fighter` from a Pokémon as it stands before any entry effect. */
void fighter_start(struct fighter *fighter, const struct pokemon *pokemon, int generation);

/* Returns `value` at a stage, by the rule of `generation`, which is a mask. */
uint32_t at_stage(uint32_t value, int stage, unsigned generation);
