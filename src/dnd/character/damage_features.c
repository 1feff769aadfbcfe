/* What adds damage: a bonus joins a strike's own damage, and extra dice are riders. */
#include "smite.h"

enum {
    ONCE = 1
};

/* An Unarmed Strike is a weapon attack only in 2014. */
static bool is_weapon_attack(const struct plan *plan, const struct strike *strike)
{
    return plan_is_2024(plan) ? strike_is_weapon(plan, strike) : !strike->cantrip;
}

static bool is_unarmed(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon == &dnd_unarmed_strike;
}

static bool is_duelling(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee_weapon(plan, strike) && !strike->in_two_hands &&
           !plan->character->off_hand;
}

static void dueling(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->damage_bonus += 2;
}

static bool is_great_weapon(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee_weapon(plan, strike) && strike->in_two_hands;
}

static void great_weapon_fighting(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.great_weapon_fighting = true;
}

static bool is_off_hand(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->hand == HAND_OFF;
}

static bool is_off_hand_crossbow(const struct plan *plan, const struct strike *strike)
{
    return is_off_hand(plan, strike) && strike->weapon->group == DND_CROSSBOW;
}

static void add_modifier(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->adds_modifier = true;
}

static bool is_heavy_in_the_action(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike_has(strike, DND_HEAVY) && strike->slot != SLOT_BONUS;
}

static void add_proficiency(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += plan->proficiency;
}

static void savage_attacker(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.savage_attacker = true;
}

static void hex(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct extra){{1, 6}, DND_NECROTIC, .origin = {true, 1}});
}

static void hunters_mark(struct plan *plan, struct strike *strike)
{
    int sides = plan_is_2024(plan) && plan->levels[DND_RANGER] >= 20 ? 10 : 6;
    plan_carry(plan, strike,
               (struct extra){
                   {1, sides}, plan_is_2024(plan) ? DND_FORCE : DND_UNTYPED, .origin = {true, 1}});
}

static int rage_bonus(const struct plan *plan)
{
    return 2 + (plan->levels[DND_BARBARIAN] >= 9) + (plan->levels[DND_BARBARIAN] >= 16);
}

static void rage(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += rage_bonus(plan);
}

static bool is_reckless(const struct plan *plan, const struct strike *strike)
{
    return plan->options[DND_RECKLESS_ATTACK] && strike_uses_strength(plan, strike);
}

static void frenzy(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct extra){{rage_bonus(plan), 6}, DND_UNTYPED, ONCE});
}

static bool is_melee_with_a_die(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee(plan, strike) && strike->dice.sides > 0;
}

static void brutal_critical(struct plan *plan, struct strike *strike)
{
    int level = plan->levels[DND_BARBARIAN];
    strike->crit_dice = 1 + (level >= 13) + (level >= 17);
}

static void divine_strike(struct plan *plan, struct strike *strike)
{
    int dice = plan->levels[DND_CLERIC] >= 14 ? 2 : 1;
    plan_carry(plan, strike, (struct extra){{dice, 8}, DND_RADIANT, ONCE});
}

static void primal_strike(struct plan *plan, struct strike *strike)
{
    int dice = plan->levels[DND_DRUID] >= 15 ? 2 : 1;
    plan_carry(plan, strike, (struct extra){{dice, 8}, DND_THUNDER, ONCE});
}

static void make_magical(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.magical = true;
}

static void make_force(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->type = DND_FORCE;
}

static void radiant_strikes(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct extra){{1, 8}, DND_RADIANT});
}

static void aura_of_hate(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_CHA), 1);
}

static void colossus_slayer(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct extra){{1, 8}, DND_UNTYPED, ONCE});
}

static void dreadful_strike(struct plan *plan, struct strike *strike)
{
    int sides = plan->levels[DND_RANGER] >= 11 ? 8 : 6;
    int uses = MAX(plan_modifier(plan, DND_WIS), 1);
    plan_carry(plan, strike, (struct extra){{2, sides}, DND_PSYCHIC, ONCE, uses});
}

static bool can_sneak(const struct plan *plan, const struct strike *strike)
{
    return (strike_has(strike, DND_FINESSE) || strike_is_ranged_weapon(plan, strike)) &&
           (strike->attack.advantage || !strike->attack.disadvantage);
}

static void sneak_attack(struct plan *plan, struct strike *strike)
{
    int dice = (plan->levels[DND_ROGUE] + 1) / 2;
    plan_carry(plan, strike, (struct extra){{dice, 6}, DND_UNTYPED, ONCE});
}

static bool sneaks_in_round_one(const struct plan *plan, const struct strike *strike)
{
    return plan->options[DND_SNEAK_ATTACK] && can_sneak(plan, strike) &&
           strike->rounds == DND_BIT(1);
}

static void surprising_strikes(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct extra){{plan->levels[DND_ROGUE], 0}, DND_UNTYPED, ONCE});
}

static void lifedrinker(struct plan *plan, struct strike *strike)
{
    struct extra steady = {{MAX(plan_modifier(plan, DND_CHA), 1), 0}, DND_NECROTIC};
    struct extra once = {{1, 6}, DND_NECROTIC, ONCE};
    plan_carry(plan, strike, plan_is_2024(plan) ? once : steady);
}

static bool is_own_cantrip(const struct plan *plan, const struct strike *strike)
{
    return strike->cantrip && (strike->cantrip->classes & DND_BIT(plan->feature->class));
}

static bool is_eldritch_blast(const struct plan *plan, const struct strike *strike)
{
    return is_own_cantrip(plan, strike) && strike->cantrip->beams;
}

static bool is_draconic_cantrip(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    unsigned types = DND_BIT(DND_ACID) | DND_BIT(DND_COLD) | DND_BIT(DND_FIRE) |
                     DND_BIT(DND_LIGHTNING) | DND_BIT(DND_POISON);
    return strike->cantrip && (types & DND_BIT(strike->type));
}

static bool is_evocation(const struct plan *plan, const struct strike *strike)
{
    return is_own_cantrip(plan, strike) && strike->cantrip->evocation;
}

static void add_wisdom(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_WIS), 0);
}

static void add_charisma(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_CHA), 0);
}

static void add_intelligence(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_INT), 0);
}

static bool is_save(const struct plan *plan, const struct strike *strike)
{
    return !strike_is_attack(plan, strike);
}

static void halve_on_a_save(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->on_save = DND_SAVE_HALF;
}

// clang-format off
static const struct feature rows[] = {
    {"Dueling", IN_BOTH, ANYONE, DND_DUELING, is_duelling, dueling,
     "+2 damage with a melee weapon in one hand and no other weapon"},
    {"Great Weapon Fighting", IN_2014, ANYONE, DND_GREAT_WEAPON_FIGHTING, is_great_weapon,
     great_weapon_fighting, "a melee weapon in two hands rerolls its own 1s and 2s once"},
    {"Great Weapon Fighting", IN_2024, ANYONE, DND_GREAT_WEAPON_FIGHTING, is_great_weapon,
     great_weapon_fighting, "a melee weapon in two hands counts its own 1s and 2s as 3"},
    {"Two-Weapon Fighting", IN_BOTH, ANYONE, DND_TWO_WEAPON_FIGHTING, is_off_hand, add_modifier,
     "the off hand adds its modifier"},
    {"Crossbow Expert", IN_2024, ANYONE, DND_CROSSBOW_EXPERT, is_off_hand_crossbow, add_modifier,
     "an off-hand crossbow adds its modifier"},
    {"Great Weapon Master", IN_2024, ANYONE, DND_GREAT_WEAPON_MASTER, is_heavy_in_the_action,
     add_proficiency, "heavy weapons add the proficiency bonus, except in the bonus action"},
    {"Savage Attacker", IN_2014, ANYONE, DND_SAVAGE_ATTACKER, strike_is_melee_weapon,
     savage_attacker, "the turn's first hit with a melee weapon keeps the better of two rolls"},
    {"Savage Attacker", IN_2024, ANYONE, DND_SAVAGE_ATTACKER, strike_is_weapon, savage_attacker,
     "the turn's first hit with a weapon keeps the better of two rolls"},
    {"Hex", IN_BOTH, ANYONE, DND_HEX, strike_is_attack, hex, "1d6 necrotic on every attack"},
    {"Hunter's Mark", IN_2014, ANYONE, DND_HUNTERS_MARK, is_weapon_attack, hunters_mark,
     "1d6 on weapon attacks"},
    {"Hunter's Mark", IN_2024, ANYONE, DND_HUNTERS_MARK, strike_is_attack, hunters_mark,
     "1d6 force on every attack (1d10 for a Ranger 20)"},

    {"Rage", IN_BOTH, CLASS(BARBARIAN, 1), DND_RAGE, strike_uses_strength, rage,
     "+2 damage on Strength attacks (+3 from level 9, +4 from 16)"},
    {"Frenzy", IN_2024, SUBCLASS(BERSERKER, BARBARIAN, 3), DND_RAGE, is_reckless, frenzy,
     "with recklessAttack, Rage's bonus in d6 once a turn, on Strength attacks"},
    {"Brutal Critical", IN_2014, CLASS(BARBARIAN, 9), INNATE, is_melee_with_a_die, brutal_critical,
     "one more of the attack's dice on a melee crit (two from level 13, three from 17)"},

    {"Divine Strike", IN_2014, SUBCLASS(LIFE, CLERIC, 8), INNATE, is_weapon_attack, divine_strike,
     "1d8 radiant once a turn, on weapon attacks (2d8 from level 14)"},
    {"Divine Strike", IN_2024, CLASS(CLERIC, 7), INNATE, is_weapon_attack, divine_strike,
     "1d8 radiant once a turn, on weapon attacks (2d8 from level 14)"},
    {"Potent Spellcasting", IN_2024, CLASS(CLERIC, 7), INNATE, is_own_cantrip, add_wisdom,
     "Cleric cantrips add Wisdom"},
    {"Primal Strike", IN_2024, CLASS(DRUID, 7), INNATE, is_weapon_attack, primal_strike,
     "1d8 thunder once a turn, on weapon attacks (2d8 from level 15)"},
    {"Potent Spellcasting", IN_2024, CLASS(DRUID, 7), INNATE, is_own_cantrip, add_wisdom,
     "Druid cantrips add Wisdom"},

    {"Ki-Empowered Strikes", IN_2014, CLASS(MONK, 6), INNATE, is_unarmed, make_magical,
     "Unarmed Strikes are magical"},
    {"Empowered Strikes", IN_2024, CLASS(MONK, 6), INNATE, is_unarmed, make_force,
     "Unarmed Strikes deal force damage"},

    {"Divine Smite", IN_2014, CLASS(PALADIN, 2), DND_SMITE, smite_is_possible, divine_smite,
     "with a melee main attack, a melee hit adds 1d8 radiant and 1d8 a slot level (5d8 at most), "
     "and 1d8 more against a fiend or undead"},
    {"Divine Smite", IN_2024, CLASS(PALADIN, 2), DND_SMITE, smite_is_possible, divine_smite,
     "with a melee main attack, a melee hit adds 1d8 radiant and 1d8 a slot level, "
     "and 1d8 more against a fiend or undead"},
    {"Improved Divine Smite", IN_2014, CLASS(PALADIN, 11), INNATE, strike_is_melee_weapon,
     radiant_strikes, "1d8 radiant with melee weapons"},
    {"Radiant Strikes", IN_2024, CLASS(PALADIN, 11), INNATE, strike_is_melee, radiant_strikes,
     "1d8 radiant on melee attacks"},
    {"Aura of Hate", IN_BOTH, SUBCLASS(OATHBREAKER, PALADIN, 7), INNATE, strike_is_melee_weapon,
     aura_of_hate, "melee weapons add Charisma (at least 1)"},

    {"Colossus Slayer", IN_BOTH, SUBCLASS(HUNTER, RANGER, 3), INNATE, is_weapon_attack,
     colossus_slayer, "1d8 once a turn, on weapon attacks; the target counts as wounded"},
    {"Dreadful Strike", IN_2024, SUBCLASS(GLOOM_STALKER, RANGER, 3), INNATE, is_weapon_attack,
     dreadful_strike, "2d6 psychic once a turn, on weapon attacks (2d8 from level 11), "
     "as often as the Wisdom modifier (at least once)"},

    {"Sneak Attack", IN_BOTH, CLASS(ROGUE, 1), DND_SNEAK_ATTACK, can_sneak, sneak_attack,
     "half the Rogue level in d6, rounded up, on the turn's first hit with a finesse or ranged "
     "weapon and no net disadvantage; an ally is taken to be near the target"},
    {"Surprising Strikes", IN_2024, SUBCLASS(ASSASSIN, ROGUE, 3), DND_FIRST_ROUND,
     sneaks_in_round_one, surprising_strikes, "round 1's Sneak Attack adds the Rogue level"},

    {"Elemental Affinity", IN_BOTH, SUBCLASS(DRACONIC, SORCERER, 6), INNATE, is_draconic_cantrip,
     add_charisma, "acid, cold, fire, lightning and poison cantrips add Charisma"},
    {"Agonizing Blast", IN_2014, CLASS(WARLOCK, 2), INNATE, is_eldritch_blast, add_charisma,
     "each beam of Eldritch Blast adds Charisma"},
    {"Agonizing Blast", IN_2024, CLASS(WARLOCK, 2), INNATE, is_own_cantrip, add_charisma,
     "each beam of Eldritch Blast, or any other Warlock cantrip, adds Charisma"},
    {"Pact of the Blade", IN_2014, CLASS(WARLOCK, 3), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     make_magical, "a melee main weapon is magical"},
    {"Lifedrinker", IN_2014, CLASS(WARLOCK, 12), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     lifedrinker, "the pact weapon adds Charisma (at least 1) as necrotic damage"},
    {"Lifedrinker", IN_2024, CLASS(WARLOCK, 9), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     lifedrinker, "1d6 necrotic once a turn, with the pact weapon"},
    {"Potent Cantrip", IN_2014, SUBCLASS(EVOKER, WIZARD, 6), INNATE, is_save, halve_on_a_save,
     "a cantrip deals half on a successful save"},
    {"Potent Cantrip", IN_2024, SUBCLASS(EVOKER, WIZARD, 3), INNATE, is_save, halve_on_a_save,
     "a cantrip deals half on a successful save"},
    {"Empowered Evocation", IN_BOTH, SUBCLASS(EVOKER, WIZARD, 10), INNATE, is_evocation,
     add_intelligence, "Wizard evocation cantrips add Intelligence"},
};
// clang-format on

const struct feature_table damage_features = {rows, COUNT_OF(rows)};
