/* Species. */
#include <math.h>

#include "dexes.h"

enum {
    MOST_LISTED = 2000
};

struct stored_species {
    struct species_record record;
    unsigned generations;
    int generation;    /* of an operator's entry */
    bool own_learnset; /* its `learnset`, even an empty one, and not that of pokemon_learner */
};

static void finish_entry(struct decoder *decoder, void *object)
{
    struct stored_species *stored = object;
    const struct species *species = &stored->record.species;
    stored->generations = GEN(stored->generation);
    stored->own_learnset = true;
    if (species->type_count == 2 && species->types[0] == species->types[1]) {
        decoder_refuse(decoder, "types", ERROR_CONFLICT, "The two types are the same.");
    }
    if (stored->generation == 1 && species->base_stats[STAT_SPA] != species->base_stats[STAT_SPD]) {
        decoder_refuse(decoder, "baseStats", ERROR_CONFLICT,
                       "Gen 1 has one Special: `spa` must equal `spd`.");
    }
}

// clang-format off
#define SPECIES struct species
static const struct field heading_fields[] = {
    IDENTITY_FIELDS(SPECIES),
    INT(SPECIES, number, "number", .min = -30000, .max = 30000,
        .doc = "Pokédex number; negative for a fan-made one."),
    ARRAY(SPECIES, types, type_count, "types", ITEM_CHOICE(uint8_t, &type_choices),
          .required = true, .min = 1, .doc = "Its types."),
};
static const struct schema heading_schema = {SCHEMA("SpeciesHeading", SPECIES, heading_fields)};

#define NONSTANDARD_FIELD \
    BOOL(SPECIES, is_nonstandard, "nonstandard", \
         .doc = "It cannot be had in this generation's games.")

static const struct field item_fields[] = {EXTENDS(SPECIES, &heading_schema), NONSTANDARD_FIELD};
const struct schema pokemon_species_item_schema = {
    SCHEMA("PokemonSpeciesListItem", SPECIES, item_fields)};

#define BASE_STAT(stat, key, meaning) \
    INT(SPECIES, base_stats[stat], key, .required = true, .min = 1, .max = 255, .doc = (meaning))
static const struct field base_stat_fields[] = {
    BASE_STAT(STAT_HP, "hp", "HP."), BASE_STAT(STAT_ATK, "atk", "Attack."),
    BASE_STAT(STAT_DEF, "def", "Defence."), BASE_STAT(STAT_SPA, "spa", "Special Attack."),
    BASE_STAT(STAT_SPD, "spd", "Special Defence."), BASE_STAT(STAT_SPE, "spe", "Speed."),
};
static const struct schema base_stats_schema = {
    SCHEMA("PokemonSpeciesStats", SPECIES, base_stat_fields)};

static const struct field species_fields[] = {
    EXTENDS(SPECIES, &heading_schema),
    GROUP(SPECIES, "baseStats", &base_stats_schema, .required = true, .column = "",
          .doc = "Its base stats."),
    REAL(SPECIES, weight_kg, "weightkg", .required = true, .min = 0, .max = 1000,
         .doc = "Its weight."),
    CHOICE(SPECIES, gender, "gender", &gender_choices, .nullable = true,
           .doc = "Its only gender; null if it has both."),
    ARRAY(SPECIES, abilities, ability_count, "abilities", ITEM_NAME(&ability_names),
          .doc = "Its abilities, the default first."),
    TEXT(SPECIES, base_species, "baseSpecies", .max = POKEMON_NAME_LIMIT, .sparse = true,
         .doc = "The species that it is a forme of."),
    TEXT(SPECIES, required_item, "requiredItem", .max = POKEMON_NAME_LIMIT, .nullable = true,
         .sparse = true, .doc = "The item that this forme holds."),
    TEXT(SPECIES, gigantamax_move, "gigantamaxMove", .max = POKEMON_NAME_LIMIT, .nullable = true,
         .sparse = true, .doc = "Its G-Max move, for a move's `overrideMove`."),
    BOOL(SPECIES, can_evolve, "canEvolve", .doc = "Eviolite works for it."),
    NONSTANDARD_FIELD,
};
static const struct schema species_schema = {SCHEMA("Species", SPECIES, species_fields)};

static const struct field record_fields[] = {
    INLINE(struct species_record, species, &species_schema),
    LIST(struct species_record, formes, forme_count, "formes",
         ITEM_TEXT(.max = POKEMON_NAME_LIMIT, .doc = "A species."), .max = MOST_LISTED,
         .derived = true, .doc = "Every forme of its base species, itself included."),
    LIST(struct species_record, learnset, learnset_count, "learnset",
         ITEM_NAME(&move_names, .doc = "A move."), .max = MOST_LISTED, .long_from = 1,
         .doc = "The moves that it can have in this generation."),
};
const struct schema pokemon_species_schema = {
    SCHEMA("PokemonSpecies", struct species_record, record_fields)};

static const struct field stored_fields[] = {
    GENS_FIELD(struct stored_species, generations),
    INLINE(struct stored_species, record, &pokemon_species_schema),
    BOOL(struct stored_species, own_learnset, "ownLearnset", .fallback = false),
};
static const struct schema stored_schema = {
    SCHEMA("StoredSpecies", struct stored_species, stored_fields)};

static const struct field entry_fields[] = {
    GEN_FIELD(struct stored_species, generation),
    INLINE(struct stored_species, record, &pokemon_species_schema),
};
static const struct schema entry_schema = {
    SCHEMA("SpeciesEntry", struct stored_species, entry_fields), .finish = finish_entry};
// clang-format on

static const struct learnset *learnset_of(struct loader *loader,
                                          const struct stored_species *stored, struct name_key key)
{
    const struct species_record *record = &stored->record;
    if (!stored->own_learnset) {
        return name_index_find_key(&loader->catalog->pokemon->learnsets, key);
    }
    struct learnset *learnset = ARENA_NEW(loader->arena, struct learnset);
    struct learned_move *moves =
        ARENA_ARRAY(loader->arena, struct learned_move, record->learnset_count);
    if (!learnset || !moves) {
        return NULL;
    }
    for (size_t index = 0; index < record->learnset_count; index++) {
        moves[index] = (struct learned_move){record->learnset[index]->serial, stored->generations};
    }
    *learnset = (struct learnset){.moves = moves, .count = record->learnset_count};
    return learnset;
}

static void complete(struct species *species, const struct name_index *effects, struct name_key key)
{
    const char *base = species->base_species;
    species->effect = effects_find(effects, NULL, key);
    species->family = effects_find(effects, base, key);
    species->base_species = base ? base : species->name;
    species->weight = lround(10 * species->weight_kg);
    species->weight_kg = species->weight / 10.0;
}

static void load_species(struct loader *loader)
{
    static const char *const spellings[] = {SPECIES_EFFECTS(AS_SPELLING)};
    struct name_index effects = effects_make(loader, spellings, COUNT_OF(spellings));
    struct records records = loader_read(loader, &pokemon_species_kind);
    struct stored_species *stored = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct species *species = &stored[index].record.species;
        struct name_key key =
            dexes_index(loader, offsetof(struct dex, species), stored[index].generations, species);
        complete(species, &effects, key);
        species->learnset = learnset_of(loader, &stored[index], key);
    }
    formats_rebind(loader);
}

const struct record_kind pokemon_species_kind = {"pokemon_species", "pokemon-species.jsonl",
                                                 &stored_schema, &entry_schema, load_species};
