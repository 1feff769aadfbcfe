/* GET /v1/pokemon/moves and /v1/pokemon/moves/{name} */
#include "briefs.h"
#include "reference.h"

struct move_filter {
    struct list_request list;
    const struct species *species;
};

// clang-format off
static const struct field filter_fields[] = {
    INLINE(struct move_filter, list, &pokemon_list_request_schema),
    NAME(struct move_filter, species, "species", &species_names,
         .doc = "Lists only the moves that this species can have."),
};
// clang-format on
static const struct schema filter_schema = {
    SCHEMA("PokemonMoveFilter", struct move_filter, filter_fields)};

static const struct field page_fields[] = {
    LISTING_FIELDS(struct pokemon_move, &pokemon_move_item_schema)};
static const struct schema page_schema = {SCHEMA("PokemonMoveList", struct listing, page_fields)};

static const struct field request_fields[] = {RECORD_REQUEST_FIELDS(&move_names)};
static const struct schema request_schema = {
    SCHEMA("PokemonMoveRequest", struct record_request, request_fields)};

static bool is_learned(const void *move, const void *repertoire)
{
    return repertoire_has(repertoire, move);
}

static bool list_moves(struct call *call, const void *request, void *reply)
{
    const struct move_filter *filter = request;
    const struct dex *dex = call_dex(call, filter->list.generation);
    if (!filter->species) {
        return pokemon_list_records(call, &filter->list, offsetof(struct dex, moves), reply);
    }
    struct repertoire repertoire;
    repertoire_gather(&repertoire, dex, filter->species);
    return listing_fill(call, &filter->list.listing, &dex->moves, is_learned, &repertoire, reply);
}

static bool get_move(struct call *call, const void *typed_request, void *reply)
{
    (void)call;
    const struct record_request *request = typed_request;
    *(struct pokemon_move *)reply = *(const struct pokemon_move *)request->record;
    return true;
}

const struct operation pokemon_move_list_operation = {
    .id = "pokemonListMoves",
    .title = "List moves",
    .description = "A generation's moves, or one species' moves.",
    .example = "{\"species\":\"Garchomp\",\"q\":\"dragon\"}",
    .request = &filter_schema,
    .reply = &page_schema,
    .run = list_moves,
};

const struct operation pokemon_move_operation = {
    .id = "pokemonMove",
    .title = "One move",
    .description = "A move as it is in one generation.",
    .example = "{\"name\":\"Earthquake\"}",
    .request = &request_schema,
    .reply = &pokemon_move_schema,
    .run = get_move,
    .write_brief = move_write_brief,
};
