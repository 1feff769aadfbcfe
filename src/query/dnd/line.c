/* A D&D line: attacks or characters, then the target; or dice alone. */
#include "reader.h"
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"

static const struct synonym setting_synonyms[] = {
    {"round|turns", "rounds"},
    {"mr", "magicResistance"},
    {0},
};

enum dnd_rules dnd_rules_of(const struct query *query)
{
    const struct line *line = &query->line;
    for (size_t index = 0; index < line->count; index++) {
        const struct choice *rules = line_choice(line, index, &dnd_rules_names).record;
        if (rules && !line_match(line, index - 1, "hp|+|-")) {
            return rules->value;
        }
    }
    return query->defaults.has_rules ? query->defaults.rules : DND_2014;
}

bool is_dnd_line(const struct query *query)
{
    const struct line *line = &query->line;
    for (size_t index = line->next; index < line->count; index++) {
        if (word_has_die(&line->words[index])) {
            return true;
        }
    }
    return dnd_names_character(query);
}

bool dnd_clause_continues(const struct dnd_reader *reader)
{
    const struct line *line = &reader->query->line;
    return query_continues(reader->query) && !line_match(line, line->next, ";|" VERSUS);
}

/* The route's own summary is for one AC, and in chat it may be all that is read. */
static const char *summarise_range(struct query *query, const struct outcome *outcome)
{
    _Static_assert(offsetof(struct dnd_character_reply, dpr) == 0, "both replies start alike");
    const struct dnd_dpr_reply *reply = outcome->reply;
    const struct dnd_ac_outcome *lowest = &reply->outcome.by_ac[0];
    const struct dnd_ac_outcome *highest = &reply->outcome.by_ac[reply->outcome.ac_count - 1];
    struct text text = text_make(query->call->arena);
    text_add_format(&text, "%s; a round deals ", reply->summary);
    text_add_rounded(&text, lowest->dpr, 2);
    text_add_format(&text, " at AC %d and ", lowest->ac);
    text_add_rounded(&text, highest->dpr, 2);
    text_add_format(&text, " at AC %d", highest->ac);
    return text_string(&text);
}

static bool read_dnd(struct query *query)
{
    if (dnd_is_bare_dice(&query->line)) {
        return dice_grammar.read(query);
    }
    struct dnd_reader reader = {query, dnd_rules_of(query)};
    reader.edition = &query->call->catalog->dnd->editions[reader.rules];
    reader.setting = (struct keys){query->request, reader.rules, setting_synonyms};
    reader.setting.takes_bare_number = true;
    reader.setting.bonuses = "target/saveBonuses/";
    keys_add(&reader.setting, query->call->arena, &dnd_setting_schema, "");
    if (dnd_names_character(query)) {
        dnd_read_characters(&reader);
    } else {
        dnd_read_attacks(&reader);
    }
    if (line_take(&query->line, VERSUS)) {
        dnd_read_target(&reader);
    }
    dnd_finish_setting(&reader);
    if (tree_get(query->request, "acRange") && !tree_get(query->request, "builds")) {
        query->summarise = summarise_range;
    }
    return true;
}

static void list_dnd(const struct query *query, struct vocabulary *vocabulary)
{
    struct keys setting = {.edition = dnd_rules_of(query)};
    struct line line = query->line;
    line.next = 0;
    bool has_target = line_find(&line, VERSUS) < vocabulary->place;
    keys_add(&setting, vocabulary->arena, &dnd_setting_schema, "");
    if (has_target) {
        keys_list(query, &setting, vocabulary);
        vocabulary_add_phrase(vocabulary, "resist");
        vocabulary_add_phrase(vocabulary, "immune");
        vocabulary_add_phrase(vocabulary, "vulnerable");
    }
    if (dnd_names_character(query) || !is_dnd_line(&(struct query){query->call, .line = line})) {
        dnd_list_characters(query, vocabulary);
    } else {
        dnd_list_attacks(query, vocabulary);
    }
    vocabulary_add_choices(vocabulary, &dnd_damage_type_names);
    vocabulary_add_phrase(vocabulary, "rounds");
}

const struct grammar dnd_grammar = {";,=", read_dnd, list_dnd};
