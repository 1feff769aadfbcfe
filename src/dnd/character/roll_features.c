/* What changes the roll to hit, or follows from it. Brutal Strike must see all the rest. */
#include "plan.h"

#include "reckoner/dnd/casting.h"

enum {
    HEAVY_WEAPON_SCORE = 13
};

static bool can_be_enchanted(const struct plan *plan, const struct strike *strike)
{
    return strike_is_weapon(plan, strike) && strike->weapon != &shadow_blade;
}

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

static void improved_critical(struct plan *plan, struct strike *strike)
{
    strike->attack.crit_range = plan->levels[DND_FIGHTER] >= 15 ? 18 : 19;
}

static bool can_be_cursed(const struct plan *plan, const struct strike *strike)
{
    return strike_is_at_the_target(plan, strike) ||
           (strike_is_cantrip(plan, strike) && strike->kind == DND_BY_SAVE);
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

static void assassinate(struct plan *plan, struct strike *strike)
{
    plan_narrow(plan, strike, ROUND_ONE);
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
    return plan->options[DND_RECKLESS_ATTACK] && plan_turns_led(plan, strike) && strike->weapon &&
           strike_uses_strength(plan, strike) && !strike->attack.disadvantage;
}

static void brutal_strike(struct plan *plan, struct strike *strike)
{
    plan_single_out(plan, strike, plan_turns_led(plan, strike));
    strike->source = plan->feature->name;
    strike->attack.advantage = false;
    plan_carry(plan, strike, (struct boon){{plan->levels[DND_BARBARIAN] >= 17 ? 2 : 1, 10}});
}

static bool is_reckless(const struct plan *plan, const struct strike *strike)
{
    return strike_uses_strength(plan, strike) &&
           (plan_is_2024(plan) || strike->slot != SLOT_REACTION);
}

static bool is_heavy(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike_has(strike, DND_HEAVY);
}

static void halfling_luck(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.halfling_luck = true;
}

static bool is_spirited(const struct plan *plan, const struct strike *strike)
{
    return strike->weapon && strike->slot != SLOT_REACTION &&
           (strike->turns & plan->spirited_turns);
}

static void fighting_spirit(struct plan *plan, struct strike *strike)
{
    plan_narrow(plan, strike, plan->spirited_turns);
    strike->attack.advantage = true;
}

static bool is_aimed(const struct plan *plan, const struct strike *strike)
{
    return plan_turns_led(plan, strike) & plan->aimed_turns;
}

static void steady_aim(struct plan *plan, struct strike *strike)
{
    plan_single_out(plan, strike, plan_turns_led(plan, strike) & plan->aimed_turns);
    strike->attack.advantage = true;
}

static bool is_sorcery(const struct plan *plan, const struct strike *strike)
{
    unsigned lists = strike_is_cantrip(plan, strike) ? strike->cantrip->classes : 0;
    lists |= strike->spell ? strike->spell->classes : 0;
    return strike->kind != DND_BY_NO_ROLL && (lists & DND_BIT(DND_SORCERER));
}

static void innate_sorcery(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.advantage = true;
    strike->effect.dc_bonus++;
}

static bool has_cover(const struct plan *plan)
{
    return plan->setting->target.toughness.cover != DND_NO_COVER;
}

static bool shoots_past_cover(const struct plan *plan, const struct strike *strike)
{
    return has_cover(plan) && strike_is_ranged_weapon(plan, strike);
}

static bool casts_past_cover(const struct plan *plan, const struct strike *strike)
{
    return has_cover(plan) && strike_is_spell_attack(plan, strike);
}

static void ignore_cover(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.manner.ignores_cover = true;
}

static bool falls_from_above(const struct plan *plan, const struct strike *strike)
{
    return has_cover(plan) && dnd_spell_ignores_cover(strike->name);
}

static void studied_attacks(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.vex_on_miss = true;
}

static void heroic_warrior(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct boon){.per_turn = 1, .rider = {.rerolls = true}});
}

static bool is_flurry(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->is_flurry;
}

static void open_hand_technique(struct plan *plan, struct strike *strike)
{
    strike->attack.topples = true;
    strike->attack.topple_dc = plan_dc(plan, DND_WIS);
    strike->attack.topple_ability = DND_DEX;
}

// clang-format off
static const struct feature rows[] = {
    {"Magic weapon", IN_BOTH, ANYONE, DND_MAGIC_BONUS, can_be_enchanted, magic_weapon,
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
    {"Reckless Attack", IN_BOTH, CLASS(BARBARIAN, 2), DND_RECKLESS_ATTACK, is_reckless,
     give_advantage, "advantage on Strength attacks"},
    {"Precise Hunter", IN_2024, CLASS(RANGER, 17), DND_HUNTERS_MARK, strike_is_at_the_target,
     give_advantage, "advantage against the marked target"},
    {"Small", IN_2014, ANYONE, DND_HALFLING, is_heavy, give_disadvantage,
     "a Halfling has disadvantage with heavy weapons"},
    {"Halfling Luck", IN_BOTH, ANYONE, DND_HALFLING, strike_is_attack, halfling_luck,
     "a natural 1 on an attack roll is rolled again"},
    {"Vow of Enmity", IN_BOTH, SUBCLASS(VENGEANCE, PALADIN, 3), DND_VOW_OF_ENMITY,
     strike_is_at_the_target, give_advantage, "advantage on every attack roll against the target"},
    {"Innate Sorcery", IN_2024, CLASS(SORCERER, 1), DND_INNATE_SORCERY, is_sorcery, innate_sorcery,
     "advantage, and +1 to the DC, for a spell or cantrip of the Sorcerer's list"},
    {"Fighting Spirit", IN_BOTH, ANYONE, INNATE, is_spirited, fighting_spirit, NULL},
    {"Steady Aim", IN_BOTH, ANYONE, INNATE, is_aimed, steady_aim, NULL},
    {"Elven Accuracy", IN_BOTH, ANYONE, DND_ELVEN_ACCURACY, attacks_without_strength,
     elven_accuracy, "three dice with advantage, on attacks that do not use Strength"},

    {"Improved Critical", IN_BOTH, SUBCLASS(CHAMPION, FIGHTER, 3), INNATE, strike_is_weapon_or_fist,
     improved_critical, "crits from 19 (18 from level 15), except with spells"},
    {"Hexblade's Curse", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 1), DND_HEXBLADES_CURSE, can_be_cursed,
     hexblades_curse, "crits from 19, and the proficiency bonus on every attack and cantrip"},
    {"Great Weapon Master", IN_2014, ANYONE, DND_GREAT_WEAPON_MASTER, is_heavy_melee,
     allow_power_attack, "heavy melee weapons may take -5 to hit for +10 damage"},
    {"Sharpshooter", IN_2014, ANYONE, DND_SHARPSHOOTER, strike_is_ranged_weapon,
     allow_power_attack, "ranged weapons may take -5 to hit for +10 damage"},
    {"Sharpshooter", IN_BOTH, ANYONE, DND_SHARPSHOOTER, shoots_past_cover, ignore_cover,
     "ranged weapons ignore the target's cover"},
    {"Spell Sniper", IN_BOTH, ANYONE, DND_SPELL_SNIPER, casts_past_cover, ignore_cover,
     "spell attacks ignore the target's cover"},
    {"Sacred Flame", IN_BOTH, ANYONE, INNATE, falls_from_above, ignore_cover,
     "it ignores the target's cover"},

    {"Graze", IN_2024, ANYONE, DND_MASTERY, can_graze, graze,
     "with this mastery, a miss deals the ability modifier"},
    {"Vex", IN_2024, ANYONE, DND_MASTERY, can_vex, vex,
     "with this mastery, a hit that deals damage gives the next attack advantage"},
    {"Topple", IN_2024, ANYONE, DND_MASTERY, can_topple, topple,
     "with this mastery, a hit forces a Constitution save, or the target is prone for the round"},
    {"Open Hand Technique", IN_BOTH, SUBCLASS(OPEN_HAND, MONK, 3), DND_FLURRY, is_flurry,
     open_hand_technique,
     "a hit of Flurry of Blows forces a Dexterity save, or the target is prone for the round"},
    {"Studied Attacks", IN_2024, CLASS(FIGHTER, 13), DND_STUDIED_ATTACKS, strike_is_at_the_target,
     studied_attacks, "a miss gives the next attack roll advantage"},
    {"Heroic Warrior", IN_2024, SUBCLASS(CHAMPION, FIGHTER, 10), INNATE, strike_is_attack,
     heroic_warrior, "the turn's first miss without disadvantage is rolled again on one d20"},

    {"Assassinate", IN_BOTH, SUBCLASS(ASSASSIN, ROGUE, 3), DND_FIRST_ROUND, strike_is_in_round_one,
     assassinate, "advantage in round 1, before the target has acted"},
    {"Assassinate (surprise)", IN_2014, SUBCLASS(ASSASSIN, ROGUE, 3), DND_SURPRISE,
     strike_is_in_round_one, crit_on_any_hit, "every hit of round 1 is a crit"},
    {"Brutal Strike", IN_2024, CLASS(BARBARIAN, 9), DND_BRUTAL_STRIKE, can_strike_brutally,
     brutal_strike, "with recklessAttack, and neither disadvantage nor Vex, the turn's first "
     "Strength attack gives up advantage for 1d10 (2d10 from level 17)"},
};
// clang-format on

const struct feature_table roll_features = {rows, COUNT_OF(rows)};
