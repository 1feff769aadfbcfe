/* GET /v1/pokemon/sets/{name} */
#include "presets.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"

enum {
    UNITS_PER_NAMED_SET = 10,
    UNITS_PER_SUMMARY = 4000,
};

struct sets_request {
    int generation;
    struct pokemon pokemon;
    const struct pokemon_format *format; /* NULL, as is the entry, if it has only named sets */
    const struct format_entry *entry;
    const struct species *asked; /* before it took a listed forme */
    bool names_format;
};

struct sets_reply {
    const char *summary;
    const char *format;
    const char *month;
    struct format_entry entry;
    struct named_set *sets;
    size_t set_count;
    struct notes notes;
};

static bool is_set_of(const struct named_set *set, const struct sets_request *request)
{
    return set->pokemon.species == request->asked ||
           set->pokemon.species == request->pokemon.species;
}

static size_t count_named_sets(const struct dex *dex, const struct sets_request *request)
{
    size_t count = 0;
    for (size_t index = 0; index < dex->sets.count; index++) {
        count += is_set_of(dex->sets.entries[index].record, request);
    }
    return count;
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct sets_request *request = object;
    const struct dex *dex = decoder_dex(decoder);
    const struct pokemon_format *format = decoder_format(decoder);
    request->asked = request->pokemon.species;
    request->names_format = format != NULL;
    format =
        format ? format : pokemon_default_format(decoder->catalog->pokemon, dex->generation, false);
    request->entry = format ? format_listing(dex, format, &request->pokemon) : NULL;
    request->format = request->entry ? format : NULL;
    if (!request->entry && (request->names_format || count_named_sets(dex, request) == 0)) {
        decoder_find_listing(decoder, "name", format, ERROR_UNKNOWN_NAME, &request->pokemon);
    }
}

// clang-format off
static const struct field request_fields[] = {
    GEN_FIELD(struct sets_request, generation),
    FORMAT_FIELD(struct sets_request, generation,
                 .doc = "A format's id or short name. Default: `ou`; in Champions, `vgc`."),
    NAME(struct sets_request, pokemon.species, "name", &species_names, .required = true,
         .doc = "The species."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonSetsRequest", struct sets_request, request_fields), .finish = finish_request};

static const struct field set_fields[] = {
    TEXT(struct named_set, name, "name", .doc = "What `set` calls it."),
    OBJECT(struct named_set, pokemon, "pokemon", &pokemon_schema, .terse = true,
           .doc = "The set, valid as it stands wherever a Pokémon is."),
};
static const struct schema set_schema = {SCHEMA("PokemonNamedSet", struct named_set, set_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct sets_reply, summary),
    TEXT(struct sets_reply, format, "format", .nullable = true,
         .doc = "The format's id; null for a species that has only an operator's sets."),
    TEXT(struct sets_reply, month, "month", .nullable = true,
         .doc = "The month of its statistics; null if unknown."),
    INLINE(struct sets_reply, entry, &pokemon_format_entry_schema),
    LIST(struct sets_reply, sets, set_count, "sets", ITEM_OBJECT(struct named_set, &set_schema),
         .doc = "`usual`, and then the operator's."),
};
static const struct schema reply_schema = {SCHEMA("PokemonSetsReply", struct sets_reply, reply_fields)};
// clang-format on

static void add_usual_set(struct call *call, const struct sets_request *request,
                          struct sets_reply *reply)
{
    const struct pokemon_format *format = request->format;
    struct pokemon set = usual_set(request->entry, request->generation, &request->pokemon);
    struct pokemon bare = request->pokemon;
    reply->summary = text_format(call->arena, "%s is on %.1f%% of teams in %s. Its usual set: %s",
                                 request->entry->species->name, 100 * request->entry->usage,
                                 pokemon_format_label(format, call->arena),
                                 set_fill(&bare, &set, 0, call->arena));
    set.level = format->level;
    set.given.level = request->names_format;
    reply->sets[reply->set_count++] = (struct named_set){USUAL_SET, .pokemon = set};
    reply->entry = *request->entry;
    reply->format = format->id;
    reply->month = format->month;
}

static bool get_sets(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct sets_request *request = typed_request;
    struct sets_reply *reply = typed_reply;
    const struct dex *dex = call_dex(call, request->generation);
    reply->sets = ARENA_ARRAY(call->arena, struct named_set, 1 + count_named_sets(dex, request));
    if (!reply->sets ||
        !budget_charge(call->budget, UNITS_PER_SUMMARY + dex->sets.count * UNITS_PER_NAMED_SET)) {
        return false;
    }
    if (request->entry) {
        add_usual_set(call, request, reply);
    } else {
        reply->entry.species = request->asked;
        reply->summary = text_format(call->arena, "%s has named sets, but no usage statistics",
                                     request->asked->name);
    }
    for (size_t index = 0; index < dex->sets.count; index++) {
        const struct named_set *set = dex->sets.entries[index].record;
        if (is_set_of(set, request)) {
            reply->sets[reply->set_count++] = *set;
        }
    }
    return true;
}

DEFINE_GIST(struct sets_reply, summary, notes)

const struct operation pokemon_sets_operation = {
    .id = "pokemonSets",
    .title = "What a species runs",
    .description = "The shares of a species' abilities, items, moves, Tera types and spreads in a "
                   "format, and the sets that `set` can name.",
    .example = "{\"name\":\"Kingambit\",\"format\":\"ou\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = get_sets,
    .gist = gist_of,
};
