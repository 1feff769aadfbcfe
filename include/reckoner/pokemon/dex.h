/* Reference records. One record serves every generation in which it is the same. */
#pragma once

#include "reckoner/base/names.h"
#include "reckoner/pokemon/effects.h"
#include "reckoner/pokemon/vocabulary.h"

enum {
    SPECIES_ABILITIES_MAX = 4,
    CHART_NEUTRAL = 4, /* the type chart counts in quarters */
};

struct pokemon_ability {
    const char *name;
    unsigned ignorable_in; /* the generations in which Mold Breaker gets past it */
    uint16_t effect;       /* enum ability_effect */
    bool is_unsuppressible;
    bool uses_ability_on;
};

/* A species that cannot lose an item, and the forme that the item gives it, if any. */
struct item_bond {
    const char *species;
    const char *forme;
};

struct pokemon_item {
    const char *name;
    uint8_t effect; /* enum item_effect */
    uint8_t type;   /* that it boosts, resists or lends to a move */
    uint8_t fling_power;
    uint8_t gift_type; /* for Natural Gift */
    uint8_t gift_power;
    bool is_berry;
    bool is_mega_stone;
    struct item_bond *bonds;
    size_t bond_count;
    const char *z_move_from; /* a signature crystal turns this move into the next */
    const char *z_move_to;
};

/* A share of the damage dealt; all zero if there is none. */
struct share {
    int parts[2]; /* numerator, denominator */
};

struct pokemon_move {
    const char *name;
    const char *effect_name; /* the move whose rules it follows; NULL if it has none */
    uint64_t flags;
    uint16_t serial; /* the same for a name in every generation */
    uint8_t effect;  /* enum move_effect */
    uint8_t type;
    uint8_t category;
    uint8_t target;
    uint16_t power;
    uint16_t z_power;
    uint16_t max_power;
    uint8_t accuracy; /* 0: it never misses */
    uint8_t pp;
    int8_t priority;
    uint8_t min_hits;
    uint8_t max_hits;
    uint8_t crit_stage;
    struct share recoil;
    struct share drain;
    /* What every hit does for certain. With FLAG_SECONDARY these are secondary effects. */
    int8_t user_stages[STAGED_STAT_COUNT];
    int8_t target_stages[STAGED_STAT_COUNT];
    uint8_t inflicts; /* enum ailment */
};

struct learned_move {
    uint16_t serial;
    uint16_t generations;
};

struct learnset {
    const struct learnset *inherits;
    struct learned_move *moves;
    size_t count;
};

struct species {
    const char *name;
    const char *base_species; /* its own name, unless it is a forme */
    const char *required_item;
    const char *gigantamax_move;
    const struct pokemon_ability *abilities[SPECIES_ABILITIES_MAX]; /* the first is the default */
    const struct learnset *learnset;                                /* NULL if it has none */
    double weight_kg;
    int number;
    uint16_t weight; /* the same in hectograms */
    uint8_t base_stats[STAT_COUNT];
    uint8_t types[2];
    uint8_t type_count;
    uint8_t ability_count;
    uint8_t gender; /* none, unless the species has only one */
    uint8_t effect; /* enum species_effect, by its own name */
    uint8_t family; /* the same, by its base species */
    bool can_evolve;
    bool is_nonstandard;
};

struct nature {
    const char *name;
    uint8_t plus; /* STAT_HP in both for a neutral nature */
    uint8_t minus;
};

struct type_record {
    const char *name;
    uint8_t type;
};

struct rule_index;

/* Returns the index of the rule tables that every dex needs, or NULL if it does not fit. */
const struct rule_index *rule_index_make(struct arena *arena);

/* All that one generation has. */
struct dex {
    int generation;
    const struct rule_index *rules;
    struct name_index species;
    struct name_index moves;
    struct name_index abilities;
    struct name_index items;
    struct name_index natures;
    struct name_index types;
    struct name_index sets;                /* struct named_set, by named_set_key */
    uint8_t chart[TYPE_COUNT][TYPE_COUNT]; /* by attacking type, then defending type */
    const struct pokemon_move *moves_by_effect[MOVE_EFFECT_COUNT];
    const struct pokemon_move *z_moves[TYPE_COUNT];
    const struct pokemon_move *max_moves[TYPE_COUNT];
};

struct pokemon_data {
    struct dex dexes[GENERATION_LIMIT]; /* by generation */
    struct name_index abilities;        /* of every generation */
    struct name_index move_serials;     /* each record is a uint16_t */
    struct name_index learnsets;
    struct name_index formats; /* struct pokemon_format, by id */
};

/* Returns dexes with no record and a neutral chart, or NULL if they do not fit. */
struct pokemon_data *pokemon_data_make(struct arena *arena);

/* Return the record with a name or an alias, or NULL. */
const struct species *dex_species(const struct dex *dex, const char *name);
const struct pokemon_move *dex_move(const struct dex *dex, const char *name);
const struct pokemon_item *dex_item(const struct dex *dex, const char *name);

/* The moves that one species can have in one generation: a bit for each serial. */
struct repertoire {
    uint8_t bits[(UINT16_MAX + 1) / 8];
};

/* Fills the repertoire of a species in the dex's generation. */
void repertoire_gather(struct repertoire *repertoire, const struct dex *dex,
                       const struct species *species);

/* Tells whether a move is in a repertoire. */
bool repertoire_has(const struct repertoire *repertoire, const struct pokemon_move *move);

/* Tells whether a species can have one move, which is quicker than gathering them all. */
bool species_learns(const struct species *species, const struct dex *dex,
                    const struct pokemon_move *move);

/* Tells whether two species, such as formes of one, have the same base stats. */
bool species_share_stats(const struct species *one, const struct species *other);

/* Returns what ties an item to a species, or NULL if nothing does. */
const struct item_bond *item_bond(const struct pokemon_item *item, const struct species *species);
