#include "reckoner/query/defaults.h"

#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/query/tree.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"

enum {
    LONGEST_TEXT = 300
};

// clang-format off
#define SINGLES .has_game_type = true
#define DOUBLES .has_game_type = true, .is_doubles = true

const struct format query_formats[] = {
    {"gen1", {1}}, {"gen2", {2}}, {"gen3", {3}}, {"gen4", {4}}, {"gen5", {5}},
    {"gen6", {6}}, {"gen7", {7}}, {"gen8", {8}}, {"gen9", {9}},
    {"champions", {GENERATION_CHAMPIONS}},
    {"singles",   {SINGLES}},
    {"doubles",   {DOUBLES}},
    {"vgc",       {DOUBLES, .level = 50}},
    {"lc",        {SINGLES, .level = 5}},
    {"bss",       {SINGLES, .level = 50}},
    {"ou",        {SINGLES, .level = LEVEL_MAX}},
    {0},
};
// clang-format on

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

size_t defaults_match_format(const struct line *line, size_t index, struct query_defaults *defaults)
{
    for (const struct format *format = query_formats; format->words; format++) {
        size_t count = line_match(line, index, format->words);
        if (count > 0) {
            *defaults = defaults_merge(*defaults, format->means);
            return count;
        }
    }
    return 0;
}

static bool disagree(struct query_defaults first, struct query_defaults second)
{
    return (first.generation && second.generation && first.generation != second.generation) ||
           (first.level && second.level && first.level != second.level) ||
           (first.has_game_type && second.has_game_type && first.is_doubles != second.is_doubles);
}

size_t defaults_find_clash(const struct line *line)
{
    struct query_defaults named = {0};
    for (size_t index = 0; index < line->count; index++) {
        struct query_defaults next = {0};
        /* "vgc singles" narrows a format, so the game type alone may follow one. */
        bool narrows = named.level && line_match(line, index, "singles|doubles");
        if (defaults_match_format(line, index, &next) && !narrows && disagree(named, next)) {
            return index;
        }
        named = defaults_merge(named, next);
    }
    return line->count;
}

/* Reads `key=value`, `key value`, or an edition or a ruleset alone. */
static void read_pair(struct decoder *decoder, struct line *line, json_t *pairs)
{
    const char *key = NULL;
    for (size_t index = 0; !key && index < COUNT_OF(defaults_fields); index++) {
        key = line_take(line, defaults_fields[index].key) ? defaults_fields[index].key : NULL;
    }
    if (!key && line_match(line, line->next + 1, "=|:")) {
        key = line_word(line, line->next++)->text;
    }
    line_take(line, "=|:");
    if (!key && line_choice(line, line->next, &dnd_rules_names).count) {
        key = "rules";
    } else if (!key && line_name(line, line->next, &decoder->catalog->openfront->rulesets).count) {
        key = "ruleset";
    }
    const char *value = line_word(line, line->next++)->text;
    if (key && *value) {
        json_object_set(pairs, key, json_string(value));
    } else if (key) {
        decoder_refuse(decoder, key, ERROR_REQUIRED, "A value must follow.");
    } else {
        decoder_refuse(decoder, NULL, ERROR_UNKNOWN_NAME,
                       "%s is no format. Give words such as \"gen8 vgc\", \"2024\" or \"v31\", "
                       "pairs such as \"level=50\", or JSON.",
                       text_quoted(decoder->arena, value));
    }
}

static void decode_words(struct decoder *decoder, const char *text, struct query_defaults *defaults)
{
    struct line line = line_make(decoder->arena, text);
    struct query_defaults named = {0};
    json_t *pairs = json_object();
    line_split(&line, decoder->arena, "=:,;&");
    while (line.next < line.count) {
        size_t count = defaults_match_format(&line, line.next, &named);
        line.next += count;
        if (count == 0 && !line_take(&line, ",|;|&")) {
            read_pair(decoder, &line, pairs);
        }
    }
    decode_object(decoder, &defaults_schema, pairs, defaults);
    *defaults = defaults_merge(named, *defaults);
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
