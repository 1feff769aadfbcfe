/* GET /v1/pokemon/abilities and /v1/pokemon/abilities/{name} */
#include "briefs.h"
#include "reference.h"

static const struct field page_fields[] = {
    LISTING_FIELDS(struct pokemon_ability, &pokemon_ability_schema)};
static const struct schema page_schema = {
    SCHEMA("PokemonAbilityList", struct listing, page_fields)};

static const struct field request_fields[] = {RECORD_REQUEST_FIELDS(&ability_names)};
static const struct schema request_schema = {
    SCHEMA("PokemonAbilityRequest", struct record_request, request_fields)};

static bool list_abilities(struct call *call, const void *request, void *reply)
{
    return pokemon_list_records(call, request, offsetof(struct dex, abilities), reply);
}

static bool get_ability(struct call *call, const void *typed_request, void *reply)
{
    (void)call;
    const struct record_request *request = typed_request;
    *(struct pokemon_ability *)reply = *(const struct pokemon_ability *)request->record;
    return true;
}

const struct operation pokemon_ability_list_operation = {
    .id = "pokemonListAbilities",
    .title = "List abilities",
    .description = "A generation's abilities.",
    .example = "{\"q\":\"intim\"}",
    .request = &pokemon_list_request_schema,
    .reply = &page_schema,
    .run = list_abilities,
};

const struct operation pokemon_ability_operation = {
    .id = "pokemonAbility",
    .title = "One ability",
    .description = "An ability of one generation.",
    .example = "{\"name\":\"Intimidate\"}",
    .request = &request_schema,
    .reply = &pokemon_ability_schema,
    .run = get_ability,
    .write_brief = ability_write_brief,
};
