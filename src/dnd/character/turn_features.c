/* Which strikes a turn holds. The rows that want the bonus action stand in order of claim. */
#include "plan.h"

enum {
    CAPSTONE_INCREASE = 4
};

static bool assumes_strength(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && !plan->character->abilities.given[DND_STR];
}

static void raise_strength(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->scores[DND_STR] += CAPSTONE_INCREASE;
}

static bool assumes_dexterity(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && !plan->character->abilities.given[DND_DEX];
}

static void raise_dexterity(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->scores[DND_DEX] += CAPSTONE_INCREASE;
}

static bool is_attack_action(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && !strike->cantrip;
}

static bool can_attack_again(const struct plan *plan, const struct strike *strike)
{
    return is_attack_action(plan, strike) && !strike->loading;
}

static bool is_loading(const struct plan *plan, const struct strike *strike)
{
    return is_attack_action(plan, strike) && strike->loading;
}

static void attack_twice(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.count = MAX(strike->attack.count, 2);
}

static void attack_thrice(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.count = MAX(strike->attack.count, 3);
}

static void attack_as_fighter(struct plan *plan, struct strike *strike)
{
    int level = plan->levels[DND_FIGHTER];
    strike->attack.count = MAX(strike->attack.count, 2 + (level >= 11) + (level >= 20));
}

/* Adds the present row's copy of the main attack. */
static struct strike *add_main_attack(struct plan *plan, enum slot slot, int count)
{
    struct strike *added = plan_copy(plan, &plan->strikes[0]);
    added->slot = slot;
    added->source = plan->feature->name;
    added->attack.count = count;
    return added;
}

static void action_surge(struct plan *plan, struct strike *strike)
{
    uint32_t rounds = DND_BIT(1) | (plan->levels[DND_FIGHTER] >= 17 ? DND_BIT(2) : 0);
    add_main_attack(plan, SLOT_SURGE, strike->attack.count)->rounds &= rounds;
    plan->surges = true;
}

static void dread_ambusher(struct plan *plan, struct strike *strike)
{
    (void)strike;
    struct strike *ambush = add_main_attack(plan, SLOT_AMBUSH, 1 + plan->surges);
    ambush->rounds = DND_BIT(1);
    plan_carry(plan, ambush, (struct extra){{1, 8}});
}

static bool can_nick(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_OFF && strike_has_mastery(plan, strike, DND_NICK);
}

static void nick(struct plan *plan, struct strike *strike)
{
    strike->slot = SLOT_NICK;
    strike->source = plan->feature->name;
    strike->attack.count = 1;
    plan->used[DND_OFF_HAND] = true;
}

static bool has_bonus_action(const struct plan *plan, const struct strike *strike)
{
    return plan->bonus_action == BONUS_FREE && is_attack_action(plan, strike);
}

static bool has_melee_bonus_action(const struct plan *plan, const struct strike *strike)
{
    return has_bonus_action(plan, strike) && strike_is_melee(plan, strike);
}

static void take_bonus_action(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->bonus_action = BONUS_TAKEN;
}

static void bonus_main_attack(struct plan *plan, struct strike *strike)
{
    add_main_attack(plan, SLOT_BONUS, 1);
    take_bonus_action(plan, strike);
}

static bool can_strike_unarmed(const struct plan *plan, const struct strike *strike)
{
    return plan->bonus_action == BONUS_FREE && plan->martial_arts && strike->hand == HAND_FREE;
}

static void flurry(struct plan *plan, struct strike *strike)
{
    strike->source = plan->feature->name;
    strike->attack.count = plan_is_2024(plan) && plan->levels[DND_MONK] >= 10 ? 3 : 2;
    take_bonus_action(plan, strike);
}

static bool can_shoot_hand_crossbow(const struct plan *plan, const struct strike *strike)
{
    return has_bonus_action(plan, strike) && strike->weapon->group == DND_CROSSBOW &&
           strike_has(strike, DND_LIGHT);
}

static bool can_use_off_hand(const struct plan *plan, const struct strike *strike)
{
    return plan->bonus_action == BONUS_FREE && strike->hand == HAND_OFF &&
           strike->slot == SLOT_BONUS;
}

static void strike_once(struct plan *plan, struct strike *strike)
{
    strike->source = strike->hand == HAND_OFF ? "off hand" : "Martial Arts";
    strike->attack.count = 1;
    plan->bonus_action = BONUS_YIELDING;
}

static bool can_use_butt(const struct plan *plan, const struct strike *strike)
{
    return has_bonus_action(plan, strike) && strike->weapon->group == DND_POLEARM;
}

static void polearm_master(struct plan *plan, struct strike *strike)
{
    (void)strike;
    struct strike *butt = add_main_attack(plan, SLOT_BONUS, 1);
    butt->dice = (struct dnd_dice){1, 4};
    butt->type = DND_BLUDGEONING;
    plan->bonus_action = BONUS_YIELDING;
}

static bool can_hew(const struct plan *plan, const struct strike *strike)
{
    return plan->bonus_action != BONUS_TAKEN && strike_is_main(plan, strike) &&
           strike_is_melee_weapon(plan, strike);
}

static void hew(struct plan *plan, struct strike *strike)
{
    (void)strike;
    for (size_t index = 0; index < plan->strike_count; index++) {
        if (plan->strikes[index].slot == SLOT_BONUS) {
            plan->strikes[index].attack.when = DND_NO_CRIT;
        }
    }
    add_main_attack(plan, SLOT_BONUS, 1)->attack.when = DND_AFTER_CRIT;
}

#define TWO_ATTACKS can_attack_again, attack_twice, "two attacks an action"

// clang-format off
static const struct feature rows[] = {
    {"Primal Champion", IN_BOTH, CLASS(BARBARIAN, 20), INNATE, assumes_strength, raise_strength,
     "+4 to Strength, unless its score is given"},
    {"Body and Mind", IN_2024, CLASS(MONK, 20), INNATE, assumes_dexterity, raise_dexterity,
     "+4 to Dexterity, unless its score is given"},

    {"Extra Attack", IN_BOTH, CLASS(BARBARIAN, 5), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, CLASS(MONK, 5), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, CLASS(PALADIN, 5), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, CLASS(RANGER, 5), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, CLASS(FIGHTER, 5), INNATE, can_attack_again, attack_as_fighter,
     "two attacks an action (three from level 11, four at 20)"},
    {"Thirsting Blade", IN_BOTH, CLASS(WARLOCK, 5), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     attack_twice, "two attacks an action with the pact weapon"},
    {"Devouring Blade", IN_2024, CLASS(WARLOCK, 12), DND_PACT_WEAPON, strike_is_main_melee_weapon,
     attack_thrice, "three attacks an action with the pact weapon"},
    {"Loading", IN_BOTH, ANYONE, INNATE, is_loading, NULL,
     "the weapon fires once an action, whatever adds attacks"},

    {"Action Surge", IN_2014, CLASS(FIGHTER, 2), DND_ACTION_SURGE, strike_is_main, action_surge,
     "a second action in round 1 (and in round 2 from level 17)"},
    {"Action Surge", IN_2024, CLASS(FIGHTER, 2), DND_ACTION_SURGE, is_attack_action, action_surge,
     "a second action, not a cantrip, in round 1 (and in round 2 from level 17)"},
    {"Dread Ambusher", IN_2014, SUBCLASS(GLOOM_STALKER, RANGER, 3), DND_FIRST_ROUND,
     can_attack_again, dread_ambusher,
     "each Attack action of round 1 has one more attack, which deals 1d8 more"},
    {"Nick", IN_2024, ANYONE, DND_MASTERY, can_nick, nick,
     "the attack of an off-hand weapon with this mastery is part of the action"},

    {"Smite's bonus action", IN_2024, CLASS(PALADIN, 2), DND_SMITE, has_melee_bonus_action,
     take_bonus_action,
     "with a melee main attack, it is kept for Divine Smite, even in a turn when none lands"},
    {"Flurry of Blows", IN_2014, CLASS(MONK, 2), DND_FLURRY, can_strike_unarmed, flurry,
     "with Martial Arts, the bonus action is two Unarmed Strikes"},
    {"Flurry of Blows", IN_2024, CLASS(MONK, 2), DND_FLURRY, can_strike_unarmed, flurry,
     "with Martial Arts, the bonus action is two Unarmed Strikes (three from level 10)"},
    {"Frenzy", IN_2014, SUBCLASS(BERSERKER, BARBARIAN, 3), DND_RAGE, has_melee_bonus_action,
     bonus_main_attack, "the bonus action is one more melee main attack"},
    {"Crossbow Expert", IN_2014, ANYONE, DND_CROSSBOW_EXPERT, can_shoot_hand_crossbow,
     bonus_main_attack, "the bonus action is one more shot with a hand crossbow"},
    {"Off hand", IN_BOTH, ANYONE, DND_OFF_HAND, can_use_off_hand, strike_once,
     "the bonus action, if nothing else has taken it, is its attack, with no positive modifier"},
    {"Polearm Master", IN_BOTH, ANYONE, DND_POLEARM_MASTER, can_use_butt, polearm_master,
     "with a polearm, the bonus action, if nothing else has taken it, is an attack for 1d4"},
    {"Bonus Unarmed Strike", IN_BOTH, CLASS(MONK, 1), INNATE, can_strike_unarmed, strike_once,
     "with Martial Arts, the bonus action, if nothing else has taken it, is an Unarmed Strike"},
    {"Great Weapon Master", IN_BOTH, ANYONE, DND_GREAT_WEAPON_MASTER, can_hew, hew,
     "after a crit with a melee main weapon, the bonus action is one more attack with it"},
};
// clang-format on

const struct feature_table turn_features = {rows, COUNT_OF(rows)};
