/* GET /v1/pokemon/species and /v1/pokemon/species/{name} */
#include "briefs.h"
#include "reference.h"

enum {
    UNITS_PER_RECORD = 8 /* looked at for the formes or the learnset */
};

struct species_filter {
    struct list_request list;
    bool nonstandard;
    bool has_nonstandard;
};

// clang-format off
static const struct field filter_fields[] = {
    INLINE(struct species_filter, list, &pokemon_list_request_schema),
    BOOL(struct species_filter, nonstandard, "nonstandard", .no_default = true,
         GIVEN(struct species_filter, has_nonstandard),
         .doc = "`false` lists only what the generation's games have, and `true` only the rest."),
};
// clang-format on
static const struct schema filter_schema = {
    SCHEMA("PokemonSpeciesFilter", struct species_filter, filter_fields)};

static const struct field page_fields[] = {
    LISTING_FIELDS(struct species, &pokemon_species_item_schema)};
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
    struct species_record *reply = typed_reply;
    reply->formes = ARENA_ARRAY(call->arena, const char *, dex->species.count);
    reply->learnset = ARENA_ARRAY(call->arena, const struct pokemon_move *, dex->moves.count);
    if (call->arena->failed ||
        !budget_charge(call->budget, (dex->species.count + dex->moves.count) * UNITS_PER_RECORD)) {
        return false;
    }
    reply->species = *species;
    for (size_t index = 0; index < dex->species.count; index++) {
        const struct species *other = dex->species.entries[index].record;
        if (strcmp(other->base_species, species->base_species) == 0) {
            reply->formes[reply->forme_count++] = other->name;
        }
    }
    struct repertoire repertoire;
    repertoire_gather(&repertoire, dex, species);
    for (size_t index = 0; index < dex->moves.count; index++) {
        const struct pokemon_move *move = dex->moves.entries[index].record;
        if (repertoire_has(&repertoire, move)) {
            reply->learnset[reply->learnset_count++] = move;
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
    .reply = &pokemon_species_schema,
    .run = get_species,
    .write_brief = species_write_brief,
};
