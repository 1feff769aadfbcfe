/*
 * Monsters of 5e-database and of Open5e's two APIs. Their keys differ but seldom clash, so each
 * fact is looked for wherever any of the three keeps it. The field table then checks the result.
 */
#include <stdlib.h>
#include <strings.h>

#include "checking.h"
#include "reckoner/dnd/vocabulary.h"

static const char *const ability_words[DND_ABILITY_COUNT] = {
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma",
};

struct conversion {
    struct custom_data *data;
    json_t *foreign;
    json_t *record;
    const char *place;
};

bool foreign_monster_matches(const json_t *record)
{
    return json_object_get(record, "armor_class") || json_object_get(record, "hit_points");
}

/* Returns the value of a key, or NULL if it is absent or null. */
static json_t *get(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static json_t *either(json_t *first, json_t *second)
{
    return first ? first : second;
}

/* Returns a string, or the name of a reference such as {"key","name"}; otherwise "". */
static const char *text_of(json_t *value)
{
    const char *text = json_string_value(either(get(value, "name"), value));
    return text ? text : "";
}

static void put(struct conversion *conversion, const char *key, json_t *value)
{
    json_object_set(conversion->record, key, value);
}

static json_t *rules_of(const struct conversion *conversion)
{
    const json_t *system = get(get(conversion->foreign, "document"), "gamesystem");
    const char *source = text_of(either(get(system, "key"), get(conversion->foreign, "url")));
    const char *stated = strstr(source, "2024") ? "2024" : NULL;
    return json_string(conversion->data->rules ? conversion->data->rules : stated);
}

/* 5e-database lists the ways to an AC, a shield last. One with a spell or a condition is rare. */
static json_t *armor_of(json_t *armor)
{
    json_t *usual = json_is_array(armor) ? get(json_array_get(armor, 0), "value") : armor;
    for (size_t index = 1; index < json_array_size(armor); index++) {
        json_t *way = json_array_get(armor, index);
        if (!get(way, "spell") && !get(way, "condition")) {
            usual = get(way, "value");
        }
    }
    return usual;
}

static json_t *challenge_of(const json_t *foreign)
{
    json_t *rating = either(get(foreign, "cr"), either(get(foreign, "challenge_rating"),
                                                       get(foreign, "challenge_rating_decimal")));
    const char *text = text_of(rating);
    return strncmp(text, "1/", 2) == 0 ? json_real(1 / strtod(text + 2, NULL)) : rating;
}

static json_t *listed_save(const json_t *proficiencies, const char *ability)
{
    for (size_t index = 0; index < json_array_size(proficiencies); index++) {
        const json_t *entry = json_array_get(proficiencies, index);
        const char *name = text_of(get(get(entry, "proficiency"), "index"));
        if (strncmp(name, "saving-throw-", strlen("saving-throw-")) == 0 &&
            strcmp(name + strlen("saving-throw-"), ability) == 0) {
            return get(entry, "value");
        }
    }
    return NULL;
}

static void convert_abilities(struct conversion *conversion)
{
    json_t *foreign = conversion->foreign;
    json_t *scores = json_object();
    json_t *saves = json_object();
    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        const char *word = ability_words[ability];
        const char *key = choice_name(&dnd_ability_names, ability);
        json_t *save = either(get(foreign, text_format(conversion->data->scratch, "%s_save", word)),
                              get(get(foreign, "saving_throws"), word));
        json_object_set(scores, key, get(either(get(foreign, "ability_scores"), foreign), word));
        json_object_set(saves, key, either(save, listed_save(get(foreign, "proficiencies"), key)));
    }
    put(conversion, "abilities", scores);
    put(conversion, "saveBonuses", saves);
}

/* Returns a list of defences or conditions as one text, with `separator` between its items. */
static const char *joined(const struct conversion *conversion, const char *key, char separator)
{
    struct arena *arena = conversion->data->scratch;
    const json_t *holder =
        either(get(conversion->foreign, "resistances_and_immunities"), conversion->foreign);
    json_t *list = get(holder, key);
    const char *shown = text_of(either(get(holder, text_format(arena, "%s_display", key)), list));
    struct text text = text_make(arena);
    for (size_t index = 0; index < json_array_size(list); index++) {
        text_add_format(&text, "%s%c", text_of(json_array_get(list, index)), separator);
    }
    return *shown ? shown : text_string(&text);
}

static void leave_out(const struct conversion *conversion, const char *key, const char *text,
                      size_t length)
{
    struct text quoted = text_make(conversion->data->scratch);
    text_add_quoted(&quoted, text, length);
    custom_warn(conversion->data, "%s: %s: %s is not modelled, and is left out.", conversion->place,
                key, text_string(&quoted));
}

static void convert_defences(struct conversion *conversion, const char *own_key, const char *key)
{
    json_t *defences = json_array();
    for (const char *clause = joined(conversion, key, ';'); *clause;
         clause += strspn(clause, "; ")) {
        size_t length = strcspn(clause, ";");
        if (!stat_block_defences(clause, length, defences)) {
            leave_out(conversion, key, clause, length);
        }
        clause += length;
    }
    put(conversion, own_key, defences);
}

static void convert_conditions(struct conversion *conversion)
{
    const char *key = "condition_immunities";
    json_t *conditions = json_array();
    for (const char *word = joined(conversion, key, ','); *word; word += strspn(word, ",; ")) {
        size_t length = strcspn(word, ",;");
        const struct choice *condition = choice_find(&dnd_condition_names, word, length);
        if (condition) {
            json_array_append_new(conditions, json_string(condition->name));
        } else {
            leave_out(conversion, key, word, length);
        }
        word += length;
    }
    put(conversion, "conditionImmunities", conditions);
}

static void convert_trait(struct conversion *conversion, json_t *trait)
{
    const char *name = text_of(trait);
    const char *legendary = "Legendary Resistance";
    if (strcasecmp(name, "Magic Resistance") == 0) {
        put(conversion, "magicResistance", json_true());
    } else if (strcasecmp(name, "Evasion") == 0) {
        put(conversion, "evasion", json_true());
    } else if (strncasecmp(name, legendary, strlen(legendary)) == 0) {
        long uses = strtol(name + strcspn(name, "0123456789"), NULL, 10);
        put(conversion, "legendaryResistance",
            either(get(get(trait, "usage"), "times"), json_integer(uses)));
    }
}

static void convert_attacks(struct conversion *conversion)
{
    const json_t *actions = get(conversion->foreign, "actions");
    json_t *attacks = json_array();
    for (size_t index = 0; index < json_array_size(actions); index++) {
        json_t *action = json_array_get(actions, index);
        const char *type = text_of(get(action, "action_type"));
        bool is_action = !*type || names_fold_alike(type, "action");
        json_t *attack =
            is_action ? stat_block_attack(conversion->data->scratch, text_of(get(action, "desc")))
                      : NULL;
        const char *name = text_of(action);
        const char *remark = strstr(name, " (");
        json_object_set_new(attack, "name",
                            json_stringn(name, remark ? (size_t)(remark - name) : strlen(name)));
        json_array_append(attacks, attack);
    }
    put(conversion, "attacks", attacks);
}

json_t *foreign_monster_convert(struct custom_data *data, json_t *foreign, const char *place)
{
    struct conversion conversion = {data, foreign, json_object(), place};
    put(&conversion, "rules", rules_of(&conversion));
    put(&conversion, "name", get(foreign, "name"));
    put(&conversion, "size",
        json_string(stat_block_word(&dnd_size_names, text_of(get(foreign, "size")))));
    put(&conversion, "type",
        json_string(stat_block_word(&dnd_creature_type_names, text_of(get(foreign, "type")))));
    put(&conversion, "cr", challenge_of(foreign));
    put(&conversion, "ac", armor_of(get(foreign, "armor_class")));
    put(&conversion, "hp", get(foreign, "hit_points"));
    put(&conversion, "hitDice", either(get(foreign, "hit_points_roll"), get(foreign, "hit_dice")));
    convert_abilities(&conversion);
    convert_defences(&conversion, "resistances", "damage_resistances");
    convert_defences(&conversion, "immunities", "damage_immunities");
    convert_defences(&conversion, "vulnerabilities", "damage_vulnerabilities");
    convert_conditions(&conversion);
    const json_t *traits = either(get(foreign, "special_abilities"), get(foreign, "traits"));
    for (size_t index = 0; index < json_array_size(traits); index++) {
        convert_trait(&conversion, json_array_get(traits, index));
    }
    convert_attacks(&conversion);
    return conversion.record;
}
