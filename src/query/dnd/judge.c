/* Which readings of a D&D line are unlikely, and which cannot be. */
#include <strings.h>

#include "dnd.h"
#include "query/grammar.h"
#include "reckoner/query/tree.h"

const struct dnd_class *reading_class_with(const struct reading *reading, const json_t *subclass)
{
    const struct name_index *classes = &reading_edition(reading)->classes;
    unsigned bit = DND_BIT(tree_choice(subclass, &dnd_subclass_names));
    for (size_t index = 0; index < classes->count; index++) {
        const struct dnd_class *class = classes->entries[index].record;
        if (class->subclasses & bit) {
            return class;
        }
    }
    return NULL;
}

static bool has_one_class_with_a_level(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "classes/*/level") &&
           !reading_find(reading, part, "classes/*/class", "1");
}

/* The last number of "paladin 5 at 5" was meant for something, and is no level. */
static void judge_loose_number(struct reading *reading, size_t part)
{
    const struct fact *level = reading_find(reading, part, "level", NULL);
    if (level && level->end == level->first + 1 && has_one_class_with_a_level(reading, part) &&
        json_equal(level->value, reading_get(reading, part, "classes/*/level"))) {
        reading_object(reading, level, ERROR_SYNTAX,
                       "The level is given already. Say what the other %s is, or leave it out.",
                       fact_quoted(reading, level));
    }
}

static void judge_character(struct reading *reading, size_t part)
{
    judge_loose_number(reading, part);
    FOR_FACTS (subclass, reading, part, "classes/*/subclass") {
        const struct fact *class = reading_find(reading, part, "classes/*/class", subclass->key);
        const struct dnd_class *owner = reading_class_with(reading, subclass->value);
        if (!owner || (class && strcmp(owner->name, json_string_value(class->value)) != 0)) {
            reading_object(reading, subclass, ERROR_CONFLICT, "%s is no subclass of that class.",
                           json_string_value(subclass->value));
        }
    }
    if (!reading_get(reading, part, "classes/*/class") &&
        !reading_get(reading, part, "classes/*/subclass") && !reading_get(reading, part, "build") &&
        !reading_get(reading, part, "class") && !reading_get(reading, part, "~party/level") &&
        !reading_get(reading, WHOLE_LINE, "?uncounted")) {
        reading_object(reading, NULL, ERROR_REQUIRED, "a class, as in \"fighter 5 greatsword\"");
    }
}

static bool suits_dice(const struct reading *reading, const struct fact *fact)
{
    const json_t *expression = reading_get(reading, WHOLE_LINE, "/expression");
    const char *text = json_is_string(expression) ? json_string_value(expression) : "";
    if (strcmp(fact->slot, "/~bonus") == 0) {
        return expression ? *text && dice_measure_d20(text) == strlen(text)
                          : reading_get(reading, WHOLE_LINE, "/atLeast") != NULL;
    }
    /* Only a d20 is rolled against an AC or a DC. */
    return !fact->rule->term.must_suit || !expression || strstr(text, "20");
}

static bool has_a_level(const struct reading *reading)
{
    bool has = reading_get(reading, WHOLE_LINE, "/levelRange/*");
    for (size_t part = 0; (part = reading_part(reading, part, PERSON)) > 0;) {
        has |= reading_get(reading, part, "level") || reading_get(reading, part, "build") ||
               reading_get(reading, part, "classes/*/level");
    }
    return has;
}

/* The 9 of "wizard fireball at level 9" is the Wizard's; the 5 of "wizard 9 fireball level 5" not.
 */
static bool misplaces_a_level(const struct reading *reading, const struct fact *fact)
{
    size_t part = fact->part;
    if (part != WHOLE_LINE && strstr(fact->slot, "/slotLevel")) {
        return token_is_among(&reading->inquiry->line.tokens[fact->first], " at ") &&
               !has_a_level(reading);
    }
    return strcmp(fact->slot, "level") == 0 && has_one_class_with_a_level(reading, part) &&
           (reading_get(reading, part, "spell/name") ||
            reading_get(reading, part, "concentration/name"));
}

/* Only -5/+10 is a feat, Bless is a d4, a year is no level or damage, and a save's d20 is not its
 * damage. */
static bool suits(const struct reading *reading, const struct fact *fact)
{
    double number = json_number_value(fact->value);
    if (reading->asks == ASK_DICE) {
        return suits_dice(reading, fact);
    }
    if (strcmp(fact->slot, "~less") == 0) {
        return number == -5 && reading_number(reading, fact->part, "~more") == 10;
    }
    if (strcmp(fact->slot, "damage") == 0 && json_is_string(fact->value)) {
        const char *dice = json_string_value(fact->value);
        bool is_year = choice_find(&dnd_rules_names, dice, strlen(dice));
        return !is_year && (reading->kinds[fact->part] != SAVE || !dice_measure_d20(dice));
    }
    if (strcmp(fact->slot, "~bless") == 0) {
        const char *dice = json_string_value(fact->value);
        return strcasecmp(dice + (*dice == '1'), "d4") == 0;
    }
    if (strcmp(fact->slot, "/target/ac") == 0 &&
        reading->inquiry->line.tokens[fact->end - 1].kind == TOKEN_NUMBER) {
        /* In "vs 2 ogres", the 2 is no AC. */
        const struct fact *monster = reading_find(reading, WHOLE_LINE, "/target/monster", NULL);
        return !monster || monster->first != fact->end || !strstr(fact->rule->term.sets, "?versus");
    }
    if (strstr(fact->slot, "level")) {
        return number != 2014 && number != 2024;
    }
    return !fact->is_guess || reading->asks != ASK_RECORD;
}

/* Neither "vs blessed ogre" nor "vs ogre, my AC is 18" says anything that a fight can use. */
static void judge_sides(struct reading *reading, const struct fact *versus)
{
    const struct fact *monster = reading_find(reading, WHOLE_LINE, "/target/monster", NULL);
    const struct fact *stray = reading_find_speakers(reading, WHOLE_LINE, "/target/", versus->end);
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        bool is_between = monster && fact->first >= versus->end && fact->end <= monster->first;
        bool is_own = reading->asks & (ASK_CHARACTER | ASK_MONSTER) && fact->end <= versus->first &&
                      strncmp(fact->slot, "/target/", strlen("/target/")) == 0;
        stray = (is_between && fact->part != WHOLE_LINE) || is_own ? fact : stray;
    }
    if (stray) {
        reading_object(
            reading, stray, ERROR_CONFLICT,
            "%s may be said of either side. Give the attack before %s, and the target after.",
            fact_quoted(reading, stray), fact_quoted(reading, versus));
    }
}

/* In "fighter 5, wizard 5 fireball vs 3 ogres" the comma makes a party, and so an encounter. */
static bool lists_a_party(const struct reading *reading)
{
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        bool starts_one = strncmp(fact->slot, "classes/", strlen("classes/")) == 0 ||
                          strcmp(fact->slot, "build") == 0 || strcmp(fact->slot, "species") == 0;
        const struct token *before =
            &reading->inquiry->line.tokens[fact->first - (fact->first > 0)];
        if (starts_one && (before->mark == ',' || token_is_among(before, " and "))) {
            return true;
        }
    }
    return false;
}

static void judge_searches(struct reading *reading, size_t character_count)
{
    bool is_varied = character_count > 1 || reading_get(reading, WHOLE_LINE, "/levelRange/*");
    const struct fact *optimize = reading_find(reading, WHOLE_LINE, "/~optimize", NULL);
    const struct fact *even = reading_find(reading, WHOLE_LINE, "/~breakEven", NULL);
    if (optimize && (is_varied || even || reading_get(reading, WHOLE_LINE, "/acRange/*"))) {
        reading_object(reading, optimize, ERROR_CONFLICT,
                       "%s takes one character, at one level, against one AC.",
                       fact_quoted(reading, optimize));
    }
    if (even && is_varied) {
        reading_object(reading, even, ERROR_CONFLICT, "%s takes one character, at one level.",
                       fact_quoted(reading, even));
    }
}

void dnd_judge(struct reading *reading)
{
    const struct fact *versus = reading_find(reading, WHOLE_LINE, "?versus", NULL);
    size_t count = reading_count_parts(reading, ATTACK | SAVE | AUTOMATIC | CHARACTER);
    for (size_t part = 0; (part = reading_part(reading, part, PERSON)) > 0;) {
        judge_character(reading, part);
    }
    if (reading->asks == ASK_ENCOUNTER) {
        encounter_judge(reading);
    }
    const struct fact *ac = reading_find(reading, WHOLE_LINE, "/target/ac", NULL);
    const struct fact *last =
        reading_find(reading, reading->part_count - 1, "classes/*/class", NULL);
    const struct fact *target = !versus && ac && last && last->first < ac->first ? ac : versus;
    bool has_target = false;
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        has_target |= fact->rule->section->lead && fact != versus &&
                      strcmp(fact->slot, "?versus") != 0 && !strstr(fact->slot, "advantage");
        has_target |= strcmp(fact->slot, "/targets") == 0;
        reading->cost += suits(reading, fact) && !misplaces_a_level(reading, fact) ? 0 : DOUBTFUL;
        if (target && count > 1 && fact->part != WHOLE_LINE && fact->first > target->first) {
            reading_object(reading, fact, ERROR_SYNTAX,
                           "Put %s with the one that it is meant for, before \"vs\".",
                           fact_quoted(reading, fact));
        }
    }
    if (reading->asks == ASK_DICE && !reading_get(reading, WHOLE_LINE, "/expression") &&
        !reading_get(reading, WHOLE_LINE, "/~bonus")) {
        reading_object(reading, NULL, ERROR_REQUIRED, "dice, as in \"8d6\"");
    }
    judge_searches(reading, count);
    if (reading_get(reading, WHOLE_LINE, "/~targets") && lists_a_party(reading)) {
        reading->cost += DOUBTFUL;
    }
    if (versus) {
        judge_sides(reading, versus);
    }
    if (versus && !has_target) {
        reading_object(reading, NULL, ERROR_REQUIRED, "an AC or a monster after %s",
                       fact_quoted(reading, versus));
    }
}
