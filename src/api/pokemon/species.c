/* GET /v1/pokemon/species and /v1/pokemon/species/{name} */
#include "reference.h"

enum {
    UNITS_PER_RECORD = 8 /* looked at for the formes or the learnset */
};

struct species_filter {
    struct list_request list;
    bool nonstandard;
    bool has_nonstandard;
};

struct names {
    const char **items;
    size_t count;
};

struct species_reply {
    const struct species *species;
    struct stat_values base_stats;
    double weight_kg;
    struct names formes;
    struct names learnset;
};

// clang-format off
static const struct field slim_fields[] = {
    IDENTITY_FIELDS(struct species),
    INT(struct species, number, "number", .doc = "Pokédex number; negative for a fan-made one."),
    ARRAY(struct species, types, type_count, "types", ITEM_CHOICE(uint8_t, &type_choices),
          .doc = "Its types."),
    BOOL(struct species, is_nonstandard, "nonstandard",
         .doc = "It cannot be had in this generation's games."),
};
static const struct schema slim_schema = {
    SCHEMA("PokemonSpeciesListItem", struct species, slim_fields)};

static const struct field detail_fields[] = {
    EXTENDS(struct species, &slim_schema),
    CHOICE(struct species, gender, "gender", &gender_choices, .nullable = true,
           .doc = "Its only gender; null if it has both."),
    ARRAY(struct species, abilities, ability_count, "abilities", ITEM_NAME(&ability_names),
          .doc = "Its abilities, the default first."),
    TEXT(struct species, base_species, "baseSpecies", .doc = "The species that it is a forme of."),
    TEXT(struct species, required_item, "requiredItem", .nullable = true,
         .doc = "The item that this forme holds."),
    TEXT(struct species, gigantamax_move, "gigantamaxMove", .nullable = true,
         .doc = "Its G-Max move, for a move's `overrideMove`."),
    BOOL(struct species, can_evolve, "canEvolve", .doc = "Eviolite works for it."),
};
static const struct schema detail_schema = {
    SCHEMA("PokemonSpeciesDetails", struct species, detail_fields)};

static const struct field record_fields[] = {
    INLINE_POINTER(struct species_reply, species, &detail_schema),
    OBJECT(struct species_reply, base_stats, "baseStats", &stat_values_schema,
           .doc = "Its base stats."),
    REAL(struct species_reply, weight_kg, "weightkg", .doc = "Its weight."),
    LIST(struct species_reply, formes.items, formes.count, "formes", ITEM_TEXT(.doc = "A species."),
         .doc = "Every forme of its base species, itself included."),
    LIST(struct species_reply, learnset.items, learnset.count, "learnset",
         ITEM_TEXT(.doc = "A move."), .doc = "The moves that it can have in this generation."),
};
static const struct schema record_schema = {
    SCHEMA("PokemonSpecies", struct species_reply, record_fields)};

static const struct field filter_fields[] = {
    INLINE(struct species_filter, list, &pokemon_list_request_schema),
    BOOL(struct species_filter, nonstandard, "nonstandard", .no_default = true,
         GIVEN(struct species_filter, has_nonstandard),
         .doc = "`false` lists only what the generation's games have, and `true` only the rest."),
};
// clang-format on
static const struct schema filter_schema = {
    SCHEMA("PokemonSpeciesFilter", struct species_filter, filter_fields)};

static const struct field page_fields[] = {LISTING_FIELDS(struct species, &slim_schema)};
static const struct schema page_schema = {
    SCHEMA("PokemonSpeciesList", struct listing, page_fields)};

static const struct field request_fields[] = {RECORD_REQUEST_FIELDS(&species_names)};
static const struct schema request_schema = {
    SCHEMA("PokemonSpeciesRequest", struct record_request, request_fields)};

static bool passes_filter(const void *record, const void *context)
{
    const struct species *species = record;
    const struct species_filter *filter = context;
    return !filter->has_nonstandard || species->is_nonstandard == filter->nonstandard;
}

static bool list_species(struct call *call, const void *request, void *reply)
{
    const struct species_filter *filter = request;
    const struct dex *dex = call_dex(call, filter->list.generation);
    return listing_fill(call, &filter->list.listing, &dex->species, passes_filter, filter, reply);
}

static bool get_species(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct record_request *request = typed_request;
    const struct species *species = (const struct species *)request->record;
    const struct dex *dex = call_dex(call, request->generation);
    struct species_reply *reply = typed_reply;
    reply->formes.items = ARENA_ARRAY(call->arena, const char *, dex->species.count);
    reply->learnset.items = ARENA_ARRAY(call->arena, const char *, dex->moves.count);
    if (call->arena->failed ||
        !budget_charge(call->budget, (dex->species.count + dex->moves.count) * UNITS_PER_RECORD)) {
        return false;
    }
    reply->species = species;
    reply->weight_kg = species->weight / 10.0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        reply->base_stats.values[stat] = species->base_stats[stat];
    }
    for (size_t index = 0; index < dex->species.count; index++) {
        const struct species *other = dex->species.entries[index].record;
        if (strcmp(other->base_species, species->base_species) == 0) {
            reply->formes.items[reply->formes.count++] = other->name;
        }
    }
    struct repertoire repertoire;
    repertoire_gather(&repertoire, dex, species);
    for (size_t index = 0; index < dex->moves.count; index++) {
        const struct pokemon_move *move = dex->moves.entries[index].record;
        if (repertoire_has(&repertoire, move)) {
            reply->learnset.items[reply->learnset.count++] = move->name;
        }
    }
    return true;
}

const struct operation pokemon_species_list_operation = {
    .id = "pokemonListSpecies",
    .title = "List species",
    .description = "A generation's species and formes. Each generation has all earlier ones, and "
                   "Smogon's fan-made ones.",
    .example = "{\"q\":\"char\",\"nonstandard\":false}",
    .request = &filter_schema,
    .reply = &page_schema,
    .run = list_species,
};

const struct operation pokemon_species_operation = {
    .id = "pokemonSpecies",
    .title = "One species",
    .description = "A species' stats, abilities, formes and learnset in one generation.",
    .example = "{\"name\":\"Garchomp\"}",
    .request = &request_schema,
    .reply = &record_schema,
    .run = get_species,
};
