/*
 * Monsters of 5e-database and of Open5e's two APIs. Their keys differ but seldom clash, so each
 * fact is looked for wherever any of the three keeps it. The field table then checks the result.
 */
#include <stdlib.h>

#include "reckoner/schema/decoder.h"
#include "stat_block.h"

enum {
    WILDEST_SCORE = 100,
    XP_OF_THE_WEAKEST = 10, /* at challenge 0, if it can deal damage */
};

static const char *const ability_words[DND_ABILITY_COUNT] = {
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma",
};

bool foreign_monster_matches(const json_t *record)
{
    return json_object_get(record, "armor_class") || json_object_get(record, "hit_points");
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

/* A score bears on figures only through its modifier, which is taken before the score is bounded.
 */
static void convert_ability(struct conversion *conversion, enum dnd_ability ability)
{
    json_t *foreign = conversion->foreign;
    const char *word = ability_words[ability];
    const char *key = choice_name(&dnd_ability_names, ability);
    json_t *save = either(get(foreign, text_format(conversion->arena, "%s_save", word)),
                          get(get(foreign, "saving_throws"), word));
    save = either(save, listed_save(get(foreign, "proficiencies"), key));
    json_t *score = get(either(get(foreign, "ability_scores"), foreign), word);
    double number = 0;
    if (score && decode_as_number(score, &number) && number >= -WILDEST_SCORE &&
        number <= WILDEST_SCORE && number == (int)number) {
        json_t *modifier =
            json_integer(dnd_modifier((int)number + WILDEST_SCORE) - WILDEST_SCORE / 2);
        save = either(save, modifier);
        score = json_integer(CLAMP((int)number, 1, DND_SCORE_LIMIT));
        if (ability == DND_DEX) {
            put(conversion, "initiative", modifier);
        }
    }
    json_object_set(get(conversion->record, "abilities"), key, score);
    json_object_set(get(conversion->record, "saveBonuses"), key, save);
}

/* A size or a type bears on no figure, so one that is not ours gives way to the nearest. */
static void convert_label(struct conversion *conversion, const char *key,
                          const struct choices *choices, const char *other, const char *nearest)
{
    const char *typed = text_of(get(conversion->foreign, key));
    struct prose words = prose_split(conversion->arena, typed);
    for (const struct word *word = words.start; word < words.end; word++) {
        size_t length = strlen(word->text);
        const struct choice *choice = choice_find(choices, word->text, length);
        if (!choice && length > 1 && word->text[length - 1] == 's') {
            choice = choice_find(choices, word->text, length - 1);
        }
        if (choice) {
            put(conversion, key, json_string(choice->name));
            return;
        }
    }
    if (prose_has(words, other)) {
        put(conversion, key, json_string(nearest));
    } else if (*typed) {
        custom_warn(conversion->data, "%s: %s: %s is not known, so it has the default.",
                    conversion->place, key, text_quoted(conversion->arena, typed));
    }
}

static void convert_hit_dice(struct conversion *conversion)
{
    const json_t *foreign = conversion->foreign;
    const char *dice = text_of(either(get(foreign, "hit_points_roll"), get(foreign, "hit_dice")));
    struct dice_fault fault;
    if (dice_parse(conversion->arena, dice, DICE_PLAIN, &fault)) {
        put(conversion, "hitDice", json_string(dice));
    } else if (*dice) {
        custom_warn(conversion->data, "%s: hit_dice: %s is not dice, and is left out.",
                    conversion->place, text_quoted(conversion->arena, dice));
    }
}

static json_t *experience_of(const struct conversion *conversion)
{
    json_t *stated =
        either(get(conversion->foreign, "xp"), get(conversion->foreign, "experience_points"));
    json_t *rating = get(conversion->record, "cr");
    struct dnd_monster rated = {0};
    if (stated || !rating || !decode_as_number(rating, &rated.challenge_rating) ||
        !(rated.challenge_rating >= 0 && rated.challenge_rating <= DND_CHALLENGE_LIMIT)) {
        return stated;
    }
    bool is_harmless = json_array_size(get(conversion->record, "actions")) == 0;
    int weakest = is_harmless ? 0 : XP_OF_THE_WEAKEST;
    return json_integer(rated.challenge_rating > 0 ? dnd_monster_xp(&rated) : weakest);
}

const char *foreign_monster_book(const json_t *foreign)
{
    const json_t *document = get(foreign, "document");
    const char *title = text_of(either(get(foreign, "document__title"), get(document, "name")));
    return *title ? title
                  : text_of(either(get(foreign, "document__slug"),
                                   either(get(document, "key"), get(foreign, "document"))));
}

json_t *foreign_monster_convert(struct custom_data *data, json_t *foreign, const char *place)
{
    json_t *record = json_pack("{s{} s{} s{s[] s[]}}", "abilities", "saveBonuses", "notModelled",
                               "dealt", "taken");
    struct conversion conversion = {data, data->scratch, foreign, record, place};
    put(&conversion, "rules", rules_of(&conversion));
    put(&conversion, "name", get(foreign, "name"));
    convert_label(&conversion, "size", &dnd_size_names, "titanic|colossal", "gargantuan");
    convert_label(&conversion, "type", &dnd_creature_type_names, "swarm", "beast");
    put(&conversion, "cr", challenge_of(foreign));
    put(&conversion, "ac", armor_of(get(foreign, "armor_class")));
    put(&conversion, "hp", get(foreign, "hit_points"));
    convert_hit_dice(&conversion);
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        convert_ability(&conversion, ability);
    }
    put(&conversion, "initiative", get(foreign, "initiative_bonus"));
    convert_defences(&conversion);
    convert_traits(&conversion);
    convert_turn(&conversion);
    put(&conversion, "xp", experience_of(&conversion));
    return record;
}
