/* The field tables of Pokémon's records, and where their names are looked up. */
#pragma once

#include "reckoner/catalog/catalog.h"
#include "reckoner/pokemon/dex.h"
#include "reckoner/schema/decoder.h"

enum {
    POKEMON_NAME_LIMIT = 60,
    FORMAT_SHARES_MAX = 1000, /* in one list of one species */
};

/* A species, with the lists that its reference route works out. An operator's has its `learnset`.
 */
struct species_record {
    struct species species;
    const char **formes;
    size_t forme_count;
    const struct pokemon_move **learnset;
    size_t learnset_count;
};

extern const struct schema pokemon_species_schema;      /* struct species_record */
extern const struct schema pokemon_species_item_schema; /* struct species, in a list */
extern const struct schema pokemon_move_schema;         /* struct pokemon_move */
extern const struct schema pokemon_move_item_schema;    /* the same, in a list */
extern const struct schema pokemon_ability_schema;      /* struct pokemon_ability */
extern const struct schema pokemon_nature_schema;       /* struct nature */
extern const struct schema pokemon_format_schema;       /* struct pokemon_format */
extern const struct schema pokemon_format_item_schema;  /* the same, without its species */
extern const struct schema pokemon_format_entry_schema; /* struct format_entry */
extern const struct schema pokemon_move_share_schema;   /* struct move_share */

extern const struct name_source species_names;
extern const struct name_source move_names;
extern const struct name_source ability_names;
extern const struct name_source item_names;
extern const struct name_source held_item_names; /* which also takes "none" */
extern const struct name_source nature_names;
extern const struct name_source format_names;
extern const struct name_source named_set_names; /* by named_set_key */

extern const struct choices game_type_choices;

/* Writes the id of the record that it is given: its name, folded. */
extern const struct custom pokemon_record_id;

/* Tells whether a text starts with a month, as YYYY-MM. */
bool starts_with_month(const char *text);

/* Refuses, at the key "level", a level that the generation lacks; 0 passes. */
void decoder_check_level(struct decoder *decoder, int level);

/* Refuses, at the stat's key, more stat points than Champions has; other generations pass. */
void decoder_check_points(struct decoder *decoder, enum battle_stat stat, int points);

/* Returns the dex of the request's generation. */
const struct dex *decoder_dex(const struct decoder *decoder);

// clang-format off
/* An int member. */
#define GEN_FIELD(type, member) \
    CHOICE(type, member, "gen", &generation_choices, .fallback = 9, .sets_edition = true, \
           .doc = "The generation, 1 to 9, or Pokémon Champions.")

/* The rows `id` and `name` of a record. */
#define IDENTITY_FIELDS(type) \
    COMPUTED(type, "id", &pokemon_record_id, .derived = true, \
             .doc = "The name in lower-case letters and digits."), \
    TEXT(type, name, "name", .required = true, .min = 1, .max = POKEMON_NAME_LIMIT, \
         .doc = "The name.")
// clang-format on
