/* Features that would add damage, but spend a resource or need a situation that no key states. */
#include "plan.h"

static bool can_cleave(const struct plan *plan, const struct strike *strike)
{
    return plan->targets == 1 && strike_has_mastery(plan, strike, DND_CLEAVE);
}

#define NOTED INNATE, strike_any, NULL

// clang-format off
static const struct feature rows[] = {
    {"Cleave", IN_2024, ANYONE, DND_MASTERY, can_cleave, NULL, 
     "it attacks a second creature; give targets to count it"},
    {"Retaliation", IN_2014, SUBCLASS(BERSERKER, BARBARIAN, 14), NOTED, "it is a reaction attack"},
    {"Retaliation", IN_2024, SUBCLASS(BERSERKER, BARBARIAN, 10), NOTED, "it is a reaction attack"},
    {"Peerless Skill", IN_2024, SUBCLASS(LORE, BARD, 14), NOTED,
     "it adds an inspiration die to a missed attack"},
    {"Wild Shape", IN_BOTH, CLASS(DRUID, 2), NOTED, "it gives a beast's attacks"},
    {"Quivering Palm", IN_BOTH, SUBCLASS(OPEN_HAND, MONK, 17), NOTED,
     "it deals its damage on a later action"},
    {"Holy Nimbus", IN_BOTH, SUBCLASS(DEVOTION, PALADIN, 20), NOTED,
     "its aura deals radiant damage each round"},
    {"Dread Lord", IN_BOTH, SUBCLASS(OATHBREAKER, PALADIN, 20), NOTED,
     "it gives an aura and a bonus spell attack"},
    {"Foe Slayer", IN_2014, CLASS(RANGER, 20), NOTED,
     "it adds Wisdom once a turn against a favored enemy"},
    {"Superior Hunter's Prey", IN_2024, SUBCLASS(HUNTER, RANGER, 11), NOTED,
     "it damages a second creature"},
    {"Stalker's Flurry", IN_2024, SUBCLASS(GLOOM_STALKER, RANGER, 11), NOTED,
     "it attacks a second creature"},
    {"Stroke of Luck", IN_BOTH, CLASS(ROGUE, 20), NOTED, "it turns one miss into a hit"},
    {"Envenom Weapons", IN_2024, SUBCLASS(ASSASSIN, ROGUE, 13), NOTED,
     "it adds poison damage to Cunning Strike"},
    {"Metamagic", IN_2014, CLASS(SORCERER, 3), NOTED,
     "Empowered and Twinned Spell are left out"},
    {"Metamagic", IN_2024, CLASS(SORCERER, 2), NOTED,
     "Empowered and Twinned Spell are left out"},
    {"Hurl Through Hell", IN_BOTH, SUBCLASS(FIEND_PATRON, WARLOCK, 14), NOTED,
     "it adds psychic damage to one hit"},
    {"Accursed Specter", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 6), NOTED,
     "the specter has its own attacks"},
    {"Relentless", IN_BOTH, SUBCLASS(BATTLE_MASTER, FIGHTER, 15), NOTED,
     "it gives a die when the others are spent"},
    {"Improved War Magic", IN_BOTH, SUBCLASS(ELDRITCH_KNIGHT, FIGHTER, 18), NOTED,
     "it joins attacks to a spell"},
    {"Rapid Strike", IN_BOTH, SUBCLASS(SAMURAI, FIGHTER, 15), NOTED,
     "it trades advantage for another attack"},
    {"Master Duelist", IN_BOTH, SUBCLASS(SWASHBUCKLER, ROGUE, 17), NOTED,
     "it rolls one miss again"},
    {"Homing Strikes", IN_BOTH, SUBCLASS(SOULKNIFE, ROGUE, 9), NOTED,
     "it adds a die to a blade's miss"},
    {"Battle Magic", IN_BOTH, SUBCLASS(VALOR, BARD, 14), NOTED,
     "it gives a bonus attack after a spell"},
    {"Song of Victory", IN_2024, SUBCLASS(BLADESINGER, WIZARD, 14), NOTED,
     "it gives a bonus attack after a spell"},
    {"Flurry of Healing and Harm", IN_BOTH, SUBCLASS(MERCY, MONK, 11), NOTED,
     "it makes Hand of Harm free during a Flurry"},
};
// clang-format on

const struct feature_table unmodelled_features = {rows, COUNT_OF(rows)};
