/* A character before any feature: its classes at its level, its title, and what it may hold. */
#include "plan.h"

#include "reckoner/base/text.h"

int sheet_listed_levels(const struct dnd_character *character)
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
        .level = character->has_level ? character->level : MAX(sheet_listed_levels(character), 1),
        .weapon = character->weapon,
        .cantrip = character->cantrip,
    };
    if (!sheet.weapon && !sheet.cantrip) {
        sheet.weapon = listed[0].class->weapon;
        sheet.cantrip = listed[0].class->cantrip;
    } else if (!sheet.weapon && is_weapon_cantrip(sheet.cantrip)) {
        sheet.weapon = listed[0].class->weapon;
    }
    for (size_t index = 0; index < count; index++) {
        sheet.subclasses |= DND_BIT(listed[index].subclass);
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

bool sheet_allows_hands(const struct dnd_weapon *main, const struct dnd_weapon *off,
                        enum dnd_rules rules, bool is_dual_wielder)
{
    if (!main || main == &dnd_unarmed_strike || off == &dnd_unarmed_strike) {
        return false;
    }
    bool is_main_light = weapon_has(main, DND_LIGHT);
    bool are_light = is_main_light && weapon_has(off, DND_LIGHT);
    bool suits_the_feat = is_dual_wielder && !off->ranged && !weapon_has(off, DND_NEEDS_TWO_HANDS);
    if (rules == DND_2024) {
        return are_light || (suits_the_feat && is_main_light);
    }
    return !main->ranged && !off->ranged &&
           (are_light || (suits_the_feat && !weapon_has(main, DND_NEEDS_TWO_HANDS)));
}

bool sheet_blends(const struct sheet *sheet, enum dnd_rules rules)
{
    unsigned blending = DND_BIT(DND_ELDRITCH_KNIGHT) | DND_BIT(DND_BLADESINGER) |
                        (rules == DND_2024 ? DND_BIT(DND_VALOR) : 0);
    return sheet->subclasses & blending;
}

int concentration_level(enum dnd_option spell)
{
    static const int levels[DND_OPTION_COUNT] = {
        [DND_DIVINE_FAVOR] = 1,  [DND_SHADOW_BLADE] = 2, [DND_SPIRIT_GUARDIANS] = 3,
        [DND_SPIRIT_SHROUD] = 3, [DND_OWN_HASTE] = 3,    [DND_MINOR_ELEMENTALS] = 4,
    };
    return levels[spell];
}
