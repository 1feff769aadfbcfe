/* GET /v1/pokemon/natures and /v1/pokemon/natures/{name} */
#include "briefs.h"
#include "reference.h"

static const struct field page_fields[] = {LISTING_FIELDS(struct nature, &pokemon_nature_schema)};
static const struct schema page_schema = {SCHEMA("PokemonNatureList", struct listing, page_fields)};

static const struct field request_fields[] = {RECORD_REQUEST_FIELDS(&nature_names)};
static const struct schema request_schema = {
    SCHEMA("PokemonNatureRequest", struct record_request, request_fields)};

static bool list_natures(struct call *call, const void *request, void *reply)
{
    return pokemon_list_records(call, request, offsetof(struct dex, natures), reply);
}

static bool get_nature(struct call *call, const void *typed_request, void *reply)
{
    (void)call;
    const struct record_request *request = typed_request;
    *(struct nature *)reply = *(const struct nature *)request->record;
    return true;
}

const struct operation pokemon_nature_list_operation = {
    .id = "pokemonListNatures",
    .title = "List natures",
    .description = "The 25 natures; gens 1-2 have none.",
    .example = "{}",
    .request = &pokemon_list_request_schema,
    .reply = &page_schema,
    .run = list_natures,
};

const struct operation pokemon_nature_operation = {
    .id = "pokemonNature",
    .title = "One nature",
    .description = "The stats that a nature changes.",
    .example = "{\"name\":\"Jolly\"}",
    .request = &request_schema,
    .reply = &pokemon_nature_schema,
    .run = get_nature,
    .write_brief = nature_write_brief,
};
