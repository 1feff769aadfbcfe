/* GET /v1/pokemon/moves and /v1/pokemon/moves/{name} */
#include "reference.h"

#include "reckoner/schema/encoder.h"

struct move_filter {
    struct list_request list;
    const struct species *species;
};

static const struct pokemon_move *as_move(const void *record)
{
    return record;
}

static bool can_miss(const void *move)
{
    return as_move(move)->accuracy > 0;
}

static bool has_recoil(const void *move)
{
    return as_move(move)->recoil.parts[0] > 0;
}

static bool has_drain(const void *move)
{
    return as_move(move)->drain.parts[0] > 0;
}

static bool has_z_power(const void *move)
{
    return as_move(move)->z_power > 0;
}

static bool has_max_power(const void *move)
{
    return as_move(move)->max_power > 0;
}

static void encode_stages(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const int8_t *stages = member;
    encode_open(encoder, '{');
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat]) {
            encode_key(encoder, choice_name(&stat_choices, stat));
            encode_integer(encoder, stages[stat]);
        }
    }
    encode_close(encoder, '}');
}

static const struct custom stage_changes = {
    .encode = encode_stages,
    .json_schema = "{\"type\":\"object\",\"additionalProperties\":{\"type\":\"integer\"}}",
};

// clang-format off
static const struct field slim_fields[] = {
    IDENTITY_FIELDS(struct pokemon_move),
    CHOICE(struct pokemon_move, type, "type", &move_type_choices, .doc = "Its type."),
    CHOICE(struct pokemon_move, category, "category", &category_choices, .doc = "Its category."),
    INT(struct pokemon_move, power, "basePower", .doc = "Its power; 0 if that varies or is none."),
    INT(struct pokemon_move, accuracy, "accuracy", .nullable = true, .shown = can_miss,
        .doc = "Its accuracy in percent; null if it never misses."),
};
static const struct schema slim_schema = {
    SCHEMA("PokemonMoveListItem", struct pokemon_move, slim_fields)};

static const struct field hit_fields[] = {
    INT(struct pokemon_move, min_hits, "min", .doc = "The fewest."),
    INT(struct pokemon_move, max_hits, "max", .doc = "The most."),
};
static const struct schema hits_schema = {
    SCHEMA("PokemonMoveHits", struct pokemon_move, hit_fields)};

static const struct field record_fields[] = {
    EXTENDS(struct pokemon_move, &slim_schema),
    INT(struct pokemon_move, pp, "pp", .doc = "Its power points."),
    INT(struct pokemon_move, priority, "priority", .doc = "Its priority."),
    CHOICE(struct pokemon_move, target, "target", &move_target_choices,
           .doc = "What it hits; `allAdjacent` and `allAdjacentFoes` are spread moves."),
    GROUP(struct pokemon_move, "hits", &hits_schema, .doc = "How many times it hits."),
    INT(struct pokemon_move, crit_stage, "critStage", .doc = "Stages of critical-hit ratio."),
    CHOICE_SET(struct pokemon_move, flags, "flags", &move_flag_choices,
               .doc = "What kind of move it is, as abilities, items and rules ask."),
    TUPLE(struct pokemon_move, recoil.parts, "recoil", ITEM_INT(int, .doc = "A part."),
          .nullable = true, .shown = has_recoil,
          .doc = "The share of the damage that its user loses, as numerator and denominator."),
    TUPLE(struct pokemon_move, drain.parts, "drain", ITEM_INT(int, .doc = "A part."),
          .nullable = true, .shown = has_drain, .doc = "The share that its user regains."),
    INT(struct pokemon_move, z_power, "zPower", .nullable = true, .shown = has_z_power,
        .doc = "The power of its Z-move."),
    INT(struct pokemon_move, max_power, "maxPower", .nullable = true, .shown = has_max_power,
        .doc = "The power of its Max move."),
    TEXT(struct pokemon_move, effect_name, "effect", .nullable = true,
         .doc = "The move whose special rules it follows."),
    CUSTOM(struct pokemon_move, user_stages, "userStages", &stage_changes,
           .doc = "What it does for certain to its user's stages, by stat. With the flag "
"`needsSereneGrace`, this and the next two need that ability."),
    CUSTOM(struct pokemon_move, target_stages, "targetStages", &stage_changes,
           .doc = "What it does for certain to its target's stages."),
    CHOICE(struct pokemon_move, inflicts, "inflicts", &ailment_choices, .nullable = true,
           .doc = "The status that it inflicts for certain."),
};
static const struct schema record_schema = {
    SCHEMA("PokemonMove", struct pokemon_move, record_fields)};

static const struct field filter_fields[] = {
    INLINE(struct move_filter, list, &pokemon_list_request_schema),
    NAME(struct move_filter, species, "species", &species_names,
         .doc = "Lists only the moves that this species can have."),
};
// clang-format on
static const struct schema filter_schema = {
    SCHEMA("PokemonMoveFilter", struct move_filter, filter_fields)};

static const struct field page_fields[] = {LISTING_FIELDS(struct pokemon_move, &slim_schema)};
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

static bool get_move(struct call *call, const void *request, void *reply)
{
    (void)call;
    *(struct pokemon_move *)reply = *as_move(((const struct record_request *)request)->record);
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
    .reply = &record_schema,
    .run = get_move,
};
