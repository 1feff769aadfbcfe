/*
 * The damage that styles, feats, species and running spells add. A bonus joins a strike's own
 * damage, and extra dice are riders.
 */
#include "resources.h"

#include <string.h>

#include "dnd/routine.h"

static bool is_duelling(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee_weapon(plan, strike) && !strike->in_two_hands && !plan->has_off_hand;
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
    return strike->is_second_weapon;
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
    return strike_has(strike, DND_HEAVY) && strike->in_attack_action;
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
    plan_carry(
        plan, strike,
        (struct boon){{1, 6}, DND_NECROTIC, .reach = REACH_TARGET, .rider = {.origin = {true, 1}}});
}

static void hunters_mark(struct plan *plan, struct strike *strike)
{
    int sides = plan_is_2024(plan) && plan->levels[DND_RANGER] >= 20 ? 10 : 6;
    plan_carry(plan, strike,
               (struct boon){{1, sides},
                             plan_is_2024(plan) ? DND_FORCE : DND_UNTYPED,
                             .reach = REACH_TARGET,
                             .rider = {.origin = {true, 1}}});
}

static bool has_a_die(const struct plan *plan, const struct strike *strike)
{
    return strike_is_weapon(plan, strike) && strike->dice.sides > 0;
}

static bool pierces(const struct plan *plan, const struct strike *strike)
{
    return has_a_die(plan, strike) && strike->type == DND_PIERCING;
}

static void piercer(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->crit_dice++;
    strike->attack.piercer = !strike->attack.great_weapon_fighting &&
                             !strike->attack.savage_attacker && !strike->attack.at_other_target;
}

static bool charges(const struct plan *plan, const struct strike *strike)
{
    return plan->options[DND_CHARGE] && strike->in_attack_action && strike_is_melee(plan, strike);
}

static void charger(struct plan *plan, struct strike *strike)
{
    plan->used[DND_CHARGE] = true;
    plan_carry(plan, strike, (struct boon){{1, 8}, DND_UNTYPED, ONCE});
}

static bool is_savage(const struct plan *plan, const struct strike *strike)
{
    return has_a_die(plan, strike) && strike_is_melee(plan, strike);
}

static void savage_attacks(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->crit_dice++;
}

static bool can_surprise(const struct plan *plan, const struct strike *strike)
{
    return plan->options[DND_FIRST_ROUND] && strike_is_in_round_one(plan, strike);
}

static void surprise_attack(struct plan *plan, struct strike *strike)
{
    struct dnd_selection first =
        selection_of(&plan->calculation->work, DND_BIT(1), dnd_rounds_up_to(plan->setting->rounds));
    plan_carry(plan, strike, (struct boon){{2, 6}, .rider = {.in_rounds = first}});
    plan->used[DND_FIRST_ROUND] = true;
}

static void fires_burn(struct plan *plan, struct strike *strike)
{
    int uses = plan_uses(plan, plan->proficiency, LONG_REST);
    if (uses > 0) {
        plan_carry(plan, strike, (struct boon){{1, 10}, DND_FIRE, .uses = uses});
    }
}

static bool is_revealed(const struct plan *plan, const struct strike *strike)
{
    return plan->sheet.level >= 3 && strike_is_attack(plan, strike);
}

static void revelation(struct plan *plan, struct strike *strike)
{
    plan_carry(plan, strike, (struct boon){{plan->proficiency, 0}, DND_RADIANT, ONCE});
}

static void carry_concentration(struct plan *plan, struct strike *strike, struct dnd_dice dice,
                                enum dnd_damage_type type)
{
    plan_carry(plan, strike,
               (struct boon){dice, type, .rider = {.origin = {true, plan->concentration_slot}}});
}

static void minor_elementals(struct plan *plan, struct strike *strike)
{
    carry_concentration(plan, strike, (struct dnd_dice){plan->concentration_slot - 2, 8}, DND_FIRE);
}

static void spirit_shroud(struct plan *plan, struct strike *strike)
{
    carry_concentration(plan, strike, (struct dnd_dice){(plan->concentration_slot - 1) / 2, 8},
                        DND_RADIANT);
}

static void divine_favor(struct plan *plan, struct strike *strike)
{
    carry_concentration(plan, strike, (struct dnd_dice){1, 4}, DND_RADIANT);
}

/* Returns the attacks that a spell's extra damage joins. */
static strike_test *carriers_of(const struct dnd_spell *spell)
{
    static const struct {
        const char *name;
        unsigned rules;
        strike_test *carriers;
    } spells[] = {
        {"Branding Smite", IN_BOTH, strike_is_weapon_attack},
        {"Divine Favor", IN_BOTH, strike_is_weapon_attack},
        {"Divine Smite", IN_BOTH, strike_is_melee},
        {"Enlarge/Reduce", IN_BOTH, strike_is_weapon_or_fist},
        {"Hunter's Mark", IN_2014, strike_is_weapon_attack},
        {"Searing Smite", IN_BOTH, strike_is_melee},
        {"Shining Smite", IN_BOTH, strike_is_melee},
    };
    for (size_t index = 0; index < COUNT_OF(spells); index++) {
        if ((spells[index].rules & DND_BIT(spell->rules)) &&
            strcmp(spells[index].name, spell->name) == 0) {
            return spells[index].carriers;
        }
    }
    return strike_is_attack;
}

static bool carries_the_spell(const struct plan *plan, const struct strike *strike)
{
    return plan->lasting.rider_count > 0 && strike_is_at_the_target(plan, strike) &&
           carriers_of(plan->character->spell.spell)(plan, strike);
}

static void carry_the_spell(struct plan *plan, struct strike *strike)
{
    unsigned others = strike->riders;
    for (size_t index = 0; index < plan->lasting.rider_count; index++) {
        const struct dnd_rider *rider = &plan->lasting.riders[index];
        plan_carry(plan, strike,
                   (struct boon){.uses = rider->uses, .rider = *rider, .variant = (int)index});
    }
    plan->is_spell_carried |= strike->riders != others;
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
     add_proficiency, "heavy weapons add the proficiency bonus in an Attack action"},
    {"Savage Attacker", IN_2014, ANYONE, DND_SAVAGE_ATTACKER, strike_is_melee_weapon,
     savage_attacker, "the turn's first hit with a melee weapon keeps the better of two rolls"},
    {"Savage Attacker", IN_2024, ANYONE, DND_SAVAGE_ATTACKER, strike_is_weapon, savage_attacker,
     "the turn's first hit with a weapon keeps the better of two rolls"},
    {"Piercer", IN_BOTH, ANYONE, DND_PIERCER, pierces, piercer,
     "a piercing weapon's crit adds one of its dice, and the turn's first hit rerolls a low one, "
     "unless Great Weapon Fighting or Savage Attacker acts on it"},
    {"Charger", IN_2024, ANYONE, DND_CHARGER, charges, charger,
     "with charge, 1d8 once a turn, on melee attacks of an Attack action"},

    {"Savage Attacks", IN_BOTH, ANYONE, DND_HALF_ORC, is_savage, savage_attacks,
     "a melee weapon's crit adds one of its dice"},
    {"Surprise Attack", IN_BOTH, ANYONE, DND_BUGBEAR, can_surprise, surprise_attack,
     "with firstRound, 2d6 on every attack of round 1"},
    {"Fire's Burn", IN_BOTH, ANYONE, DND_GOLIATH, strike_is_attack, fires_burn,
     "1d10 fire on each hit, as often in a day as the proficiency bonus"},
    {"Celestial Revelation", IN_BOTH, ANYONE, DND_AASIMAR, is_revealed, revelation,
     "in one fight a day, the proficiency bonus as radiant damage, once a turn"},

    {"Conjure Minor Elementals", IN_2024, ANYONE, DND_MINOR_ELEMENTALS, strike_is_attack,
     minor_elementals, "2d8 fire on every attack, and 1d8 more a slot level above 4"},
    {"Spirit Shroud", IN_BOTH, ANYONE, DND_SPIRIT_SHROUD, strike_is_attack, spirit_shroud,
     "1d8 radiant on every attack, and 1d8 more for each two slot levels above 3"},
    {"Divine Favor", IN_BOTH, ANYONE, DND_DIVINE_FAVOR, strike_is_weapon_attack, divine_favor,
     "1d4 radiant on weapon attacks"},
    {"Spell", IN_BOTH, ANYONE, INNATE, carries_the_spell, carry_the_spell, NULL},
    {"Hex", IN_BOTH, ANYONE, DND_HEX, strike_is_attack, hex, "1d6 necrotic on every attack"},
    {"Hunter's Mark", IN_2014, ANYONE, DND_HUNTERS_MARK, strike_is_weapon_attack, hunters_mark,
     "1d6 on weapon attacks"},
    {"Hunter's Mark", IN_2024, ANYONE, DND_HUNTERS_MARK, strike_is_attack, hunters_mark,
     "1d6 force on every attack (1d10 for a Ranger 20)"},
};
// clang-format on

const struct feature_table damage_features = {rows, COUNT_OF(rows)};
