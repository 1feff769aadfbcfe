/* GET /v1/pokemon/items and /v1/pokemon/items/{name} */
#include "briefs.h"
#include "reference.h"

#include "reckoner/schema/encoder.h"

static void encode_mega_evolves(struct encoder *encoder, const struct field *field,
                                const void *record)
{
    (void)field;
    const struct pokemon_item *item = record;
    for (size_t index = 0; item->is_mega_stone && index < item->bond_count; index++) {
        if (item->bonds[index].forme) {
            encode_string(encoder, item->bonds[index].species);
            return;
        }
    }
    encode_null(encoder);
}

static void encode_formes(struct encoder *encoder, const struct field *field, const void *record)
{
    (void)field;
    const struct pokemon_item *item = record;
    encode_open(encoder, '{');
    for (size_t index = 0; index < item->bond_count; index++) {
        if (item->bonds[index].forme) {
            encode_key(encoder, item->bonds[index].species);
            encode_string(encoder, item->bonds[index].forme);
        }
    }
    encode_close(encoder, '}');
}

static const struct custom mega_evolves = {
    .encode = encode_mega_evolves,
    .json_schema = "{\"type\":[\"string\",\"null\"]}",
};

static const struct custom formes = {
    .encode = encode_formes,
    .json_schema = "{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}",
};

static const struct field slim_fields[] = {
    IDENTITY_FIELDS(struct pokemon_item),
    COMPUTED(struct pokemon_item, "megaEvolves", &mega_evolves,
             .doc = "The species that it Mega Evolves; null if it is no Mega Stone."),
};
static const struct schema slim_schema = {
    SCHEMA("PokemonItemListItem", struct pokemon_item, slim_fields)};

static const struct field record_fields[] = {
    EXTENDS(struct pokemon_item, &slim_schema),
    COMPUTED(struct pokemon_item, "formeBySpecies", &formes,
             .doc = "For each species that it changes under `activate`, the forme."),
    BOOL(struct pokemon_item, is_berry, "isBerry", .doc = "It is a berry."),
    INT(struct pokemon_item, fling_power, "flingPower", .doc = "Fling's power with it, or 0."),
};
static const struct schema record_schema = {
    SCHEMA("PokemonItem", struct pokemon_item, record_fields)};

static const struct field page_fields[] = {LISTING_FIELDS(struct pokemon_item, &slim_schema)};
static const struct schema page_schema = {SCHEMA("PokemonItemList", struct listing, page_fields)};

static const struct field request_fields[] = {RECORD_REQUEST_FIELDS(&item_names)};
static const struct schema request_schema = {
    SCHEMA("PokemonItemRequest", struct record_request, request_fields)};

static bool list_items(struct call *call, const void *request, void *reply)
{
    return pokemon_list_records(call, request, offsetof(struct dex, items), reply);
}

static bool get_item(struct call *call, const void *typed_request, void *reply)
{
    (void)call;
    const struct record_request *request = typed_request;
    *(struct pokemon_item *)reply = *(const struct pokemon_item *)request->record;
    return true;
}

const struct operation pokemon_item_list_operation = {
    .id = "pokemonListItems",
    .title = "List items",
    .description = "A generation's held items.",
    .example = "{\"q\":\"choice\"}",
    .request = &pokemon_list_request_schema,
    .reply = &page_schema,
    .run = list_items,
};

const struct operation pokemon_item_operation = {
    .id = "pokemonItem",
    .title = "One item",
    .description = "A held item of one generation.",
    .example = "{\"name\":\"Charizardite Y\"}",
    .request = &request_schema,
    .reply = &record_schema,
    .run = get_item,
    .write_brief = item_write_brief,
};
