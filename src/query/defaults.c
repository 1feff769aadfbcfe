#include "reckoner/query/defaults.h"

#include <limits.h>

#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/query/tree.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"
#include "search.h"

enum {
    LONGEST_TEXT = 300,
    READING_UNITS = 100 * 1000,
};

static const struct choice game_type_names[] = {{"Singles", false}, {"Doubles", true}};
static const struct choices game_types = CHOICES("game type", game_type_names);

static bool has_level(const void *defaults)
{
    return ((const struct query_defaults *)defaults)->level > 0;
}

static const struct field defaults_fields[] = {
    CHOICE(struct query_defaults, generation, "gen", &generation_choices, .no_default = true,
           .optional = true, .doc = "Pokémon's generation."),
    CHOICE(struct query_defaults, is_doubles, "gameType", &game_types,
           GIVEN(struct query_defaults, has_game_type), .doc = "Singles or Doubles."),
    INT(struct query_defaults, level, "level", .min = 1, .max = LEVEL_MAX, .no_default = true,
        .shown = has_level, .doc = "The level of both Pokémon."),
    TEXT(struct query_defaults, format, "format", .max = FOLDED_CAPACITY, .optional = true,
         .doc = "The Pokémon format whose shares are used, such as `uu`."),
    BOOL(struct query_defaults, is_usual, "usual", GIVEN(struct query_defaults, has_usual),
         .doc = "Each Pokémon that the format lists has its usual set."),
    CHOICE(struct query_defaults, rules, "rules", &dnd_rules_names,
           GIVEN(struct query_defaults, has_rules), .doc = "D&D's edition."),
    NAME(struct query_defaults, ruleset, "ruleset", &openfront_ruleset_names, .optional = true,
         .doc = "OpenFront's ruleset."),
};
static const struct schema defaults_schema = {
    SCHEMA("QueryDefaults", struct query_defaults, defaults_fields)};

struct query_defaults defaults_merge(struct query_defaults under, struct query_defaults over)
{
    return (struct query_defaults){
        .generation = over.generation ? over.generation : under.generation,
        .has_game_type = over.has_game_type || under.has_game_type,
        .is_doubles = over.has_game_type ? over.is_doubles : under.is_doubles,
        .level = over.level ? over.level : under.level,
        .format = over.format ? over.format : under.format,
        .has_usual = over.has_usual || under.has_usual,
        .is_usual = over.has_usual ? over.is_usual : under.is_usual,
        .has_rules = over.has_rules || under.has_rules,
        .rules = over.has_rules ? over.rules : under.rules,
        .ruleset = over.ruleset ? over.ruleset : under.ruleset,
    };
}

struct query_defaults defaults_settle_format(struct query_defaults usual,
                                             struct query_defaults named)
{
    int generation = named.generation ? named.generation : usual.generation;
    usual.generation = generation ? generation : 9;
    usual.level = usual.generation == GENERATION_CHAMPIONS ? 0 : usual.level;
    usual.is_doubles = usual.is_doubles && (GEN(usual.generation) & SINCE(3));
    return defaults_merge(usual, named);
}

void defaults_put_format(struct query_defaults format, json_t *request)
{
    tree_set(request, "gen", tree_literal(choice_name(&generation_choices, format.generation)));
    if (format.is_doubles) {
        tree_set(request, "field/gameType", json_string("Doubles"));
    }
}

struct query_defaults defaults_of_format(const struct reading *reading)
{
    const json_t *game_type = reading_get(reading, WHOLE_LINE, "/field/gameType");
    return (struct query_defaults){
        .generation = tree_choice(reading_get(reading, WHOLE_LINE, "/gen"), &generation_choices),
        .has_game_type = game_type != NULL,
        .is_doubles = tree_choice(game_type, &game_types),
        .level = (int)MIN(reading_number(reading, WHOLE_LINE, "/~level"), INT_MAX),
        .format = reading_text(reading, WHOLE_LINE, "/~tier"),
        .has_usual = reading_get(reading, WHOLE_LINE, "/~usual") != NULL,
        .is_usual = json_is_true(reading_get(reading, WHOLE_LINE, "/~usual")),
    };
}

// clang-format off
static const struct section sections[] = {
    {.terms = format_terms},
    {TERMS(
        {"usual [sets]", "/~usual"},
        {"<rules>", "/~pairs/*rules=<rules>"},
        {"<ruleset>", "/~pairs/*ruleset=<ruleset>"},
        {"<word:key> {=|:} <word>", "/~pairs/*<key>=<word>"},
        {"<key> <word>", "/~pairs/*<key>=<word>", .cost = 1},
        {",|;"},
    )},
    {0},
};

static const struct vocabulary vocabularies[] = {
    {"rules", .choices = &dnd_rules_names},
    {"ruleset", .names = &openfront_ruleset_names},
    {"key", .words = "gen; gameType; level; format; rules; ruleset"},
    FORMAT_VOCABULARIES,
    {0},
};
// clang-format on

const struct game defaults_game = {"",
                                   "",
                                   sections,
                                   vocabularies,
                                   (const struct question[]){{NULL, ""}, {0}},
                                   (const struct need[]){{0}}};

static void decode_words(struct decoder *decoder, const char *text, struct query_defaults *defaults)
{
    struct call call = {decoder->arena, decoder->budget, decoder->problem, decoder->catalog};
    struct inquiry inquiry = {&call, .allowance = {READING_UNITS}};
    struct attempt attempt;
    struct rivals rivals = {.count = 0};
    char *words = arena_copy(decoder->arena, text, strlen(text));
    for (char *mark = words ? strchr(words, '&') : NULL; mark; mark = strchr(mark, '&')) {
        *mark = ',';
    }
    if (!words || !line_split(&inquiry.line, decoder->arena, words) ||
        !lattice_build(&attempt.lattice, &inquiry, &defaults_game, MATCH_EXACTLY)) {
        return;
    }
    search_readings(&attempt, &rivals);
    if (rivals.count == 0 || inquiry.line.count > TOKENS_MAX) {
        decoder_refuse(
            decoder, NULL, ERROR_UNKNOWN_NAME,
            "%s is no format. Give words such as \"gen8 vgc\", \"2024\" or \"v31\", "
            "pairs such as \"level=50\", or JSON.",
            text_quoted(decoder->arena,
                        inquiry.line.text + inquiry.line.tokens[attempt.furthest].start));
        return;
    }
    json_t *pairs = json_object();
    reading_gather(&rivals.items[0], WHOLE_LINE, "/~pairs/", pairs, "");
    decode_object(decoder, &defaults_schema, pairs, defaults);
    *defaults = defaults_merge(defaults_of_format(&rivals.items[0]), *defaults);
}

static const struct field *const defaults_forms[] = {
    ITEM_OBJECT(struct query_defaults, &defaults_schema),
    ITEM_TEXT(.max = LONGEST_TEXT, .doc = "As in `gen8 vgc`, `rules=2024` or JSON."),
};

static void decode_defaults(struct decoder *decoder, const struct field *field, json_t *value,
                            void *member)
{
    (void)field;
    const char *text = NULL;
    if (json_is_string(value) && !decode_value(decoder, defaults_forms[1], value, &text)) {
        return;
    }
    if (text && !strchr(text, '{')) {
        decode_words(decoder, text, member);
        return;
    }
    json_t *object = text ? parse_load(text, strlen(text), JSON_REJECT_DUPLICATES, NULL) : value;
    if (object) {
        decode_value(decoder, defaults_forms[0], object, member);
    } else {
        decoder_refuse(decoder, NULL, ERROR_SYNTAX, "This is not valid JSON.");
    }
}

const struct custom query_defaults_value = {.decode = decode_defaults, FORMS(defaults_forms)};

bool defaults_read(struct call *call, const char *text, struct query_defaults *defaults)
{
    *defaults = (struct query_defaults){0};
    if (!text) {
        return true;
    }
    json_t *value = json_string(text);
    if (!value) {
        return call_refuse(call, ERROR_SYNTAX, "", "The defaults must be UTF-8.");
    }
    struct decoder decoder = {call->arena, call->budget, call->problem, call->catalog, defaults};
    return decode_value(&decoder, ITEM_CUSTOM(struct query_defaults, &query_defaults_value), value,
                        defaults);
}

void defaults_write(const struct query_defaults *defaults, struct text *out)
{
    encode_object(&(struct encoder){.out = out, .root = defaults}, &defaults_schema, defaults);
}
