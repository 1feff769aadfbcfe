/* Attacks, saves, riders and automatic damage, with semicolons between them. */
#include <ctype.h>

#include "reader.h"
#include "reckoner/api/dnd/tables.h"

#define ONCE "sneak|sneak attack|once"
#define SMITE "smite|divine smite"
#define EACH "each"
#define AUTOMATIC "auto|automatic"

enum {
    HIGHEST_ROLL = 20
};

static const struct synonym synonyms[] = {
    {"adv", "advantage"},
    {"dis", "disadvantage"},
    {"disadv", "disadvantage"},
    {"crit|criton|crit on", "critRange"},
    {"gwm|ss|sharpshooter|great weapon master", "powerAttack"},
    {"gwf", "greatWeaponFighting"},
    {"savage", "savageAttacker"},
    {"halfling", "halflingLuck"},
    {"magic", "magical"},
    {"-rr|attacks", "count"},
    {"hit", "toHit"},
    {0},
};

/* Words that add dice to a key: their own, or else those of the next word. */
static const struct addition {
    const char *words;
    const char *key;
    const char *dice;
} additions[] = {
    {"bless", "bonusDice", "1d4"},
    {"bane", "bonusDice", "-1d4"},
    {"-b|bonus dice", "bonusDice"},
    {"-c|crit damage", "critDamage"},
    {"-d", "damage"},
};

struct clause {
    struct dnd_reader *reader;
    const char *list; /* of the request, that it joins */
    struct keys keys;
    struct text damage;
};

static bool is_kind(const struct clause *clause, const char *list)
{
    return strcmp(clause->list, list) == 0;
}

static bool starts_rider(const struct line *line, size_t index)
{
    return line_match(line, index, ONCE "|" SMITE "|" EACH) > 0;
}

static const char *find_list(const struct line *line)
{
    if (starts_rider(line, line->next)) {
        return "riders";
    }
    for (size_t index = line->next; index < line->count; index++) {
        if (line_match(line, index, ";|" VERSUS) || starts_rider(line, index)) {
            break;
        }
        if (line_match(line, index, "dc")) {
            return "saves";
        }
        if (line_match(line, index, AUTOMATIC) && !line_match(line, index, "auto crit")) {
            return "automatic";
        }
    }
    return "attacks";
}

static void add_dice(json_t *entry, struct arena *arena, const char *key, const char *dice)
{
    const char *old = json_string_value(tree_get(entry, key));
    if (old) {
        dice = text_format(arena, "%s%s%s", old, strchr("+-", *dice) ? "" : "+", dice);
    }
    tree_set(entry, key, json_string(dice));
}

static bool read_addition(struct clause *clause)
{
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    for (const struct addition *row = additions; row < additions + COUNT_OF(additions); row++) {
        if (!line_take(line, row->words)) {
            continue;
        }
        if (!row->dice && !word_is_arithmetic(line_word(line, line->next))) {
            query_refuse(query, line->next - 1, ERROR_REQUIRED, "Dice must follow %s.",
                         text_quoted(query->call->arena, line_word(line, line->next - 1)->text));
            return true;
        }
        const char *dice = row->dice ? row->dice : line_word(line, line->next++)->text;
        add_dice(clause->keys.object, query->call->arena, row->key, dice);
        return true;
    }
    return false;
}

/* Reads "2x", "2 x", "x2", or "2 attacks" before a bonus to hit. */
static bool read_count(struct clause *clause)
{
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    const struct word *word = line_word(line, line->next);
    json_t *count = NULL;
    bool is_labelled = line_match(line, line->next + 1, "x") ||
                       (line_match(line, line->next + 1, "attacks") == 1 &&
                        line_word(line, line->next + 2)->is_signed);
    if (word->suffix && !word->is_signed &&
        (!strcmp(word->suffix, "x") || !strcmp(word->suffix, "X"))) {
        count = tree_number(word->number);
    } else if (word_is_number(word) && !word->is_signed && is_labelled) {
        count = tree_number(word->number);
        line->next++;
    } else if (word->folded[0] == 'x' && word->text[1] &&
               !word->text[1 + strspn(word->text + 1, "0123456789")]) {
        count = tree_literal(word->text + 1);
    } else {
        return false;
    }
    line->next++;
    query_put(query, clause->keys.object, is_kind(clause, "saves") ? "targets" : "count", count);
    return true;
}

/* A signed number before the first die is the bonus to hit. */
static bool read_bonus(struct clause *clause)
{
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    const struct word *word = line_word(line, line->next);
    size_t label = line_match(line, line->next + 1, "to hit");
    bool comes_first = word->is_signed && clause->damage.length == 0;
    if (!is_kind(clause, "attacks") || !word_is_number(word) || !(comes_first || label)) {
        return false;
    }
    line->next += 1 + label;
    query_put(query, clause->keys.object, "toHit", tree_number(word->number));
    return true;
}

static char last_of(const struct text *text)
{
    return text->length > 0 ? text->bytes[text->length - 1] : '\0';
}

static bool awaits_operand(const struct clause *clause)
{
    return clause->damage.length > 0 && strchr("+-*/(", last_of(&clause->damage));
}

/* Tells whether a type follows the next word: "5 fire" is damage, and "15" alone may be an AC. */
static bool is_typed_next(const struct line *line)
{
    return line_choice(line, line->next + 1, &dnd_damage_type_names).count > 0 ||
           *line_word(line, line->next + 1)->text == '[';
}

static bool read_damage(struct clause *clause)
{
    struct line *line = &clause->reader->query->line;
    struct text *damage = &clause->damage;
    const struct word *word = line_word(line, line->next);
    struct match type = line_choice(line, line->next, &dnd_damage_type_names);
    if (type.count > 0 && damage->length > 0) {
        text_add_format(damage, " [%s]", type.name);
    } else if (line_match(line, line->next, "plus")) {
        text_add(damage, " +");
    } else if (word_is_arithmetic(word)) {
        /* "1d8 slashing 1d6 fire" is a sum; "+7 1d8, +7 1d6" is two attacks run together. */
        bool starts_term = last_of(damage) == ']' && !strchr("+-", *word->text);
        bool is_stray = starts_term && word_is_number(word) && !is_typed_next(line);
        if (is_stray ||
            (isdigit((unsigned char)last_of(damage)) && isalnum((unsigned char)*word->text))) {
            query_refuse(clause->reader->query, line->next, ERROR_SYNTAX,
                         "Put \";\" between attacks, \"+\" between dice and \"vs\" before an AC.");
        }
        text_add(damage, starts_term ? " + " : damage->length > 0 ? " " : "");
        text_add(damage, word->text);
    } else {
        return false;
    }
    line->next++;
    return true;
}

/* Reads "crit 19-20", as a character sheet has it. */
static bool read_crit_range(struct clause *clause)
{
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    size_t count = line_match(line, line->next, "crit|crit on");
    double range[2];
    if (count == 0 || !word_as_range(line_word(line, line->next + count), range) ||
        range[1] != HIGHEST_ROLL) {
        return false;
    }
    line->next += count + 1;
    query_put(query, clause->keys.object, "critRange", tree_number(range[0]));
    return true;
}

/* As arithmetic, "-5/+10" would come to nothing, and pass unnoticed. */
static bool read_power_attack(struct clause *clause)
{
    static const struct {
        const char *text;
        size_t words;
    } spellings[] = {{"-5/+10", 1}, {"(-5/+10)", 1}, {"-5/10", 1}, {"-5 / +10", 3}};
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    for (size_t index = 0; is_kind(clause, "attacks") && index < COUNT_OF(spellings); index++) {
        size_t words = spellings[index].words;
        if (words <= line->count - line->next &&
            strcmp(line_slice(line, query->call->arena, line->next, words),
                   spellings[index].text) == 0) {
            line->next += words;
            tree_set(clause->keys.object, "powerAttack", json_true());
            return true;
        }
    }
    return false;
}

static bool read_elven_accuracy(struct clause *clause)
{
    if (!line_take(&clause->reader->query->line, "eadv")) {
        return false;
    }
    tree_set(clause->keys.object, "advantage", json_true());
    tree_set(clause->keys.object, "elvenAccuracy", json_true());
    return true;
}

/* In "dc 15 dex 8d6 save +2" the number would otherwise join the damage. */
static bool refuse_save_bonus(struct clause *clause)
{
    struct query *query = clause->reader->query;
    const struct line *line = &query->line;
    const struct word *word = line_word(line, line->next);
    bool is_beside_save = line_match(line, line->next - 1, "save") ||
                          line_match(line, line->next + 1, "save") ||
                          line_choice(line, line->next - 1, &dnd_ability_names).count == 1;
    if (!is_kind(clause, "saves") || !word->is_signed || !word_is_number(word) || !is_beside_save) {
        return false;
    }
    query_refuse(query, line->next, ERROR_SYNTAX,
                 "Put the target's bonus after \"vs\", as in \"vs save +2\", and a bonus to damage "
                 "against its dice, as in \"8d6+2\".");
    return true;
}

static void read_term(struct clause *clause)
{
    struct query *query = clause->reader->query;
    struct line *line = &query->line;
    clause->keys.takes_bare_number =
        clause->damage.length == 0 || line->words[line->next].is_signed;
    clause->reader->setting.takes_bare_number = clause->keys.takes_bare_number;
    bool is_read = refuse_save_bonus(clause) || (awaits_operand(clause) && read_damage(clause)) ||
                   read_power_attack(clause) || read_count(clause) || read_bonus(clause) ||
                   read_addition(clause) || read_elven_accuracy(clause) ||
                   read_crit_range(clause) || keys_read(query, &clause->keys) ||
                   dnd_read_setting(clause->reader) || read_damage(clause) ||
                   line_take(line, "damage|dmg|attack") ||
                   (is_kind(clause, "saves") && line_take(line, "save|on save")) ||
                   (is_kind(clause, "automatic") && line_take(line, AUTOMATIC));
    if (!is_read) {
        query_refuse_word(query, line->next);
    }
}

/* A tag covers all the terms before it, though "1d8+4 + 2d6 fire" may mean a flaming sword. */
static void note_wide_tags(struct query *query, const char *damage)
{
    const char *start = damage;
    for (const char *tag = strchr(start, '['); tag; tag = strchr(start, '[')) {
        size_t type_length = strcspn(tag + 1, "]");
        start += strspn(start, "] +");
        if (count_dice_terms(start, (size_t)(tag - start)) > 1) {
            notes_add(&query->notes, query->call->arena, "assumed",
                      "All of %.*s is taken as %.*s. For two types, write each after its part: "
                      "\"1d8+4 slashing + 2d6 fire\".",
                      (int)(tag - start) - (tag[-1] == ' '), start, (int)type_length, tag + 1);
        }
        start = tag + 1 + type_length;
    }
}

/* A character sheet writes a versatile weapon as "1d8+4/1d10+4". */
static bool divides_by_dice(const char *damage)
{
    for (const char *slash = strchr(damage, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (tolower((unsigned char)slash[1 + strspn(slash + 1, " 0123456789")]) == 'd') {
            return true;
        }
    }
    return false;
}

static void finish_clause(struct clause *clause, size_t first)
{
    struct query *query = clause->reader->query;
    struct arena *arena = query->call->arena;
    json_t *entry = clause->keys.object;
    const char *extra = json_string_value(tree_get(entry, "damage"));
    if (clause->damage.length > 0) {
        tree_set(entry, "damage", json_string(text_string(&clause->damage)));
        note_wide_tags(query, text_string(&clause->damage));
    }
    if (divides_by_dice(text_string(&clause->damage))) {
        query_refuse(query, first, ERROR_SYNTAX, "\"/\" divides. Give one damage for each attack.");
    }
    if (clause->damage.length > 0 && extra) {
        if (strchr(extra, '[') && !strchr(text_string(&clause->damage), '[')) {
            query_refuse(query, first, ERROR_REQUIRED,
                         "With a type after -d, the attack's own damage needs one too, as in "
                         "\"1d8+3 slashing\".");
        }
        add_dice(entry, arena, "damage", extra);
    }
    if (is_kind(clause, "attacks") && !tree_get(entry, "toHit")) {
        query_refuse(query, first, ERROR_REQUIRED,
                     "Put a bonus to hit before the dice (\"+7 2d6+5\"), or a save (\"dc 15 dex "
                     "8d6\"), or \"auto\".");
    }
    const char *when = json_string_value(tree_get(entry, "when"));
    if (when && strcmp(when, "noCrit") == 0 && !tree_get(query->request, "attacks")) {
        query_refuse(query, first, ERROR_UNSUPPORTED,
                     "Crits cannot be turned off. \"no crit\" marks a later attack that is made "
                     "only if no earlier one was a crit.");
    }
    if (is_kind(clause, "saves") && !tree_get(entry, "onSave")) {
        tree_set(entry, "onSave", json_string("none"));
        notes_add(&query->notes, arena, "assumed",
                  "A successful save takes no damage. Add \"half\" if it takes half.");
    }
    if (clause->reader->rules == DND_2024 && tree_get(entry, "powerAttack")) {
        notes_add(&query->notes, arena, "assumed",
                  "The feat is taken as 2014's -5/+10. Name a class for its 2024 form.");
    }
    tree_append(query->request, clause->list, entry);
}

static void finish_smite(struct clause *clause)
{
    struct query *query = clause->reader->query;
    if (clause->damage.length > 0 && !strchr(text_string(&clause->damage), '[')) {
        text_add(&clause->damage, " [radiant]");
    }
    if (!tree_get(clause->keys.object, "perTurn")) {
        tree_set(clause->keys.object, "perTurn", json_integer(1));
        notes_add(&query->notes, query->call->arena, "assumed",
                  "The Smite is taken once a turn. For every hit, write \"each 2d8 radiant\".");
    }
}

static const struct schema *entry_schema(const char *list)
{
    return schema_field(&dnd_routine_schema, list)->item->schema;
}

static void read_clause(struct dnd_reader *reader)
{
    struct query *query = reader->query;
    struct line *line = &query->line;
    struct arena *arena = query->call->arena;
    struct clause clause = {
        reader, find_list(line), {json_object(), reader->rules, synonyms}, text_make(arena)};
    size_t first = line->next;
    keys_add(&clause.keys, arena, entry_schema(clause.list), "");
    bool is_smite = line_take(line, SMITE);
    if (!is_smite && line_take(line, ONCE)) {
        tree_set(clause.keys.object, "perTurn", json_integer(1));
    } else if (!is_smite) {
        line_take(line, EACH "|each hit");
    }
    while (dnd_clause_continues(reader) && !starts_rider(line, line->next)) {
        read_term(&clause);
    }
    if (is_smite) {
        finish_smite(&clause);
    }
    /* A clause may have been all about the fight, as in "...; 3 rounds". */
    bool is_empty = clause.damage.length == 0 && json_object_size(clause.keys.object) == 0 &&
                    is_kind(&clause, "attacks");
    if (!is_empty && !problem_failed(query->call->problem)) {
        finish_clause(&clause, first);
    }
}

void dnd_read_attacks(struct dnd_reader *reader)
{
    reader->query->route = "/v1/dnd/dpr";
    while (line_take(&reader->query->line, ";") || dnd_clause_continues(reader)) {
        read_clause(reader);
    }
}

void dnd_list_attacks(const struct query *query, struct vocabulary *vocabulary)
{
    static const char *const phrases[] = {ONCE,      "once", SMITE,   EACH,
                                          AUTOMATIC, "eadv", "bless", "bane"};
    struct keys keys = {0};
    keys_add(&keys, vocabulary->arena, entry_schema("attacks"), "");
    keys_add(&keys, vocabulary->arena, entry_schema("saves"), "");
    for (const struct synonym *synonym = synonyms; synonym->words; synonym++) {
        vocabulary_add_phrase(vocabulary, synonym->words);
    }
    for (size_t index = 0; index < COUNT_OF(phrases); index++) {
        vocabulary_add_phrase(vocabulary, phrases[index]);
    }
    keys_list(query, &keys, vocabulary);
}
