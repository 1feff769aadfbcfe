/* `weak SPECIES` or `weak TYPE [TYPE]`: a page of the type chart, in words. */
#include "reading.h"
#include "reckoner/schema/parse.h"

static void add_group(struct text *text, json_t *defending, double multiplier, const char *label)
{
    const char *type = NULL;
    json_t *value = NULL;
    bool is_first = true;
    json_object_foreach(defending, type, value)
    {
        if (json_number_value(value) != multiplier) {
            continue;
        }
        bool opens_list = text->length > 0 && text->bytes[text->length - 1] == ' ';
        text_add(text, !is_first ? ", " : opens_list ? "" : "; ");
        text_add(text, is_first ? label : "");
        text_add(text, type);
        is_first = false;
    }
}

static const char *summarise(struct query *query, const struct outcome *outcome)
{
    static const struct {
        double multiplier;
        const char *label;
    } groups[] = {{4, "4x from "},
                  {2, "2x from "},
                  {0.5, "1/2 from "},
                  {0.25, "1/4 from "},
                  {0, "nothing from "}};
    struct call *call = query->call;
    struct text text = text_make(call->arena);
    if (!call_write(call, outcome->operation->reply, outcome->reply, &text)) {
        return "";
    }
    json_t *reply = parse_load(text.bytes, text.length, 0, NULL);
    const char *name = json_string_value(json_object_get(reply, "name"));
    text_truncate(&text, 0);
    for (const char *letter = name; letter && *letter; letter++) {
        text_add_char(&text, *letter == ',' ? '/' : *letter);
    }
    text_add(&text, " takes ");
    for (size_t index = 0; index < COUNT_OF(groups); index++) {
        add_group(&text, json_object_get(reply, "defending"), groups[index].multiplier,
                  groups[index].label);
    }
    text_add(&text, text.length > 0 && text.bytes[text.length - 1] == ' ' ? "1x from all" : "");
    return text_string(&text);
}

static void add_type(struct text *types, const char *name)
{
    text_add(types, types->length > 0 ? "," : "");
    query_add_encoded(types, name);
}

static bool read_weakness(struct query *query)
{
    struct line *line = &query->line;
    struct arena *arena = query->call->arena;
    const struct dex *dex = pokemon_dex_of(query);
    struct text types = text_make(arena);
    size_t room = 2;
    while (query_continues(query)) {
        size_t skipped = defaults_match_format(line, line->next, &(struct query_defaults){0});
        struct match type = line_name(line, line->next, &dex->types);
        struct match match = line_name(line, line->next, &dex->species);
        const struct species *species = match.record;
        if (skipped > 0 || line_take(line, "/|,")) {
            line->next += skipped;
        } else if (match.count > type.count && room == 2) {
            for (size_t index = 0; index < species->type_count; index++) {
                add_type(&types, choice_name(&move_type_choices, species->types[index]));
            }
            notes_add(&query->notes, arena, "assumed",
                      "This is by %s's types alone; an ability or an item may change it.",
                      species->name);
            line->next += match.count;
            room = 0;
        } else if (type.count > 0 && room > 0) {
            add_type(&types, type.name);
            line->next += type.count;
            room--;
        } else {
            return query_refuse_word(query, line->next);
        }
    }
    if (room == 2) {
        return query_refuse(query, SIZE_MAX, ERROR_REQUIRED,
                            "Name a Pokémon, or one or two types.");
    }
    query->route = text_format(arena, "/v1/pokemon/types/%s?gen=%s", text_string(&types),
                               choice_name(&generation_choices, dex->generation));
    query->summarise = summarise;
    return true;
}

static void list_weakness(const struct query *query, struct vocabulary *vocabulary)
{
    vocabulary_add_index(vocabulary, &pokemon_dex_of(query)->types);
    vocabulary_add_index(vocabulary, &pokemon_dex_of(query)->species);
}

const struct grammar weakness_grammar = {"/,", read_weakness, list_weakness};
