/* GET /v1/pokemon/types and /v1/pokemon/types/{name} */
#include <math.h>

#include "reference.h"

#include "reckoner/pokemon/weakness.h"
#include "reckoner/schema/encoder.h"

enum {
    UNITS_PER_ABILITY = 60 * 1000
};

/* One type, or two. */
struct typing {
    const char *name;
    const struct dex *dex;
    uint8_t types[2];
    const struct pokemon_ability *ability; /* may be NULL */
    double multipliers[TYPE_COUNT];        /* with that */
};

struct typing_request {
    int generation;
    const char *name;
    uint8_t types[2];
    const struct pokemon_ability *ability;
};

static void encode_chart(struct encoder *encoder, const struct typing *typing, bool attacking)
{
    const struct dex *dex = typing->dex;
    encode_open(encoder, '{');
    for (size_t index = 0; index < dex->types.count; index++) {
        const struct type_record *other = dex->types.entries[index].record;
        const uint8_t *against = dex->chart[other->type];
        int sixteenths = attacking ? dex->chart[typing->types[0]][other->type] * CHART_NEUTRAL
                                   : against[typing->types[0]] * against[typing->types[1]];
        encode_key(encoder, other->name);
        encode_real(encoder, (double)sixteenths / (CHART_NEUTRAL * CHART_NEUTRAL));
    }
    encode_close(encoder, '}');
}

static void encode_attacking(struct encoder *encoder, const struct field *field, const void *typing)
{
    (void)field;
    encode_chart(encoder, typing, true);
}

static void encode_defending(struct encoder *encoder, const struct field *field, const void *typing)
{
    (void)field;
    encode_chart(encoder, typing, false);
}

static void encode_with_ability(struct encoder *encoder, const struct field *field,
                                const void *member)
{
    (void)field;
    const struct typing *typing = member;
    encode_open(encoder, '{');
    for (size_t index = 0; index < typing->dex->types.count; index++) {
        const struct type_record *other = typing->dex->types.entries[index].record;
        encode_key(encoder, other->name);
        encode_real(encoder, typing->multipliers[other->type]);
    }
    encode_close(encoder, '}');
}

static bool has_ability(const void *typing)
{
    return ((const struct typing *)typing)->ability != NULL;
}

static bool is_single(const void *typing)
{
    return ((const struct typing *)typing)->types[1] == TYPE_NONE;
}

#define CHART_SCHEMA "{\"type\":\"object\",\"additionalProperties\":{\"type\":\"number\"}}"

static const struct custom attacking = {.encode = encode_attacking, .json_schema = CHART_SCHEMA};
static const struct custom defending = {.encode = encode_defending, .json_schema = CHART_SCHEMA};
static const struct custom with_ability = {.encode = encode_with_ability,
                                           .json_schema = CHART_SCHEMA};

static const struct field record_fields[] = {
    IDENTITY_FIELDS(struct typing),
    COMPUTED(struct typing, "attacking", &attacking, .shown = is_single,
             .doc = "The multiplier of its moves against each type; not for a pair."),
    COMPUTED(struct typing, "defending", &defending,
             .doc = "The multiplier of each type's moves against it."),
    COMPUTED(struct typing, "withAbility", &with_ability, .shown = has_ability,
             .doc = "With `ability`: the same, for a Pokémon that has it."),
};
static const struct schema record_schema = {SCHEMA("PokemonType", struct typing, record_fields)};

static const struct field page_fields[] = {LISTING_FIELDS(struct typing, &record_schema)};
static const struct schema page_schema = {SCHEMA("PokemonTypeList", struct listing, page_fields)};

static const struct name_index *type_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->types;
}

static void finish_request(struct decoder *decoder, void *object)
{
    static const struct name_source type_names = {"type", type_index, .per_edition = true};
    struct typing_request *request = object;
    struct decoder_step step;
    decoder_enter(decoder, &step, "name", 0);
    const char *rest = request->name;
    for (size_t index = 0; rest && index < COUNT_OF(request->types); index++) {
        size_t length = index == 0 ? strcspn(rest, ",/") : strlen(rest);
        const struct type_record *type = decoder_find_name(decoder, &type_names, rest, length);
        request->types[index] = type && type->type != request->types[0] ? type->type : TYPE_NONE;
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    decoder_leave(decoder);
}

static const struct field request_fields[] = {
    EDITION_FIELDS(struct typing_request, generation),
    TEXT(struct typing_request, name, "name", .required = true, .max = 200,
         .doc = "A type, or two with a comma between them."),
    NAME(struct typing_request, ability, "ability", &ability_names, .optional = true,
         .editions = SINCE(3),
         .doc = "An ability, such as Flash Fire or Thick Fat, to count in `withAbility`."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonTypeRequest", struct typing_request, request_fields), .finish = finish_request};

static bool list_types(struct call *call, const void *typed_request, void *reply)
{
    const struct list_request *request = typed_request;
    struct listing *listing = reply;
    if (!pokemon_list_records(call, request, offsetof(struct dex, types), listing)) {
        return false;
    }
    struct typing *typings = ARENA_ARRAY(call->arena, struct typing, listing->count);
    for (size_t index = 0; typings && index < listing->count; index++) {
        const struct type_record *record = listing->items[index];
        typings[index] =
            (struct typing){record->name, call_dex(call, request->generation), {record->type}};
        listing->items[index] = &typings[index];
    }
    return typings != NULL;
}

static bool get_type(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct typing_request *request = typed_request;
    struct typing *typing = typed_reply;
    const char *name = choice_name(&type_choices, request->types[0]);
    if (request->types[1]) {
        name =
            text_format(call->arena, "%s,%s", name, choice_name(&type_choices, request->types[1]));
    }
    *typing = (struct typing){name,
                              call_dex(call, request->generation),
                              {request->types[0], request->types[1]},
                              request->ability};
    if (request->ability && !budget_charge(call->budget, UNITS_PER_ABILITY)) {
        return false;
    }
    weakness_find(typing->dex, typing->types, typing->ability, typing->multipliers);
    return true;
}

/* Appends the types whose multiplier is the greatest below `above`, and returns that, or -1. */
static double write_group(const struct typing *typing, double above, struct text *out)
{
    const struct name_index *types = &typing->dex->types;
    double most = -1;
    for (size_t index = 0; index < types->count; index++) {
        double multiplier =
            typing->multipliers[((const struct type_record *)types->entries[index].record)->type];
        most = multiplier < above && multiplier != 1 ? MAX(most, multiplier) : most;
    }
    if (most < 0) {
        return most;
    }
    text_add(out, isinf(above) ? " " : "; ");
    if (most > 0 && most < 1 && 1 / most == floor(1 / most)) {
        text_add_format(out, "1/%g", 1 / most);
    } else {
        text_add(out, most > 0 ? text_format(out->arena, "%gx", most) : "nothing");
    }
    const char *separator = " from ";
    for (size_t index = 0; index < types->count; index++) {
        const struct type_record *type = types->entries[index].record;
        if (typing->multipliers[type->type] == most) {
            text_add_format(out, "%s%s", separator, type->name);
            separator = ", ";
        }
    }
    return most;
}

static void write_brief(const void *reply, struct text *out)
{
    const struct typing *typing = reply;
    double plain[TYPE_COUNT] = {0};
    weakness_find(typing->dex, typing->types, NULL, plain);
    bool is_changed = false;
    for (int type = 0; type < TYPE_COUNT; type++) {
        is_changed |= plain[type] != typing->multipliers[type];
    }
    text_add(out, choice_name(&type_choices, typing->types[0]));
    if (typing->types[1]) {
        text_add_format(out, "/%s", choice_name(&type_choices, typing->types[1]));
    }
    text_add(out, is_changed ? text_format(out->arena, " with %s takes", typing->ability->name)
                             : " takes");
    double above = write_group(typing, INFINITY, out);
    text_add(out, above < 0 ? " 1x from all" : "");
    while (above > 0) {
        above = write_group(typing, above, out);
    }
}

const struct operation pokemon_type_list_operation = {
    .id = "pokemonListTypes",
    .title = "List types",
    .description = "A generation's whole type chart.",
    .example = "{\"gen\":1}",
    .request = &pokemon_list_request_schema,
    .reply = &page_schema,
    .run = list_types,
};

const struct operation pokemon_type_operation = {
    .id = "pokemonType",
    .title = "One type, or a pair",
    .description = "What a type does and takes, or what a pair of types takes.",
    .example = "{\"name\":\"Fire,Steel\"}",
    .request = &request_schema,
    .reply = &record_schema,
    .run = get_type,
    .write_brief = write_brief,
};
