/* A character, as in "champion fighter 11 gwf gwm". Several, or a range of levels, are compared. */
#include <strings.h>

#include "reader.h"
#include "reckoner/api/dnd/tables.h"

#define LEVEL "level|levels|lvl|lv"

static const struct synonym synonyms[] = {
    {"adv", "advantage"},
    {"dis", "disadvantage"},
    {"disadv", "disadvantage"},
    {"eadv", "feats", "Elven Accuracy"},
    {"savage", "feats", "Savage Attacker"},
    {"raging", "rage"},
    {"reckless", "recklessAttack"},
    {"surge", "actionSurge"},
    {"mark|hm", "huntersMark"},
    {"curse", "hexbladesCurse"},
    {"pact", "pactWeapon"},
    {"sneak", "sneakAttack"},
    {"flurry of blows", "flurry"},
    {"divine smite", "smite"},
    {"slot", "slotLevel"},
    {"eb", "cantrip", "Eldritch Blast"},
    {"unarmed", "weapon", "Unarmed Strike"},
    {0},
};

/* A class, a subclass, or both in either order. */
struct calling {
    size_t count; /* of its words; 0 if there is none */
    const struct dnd_class *class;
    const char *subclass; /* or NULL */
};

struct sheet {
    struct dnd_reader *reader;
    struct keys keys;
    json_t *classes;
    json_t *level; /* that was given before its class; or NULL */
};

static const struct dnd_class *class_with(const struct dnd_edition *edition, struct match subclass)
{
    for (size_t index = 0; subclass.count > 0 && index < edition->classes.count; index++) {
        const struct dnd_class *class = edition->classes.entries[index].record;
        if (class->subclasses & DND_BIT(((const struct choice *)subclass.record)->value)) {
            return class;
        }
    }
    return NULL;
}

static struct calling match_calling(const struct dnd_edition *edition, const struct line *line,
                                    size_t at)
{
    struct match before = line_choice(line, at, &dnd_subclass_names);
    struct match class = line_name(line, at + before.count, &edition->classes);
    const struct dnd_class *implied = class_with(edition, before);
    if (implied) {
        size_t count = before.count + (class.record == implied ? class.count : 0);
        return (struct calling){count, implied, before.name};
    }
    struct match after = line_choice(line, at + class.count, &dnd_subclass_names);
    if (class.count > 0 && class_with(edition, after) == class.record) {
        return (struct calling){class.count + after.count, class.record, after.name};
    }
    return (struct calling){class.count, class.record};
}

/* The build "champion-fighter" has scores and a weapon of its own; "champion fighter" has not. */
static struct match match_build(const struct dnd_edition *edition, const struct line *line,
                                size_t at)
{
    struct match build = line_name(line, at, &edition->builds);
    bool is_calling = build.count > 1 && match_calling(edition, line, at).count >= build.count;
    return is_calling ? (struct match){0} : build;
}

static const struct dnd_edition *edition_of(const struct query *query)
{
    return &query->call->catalog->dnd->editions[dnd_rules_of(query)];
}

bool dnd_names_character(const struct query *query)
{
    const struct dnd_edition *edition = edition_of(query);
    const struct line *line = &query->line;
    for (size_t index = 0; index < line->count && !line_match(line, index, VERSUS); index++) {
        /* A subclass alone needs its level, or "Life Orb" would be a cleric. */
        struct match subclass = line_choice(line, index, &dnd_subclass_names);
        size_t after = index + subclass.count;
        bool has_level = line_word(line, after)->suffix || line_match(line, after, LEVEL);
        if ((subclass.count > 0 && has_level) || line_record(line, index, 1, &edition->classes) ||
            (index == 0 ? line_name(line, 0, &edition->builds).record
                        : line_record(line, index, 1, &edition->builds))) {
            return true;
        }
    }
    return false;
}

static json_t *last_class(const struct sheet *sheet)
{
    return json_array_get(sheet->classes, json_array_size(sheet->classes) - 1);
}

static bool read_calling(struct sheet *sheet)
{
    struct query *query = sheet->reader->query;
    struct line *line = &query->line;
    struct match build = match_build(sheet->reader->edition, line, line->next);
    struct calling calling = match_calling(sheet->reader->edition, line, line->next);
    if (build.count > 0) {
        line->next += build.count;
        query_put(query, sheet->keys.object, "build", json_string(build.name));
        return true;
    }
    if (calling.count == 0) {
        return false;
    }
    line->next += calling.count;
    json_t *name = json_string(calling.class->name);
    if (!calling.subclass || !json_equal(name, tree_get(last_class(sheet), "class"))) {
        json_array_append(sheet->classes,
                          json_pack("{sO sO*}", "class", name, "level", sheet->level));
        sheet->level = NULL;
    }
    if (calling.subclass) {
        query_put(query, last_class(sheet), "subclass", json_string(calling.subclass));
    }
    return true;
}

/* A level belongs to the class before it, or else to the one that follows. */
static bool read_level(struct sheet *sheet, bool may_be_bare)
{
    struct query *query = sheet->reader->query;
    struct line *line = &query->line;
    size_t at = line->next + line_match(line, line->next, LEVEL);
    at += at > line->next && line_match(line, at, "=");
    const struct word *word = line_word(line, at);
    json_t *class = last_class(sheet);
    double range[2];
    if (word_as_range(word, range)) {
        query_put(query, query->request, "levelRange",
                  json_pack("[oo]", tree_number(range[0]), tree_number(range[1])));
    } else if (!word_is_number(word) || word->is_signed || (at == line->next && !may_be_bare) ||
               sheet->level) {
        return false;
    } else if (class && !tree_get(class, "level")) {
        tree_set(class, "level", tree_number(word->number));
    } else {
        sheet->level = tree_number(word->number);
    }
    line->next = at + 1;
    return true;
}

/* Reads the dice of "smite 2d8", which are one more than its slot's level. */
static bool read_smite_dice(struct sheet *sheet)
{
    struct query *query = sheet->reader->query;
    struct line *line = &query->line;
    const struct word *word = line_word(line, line->next);
    if (!line_match(line, line->next - 1, "smite") || !word->suffix || word->is_signed ||
        strcasecmp(word->suffix, "d8") != 0) {
        return false;
    }
    line->next++;
    query_put(query, sheet->keys.object, "smite/slotLevel", tree_number(word->number - 1));
    notes_add(&query->notes, query->call->arena, "assumed",
              "%gd8 is taken as a slot of level %g, or the character's highest if that is lower.",
              word->number, word->number - 1);
    return true;
}

static void read_term(struct sheet *sheet)
{
    struct query *query = sheet->reader->query;
    struct line *line = &query->line;
    const struct word *word = line_word(line, line->next);
    if (word->is_signed && word_is_number(word)) {
        keys_read_number(query, &sheet->keys, "magicBonus");
        return;
    }
    if (line_match(line, line->next, "eadv")) {
        tree_set(sheet->keys.object, "advantage", json_true());
    }
    bool is_read = read_smite_dice(sheet) || read_calling(sheet) || read_level(sheet, false) ||
                   keys_read(query, &sheet->keys) || dnd_read_setting(sheet->reader) ||
                   read_level(sheet, true) || line_take(line, "/|+|weapon");
    if (!is_read) {
        query_refuse_word(query, line->next);
    }
}

static json_t *read_character(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    json_t *character = json_object();
    struct sheet sheet = {reader, {character, reader->rules, synonyms}, json_array()};
    sheet.keys.takes_bare_number = true;
    keys_add(&sheet.keys, query->call->arena, &dnd_character_schema, "");
    while (dnd_clause_continues(reader)) {
        read_term(&sheet);
    }
    if (json_array_size(sheet.classes) > 1) {
        tree_set(character, "classes", sheet.classes);
    } else if (last_class(&sheet)) {
        json_object_update(last_class(&sheet), character);
        character = last_class(&sheet);
    }
    if (sheet.level) {
        query_put(query, character, "level", sheet.level);
    }
    return character;
}

void dnd_read_characters(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    json_t *builds = json_array();
    while (line_take(&query->line, ";") || dnd_clause_continues(reader)) {
        json_t *character = read_character(reader);
        if (json_object_size(character) > 0) {
            json_array_append(builds, json_pack("{sO}", "character", character));
        }
    }
    if (json_array_size(builds) > 1 || tree_get(query->request, "levelRange")) {
        query->route = "/v1/dnd/compare";
        tree_set(query->request, "builds", builds);
    } else {
        query->route = "/v1/dnd/character";
        tree_set(query->request, "character", tree_get(builds, "0/character"));
    }
}

void list_dnd_openings(const struct query *query, struct vocabulary *vocabulary)
{
    vocabulary_add_index(vocabulary, &edition_of(query)->classes);
    vocabulary_add_index(vocabulary, &edition_of(query)->builds);
}

void dnd_list_characters(const struct query *query, struct vocabulary *vocabulary)
{
    struct keys keys = {.edition = dnd_rules_of(query)};
    keys_add(&keys, vocabulary->arena, &dnd_character_schema, "");
    keys_list(query, &keys, vocabulary);
}
