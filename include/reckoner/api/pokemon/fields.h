/* The keys that Pokémon's routes share. A request's `gen` must come before all the others. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/catalog/pokemon.h"
#include "reckoner/pokemon/paste.h"
#include "reckoner/pokemon/sets.h"
#include "reckoner/schema/decoder.h"

/* A number for each stat, as a reply gives them. */
struct stat_values {
    int values[STAT_COUNT];
};

extern const struct schema stat_values_schema;
extern const struct schema pokemon_schema;     /* struct pokemon, with its defaults filled in */
extern const struct schema move_choice_schema; /* struct move_choice; a bare name will do */
extern const struct schema battlefield_schema; /* struct battlefield */
extern const struct schema boosts_schema;      /* struct spread */
extern const struct schema knockout_schema;    /* struct knockout */
extern const struct custom activation_custom;  /* an unsigned, with a bit an `enum activation` */
extern const struct custom format_custom;      /* the int that is the generation */
extern const struct choices boosted_stat_choices;
extern const struct choices dynamax_choices;

// clang-format off
/* An int member, the generation, which a format sets too. */
#define FORMAT_FIELD(type, member, ...) \
    CUSTOM(type, member, "format", &format_custom, __VA_ARGS__)

/* The rows `gen` and `format` of a request, over that member. */
#define EDITION_FIELDS(type, member) \
    GEN_FIELD(type, member), \
    FORMAT_FIELD(type, member, \
                 .doc = "A format's id, or a short name such as `ou` or `vgc`. It gives the " \
                        "defaults of `gen`, `gameType`, each `level` and each `ability`.")
// clang-format on

/* A `struct battlefield` member. */
#define BATTLEFIELD_FIELD(type, member) \
    OBJECT(type, member, "field", &battlefield_schema, .doc = "Weather, terrain and each side.")

/* An unsigned member. */
#define ACTIVATE_FIELD(type, member)                                                              \
    CUSTOM(type, member, "activate", &activation_custom,                                          \
           .doc = "Fills in what entering the field would set: `true` for all, or a list. A key " \
                  "that is given wins, and `notes` reports each change.")

/* An int member, which is 0 unless given. */
#define PASTE_LEVEL_FIELD(type, member)                                        \
    INT(type, member, "level", .min = 1, .max = LEVEL_MAX, .no_default = true, \
        .doc = "The level of a pasted set that has no `Level:` line.")

/* Returns the dex of a generation. */
const struct dex *call_dex(const struct call *call, int generation);

/* Returns the format that the request has named, or NULL. */
static inline const struct pokemon_format *decoder_format(const struct decoder *decoder)
{
    return decoder->preset;
}
