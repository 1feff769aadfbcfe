/* Sets that stand in for the keys that a Pokémon lacks: a format's usual one, or an operator's. */
#pragma once

#include "reckoner/pokemon/formats.h"
#include "reckoner/pokemon/matchup.h"

#define USUAL_SET "usual"

struct named_set {
    const char *name;
    int generation;
    struct pokemon pokemon;
};

/* What a set may be told to leave as it is, though the Pokémon lacks it. */
enum {
    SET_KEEPS_SPREAD = 1U << 0,
    SET_KEEPS_ITEM = 1U << 1,
    SET_KEEPS_ABILITY = 1U << 2,
};

/* Returns what a named set is known by, such as "Cynthia (Garchomp)". */
const char *named_set_key(const char *species, const char *name, struct arena *arena);

/*
 * Returns the entry whose shares serve a Pokémon, or NULL. Where that is of a forme that an item
 * gives, the Pokémon becomes that forme.
 */
const struct format_entry *
format_listing(const struct dex *dex, const struct pokemon_format *format, struct pokemon *pokemon);

/* Gives a Pokémon that has no ability the most used one, unless `format` is NULL. */
void format_give_ability(const struct pokemon_data *data, const struct pokemon_format *format,
                         struct pokemon *pokemon);

/* Gives a Pokémon a published spread, with its nature unless it has one, and Trick Room's IV. */
void spread_apply(const struct spread_share *spread, int generation, struct pokemon *pokemon);

/* Returns the most used of everything in an entry, as suits what `given` already has. */
struct pokemon usual_set(const struct format_entry *entry, int generation,
                         const struct pokemon *given);

/* Fills in what a Pokémon lacks from a set, and returns that in words; "" if it lacked nothing. */
const char *set_fill(struct pokemon *pokemon, const struct pokemon *set, unsigned kept,
                     struct arena *arena);
