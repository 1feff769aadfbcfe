/* The target of a D&D line. Its words may also stand among the attacks, as Avrae's flags do. */
#include "reader.h"

static const struct defence {
    const char *words;
    const char *path;
    size_t offset; /* of the monster's own list */
} defences[] = {
    {"resist|resists|resistant|resistance", "target/resistances",
     offsetof(struct dnd_monster, toughness.resistances)},
    {"immune|immunity", "target/immunities", offsetof(struct dnd_monster, toughness.immunities)},
    {"vuln|vulnerable|vulnerability", "target/vulnerabilities",
     offsetof(struct dnd_monster, toughness.vulnerabilities)},
};

static bool read_defence(struct query *query, const struct defence *defence)
{
    struct line *line = &query->line;
    if (!line_take(line, defence->words)) {
        return false;
    }
    line_take(line, "to|=");
    struct match type = line_choice(line, line->next, &dnd_damage_type_names);
    if (type.count == 0 && line->next < line->count) {
        query_refuse_word(query, line->next);
    } else if (type.count == 0) {
        query_refuse(query, line->next - 1, ERROR_REQUIRED, "A type of damage must follow.");
    }
    while (type.count > 0) {
        tree_append(query->request, defence->path, json_string(type.name));
        line->next += type.count;
        line_take(line, ",|and");
        type = line_choice(line, line->next, &dnd_damage_type_names);
    }
    return true;
}

static bool read_ac_range(struct query *query)
{
    struct line *line = &query->line;
    size_t count = line_match(line, line->next, "ac");
    double range[2];
    if (count == 0 || !word_as_range(line_word(line, line->next + count), range)) {
        return false;
    }
    line->next += count + 1;
    query_put(query, query->request, "acRange",
              json_pack("[oo]", tree_number(range[0]), tree_number(range[1])));
    return true;
}

/* As a choice with no key, "prone" would make the target immune to being prone. */
static bool refuse_condition(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    const struct line *line = &query->line;
    struct match condition = line_choice(line, line->next, &dnd_condition_names);
    if (condition.count <= line_name(line, line->next, &reader->edition->monsters).count) {
        return false;
    }
    query_refuse(query, line->next, ERROR_UNSUPPORTED,
                 "Being %s is not modelled. Give what it does to the attack instead: \"adv\", "
                 "\"dis\" or \"auto crit\", before \"vs\".",
                 condition.name);
    return true;
}

bool dnd_read_setting(struct dnd_reader *reader)
{
    for (size_t index = 0; index < COUNT_OF(defences); index++) {
        if (read_defence(reader->query, &defences[index])) {
            return true;
        }
    }
    return refuse_condition(reader) || read_ac_range(reader->query) ||
           keys_read(reader->query, &reader->setting) ||
           line_take(&reader->query->line, ",|with|and|for|over|a|an");
}

/* Reads "save +2", "dex save +2" or "+2 save". */
static bool read_save_bonus(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    struct line *line = &query->line;
    struct match ability = line_choice(line, line->next, &dnd_ability_names);
    size_t at = line->next + ability.count;
    bool bonus_leads = ability.count == 0 && line_word(line, at)->is_signed;
    const struct word *bonus = line_word(line, at + !bonus_leads);
    if (!line_match(line, at + bonus_leads, "save|saves") || !word_is_number(bonus)) {
        return false;
    }
    if (ability.count > 0) {
        const char *path = text_format(query->call->arena, "target/saveBonuses/%s", ability.name);
        query_put(query, query->request, path, tree_number(bonus->number));
    } else if (reader->save_bonus) {
        query_refuse(query, at, ERROR_CONFLICT, "The line gives two save bonuses.");
    } else {
        reader->save_bonus = tree_number(bonus->number);
    }
    line->next = at + 2;
    return true;
}

/* "... vs ac 15 with advantage" is said of the attacks, unless the target has a save to make. */
static bool read_late_advantage(struct query *query)
{
    struct line *line = &query->line;
    json_t *attacks = tree_get(query->request, "attacks");
    json_t *character = tree_get(query->request, "character");
    bool is_against = line_match(line, line->next, "dis|disadv|disadvantage") == 1;
    bool is_for = line_match(line, line->next, "adv|advantage") == 1;
    if (!(is_for || is_against) || !(attacks || character) || tree_get(query->request, "saves")) {
        return false;
    }
    const char *key = is_for ? "advantage" : "disadvantage";
    for (size_t index = 0; index < json_array_size(attacks); index++) {
        tree_set(json_array_get(attacks, index), key, json_true());
    }
    if (character) {
        tree_set(character, key, json_true());
    }
    line->next++;
    return true;
}

void dnd_read_target(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    struct line *line = &query->line;
    size_t first = line->next;
    if (first == line->count) {
        query_refuse(query, first - 1, ERROR_REQUIRED, "An AC or a monster must follow \"vs\".");
    }
    while (query_continues(query)) {
        reader->setting.takes_bare_number = line->next == first;
        if (read_save_bonus(reader) || read_late_advantage(query) || dnd_read_setting(reader) ||
            line_take(line, ";")) {
            continue;
        }
        if (line->next == first && word_is_number(line_word(line, first))) {
            keys_read_number(query, &reader->setting, "target/ac");
        } else {
            query_refuse_word(query, line->next);
        }
    }
}

/* In a request a list replaces the monster's, but "skeleton immune fire" means one more. */
static void keep_own_defences(json_t *request, const struct dnd_monster *monster)
{
    for (const struct defence *row = defences; row < defences + COUNT_OF(defences); row++) {
        json_t *list = tree_get(request, row->path);
        const struct dnd_defences *own = (const void *)((const char *)monster + row->offset);
        for (size_t index = 0; list && index < own->count; index++) {
            const struct dnd_defence *defence = &own->items[index];
            const char *type = choice_name(&dnd_damage_type_names, defence->type);
            const char *unless = choice_name(&dnd_material_names, defence->unless);
            json_array_append(list, defence->nonmagical
                                        ? json_pack("{ss sb ss*}", "type", type, "nonmagical", true,
                                                    "unless", unless)
                                        : json_string(type));
        }
    }
}

void dnd_finish_setting(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    const char *name = json_string_value(tree_get(query->request, "target/monster"));
    if (name) {
        keep_own_defences(query->request,
                          name_index_find(&reader->edition->monsters, name, strlen(name)));
    }
    for (int ability = 0; reader->save_bonus && ability < DND_ABILITY_COUNT; ability++) {
        const char *key = choice_name(&dnd_ability_names, ability);
        query_imply(query, text_format(query->call->arena, "target/saveBonuses/%s", key),
                    reader->save_bonus);
    }
    if (query->defaults.has_rules) {
        query_imply(query, "rules", json_string(choice_name(&dnd_rules_names, reader->rules)));
    }
}
