/* A character before any feature: its classes at its level, its title, and what is refused. */
#include "plan.h"

#include "reckoner/base/text.h"

static int listed_levels(const struct dnd_character *character)
{
    int levels = 0;
    for (size_t index = 0; index < character->class_count; index++) {
        levels += character->classes[index].level;
    }
    return levels;
}

struct sheet sheet_of(const struct dnd_character *character)
{
    struct dnd_class_level sole = {character->class, character->subclass, 1};
    const struct dnd_class_level *listed = character->class ? &sole : character->classes;
    size_t count = character->class ? 1 : character->class_count;
    struct sheet sheet = {
        .level = character->has_level ? character->level : MAX(listed_levels(character), 1),
        .weapon = character->weapon,
        .cantrip = character->cantrip,
    };
    if (!sheet.weapon && !sheet.cantrip) {
        sheet.weapon = listed[0].class->weapon;
        sheet.cantrip = listed[0].class->cantrip;
    }
    for (int left = sheet.level; left > 0; sheet.class_count++) {
        struct dnd_class_level *taken = &sheet.classes[sheet.class_count];
        *taken = listed[sheet.class_count];
        taken->level = sheet.class_count + 1 == count ? left : MIN(taken->level, left);
        left -= taken->level;
    }
    return sheet;
}

const char *dnd_character_title(const struct dnd_character *character, bool with_levels,
                                struct arena *arena)
{
    struct sheet sheet = sheet_of(character);
    struct text title = text_make(arena);
    for (size_t index = 0; index < sheet.class_count; index++) {
        const struct dnd_class_level *taken = &sheet.classes[index];
        text_add(&title, index > 0 ? " / " : "");
        if (taken->subclass != DND_NO_SUBCLASS) {
            text_add(&title, choice_name(&dnd_subclass_names, taken->subclass));
            text_add_char(&title, ' ');
        }
        text_add(&title, taken->class->name);
        if (with_levels) {
            text_add_char(&title, ' ');
            text_add_integer(&title, taken->level);
        }
    }
    return text_string(&title);
}

/* Returns why a subclass does not go with a class, or NULL if it does. */
static const char *mismatch(const struct dnd_class *class, enum dnd_subclass subclass,
                            struct arena *arena)
{
    if (subclass == DND_NO_SUBCLASS || (class->subclasses & DND_BIT(subclass))) {
        return NULL;
    }
    return text_format(arena, "%s is not a %s subclass", choice_name(&dnd_subclass_names, subclass),
                       class->name);
}

static struct dnd_objection check_class_list(const struct dnd_character *character,
                                             struct arena *arena)
{
    unsigned seen = 0;
    for (size_t index = 0; index < character->class_count; index++) {
        const struct dnd_class_level *entry = &character->classes[index];
        const char *message = mismatch(entry->class, entry->subclass, arena);
        if (message) {
            return (struct dnd_objection){text_format(arena, "classes/%zu/subclass", index),
                                          message};
        }
        if (seen & DND_BIT(entry->class->id)) {
            return (struct dnd_objection){
                "classes", text_format(arena, "%s is listed twice", entry->class->name)};
        }
        seen |= DND_BIT(entry->class->id);
    }
    if (listed_levels(character) > DND_LEVEL_LIMIT) {
        return (struct dnd_objection){"classes", "The levels add up to more than 20"};
    }
    if (character->subclass != DND_NO_SUBCLASS) {
        return (struct dnd_objection){"subclass", "With classes, a subclass goes in its entry"};
    }
    return (struct dnd_objection){0};
}

static struct dnd_objection check_classes(const struct dnd_character *character,
                                          struct arena *arena)
{
    if (character->class_count > 0 && character->class) {
        return (struct dnd_objection){"classes", "Give class or classes, not both"};
    }
    if (character->class_count > 0) {
        return check_class_list(character, arena);
    }
    if (!character->class) {
        return (struct dnd_objection){"class", "A character needs a class, classes or a build"};
    }
    const char *message = mismatch(character->class, character->subclass, arena);
    return (struct dnd_objection){message ? "subclass" : NULL, message};
}

static bool suits_two_weapons(const struct dnd_weapon *weapon, enum dnd_rules rules)
{
    return weapon && (weapon->properties & DND_BIT(DND_LIGHT)) &&
           (rules == DND_2024 || !weapon->ranged);
}

static struct dnd_objection check_attack(const struct dnd_character *character,
                                         const struct sheet *sheet, enum dnd_rules rules,
                                         struct arena *arena)
{
    if (sheet->weapon && sheet->cantrip) {
        return (struct dnd_objection){"cantrip", "Give weapon or cantrip, not both"};
    }
    bool main_suits = suits_two_weapons(sheet->weapon, rules);
    if (!character->off_hand || (main_suits && suits_two_weapons(character->off_hand, rules))) {
        return (struct dnd_objection){0};
    }
    const char *main_name = sheet->weapon ? sheet->weapon->name : sheet->cantrip->name;
    return (struct dnd_objection){
        "offHand", text_format(arena, "Both hands must hold light %sweapons, and %s is not one",
                               rules == DND_2014 ? "melee " : "",
                               main_suits ? character->off_hand->name : main_name)};
}

static struct dnd_objection check_spells(const struct dnd_character *character,
                                         const struct sheet *sheet, enum dnd_rules rules)
{
    const bool *flags = character->flags;
    bool smite_is_a_spell = character->smite.active && rules == DND_2024;
    if (flags[DND_HEX] && flags[DND_HUNTERS_MARK]) {
        return (struct dnd_objection){"huntersMark",
                                      "Hunter's Mark and Hex both need concentration"};
    }
    if (flags[DND_RAGE] && (flags[DND_HEX] || flags[DND_HUNTERS_MARK])) {
        return (struct dnd_objection){"rage", "A raging character cannot concentrate on a spell"};
    }
    if (flags[DND_RAGE] && (sheet->cantrip || smite_is_a_spell)) {
        return (struct dnd_objection){
            "rage", sheet->cantrip ? "A raging character cannot cast a cantrip; give a weapon"
                                   : "A raging character cannot cast Divine Smite, a 2024 spell"};
    }
    if (smite_is_a_spell && character->smite.per_turn > 1) {
        return (struct dnd_objection){"smite/perTurn",
                                      "In 2024 Divine Smite is a bonus action, so once a turn"};
    }
    return (struct dnd_objection){0};
}

struct dnd_objection dnd_character_check(const struct dnd_character *character,
                                         enum dnd_rules rules, struct arena *arena)
{
    struct dnd_objection objection = check_classes(character, arena);
    if (objection.key) {
        return objection;
    }
    struct sheet sheet = sheet_of(character);
    objection = check_attack(character, &sheet, rules, arena);
    return objection.key ? objection : check_spells(character, &sheet, rules);
}
