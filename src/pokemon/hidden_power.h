/* What a Pokémon's IVs make of Hidden Power. `generation` is a mask. */
#pragma once

#include "reckoner/pokemon/matchup.h"

/* Returns its type. */
enum type hidden_power_type(const struct pokemon *pokemon, unsigned generation);

/* Returns its power in gens 2-5. */
int hidden_power_power(const struct pokemon *pokemon, unsigned generation);
