/* Features that would add damage, but need a choice, a second target or a rule that we lack. */
#include "plan.h"

static bool can_cleave(const struct plan *plan, const struct strike *strike)
{
    return strike_has_mastery(plan, strike, DND_CLEAVE);
}

static bool lacks_advantage(const struct plan *plan, const struct strike *strike)
{
    (void)strike;
    return !plan->options[DND_ADVANTAGE];
}

static bool is_cantrip_attack(const struct plan *plan, const struct strike *strike)
{
    return strike->cantrip && strike_is_attack(plan, strike);
}

#define NOTED INNATE, strike_any, NULL

// clang-format off
static const struct feature rows[] = {
    {"Cleave", IN_2024, ANYONE, DND_MASTERY, can_cleave, NULL, "it attacks a second creature"},
    {"Retaliation", IN_2014, SUBCLASS(BERSERKER, BARBARIAN, 14), NOTED, "it is a reaction attack"},
    {"Retaliation", IN_2024, SUBCLASS(BERSERKER, BARBARIAN, 10), NOTED, "it is a reaction attack"},
    {"Peerless Skill", IN_2024, SUBCLASS(LORE, BARD, 14), NOTED,
     "it adds an inspiration die to a missed attack"},
    {"Wild Shape", IN_BOTH, CLASS(DRUID, 2), NOTED, "it gives a beast's attacks"},
    {"Studied Attacks", IN_2024, CLASS(FIGHTER, 13), NOTED, "it gives advantage after a miss"},
    {"Heroic Warrior", IN_2024, SUBCLASS(CHAMPION, FIGHTER, 10), NOTED,
     "it rerolls one die a turn"},
    {"Stunning Strike", IN_BOTH, CLASS(MONK, 5), NOTED, "a stunned target would give advantage"},
    {"Open Hand Technique", IN_BOTH, SUBCLASS(OPEN_HAND, MONK, 3), NOTED,
     "Flurry of Blows could knock the target prone"},
    {"Quivering Palm", IN_BOTH, SUBCLASS(OPEN_HAND, MONK, 17), NOTED,
     "it deals its damage on a later action"},
    {"Holy Nimbus", IN_BOTH, SUBCLASS(DEVOTION, PALADIN, 20), NOTED,
     "its aura deals radiant damage each round"},
    {"Dread Lord", IN_BOTH, SUBCLASS(OATHBREAKER, PALADIN, 20), NOTED,
     "it gives an aura and a bonus spell attack"},
    {"Foe Slayer", IN_2014, CLASS(RANGER, 20), NOTED,
     "it adds Wisdom once a turn against a favored enemy"},
    {"Volley or Whirlwind Attack", IN_2014, SUBCLASS(HUNTER, RANGER, 11), NOTED,
     "it attacks several creatures"},
    {"Superior Hunter's Prey", IN_2024, SUBCLASS(HUNTER, RANGER, 11), NOTED,
     "it damages a second creature"},
    {"Stalker's Flurry", IN_2014, SUBCLASS(GLOOM_STALKER, RANGER, 11), NOTED,
     "it gives another attack after a miss"},
    {"Stalker's Flurry", IN_2024, SUBCLASS(GLOOM_STALKER, RANGER, 11), NOTED,
     "it attacks a second creature"},
    {"Steady Aim", IN_2024, CLASS(ROGUE, 3), INNATE, lacks_advantage, NULL,
     "to use it, set advantage"},
    {"Stroke of Luck", IN_BOTH, CLASS(ROGUE, 20), NOTED, "it turns one miss into a hit"},
    {"Thief's Reflexes", IN_BOTH, SUBCLASS(THIEF, ROGUE, 17), NOTED,
     "it gives a second turn in round 1"},
    {"Envenom Weapons", IN_2024, SUBCLASS(ASSASSIN, ROGUE, 13), NOTED,
     "it adds poison damage to Cunning Strike"},
    {"Death Strike", IN_BOTH, SUBCLASS(ASSASSIN, ROGUE, 17), NOTED,
     "it doubles an opening attack's damage on a failed save"},
    {"Innate Sorcery", IN_2024, CLASS(SORCERER, 1), INNATE, lacks_advantage, NULL,
     "to use it, set advantage"},
    {"Metamagic", IN_2014, CLASS(SORCERER, 3), NOTED, "it can quicken or empower a cantrip"},
    {"Metamagic", IN_2024, CLASS(SORCERER, 2), NOTED, "it can quicken or empower a cantrip"},
    {"Hurl Through Hell", IN_BOTH, SUBCLASS(FIEND_PATRON, WARLOCK, 14), NOTED,
     "it adds psychic damage to one hit"},
    {"Accursed Specter", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 6), NOTED,
     "the specter has its own attacks"},
    {"Potent Cantrip's damage on a miss", IN_2024, SUBCLASS(EVOKER, WIZARD, 3), INNATE,
     is_cantrip_attack, NULL, "a cantrip that misses would deal half"},
};
// clang-format on

const struct feature_table unmodelled_features = {rows, COUNT_OF(rows)};
