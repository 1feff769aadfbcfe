/* The forme that a Pokémon takes on entering the field, or on Terastallizing. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/matchup.h"

/* Returns the name of the forme that a Pokémon would take, or NULL if it has it already. */
const char *forme_to_come(const struct pokemon *pokemon);

/* Gives it a forme, whose ability takes the place of one that it had by its former one. */
void forme_become(const struct dex *dex, struct pokemon *pokemon, const struct species *forme);

/* Gives it the forme that is to come, with its ability, and notes the change. */
void forme_take(const struct dex *dex, struct pokemon *pokemon, struct notes *notes,
                struct arena *arena);
