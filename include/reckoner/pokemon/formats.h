/* What a format's players use. Shares run from 0 to 1, as published, and most used comes first. */
#pragma once

#include "reckoner/pokemon/dex.h"

struct ability_share {
    const struct pokemon_ability *ability;
    double share;
};

struct item_share {
    const struct pokemon_item *item; /* NULL for no item */
    double share;
};

struct move_share {
    const struct pokemon_move *move;
    double share;
};

struct type_share {
    uint8_t type;
    double share;
};

struct spread_share {
    const struct nature *nature; /* NULL in gens 1-2 */
    uint8_t evs[STAT_COUNT];     /* stat points in Champions */
    double share;
};

/* One species in one format. */
struct format_entry {
    const struct species *species;
    double usage;
    struct ability_share *abilities;
    size_t ability_count;
    struct item_share *items;
    size_t item_count;
    struct move_share *moves;
    size_t move_count;
    struct type_share *tera_types;
    size_t tera_type_count;
    struct spread_share *spreads;
    size_t spread_count;
};

struct pokemon_format {
    const char *id; /* Showdown's, such as "gen9ou" */
    const char *name;
    const char *month; /* "2026-04", or NULL if it is not known */
    int generation;
    uint8_t is_doubles;
    uint8_t level;
    struct format_entry *entries;
    size_t entry_count;
    struct name_index by_species;
};

/*
 * Returns the format with an id, whatever its generation; or else that of `generation` with a short
 * name such as "uu"; or NULL. "vgc" and "bss" are the last such id that does not end in "bo3".
 */
const struct pokemon_format *pokemon_format_find(const struct pokemon_data *data, int generation,
                                                 const char *name, size_t length);

/* Returns the last format of `generation` whose folded id ends so, as in "regf"; or NULL. */
const struct pokemon_format *pokemon_format_find_ending(const struct pokemon_data *data,
                                                        int generation, const char *ending);

/* Returns the format that supplies shares when none is named, or NULL if there is none. */
const struct pokemon_format *pokemon_default_format(const struct pokemon_data *data, int generation,
                                                    bool is_doubles);

/* Returns a format's id with its month, as every answer that rests on its shares names them. */
const char *pokemon_format_label(const struct pokemon_format *format, struct arena *arena);

/* Returns the entry of a species, of any generation, by its own name; or NULL. */
const struct format_entry *pokemon_format_entry(const struct pokemon_format *format,
                                                const struct species *species);

/* Returns the first ability of an entry, which may be NULL, that the species can have; or NULL. */
const struct pokemon_ability *format_entry_ability(const struct format_entry *entry,
                                                   const struct species *species);

/*
 * Returns the most used ability that a species of `generation` can have: in `format` (NULL: the
 * default one), else in the nearest format that lists one, else its first. NULL in gens 1-2.
 */
const struct pokemon_ability *pokemon_usual_ability(const struct pokemon_data *data, int generation,
                                                    bool is_doubles,
                                                    const struct pokemon_format *format,
                                                    const struct species *species);
