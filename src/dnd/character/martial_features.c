/* The damage that classes add to weapons and Unarmed Strikes. */
#include "spending.h"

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
    plan_carry(plan, strike, (struct boon){{rage_bonus(plan), 6}, DND_UNTYPED, ONCE});
}

static bool is_melee_with_a_die(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee(plan, strike) && strike->dice.sides > 0;
}

static void brutal_critical(struct plan *plan, struct strike *strike)
{
    int level = plan->levels[DND_BARBARIAN];
    strike->crit_dice += 1 + (level >= 13) + (level >= 17);
}

static void divine_strike(struct plan *plan, struct strike *strike)
{
    int dice = plan->levels[DND_CLERIC] >= 14 ? 2 : 1;
    plan_carry(plan, strike, (struct boon){{dice, 8}, DND_RADIANT, ONCE});
}

static void primal_strike(struct plan *plan, struct strike *strike)
{
    int dice = plan->levels[DND_DRUID] >= 15 ? 2 : 1;
    plan_carry(plan, strike, (struct boon){{dice, 8}, DND_THUNDER, ONCE});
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
    plan_carry(plan, strike, (struct boon){{1, 8}, DND_RADIANT});
}

static void aura_of_hate(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_CHA), 1);
}

static void colossus_slayer(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct boon){{1, 8}, DND_UNTYPED, ONCE});
}

static void dreadful_strike(struct plan *plan, struct strike *strike)
{
    int sides = plan->levels[DND_RANGER] >= 11 ? 8 : 6;
    int uses = plan_uses(plan, MAX(plan_modifier(plan, DND_WIS), 1), LONG_REST);
    if (uses > 0) {
        plan_carry(plan, strike, (struct boon){{2, sides}, DND_PSYCHIC, ONCE, uses});
    }
}

static void sneak_attack(struct plan *plan, struct strike *strike)
{
    int dice = (plan->levels[DND_ROGUE] + 1) / 2;
    plan_carry(plan, strike, (struct boon){{dice, 6}, DND_UNTYPED, ONCE, .reach = REACH_TARGET});
}

static bool sneaks_in_round_one(const struct plan *plan, const struct strike *strike)
{
    return plan->options[DND_SNEAK_ATTACK] && strike_can_sneak(plan, strike) &&
           (strike->turns & ROUND_ONE);
}

static void surprising_strikes(struct plan *plan, struct strike *strike)
{
    plan_carry(
        plan, strike,
        (struct boon){{plan->levels[DND_ROGUE], 0}, DND_UNTYPED, ONCE, .reach = REACH_TARGET});
}

static void lifedrinker(struct plan *plan, struct strike *strike)
{
    struct boon steady = {{MAX(plan_modifier(plan, DND_CHA), 1), 0}, DND_NECROTIC};
    struct boon once = {{1, 6}, DND_NECROTIC, ONCE};
    plan_carry(plan, strike, plan_is_2024(plan) ? once : steady);
}

static void divine_fury(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike,
               (struct boon){{1, 6}, DND_RADIANT, ONCE, .bonus = plan->levels[DND_BARBARIAN] / 2});
}

static void war_strike(struct plan *plan, struct strike *strike)
{
    int dice = plan->levels[DND_CLERIC] >= 14 ? 2 : 1;
    plan_carry(plan, strike, (struct boon){{dice, 8}, DND_UNTYPED, ONCE});
}

static void maneuver(struct plan *plan, struct strike *strike)
{
    const struct dnd_character *character = plan->character;
    int level = plan->levels[DND_FIGHTER];
    int sides = 8 + 2 * (level >= 10) + 2 * (level >= 18);
    struct boon boon = {.uses = plan_uses(plan, 4 + (level >= 7) + (level >= 15), SHORT_REST)};
    if (character->maneuvers == DND_PRECISION_MANEUVERS) {
        int within = character->precision_within > 0 ? character->precision_within : sides / 2;
        boon.rider = (struct dnd_rider){.has_precision = true, .precision = {sides, within}};
        dnd_assume(plan->remarks, plan->arena,
                   "Precision Attack adds a d%d to each miss by %d or less, while dice last.",
                   sides, within);
    } else {
        boon.dice = (struct dnd_dice){1, sides};
    }
    if (boon.uses > 0) {
        plan_carry(plan, strike, boon);
    }
}

/* Hand of Harm takes up to 1 Ki for each turn, and Stunning Strike has the rest. */
static int ki_for_harm(const struct plan *plan)
{
    int ki = plan_wants_to_harm(plan) ? plan_ki_share(plan, plan_wants_to_stun(plan)) : 0;
    return MIN(ki, __builtin_popcount(plan_turns_with(plan, strike_is_unarmed)));
}

static int ki_as_uses(const struct plan *plan, int ki)
{
    return plan->ki == ENDLESS ? 0 : ki;
}

static bool can_harm(const struct plan *plan, const struct strike *strike)
{
    return strike_is_unarmed(plan, strike) && ki_for_harm(plan) > 0;
}

static void hand_of_harm(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike,
               (struct boon){{1, plan_martial_die(plan)},
                             DND_NECROTIC,
                             ONCE,
                             ki_as_uses(plan, ki_for_harm(plan)),
                             plan_modifier(plan, DND_WIS)});
}

static bool can_stun(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee(plan, strike) && plan->ki > ki_for_harm(plan);
}

static void stunning_strike(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike,
               (struct boon){.per_turn = plan_is_2024(plan) ? ONCE : 0,
                             .uses = ki_as_uses(plan, plan->ki - ki_for_harm(plan)),
                             .reach = REACH_OWN_TURNS,
                             .rider = {.stun_dc = plan_dc(plan, DND_WIS)}});
}

static bool can_smite_this_turn(const struct plan *plan, const struct strike *strike)
{
    return smite_is_possible(plan, strike) && (strike->turns & plan->smiting_turns);
}

static void dreadful_strikes(struct plan *plan, struct strike *strike)
{
    int sides = plan->levels[DND_RANGER] >= 11 ? 6 : 4;
    plan_carry(plan, strike, (struct boon){{1, sides}, DND_PSYCHIC, ONCE});
}

static void death_strike(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike,
               (struct boon){.per_turn = plan_is_2024(plan) ? ONCE : 0,
                             .reach = REACH_TARGET,
                             .rider = {.doubling_dc = plan_dc(plan, DND_DEX)}});
}

static void genies_wrath(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct boon){{plan->proficiency, 0}, DND_BLUDGEONING, ONCE});
}

static void song_of_victory(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_INT), 1);
}

static bool bludgeons(const struct plan *plan, const struct strike *strike)
{
    return strike_is_at_the_target(plan, strike) && strike->type == DND_BLUDGEONING;
}

static void crusher(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.crusher = true;
}

// clang-format off
static const struct feature rows[] = {
    {"Rage", IN_BOTH, CLASS(BARBARIAN, 1), DND_RAGE, strike_uses_strength, rage,
     "+2 damage on Strength attacks (+3 from level 9, +4 from 16)"},
    {"Frenzy", IN_2024, SUBCLASS(BERSERKER, BARBARIAN, 3), DND_RAGE, is_reckless, frenzy,
     "with recklessAttack, Rage's bonus in d6 once a turn, on Strength attacks"},
    {"Divine Fury", IN_BOTH, SUBCLASS(ZEALOT, BARBARIAN, 3), DND_RAGE, strike_is_weapon_or_fist,
     divine_fury, "1d6 radiant and half the Barbarian level, once a turn"},
    {"Brutal Critical", IN_2014, CLASS(BARBARIAN, 9), INNATE, is_melee_with_a_die, brutal_critical,
     "one more of the attack's dice on a melee crit (two from level 13, three from 17)"},

    {"Divine Strike", IN_2014, SUBCLASS(LIFE, CLERIC, 8), INNATE, strike_is_weapon_attack,
     divine_strike, "1d8 radiant once a turn, on weapon attacks (2d8 from level 14)"},
    {"Divine Strike", IN_2014, SUBCLASS(WAR_DOMAIN, CLERIC, 8), INNATE, strike_is_weapon_attack,
     war_strike, "1d8 once a turn, on weapon attacks (2d8 from level 14)"},
    {"Divine Strike", IN_2024, CLASS(CLERIC, 7), INNATE, strike_is_weapon_attack,
     divine_strike, "1d8 radiant once a turn, on weapon attacks (2d8 from level 14)"},
    {"Primal Strike", IN_2024, CLASS(DRUID, 7), INNATE, strike_is_weapon_attack, primal_strike,
     "1d8 thunder once a turn, on weapon attacks (2d8 from level 15)"},

    {"Combat Superiority", IN_BOTH, SUBCLASS(BATTLE_MASTER, FIGHTER, 3), DND_MANEUVERS,
     strike_is_weapon_or_fist, maneuver,
     "four d8 (five from level 7 and six from 15; d10 from 10 and d12 from 18), of which each hit "
     "adds one while they last, unless they are kept for Precision Attack or not used"},

    {"Ki-Empowered Strikes", IN_2014, CLASS(MONK, 6), INNATE, strike_is_unarmed, make_magical,
     "Unarmed Strikes are magical"},
    {"Empowered Strikes", IN_2024, CLASS(MONK, 6), INNATE, strike_is_unarmed, make_force,
     "Unarmed Strikes deal force damage"},
    {"Crusher", IN_BOTH, ANYONE, DND_CRUSHER, bludgeons, crusher,
     "a bludgeoning crit gives the rest of the round's attack rolls advantage"},
    {"Hand of Harm", IN_BOTH, SUBCLASS(MERCY, MONK, 3), DND_HAND_OF_HARM, can_harm, hand_of_harm,
     "once a turn, for 1 Ki, an Unarmed Strike adds the Martial Arts die and Wisdom as necrotic"},
    {"Stunning Strike", IN_2014, CLASS(MONK, 5), DND_STUNNING_STRIKE, can_stun, stunning_strike,
     "with the Ki that is left, each melee hit forces a Constitution save, or attack rolls have "
     "advantage through the next round"},
    {"Stunning Strike", IN_2024, CLASS(MONK, 5), DND_STUNNING_STRIKE, can_stun, stunning_strike,
     "with the Focus Points that are left, a melee hit a turn forces a Constitution save, or the "
     "round's attack rolls have advantage; on a success, its next one has"},

    {"Divine Smite", IN_2014, CLASS(PALADIN, 2), DND_SMITE, smite_is_possible, divine_smite,
     "with a melee main attack and a slot, a melee hit adds 1d8 radiant and 1d8 a slot level "
     "(5d8 at most), and 1d8 more against a fiend or undead"},
    {"Divine Smite", IN_2024, CLASS(PALADIN, 2), DND_SMITE, can_smite_this_turn, divine_smite,
     "with a melee main attack and a slot, a melee hit adds 1d8 radiant and 1d8 a slot level, "
     "and 1d8 more against a fiend or undead"},
    {"Improved Divine Smite", IN_2014, CLASS(PALADIN, 11), INNATE, strike_is_melee_weapon,
     radiant_strikes, "1d8 radiant with melee weapons"},
    {"Radiant Strikes", IN_2024, CLASS(PALADIN, 11), INNATE, strike_is_melee, radiant_strikes,
     "1d8 radiant on melee attacks"},
    {"Aura of Hate", IN_BOTH, SUBCLASS(OATHBREAKER, PALADIN, 7), INNATE, strike_is_melee_weapon,
     aura_of_hate, "melee weapons add Charisma (at least 1)"},

    {"Colossus Slayer", IN_BOTH, SUBCLASS(HUNTER, RANGER, 3), INNATE, strike_is_weapon_attack,
     colossus_slayer, "1d8 once a turn, on weapon attacks; the target counts as wounded"},
    {"Dreadful Strike", IN_2024, SUBCLASS(GLOOM_STALKER, RANGER, 3), INNATE, strike_is_weapon_attack,
     dreadful_strike, "2d6 psychic once a turn, on weapon attacks (2d8 from level 11), "
     "as often as the Wisdom modifier (at least once)"},
    {"Dreadful Strikes", IN_BOTH, SUBCLASS(FEY_WANDERER, RANGER, 3), INNATE, strike_is_weapon,
     dreadful_strikes, "1d4 psychic once a turn, with weapons (1d6 from level 11)"},

    {"Sneak Attack", IN_BOTH, CLASS(ROGUE, 1), DND_SNEAK_ATTACK, strike_can_sneak, sneak_attack,
     "half the Rogue level in d6, rounded up, on the turn's first hit with a finesse or ranged "
     "weapon and no net disadvantage; an ally is taken to be near the target"},
    {"Surprising Strikes", IN_2024, SUBCLASS(ASSASSIN, ROGUE, 3), DND_FIRST_ROUND,
     sneaks_in_round_one, surprising_strikes, "round 1's Sneak Attack adds the Rogue level"},
    {"Death Strike", IN_2014, SUBCLASS(ASSASSIN, ROGUE, 17), DND_SURPRISE, strike_is_in_round_one,
     death_strike, "each hit of round 1 is doubled, unless the target makes a Constitution save"},
    {"Death Strike", IN_2024, SUBCLASS(ASSASSIN, ROGUE, 17), DND_FIRST_ROUND, sneaks_in_round_one,
     death_strike,
     "round 1's hit with Sneak Attack is doubled, unless the target makes a Constitution save"},

    {"Pact of the Blade", IN_2014, CLASS(WARLOCK, 3), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     make_magical, "a melee main weapon is magical"},
    {"Pact weapon", IN_BOTH, SUBCLASS(HEXBLADE, WARLOCK, 3), DND_PACT_WEAPON,
     strike_is_main_melee_weapon, NULL, "a Hexblade's melee main weapon is its pact weapon"},
    {"Lifedrinker", IN_2014, CLASS(WARLOCK, 12), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     lifedrinker, "the pact weapon adds Charisma (at least 1) as necrotic damage"},
    {"Lifedrinker", IN_2024, CLASS(WARLOCK, 9), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     lifedrinker, "1d6 necrotic once a turn, with the pact weapon"},
    {"Eldritch Smite", IN_BOTH, CLASS(WARLOCK, 5), DND_ELDRITCH_SMITE, eldritch_smite_is_possible,
     eldritch_smite,
     "once a turn, for a pact slot, a hit with the pact weapon adds 1d8 force and 1d8 a slot "
     "level, and the target is prone for the round"},
    {"Genie's Wrath", IN_BOTH, SUBCLASS(GENIE, WARLOCK, 1), INNATE, strike_is_attack, genies_wrath,
     "the proficiency bonus as bludgeoning damage, once a turn, on any attack"},
    {"Song of Victory", IN_2014, SUBCLASS(BLADESINGER, WIZARD, 14), INNATE, strike_is_melee_weapon,
     song_of_victory, "melee weapons add Intelligence (at least 1)"},
};
// clang-format on

const struct feature_table martial_features = {rows, COUNT_OF(rows)};
