/* How weapons are held: their dice, and the abilities that they may use. */
#include "plan.h"

#include <string.h>

static bool can_take_two_hands(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) &&
           (strike->in_two_hands || strike_has(strike, DND_VERSATILE));
}

static void take_two_hands(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->in_two_hands = true;
    if (strike_has(strike, DND_VERSATILE)) {
        strike->dice = strike->weapon->versatile_damage;
    }
}

static bool is_monk_weapon(const struct plan *plan, const struct strike *strike)
{
    if (!strike_is_melee(plan, strike)) {
        return false;
    }
    bool simple = strike->weapon->category == DND_SIMPLE;
    if (plan_is_2024(plan)) {
        return simple || strike_has(strike, DND_LIGHT);
    }
    return (simple && !strike_has(strike, DND_NEEDS_TWO_HANDS)) ||
           strike->weapon->group == DND_SHORTSWORD;
}

static bool holds_only_monk_weapons(const struct plan *plan, const struct strike *strike)
{
    (void)strike;
    for (size_t index = 0; index < plan->strike_count; index++) {
        if (!is_monk_weapon(plan, &plan->strikes[index])) {
            return false;
        }
    }
    return true;
}

static void martial_arts(struct plan *plan, struct strike *strike)
{
    if (strike->dice.count == 1) {
        strike->dice.sides = MAX(strike->dice.sides, plan_martial_die(plan));
    }
    strike->abilities |= DND_BIT(DND_DEX);
    plan->martial_arts = true;
}

static bool is_hex_weapon(const struct plan *plan, const struct strike *strike)
{
    bool is_pact_weapon = plan->options[DND_PACT_WEAPON] && plan->levels[DND_WARLOCK] >= 3 &&
                          strike_is_melee(plan, strike);
    return strike_is_main(plan, strike) && strike_is_weapon(plan, strike) &&
           (is_pact_weapon || !strike_has(strike, DND_NEEDS_TWO_HANDS));
}

static void allow_charisma(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->abilities |= DND_BIT(DND_CHA);
}

static bool is_crossbow(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon && strike->weapon->group == DND_CROSSBOW;
}

static void ignore_loading(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->loading = false;
}

static bool is_psychic_blade(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon == &psychic_blade;
}

static void conjure(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.magical = true;
}

static bool is_shadow_blade(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon == &shadow_blade;
}

static void shape_shadow(struct plan *plan, struct strike *strike)
{
    strike->dice.count = MIN((plan->concentration_slot + 3) / 2, 5);
    conjure(plan, strike);
}

static bool is_wooden(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike->weapon &&
           (strcmp(strike->name, "Club") == 0 || strcmp(strike->name, "Quarterstaff") == 0);
}

static void shillelagh(struct plan *plan, struct strike *strike)
{
    static const struct dnd_dice by_tier[] = {{1, 8}, {1, 10}, {1, 12}, {2, 6}};
    strike->dice = by_tier[plan_is_2024(plan) ? dnd_cantrip_tier(plan->sheet.level) : 0];
    strike->type = plan_is_2024(plan) ? DND_FORCE : strike->type;
    strike->abilities |= DND_BIT(DND_WIS);
    conjure(plan, strike);
}

static void allow_intelligence(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->abilities |= DND_BIT(DND_INT);
}

static bool needs_the_feat(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_OFF &&
           !sheet_allows_hands(plan->sheet.weapon, strike->weapon, plan->setting->rules, false);
}

// clang-format off
static const struct feature rows[] = {
    {"Two hands", IN_BOTH, ANYONE, DND_TWO_HANDED, can_take_two_hands, take_two_hands,
     "a versatile weapon deals its larger die"},
    {"Psychic Blades", IN_BOTH, SUBCLASS(SOULKNIFE, ROGUE, 3), INNATE, is_psychic_blade, conjure,
     "the default weapon is a magical blade, for 1d6 psychic, with finesse (and in 2024 Vex)"},
    {"Shadow Blade", IN_BOTH, ANYONE, DND_SHADOW_BLADE, is_shadow_blade, shape_shadow,
     "the main weapon is a light finesse blade, for 2d8 psychic (3d8, 4d8 and 5d8 with a slot of "
     "level 3, 5 and 7)"},
    {"Shillelagh", IN_BOTH, ANYONE, DND_SHILLELAGH, is_wooden, shillelagh,
     "a club or quarterstaff as the main weapon is magical, may use Wisdom, and deals 1d8 (in 2024 "
     "force, and 1d10, 1d12 and 2d6 from levels 5, 11 and 17)"},
    {"Dual Wielder", IN_BOTH, ANYONE, DND_DUAL_WIELDER, needs_the_feat, NULL,
     "a second weapon is allowed where one of the two is not light"},
    {"Bladesong", IN_2024, SUBCLASS(BLADESINGER, WIZARD, 3), INNATE, strike_is_weapon,
     allow_intelligence, "weapons may use Intelligence"},
    {"Martial Arts", IN_2014, CLASS(MONK, 1), INNATE, holds_only_monk_weapons, martial_arts,
     "with only monk weapons or none, Dexterity is allowed and the die is at least a d4 "
     "(d6, d8 and d10 from levels 5, 11 and 17)"},
    {"Martial Arts", IN_2024, CLASS(MONK, 1), INNATE, holds_only_monk_weapons, martial_arts,
     "with only monk weapons or none, Dexterity is allowed and the die is at least a d6 "
     "(d8, d10 and d12 from levels 5, 11 and 17)"},
    {"Pact of the Blade", IN_2024, CLASS(WARLOCK, 1), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     allow_charisma, "a melee main weapon may use Charisma"},
    {"Hex Warrior", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 1), INNATE, is_hex_weapon, allow_charisma,
     "the main weapon may use Charisma, if it is the pact weapon or is not two-handed"},
    {"Crossbow Expert", IN_BOTH, ANYONE, DND_CROSSBOW_EXPERT, is_crossbow, ignore_loading,
     "crossbows lose the loading property"},
};
// clang-format on

const struct feature_table grip_features = {rows, COUNT_OF(rows)};
