/* The patterns that a character's strikes are made after: its weapons, and its cantrip. */
#include "plan.h"

const struct dnd_weapon psychic_blade = {
    .name = "Psychic Blade",
    .damage = {1, 6},
    .damage_type = DND_PSYCHIC,
    .properties = DND_BIT(DND_FINESSE),
    .mastery = DND_VEX,
};

const struct dnd_weapon shadow_blade = {
    .name = "Shadow Blade",
    .damage = {2, 8},
    .damage_type = DND_PSYCHIC,
    .properties = DND_BIT(DND_FINESSE) | DND_BIT(DND_LIGHT),
};

static struct strike *add_weapon(struct plan *plan, enum hand hand, const struct dnd_weapon *weapon)
{
    bool may_use_dexterity = weapon->ranged || weapon_has(weapon, DND_FINESSE);
    struct strike pattern = {
        .hand = hand,
        .name = weapon->name,
        .weapon = weapon,
        .in_two_hands = weapon_has(weapon, DND_NEEDS_TWO_HANDS),
        .loading = weapon_has(weapon, DND_LOADING),
        .is_second_weapon = hand == HAND_OFF,
        .abilities =
            (weapon->ranged ? 0 : DND_BIT(DND_STR)) | (may_use_dexterity ? DND_BIT(DND_DEX) : 0),
        .adds_modifier = hand != HAND_OFF,
        .dice = weapon->damage,
        .type = weapon->damage_type,
        .attack = {.count = 1,
                   .crit_range = DND_NATURAL_CRIT,
                   .ranged = weapon->ranged,
                   .topple_ability = DND_CON},
    };
    return plan_copy(plan, &pattern);
}

static struct strike *add_cantrip(struct plan *plan, const struct dnd_cantrip *cantrip)
{
    int tier = 1 + dnd_cantrip_tier(plan->sheet.level);
    struct strike pattern =
        plan_spell_pattern(plan, cantrip->name, cantrip->has_save ? DND_BY_SAVE : DND_BY_ATTACK, 0);
    pattern.cantrip = cantrip;
    pattern.abilities = plan_cantrip_abilities(plan, cantrip);
    pattern.dice = (struct dnd_dice){cantrip->beams ? 1 : tier, cantrip->sides};
    pattern.type = cantrip->damage_type;
    pattern.attack.count = cantrip->beams ? tier : 1;
    pattern.effect.ability = cantrip->save;
    pattern.effect.on_save = DND_SAVE_NONE;
    return plan_copy(plan, &pattern);
}

static void settle_main_attack(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    struct sheet *sheet = &plan->sheet;
    bool wants_weapon = !character->cantrip || is_weapon_cantrip(character->cantrip);
    if (!character->weapon && wants_weapon && plan_is(plan, DND_ROGUE, DND_SOULKNIFE, 3)) {
        sheet->weapon = &psychic_blade;
        sheet->cantrip = character->cantrip;
    }
    if (plan->options[DND_SHADOW_BLADE] &&
        (sheet->weapon || wants_weapon || sheet_blends(sheet, plan->setting->rules))) {
        sheet->weapon = &shadow_blade;
        sheet->cantrip = character->cantrip;
    }
    /* The blade that it was to be cast with may lack its slot, or its level. */
    if (is_weapon_cantrip(sheet->cantrip) && !weapon_suits_cantrip(sheet->weapon, sheet->cantrip)) {
        sheet->weapon = sheet->weapon ? sheet->weapon : &dnd_unarmed_strike;
        sheet->cantrip = NULL;
    }
}

void plan_take_up_arms(struct plan *plan)
{
    settle_main_attack(plan);
    const struct dnd_weapon *main = plan->sheet.weapon;
    const struct dnd_weapon *off = plan->character->off_hand;
    enum dnd_rules rules = plan->setting->rules;
    plan->has_off_hand =
        off && sheet_allows_hands(main, off, rules, plan->options[DND_DUAL_WIELDER]);
    if (off && !plan->has_off_hand) {
        plan_deny(plan, DND_OFF_HAND, "these two weapons need Dual Wielder");
    }
    if (!main) {
        plan->cast = add_cantrip(plan, plan->sheet.cantrip);
        return;
    }
    add_weapon(plan, HAND_MAIN, main);
    if (off && plan->has_off_hand) {
        add_weapon(plan, HAND_OFF, off);
    }
    plan->fist = add_weapon(plan, HAND_FREE, &dnd_unarmed_strike);
}

void plan_ready_cantrip(struct plan *plan)
{
    const struct dnd_cantrip *cantrip = plan->sheet.cantrip;
    if (!cantrip || plan->cast) {
        return;
    }
    if (!is_weapon_cantrip(cantrip)) {
        plan->cast = add_cantrip(plan, cantrip);
        return;
    }
    struct strike *pattern = plan_copy(plan, &plan->strikes[0]);
    pattern->name = cantrip->name;
    pattern->cantrip = cantrip;
    if (cantrip->form == DND_GUIDED) {
        pattern->abilities = plan_cantrip_abilities(plan, cantrip);
    }
    plan->cast = pattern;
}

bool plan_can_weave(const struct plan *plan)
{
    bool is_2024 = plan_is_2024(plan);
    return plan->sheet.weapon && plan->sheet.cantrip &&
           (plan_is(plan, DND_WIZARD, DND_BLADESINGER, 6) ||
            (is_2024 && plan_is(plan, DND_FIGHTER, DND_ELDRITCH_KNIGHT, 7)) ||
            (is_2024 && plan_is(plan, DND_BARD, DND_VALOR, 6)));
}
