/* Why a character is refused, whatever its level. */
#include "plan.h"

#include "reckoner/base/text.h"
#include "reckoner/dnd/casting.h"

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
    if (sheet_listed_levels(character) > DND_LEVEL_LIMIT) {
        return (struct dnd_objection){"classes", "The levels add up to more than 20"};
    }
    if (character->subclass != DND_NO_SUBCLASS) {
        return (struct dnd_objection){"subclass", "With classes, a subclass goes in its entry"};
    }
    return (struct dnd_objection){0};
}

struct dnd_objection dnd_classes_check(const struct dnd_character *character, struct arena *arena)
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

static struct dnd_objection check_cantrip(const struct dnd_character *character,
                                          const struct sheet *sheet, enum dnd_rules rules,
                                          struct arena *arena)
{
    const struct dnd_cantrip *cantrip = sheet->cantrip;
    const struct dnd_weapon *weapon = sheet->weapon;
    if (!is_weapon_cantrip(cantrip)) {
        bool clashes = weapon && cantrip && !sheet_blends(sheet, rules);
        return (struct dnd_objection){
            clashes ? "cantrip" : NULL,
            "Give weapon or cantrip, not both; only an Eldritch Knight, a Bladesinger or a 2024 "
            "Valor Bard has the two"};
    }
    bool has_blade = character->concentration.running == DND_SHADOW_BLADE ||
                     (!character->weapon && (sheet->subclasses & DND_BIT(DND_SOULKNIFE)));
    if (has_blade || weapon_suits_cantrip(weapon, cantrip)) {
        return (struct dnd_objection){0};
    }
    bool needs_melee = cantrip->form != DND_GUIDED;
    return (struct dnd_objection){"cantrip",
                                  text_format(arena, "%s needs a %sweapon in the main hand",
                                              cantrip->name, needs_melee ? "melee " : "")};
}

static bool lists_feat(const struct dnd_character *character, enum dnd_option feat)
{
    for (size_t index = 0; index < character->feat_count; index++) {
        if (character->feats[index] == feat) {
            return true;
        }
    }
    return false;
}

static const char *fault_of_hands(const struct dnd_character *character, const struct sheet *sheet,
                                  enum dnd_rules rules, struct arena *arena)
{
    const struct dnd_weapon *off = character->off_hand;
    const struct dnd_weapon *main =
        character->concentration.running == DND_SHADOW_BLADE ? &shadow_blade : sheet->weapon;
    bool has_feat = lists_feat(character, DND_DUAL_WIELDER);
    if (character->flags[DND_TWO_HANDED] && weapon_has(sheet->weapon, DND_VERSATILE)) {
        return "A weapon in two hands leaves none for another";
    }
    if (sheet_allows_hands(main, off, rules, has_feat)) {
        return NULL;
    }
    if (has_feat) {
        return rules == DND_2014
                   ? "With Dual Wielder, both must be melee weapons that are not two-handed"
                   : "With Dual Wielder, the main weapon must be light, and this one light or a "
                     "melee weapon that is not two-handed";
    }
    bool main_suits = sheet_allows_hands(main, &shadow_blade, rules, false);
    const char *main_name = main ? main->name : sheet->cantrip->name;
    return text_format(arena, "Both hands must hold light %sweapons, and %s is not one",
                       rules == DND_2014 ? "melee " : "", main_suits ? off->name : main_name);
}

static struct dnd_objection check_concentration(const struct dnd_character *character,
                                                enum dnd_rules rules, struct arena *arena)
{
    const bool *flags = character->flags;
    enum dnd_option running = character->concentration.running;
    const struct dnd_spell *spell = character->has_spell ? character->spell.spell : NULL;
    const struct {
        const char *key;
        const char *name;
        bool concentrates;
    } claims[] = {
        {"hex", "Hex", flags[DND_HEX]},
        {"huntersMark", "Hunter's Mark", flags[DND_HUNTERS_MARK]},
        {"concentration", choice_name(&dnd_concentration_names, running),
         running != DND_NO_OPTION && (running != DND_DIVINE_FAVOR || rules == DND_2014)},
        {"spiritualWeapon", "Spiritual Weapon", flags[DND_SPIRITUAL_WEAPON] && rules == DND_2024},
        {"spell", spell ? spell->name : NULL, spell && spell->concentration},
    };
    const char *holder = NULL;
    for (size_t index = 0; index < COUNT_OF(claims); index++) {
        if (claims[index].concentrates && holder) {
            return (struct dnd_objection){claims[index].key,
                                          text_format(arena, "%s and %s both need concentration",
                                                      claims[index].name, holder)};
        }
        holder = claims[index].concentrates ? claims[index].name : holder;
    }
    return (struct dnd_objection){0};
}

static const char *fault_of_rage(const struct dnd_character *character, const struct sheet *sheet,
                                 enum dnd_rules rules)
{
    const bool *flags = character->flags;
    if (flags[DND_HEX] || flags[DND_HUNTERS_MARK] || character->has_concentration) {
        return "A raging character cannot concentrate on a spell";
    }
    if (character->has_spell || flags[DND_SPIRITUAL_WEAPON]) {
        return "A raging character cannot cast a spell";
    }
    if (sheet->cantrip) {
        return "A raging character cannot cast a cantrip; give a weapon";
    }
    return character->smite.active && rules == DND_2024
               ? "A raging character cannot cast Divine Smite, a 2024 spell"
               : NULL;
}

static struct dnd_objection check_spell(const struct dnd_spell_choice *choice, struct arena *arena)
{
    const struct dnd_spell *spell = choice->spell;
    if (spell->level == 0 && dnd_spell_has(spell, DND_BY_RIDER)) {
        return (struct dnd_objection){"spell",
                                      text_format(arena, "Give %s as cantrip", spell->name)};
    }
    int highest = spell->level > 0 ? DND_SLOT_LIMIT : 0;
    struct dnd_casting casting = {spell, choice->slot_level > 0 ? choice->slot_level : highest,
                                  .targets = choice->targets, .damage_type = choice->damage_type};
    struct dnd_objection objection = dnd_casting_check(&casting, arena);
    if (objection.key && strcmp(objection.key, "spell") != 0) {
        objection.key = text_format(arena, "spell/%s", objection.key);
    }
    return objection;
}

static struct dnd_objection check_slots(const struct dnd_character *character, enum dnd_rules rules,
                                        struct arena *arena)
{
    const struct dnd_spell_choice *running = &character->concentration;
    int least = concentration_level(running->running);
    if (running->slot_level > 0 && running->slot_level < least) {
        return (struct dnd_objection){
            "concentration/slotLevel",
            text_format(arena, "%s needs a slot of level %d or more",
                        choice_name(&dnd_concentration_names, running->running), least)};
    }
    if (character->smite.active && rules == DND_2024 && character->smite.per_turn > 1) {
        return (struct dnd_objection){"smite/perTurn",
                                      "In 2024 Divine Smite is a bonus action, so once a turn"};
    }
    return character->has_spell ? check_spell(&character->spell, arena) : (struct dnd_objection){0};
}

struct dnd_objection dnd_character_check(const struct dnd_character *character,
                                         enum dnd_rules rules, struct arena *arena)
{
    struct dnd_objection objection = dnd_classes_check(character, arena);
    if (objection.key) {
        return objection;
    }
    struct sheet sheet = sheet_of(character);
    objection = check_cantrip(character, &sheet, rules, arena);
    if (!objection.key && character->off_hand) {
        objection.message = fault_of_hands(character, &sheet, rules, arena);
        objection.key = objection.message ? "offHand" : NULL;
    }
    objection = objection.key ? objection : check_concentration(character, rules, arena);
    if (!objection.key && character->flags[DND_RAGE]) {
        objection.message = fault_of_rage(character, &sheet, rules);
        objection.key = objection.message ? "rage" : NULL;
    }
    return objection.key ? objection : check_slots(character, rules, arena);
}
