/* GET /v1/pokemon/formats and /v1/pokemon/formats/{name} */
#include <stdlib.h>

#include "briefs.h"
#include "presets.h"
#include "reference.h"

struct format_filter {
    struct list_request list;
    bool has_generation;
};

struct format_request {
    int generation;
    const char *name;
    const struct pokemon_format *format;
};

static void finish_filter(struct decoder *decoder, void *object)
{
    struct format_filter *filter = object;
    filter->has_generation = decoder_given(decoder, "gen") || decoder_format(decoder);
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct format_request *request = object;
    struct decoder_step step;
    decoder_enter(decoder, &step, "name", 0);
    request->format = decoder_find_format(decoder, request->name);
    decoder_leave(decoder);
}

// clang-format off
static const struct field filter_fields[] = {
    CHOICE(struct format_filter, list.generation, "gen", &generation_choices, .fallback = 9,
           .no_default = true, .sets_edition = true,
           .doc = "Lists only this generation's. Default: every generation's."),
    FORMAT_FIELD(struct format_filter, list.generation, .doc = "Stands for its `gen`."),
    INLINE(struct format_filter, list.listing, &listing_request_schema),
};
static const struct schema filter_schema = {
    SCHEMA("PokemonFormatFilter", struct format_filter, filter_fields), .finish = finish_filter};

static const struct field page_fields[] = {
    LISTING_FIELDS(struct pokemon_format, &pokemon_format_item_schema)};
static const struct schema page_schema = {SCHEMA("PokemonFormatList", struct listing, page_fields)};

static const struct field request_fields[] = {
    EDITION_FIELDS(struct format_request, generation),
    TEXT(struct format_request, name, "name", .required = true, .max = FOLDED_CAPACITY,
         .doc = "Its id, or a short name such as `ou` or `vgc`, which is one of `gen`."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonFormatRequest", struct format_request, request_fields), .finish = finish_request};

static const struct field usage_fields[] = {
    NAME(struct format_entry, species, "species", &species_names,
         .doc = "The species. A forme that an item gives is listed as itself."),
    REAL(struct format_entry, usage, "usage", .doc = "The share of teams that have it."),
};
static const struct schema usage_schema = {SCHEMA("PokemonUsage", struct format_entry, usage_fields)};

static const struct field reply_fields[] = {
    EXTENDS(struct pokemon_format, &pokemon_format_item_schema),
    LIST(struct pokemon_format, entries, entry_count, "pokemon",
         ITEM_OBJECT(struct format_entry, &usage_schema), .doc = "Its species, most used first."),
};
static const struct schema reply_schema = {
    SCHEMA("PokemonFormatReply", struct pokemon_format, reply_fields)};
// clang-format on

static bool passes_filter(const void *record, const void *context)
{
    const struct pokemon_format *format = record;
    const struct format_filter *filter = context;
    return !filter->has_generation || format->generation == filter->list.generation;
}

static int compare_ids(const void *first, const void *second)
{
    return strcmp(((const struct name_entry *)first)->folded,
                  ((const struct name_entry *)second)->folded);
}

static bool list_formats(struct call *call, const void *request, void *reply)
{
    const struct format_filter *filter = request;
    const struct name_index *formats = &call->catalog->pokemon->formats;
    struct name_index sorted = {ARENA_ARRAY(call->arena, struct name_entry, formats->count),
                                formats->count};
    if (!sorted.entries) {
        return false;
    }
    memcpy(sorted.entries, formats->entries, sorted.count * sizeof *sorted.entries);
    qsort(sorted.entries, sorted.count, sizeof *sorted.entries, compare_ids);
    return listing_fill(call, &filter->list.listing, &sorted, passes_filter, filter, reply);
}

static bool get_format(struct call *call, const void *request, void *reply)
{
    (void)call;
    *(struct pokemon_format *)reply = *((const struct format_request *)request)->format;
    return true;
}

const struct operation pokemon_format_list_operation = {
    .id = "pokemonListFormats",
    .title = "List formats",
    .description = "The formats whose usage statistics are loaded, in order of `id`.",
    .example = "{\"q\":\"vgc\"}",
    .request = &filter_schema,
    .reply = &page_schema,
    .run = list_formats,
};

const struct operation pokemon_format_operation = {
    .id = "pokemonFormat",
    .title = "One format",
    .description = "A format's rules and month, and how much each species is used in it.",
    .example = "{\"name\":\"gen9ou\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = get_format,
    .write_brief = format_write_brief,
};
