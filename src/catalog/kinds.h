/* The kinds of record. A kind's field table is all that the storer and the loader know of it. */
#pragma once

#include "reckoner/schema/field.h"

struct loader;

struct record_kind {
    const char *table;
    const char *file; /* of the built-in records, in data/ */
    const struct schema *schema;
    /* An operator's entry, if it has other keys; its struct starts with that of `schema`. */
    const struct schema *entry;
    /* Reads the table, and indexes each record in place of any of its edition and folded name. */
    void (*load)(struct loader *loader);
    const char *script; /* in place of `schema`: the file of SQL that stores the built-in records */
};

extern const struct record_kind pokemon_type_kind;
extern const struct record_kind pokemon_nature_kind;
extern const struct record_kind pokemon_ability_kind;
extern const struct record_kind pokemon_item_kind;
extern const struct record_kind pokemon_move_kind;
extern const struct record_kind pokemon_learnset_kind;
extern const struct record_kind pokemon_species_kind;
extern const struct record_kind pokemon_alias_kind;
extern const struct record_kind pokemon_format_kind;
extern const struct record_kind pokemon_set_kind;
extern const struct record_kind dnd_monster_kind;
extern const struct record_kind dnd_spell_kind;
extern const struct record_kind dnd_weapon_kind;
extern const struct record_kind dnd_cantrip_kind;
extern const struct record_kind dnd_class_kind;
extern const struct record_kind dnd_build_kind;
extern const struct record_kind openfront_ruleset_kind;
extern const struct record_kind openfront_map_kind;

/* Every kind that has built-in records, each after those that its records name, and then NULL. */
extern const struct record_kind *const record_kinds[];
