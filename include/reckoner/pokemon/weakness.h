/* What each type's moves do to some types, with an ability such as Flash Fire or Thick Fat. */
#pragma once

#include "reckoner/pokemon/dex.h"

/* Fills each type's multiplier. The second of `types` may be none, and `ability` NULL. */
void weakness_find(const struct dex *dex, const uint8_t types[2],
                   const struct pokemon_ability *ability, double multipliers[TYPE_COUNT]);
