/* Pokémon Showdown's own objects and names, respelt as a request has them. */
#pragma once

#include "reckoner/api/pokemon/fields.h"

/* The keys of such a set that are only read: its `name`, into a text, and those with no effect. */
extern const struct custom showdown_name;
extern const struct custom idle_text;
extern const struct custom idle_flag;

/* The `shown` of those keys. */
bool is_never_shown(const void *pokemon);

/* The `respell` of a Pokémon: an object with the key `name` is a set, read as from a paste. */
json_t *respell_showdown_set(struct decoder *decoder, json_t *value, void *pokemon);

/* The `respell` of a move, whose name may end in its power, as "return102" does. */
json_t *respell_showdown_move(struct decoder *decoder, json_t *value, void *choice);
