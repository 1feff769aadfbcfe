/* What changes the roll to hit, or follows from it. Brutal Strike must see all the rest. */
#include "plan.h"

enum {
    HEAVY_WEAPON_SCORE = 13
};

static void magic_weapon(struct plan *plan, struct strike *strike)
{
    strike->attack.to_hit += plan->character->magic_bonus;
    strike->damage_bonus += plan->character->magic_bonus;
    strike->attack.magical = true;
}

static void archery(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.to_hit += 2;
}

static bool is_main_weapon(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_MAIN && strike_is_weapon(plan, strike);
}

static void sacred_weapon(struct plan *plan, struct strike *strike)
{
    strike->attack.to_hit += MAX(plan_modifier(plan, DND_CHA), 1);
    strike->attack.magical |= !plan_is_2024(plan);
}

static void bless(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->blessed = true;
}

static void give_advantage(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.advantage = true;
}

static void give_disadvantage(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.disadvantage = true;
}

static bool is_too_heavy(const struct plan *plan, const struct strike *strike)
{
    return strike_has(strike, DND_HEAVY) &&
           plan->scores[strike->weapon->ranged ? DND_DEX : DND_STR] < HEAVY_WEAPON_SCORE;
}

static bool attacks_without_strength(const struct plan *plan, const struct strike *strike)
{
    return strike_is_attack(plan, strike) && !strike_uses_strength(plan, strike);
}

static void elven_accuracy(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.elven_accuracy = true;
}

static bool is_no_cantrip(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return !strike->cantrip;
}

static void improved_critical(struct plan *plan, struct strike *strike)
{
    strike->attack.crit_range = plan->levels[DND_FIGHTER] >= 15 ? 18 : 19;
}

static void hexblades_curse(struct plan *plan, struct strike *strike)
{
    strike->attack.crit_range = MIN(strike->attack.crit_range, 19);
    strike->damage_bonus += plan->proficiency;
}

static bool is_heavy_melee(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee(plan, strike) && strike_has(strike, DND_HEAVY);
}

static void allow_power_attack(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.power_attack = true;
}

static bool can_graze(const struct plan *plan, const struct strike *strike)
{
    return strike_has_mastery(plan, strike, DND_GRAZE);
}

static void graze(struct plan *plan, struct strike *strike)
{
    strike->attack.graze = MAX(plan_modifier(plan, strike->ability), 0);
}

static bool can_vex(const struct plan *plan, const struct strike *strike)
{
    return strike_has_mastery(plan, strike, DND_VEX);
}

static void vex(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.vex = true;
}

static bool can_topple(const struct plan *plan, const struct strike *strike)
{
    return strike_has_mastery(plan, strike, DND_TOPPLE);
}

static void topple(struct plan *plan, struct strike *strike)
{
    strike->attack.topples = true;
    strike->attack.topple_dc = plan_save_dc(plan, strike);
}

static bool attacks_in_round_one(const struct plan *plan, const struct strike *strike)
{
    return strike_is_attack(plan, strike) && (strike->rounds & DND_BIT(1));
}

/* The later rounds go to a copy, which the advantage does not reach. */
static void assassinate(struct plan *plan, struct strike *strike)
{
    if (strike->rounds != DND_BIT(1)) {
        plan_copy(plan, strike)->rounds &= ~DND_BIT(1);
        strike->rounds = DND_BIT(1);
    }
    strike->attack.advantage = true;
}

static void crit_on_any_hit(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.auto_crit = true;
}

static bool can_strike_brutally(const struct plan *plan, const struct strike *strike)
{
    for (size_t index = 0; index < plan->strike_count; index++) {
        if (plan->strikes[index].attack.vex) {
            return false;
        }
    }
    return plan->options[DND_RECKLESS_ATTACK] && strike->slot == SLOT_ACTION &&
           strike_uses_strength(plan, strike) && !strike->attack.disadvantage;
}

static void brutal_strike(struct plan *plan, struct strike *strike)
{
    struct strike *first = plan_copy(plan, strike);
    strike->attack.count--;
    first->slot = SLOT_FIRST;
    first->source = plan->feature->name;
    first->attack.count = 1;
    first->attack.advantage = false;
    plan_carry(plan, first, (struct extra){{plan->levels[DND_BARBARIAN] >= 17 ? 2 : 1, 10}});
}

// clang-format off
static const struct feature rows[] = {
    {"Magic weapon", IN_BOTH, ANYONE, DND_MAGIC_BONUS, strike_is_weapon, magic_weapon,
     "each weapon is magical, and adds the bonus to hit and to damage"},
    {"Archery", IN_BOTH, ANYONE, DND_ARCHERY, strike_is_ranged_weapon, archery,
     "+2 to hit with ranged weapons"},
    {"Defense", IN_BOTH, ANYONE, DND_DEFENSE, strike_any, NULL, "it changes no damage"},
    {"Sacred Weapon", IN_2014, SUBCLASS(DEVOTION, PALADIN, 3), DND_SACRED_WEAPON, is_main_weapon,
     sacred_weapon, "the main weapon is magical, and adds Charisma (at least 1) to hit"},
    {"Sacred Weapon", IN_2024, SUBCLASS(DEVOTION, PALADIN, 3), DND_SACRED_WEAPON,
     strike_is_main_melee_weapon, sacred_weapon,
     "a melee main weapon adds Charisma (at least 1) to hit"},
    {"Bless", IN_BOTH, ANYONE, DND_BLESS, strike_is_attack, bless, "+1d4 on attack rolls"},

    {"Advantage", IN_BOTH, ANYONE, DND_ADVANTAGE, strike_is_attack, give_advantage,
     "on every attack roll"},
    {"Disadvantage", IN_BOTH, ANYONE, DND_DISADVANTAGE, strike_is_attack, give_disadvantage,
     "on every attack roll"},
    {"Heavy", IN_2024, ANYONE, INNATE, is_too_heavy, give_disadvantage,
     "disadvantage below Strength 13 (Dexterity 13 for a ranged weapon)"},
    {"Reckless Attack", IN_BOTH, CLASS(BARBARIAN, 2), DND_RECKLESS_ATTACK, strike_uses_strength,
     give_advantage, "advantage on Strength attacks"},
    {"Precise Hunter", IN_2024, CLASS(RANGER, 17), DND_HUNTERS_MARK, strike_is_attack,
     give_advantage, "advantage against the marked target"},
    {"Elven Accuracy", IN_BOTH, ANYONE, DND_ELVEN_ACCURACY, attacks_without_strength,
     elven_accuracy, "three dice with advantage, on attacks that do not use Strength"},

    {"Improved Critical", IN_BOTH, SUBCLASS(CHAMPION, FIGHTER, 3), INNATE, is_no_cantrip,
     improved_critical, "crits from 19 (18 from level 15), except with cantrips"},
    {"Hexblade's Curse", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 1), DND_HEXBLADES_CURSE, strike_any,
     hexblades_curse, "crits from 19, and the proficiency bonus on every attack and cantrip"},
    {"Great Weapon Master", IN_2014, ANYONE, DND_GREAT_WEAPON_MASTER, is_heavy_melee,
     allow_power_attack, "heavy melee weapons may take -5 to hit for +10 damage"},
    {"Sharpshooter", IN_2014, ANYONE, DND_SHARPSHOOTER, strike_is_ranged_weapon,
     allow_power_attack, "ranged weapons may take -5 to hit for +10 damage"},

    {"Graze", IN_2024, ANYONE, DND_MASTERY, can_graze, graze,
     "with this mastery, a miss deals the ability modifier"},
    {"Vex", IN_2024, ANYONE, DND_MASTERY, can_vex, vex,
     "with this mastery, a hit that deals damage gives the next attack advantage"},
    {"Topple", IN_2024, ANYONE, DND_MASTERY, can_topple, topple,
     "with this mastery, a hit forces a Constitution save, or the target is prone for the round"},

    {"Assassinate", IN_BOTH, SUBCLASS(ASSASSIN, ROGUE, 3), DND_FIRST_ROUND, attacks_in_round_one,
     assassinate, "advantage in round 1, before the target has acted"},
    {"Assassinate (surprise)", IN_2014, SUBCLASS(ASSASSIN, ROGUE, 3), DND_SURPRISE,
     attacks_in_round_one, crit_on_any_hit, "every hit of round 1 is a crit"},
    {"Brutal Strike", IN_2024, CLASS(BARBARIAN, 9), DND_BRUTAL_STRIKE, can_strike_brutally,
     brutal_strike, "with recklessAttack, and neither disadvantage nor Vex, the turn's first "
     "Strength attack gives up advantage for 1d10 (2d10 from level 17)"},
};
// clang-format on

const struct feature_table roll_features = {rows, COUNT_OF(rows)};
