/* Formats, with the shares of what each species uses in them. */
#include "reckoner/pokemon/formats.h"

#include "dexes.h"
#include "reckoner/pokemon/matchup.h"
#include "reckoner/schema/encoder.h"

enum {
    MOST_SPECIES = 2000,
    LONGEST_TITLE = 100,
    MONTHS = 12,
};

static const struct choice game_types[] = {{"Singles", false}, {"Doubles", true, SINCE(3)}};
const struct choices game_type_choices = CHOICES("game type", game_types);

static const struct name_index *format_index(const struct decoder *decoder)
{
    return &decoder->catalog->pokemon->formats;
}

const struct name_source format_names = {"format", format_index, .per_edition = true};

bool starts_with_month(const char *text)
{
    const char *digits = "0123456789";
    if (strspn(text, digits) != strlen("YYYY") || text[4] != '-' || strspn(text + 5, digits) != 2) {
        return false;
    }
    int month = 10 * (text[5] - '0') + text[6] - '0';
    return month >= 1 && month <= MONTHS;
}

/* Refuses a list unless the double at `offset` of each item is at most that of the one before. */
static void check_order(struct decoder *decoder, const char *key, const void *items, size_t count,
                        size_t size, size_t offset)
{
    for (size_t index = 1; index < count; index++) {
        const char *share = (const char *)items + index * size + offset;
        if (*(const double *)share > *(const double *)(share - size)) {
            decoder_refuse(decoder, text_format(decoder->arena, "%s/%zu", key, index),
                           ERROR_CONFLICT, "The most used must come first.");
            return;
        }
    }
}

#define CHECK_ORDER(key, items, count, type, member) \
    check_order(decoder, key, items, count, sizeof(type), offsetof(type, member))

static void finish_entry(struct decoder *decoder, void *object)
{
    const struct format_entry *entry = object;
    CHECK_ORDER("abilities", entry->abilities, entry->ability_count, struct ability_share, share);
    CHECK_ORDER("items", entry->items, entry->item_count, struct item_share, share);
    CHECK_ORDER("moves", entry->moves, entry->move_count, struct move_share, share);
    CHECK_ORDER("teraTypes", entry->tera_types, entry->tera_type_count, struct type_share, share);
    CHECK_ORDER("spreads", entry->spreads, entry->spread_count, struct spread_share, share);
    if (entry->tera_type_count > 0 && decoder->edition != 9) {
        decoder_refuse(decoder, "teraTypes", ERROR_UNSUPPORTED, "Only gen 9 has Tera types.");
    }
}

static void finish_spread(struct decoder *decoder, void *object)
{
    const struct spread_share *spread = object;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        decoder_check_points(decoder, stat, spread->evs[stat]);
    }
}

static void finish_format(struct decoder *decoder, void *object)
{
    struct pokemon_format *format = object;
    format->name = format->name ? format->name : format->id;
    if (format->month && (!starts_with_month(format->month) || format->month[strlen("YYYY-MM")])) {
        decoder_refuse(decoder, "month", ERROR_SYNTAX, "Expected a month such as 2026-04, not %s.",
                       text_quoted(decoder->arena, format->month));
    }
    if (format->generation == GENERATION_CHAMPIONS && !decoder_given(decoder, "level")) {
        format->level = CHAMPIONS_LEVEL;
    }
    decoder_check_level(decoder, format->level);
    CHECK_ORDER("pokemon", format->entries, format->entry_count, struct format_entry, usage);
}

static void encode_generation(struct encoder *encoder, const struct field *field,
                              const void *member)
{
    (void)field;
    int generation = *(const int *)member;
    if (generation == GENERATION_CHAMPIONS) {
        encode_string(encoder, choice_name(&generation_choices, generation));
    } else {
        encode_integer(encoder, generation);
    }
}

static const struct field *const generation_forms[] = {ITEM_INT(int, .min = 1, .max = 9),
                                                       ITEM_TEXT(.doc = "`champions`.")};
static const struct custom generation_custom = {.encode = encode_generation,
                                                FORMS(generation_forms)};

// clang-format off
#define SHARE_FIELD(type) \
    REAL(type, share, "share", .required = true, .min = 0, .max = 1, \
         .doc = "The share of the species' sets that have it.")

static const struct field ability_fields[] = {
    NAME(struct ability_share, ability, "name", &ability_names, .required = true,
         .doc = "The ability."),
    SHARE_FIELD(struct ability_share),
};
static const struct schema ability_schema = {
    SCHEMA("PokemonAbilityShare", struct ability_share, ability_fields)};

static const struct field item_fields[] = {
    NAME(struct item_share, item, "name", &held_item_names, .nullable = true,
         .doc = "The item; null for none."),
    SHARE_FIELD(struct item_share),
};
static const struct schema item_schema = {
    SCHEMA("PokemonItemShare", struct item_share, item_fields)};

static const struct field move_fields[] = {
    NAME(struct move_share, move, "name", &move_names, .required = true, .doc = "The move."),
    SHARE_FIELD(struct move_share),
};
const struct schema pokemon_move_share_schema = {
    SCHEMA("PokemonMoveShare", struct move_share, move_fields)};

static const struct field tera_fields[] = {
    CHOICE(struct type_share, type, "name", &type_choices, .required = true, .doc = "The type."),
    SHARE_FIELD(struct type_share),
};
static const struct schema tera_schema = {
    SCHEMA("PokemonTypeShare", struct type_share, tera_fields)};

#define EV(stat, key) \
    INT(struct spread_share, evs[stat], key, .min = 0, .max = UINT8_MAX, \
        .doc = "EVs, or stat points.")
static const struct field ev_fields[] = {
    EV(STAT_HP, "hp"), EV(STAT_ATK, "atk"), EV(STAT_DEF, "def"),
    EV(STAT_SPA, "spa"), EV(STAT_SPD, "spd"), EV(STAT_SPE, "spe"),
};
static const struct schema evs_schema = {SCHEMA("PokemonUsedEvs", struct spread_share, ev_fields),
                                         .finish = finish_spread};

static const struct field spread_fields[] = {
    NAME(struct spread_share, nature, "nature", &nature_names, .nullable = true, .editions = SINCE(3),
         .doc = "The nature; null in gens 1-2."),
    GROUP(struct spread_share, "evs", &evs_schema, .terse = true, .column = "",
          .doc = "The stats that have any."),
    SHARE_FIELD(struct spread_share),
};
static const struct schema spread_schema = {
    SCHEMA("PokemonSpreadShare", struct spread_share, spread_fields)};

#define SHARES(items, count, key, type, schema) \
    LIST(struct format_entry, items, count, key, ITEM_OBJECT(type, schema), .max = FORMAT_SHARES_MAX, \
         .doc = "Most used first. The rarest are left out, so the shares fall short of the whole.")
static const struct field entry_fields[] = {
    NAME(struct format_entry, species, "species", &species_names, .required = true,
         .doc = "The species. A forme that an item gives is listed as itself."),
    REAL(struct format_entry, usage, "usage", .required = true, .min = 0, .max = 1,
         .doc = "The share of teams that have it."),
    SHARES(abilities, ability_count, "abilities", struct ability_share, &ability_schema),
    SHARES(items, item_count, "items", struct item_share, &item_schema),
    SHARES(moves, move_count, "moves", struct move_share, &pokemon_move_share_schema),
    SHARES(tera_types, tera_type_count, "teraTypes", struct type_share, &tera_schema),
    SHARES(spreads, spread_count, "spreads", struct spread_share, &spread_schema),
};
const struct schema pokemon_format_entry_schema = {
    SCHEMA("PokemonFormatEntry", struct format_entry, entry_fields), .finish = finish_entry};

#define FORMAT struct pokemon_format
static const struct field title_fields[] = {
    TEXT(FORMAT, id, "id", .required = true, .min = 1, .max = POKEMON_NAME_LIMIT,
         .column = "showdown_id", .doc = "Its id on Pokémon Showdown, such as `gen9ou`."),
    TEXT(FORMAT, name, "name", .max = LONGEST_TITLE, .doc = "Its title."),
};
static const struct schema title_schema = {SCHEMA("PokemonFormatTitle", FORMAT, title_fields)};

static const struct field rule_fields[] = {
    CHOICE(FORMAT, is_doubles, "gameType", &game_type_choices, .doc = "How it is played."),
    INT(FORMAT, level, "level", .min = 1, .max = LEVEL_MAX, .fallback = LEVEL_MAX,
        .doc = "The level of its Pokémon."),
    TEXT(FORMAT, month, "month", .max = LONGEST_TITLE, .nullable = true,
         .doc = "The month of its statistics, as YYYY-MM; null if unknown."),
};
static const struct schema rules_schema = {SCHEMA("PokemonFormatRules", FORMAT, rule_fields)};

static const struct field format_fields[] = {
    EXTENDS(FORMAT, &title_schema),
    GEN_FIELD(FORMAT, generation),
    EXTENDS(FORMAT, &rules_schema),
    LIST(FORMAT, entries, entry_count, "pokemon",
         ITEM_OBJECT(struct format_entry, &pokemon_format_entry_schema), .required = true, .min = 1,
         .max = MOST_SPECIES, .column = "entry", .doc = "Its species, most used first."),
};
const struct schema pokemon_format_schema = {SCHEMA("PokemonFormat", FORMAT, format_fields),
                                             .finish = finish_format};

static const struct field listed_fields[] = {
    EXTENDS(FORMAT, &title_schema),
    CUSTOM(FORMAT, generation, "gen", &generation_custom, .doc = "1 to 9, or `champions`."),
    EXTENDS(FORMAT, &rules_schema),
};
const struct schema pokemon_format_item_schema = {SCHEMA("PokemonFormatItem", FORMAT, listed_fields)};
// clang-format on

void formats_rebind(struct loader *loader)
{
    const struct name_index *formats = &loader->catalog->pokemon->formats;
    for (size_t index = 0; index < formats->count; index++) {
        struct pokemon_format *format = (struct pokemon_format *)formats->entries[index].record;
        if (!loader_rebind(loader, &pokemon_format_schema, format->generation, format)) {
            loader_fail(loader, "the format %s has lost one of its names", format->id);
        }
    }
}

static void load_formats(struct loader *loader)
{
    struct records records = loader_read(loader, &pokemon_format_kind);
    struct pokemon_format *formats = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct pokemon_format *format = &formats[index];
        /* Of two entries for one species, the more used is found. */
        for (size_t rank = format->entry_count; rank > 0; rank--) {
            const struct format_entry *entry = &format->entries[rank - 1];
            loader_index(loader, &format->by_species, entry->species->name, entry);
        }
        loader_index(loader, &loader->catalog->pokemon->formats, format->id, format);
    }
}

const struct record_kind pokemon_format_kind = {"pokemon_format", "smogon-formats.jsonl",
                                                &pokemon_format_schema, .load = load_formats};
