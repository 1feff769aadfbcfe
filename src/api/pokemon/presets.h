/* What `format` and `set` fill in, and the ways in which a request may want a Pokémon read. */
#pragma once

#include "reckoner/api/pokemon/fields.h"

/*
 * Each is a `struct pokemon` that is given no ability by the format, since that may range. A
 * trainee's `set` fills in no spread, and nothing for which the request lists candidates.
 */
extern const struct custom trainee_custom;
extern const struct custom opponent_custom;

/* Returns the format that a name spells, or reports it unknown and gives NULL. */
const struct pokemon_format *decoder_find_format(struct decoder *decoder, const char *name);

/*
 * Returns the entry that serves a Pokémon, as format_listing does. Where there is none, or `format`
 * is NULL, it reports why at `path`, with `formatless` as the code of the latter.
 */
const struct format_entry *decoder_find_listing(struct decoder *decoder, const char *path,
                                                const struct pokemon_format *format,
                                                enum error_code formatless,
                                                struct pokemon *pokemon);

/* Fills in a Pokémon that is being finished from its `set`; `kept` is as for set_fill. */
void decoder_apply_set(struct decoder *decoder, struct pokemon *pokemon, unsigned kept);

/* Returns the list of a Pokémon's remarks, to add to; NULL if the arena is full. */
struct notes *decoder_remarks(struct decoder *decoder, struct pokemon *pokemon);
