/* Which strikes a turn's actions make. Each row is asked once, of the main attack's pattern. */
#include "spending.h"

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

static bool is_armed(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike->weapon;
}

static bool is_loading(const struct plan *plan, const struct strike *strike)
{
    return is_armed(plan, strike) && strike->loading;
}

static bool can_attack_again(const struct plan *plan, const struct strike *strike)
{
    return is_armed(plan, strike) && ((!strike->loading && !plan->cast) || plan_can_weave(plan));
}

static bool is_pact_weapon(const struct plan *plan, const struct strike *strike)
{
    return can_attack_again(plan, strike) && strike_is_melee_weapon(plan, strike);
}

static void attack_twice(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->attacks = MAX(plan->attacks, 2);
}

static void attack_thrice(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->attacks = MAX(plan->attacks, 3);
}

static void attack_as_fighter(struct plan *plan, struct strike *strike)
{
    (void)strike;
    int level = plan->levels[DND_FIGHTER];
    plan->attacks = MAX(plan->attacks, 2 + (level >= 11) + (level >= 20));
}

static bool can_weave(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && plan_can_weave(plan);
}

static void weave(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->weaves = true;
}

static bool can_volley(const struct plan *plan, const struct strike *strike)
{
    return is_armed(plan, strike) && !strike->loading && !plan->cast &&
           plan->targets > plan->attacks;
}

static void volley(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->volleys = true;
}

static void thiefs_reflexes(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->turns |= SECOND_TURN;
    plan->action_turns |= SECOND_TURN;
    plan->free_turns |= SECOND_TURN;
}

static bool can_quicken(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && plan->cast;
}

static void quicken(struct plan *plan, struct strike *strike)
{
    (void)strike;
    int castings = plan_points(plan, plan->levels[DND_SORCERER] / 2, LONG_REST);
    plan->quickened_turns = turns_first(plan->turns, castings);
    plan->free_turns &= ~plan->quickened_turns;
    plan_add(plan, plan->cast, SLOT_BONUS, plan->quickened_turns);
}

static bool acts_by_attacking(const struct plan *plan)
{
    return plan->weaves || (!plan->cast && !plan->volleys);
}

static struct strike *add_attacks(struct plan *plan, enum slot slot, turn_set turns, int count)
{
    struct strike *added = plan_add(plan, &plan->strikes[0], slot, turns);
    added->attack.count = count;
    added->in_attack_action = true;
    plan->attack_turns |= turns;
    return added;
}

/* Adds the usual action. A loading weapon fires once in it, by a weapon cantrip or otherwise. */
static void add_action(struct plan *plan, enum slot slot, turn_set turns)
{
    const struct strike *main = &plan->strikes[0];
    if (plan->cast) {
        plan_add(plan, plan->cast, slot, turns)->in_attack_action = plan->weaves;
    }
    if (plan->volleys) {
        plan_add(plan, main, slot, turns);
        struct strike *others = plan_add(plan, main, slot, turns);
        others->source = "other enemies";
        others->attack.count = plan->targets - 1;
        others->attack.at_other_target = true;
    } else if (acts_by_attacking(plan)) {
        int shots = plan->cast && plan->cast->weapon ? 0 : 1;
        add_attacks(plan, slot, turns, main->loading ? shots : plan->attacks - plan->weaves);
    }
}

static void take_action(struct plan *plan, struct strike *strike)
{
    (void)strike;
    add_action(plan, SLOT_ACTION, plan->action_turns);
}

static bool can_surge(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && acts_by_attacking(plan);
}

static void action_surge(struct plan *plan, struct strike *strike)
{
    (void)strike;
    int uses = plan_uses(plan, 1 + (plan->levels[DND_FIGHTER] >= 17), SHORT_REST);
    add_action(plan, SLOT_SURGE, turns_first(plan->turns & ~SECOND_TURN, uses));
}

/* Returns the Attack actions that round 1's first turn has so far. */
static int opening_actions(const struct plan *plan)
{
    unsigned slots = 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *strike = &plan->strikes[index];
        slots |=
            strike->in_attack_action && (strike->turns & DND_BIT(1)) ? DND_BIT(strike->slot) : 0;
    }
    return __builtin_popcount(slots);
}

static bool can_ambush(const struct plan *plan, const struct strike *strike)
{
    return is_armed(plan, strike) && !strike->loading && opening_actions(plan) > 0;
}

static void dread_ambusher(struct plan *plan, struct strike *strike)
{
    (void)strike;
    struct strike *ambush = add_attacks(plan, SLOT_AMBUSH, DND_BIT(1), opening_actions(plan));
    plan_carry(plan, ambush, (struct boon){{1, 8}});
}

static bool is_not_yet_hasted(const struct plan *plan, const struct strike *strike)
{
    return is_armed(plan, strike) && !plan->options[DND_HASTE];
}

static void haste(struct plan *plan, struct strike *strike)
{
    (void)strike;
    add_attacks(plan, SLOT_HASTE, plan->turns, 1);
}

static bool can_nick(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_OFF && strike_has_mastery(plan, strike, DND_NICK) &&
           plan->attack_turns;
}

static void nick(struct plan *plan, struct strike *strike)
{
    plan_add(plan, strike, SLOT_NICK, plan->attack_turns)->in_attack_action = true;
    plan->nicks = true;
    plan->used[DND_OFF_HAND] = true;
}

static bool cleaves(const struct plan *plan, const struct strike *strike)
{
    return strike->in_attack_action && strike->hand == HAND_MAIN &&
           strike_has_mastery(plan, strike, DND_CLEAVE);
}

static bool can_cleave(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && plan->targets > 1 && plan_turns_with(plan, cleaves);
}

static void cleave(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan_watch(plan, DND_AFTER_A_HIT, cleaves);
    struct strike *added = add_attacks(plan, SLOT_CLEAVE, plan_turns_with(plan, cleaves), 1);
    added->adds_modifier = false;
    added->attack.when = DND_AFTER_A_HIT;
    added->attack.at_other_target = true;
}

static void spirit_guardians(struct plan *plan, struct strike *strike)
{
    (void)strike;
    const struct dnd_spell_choice *choice = &plan->character->concentration;
    struct strike aura =
        plan_spell_pattern(plan, plan->feature->name, DND_BY_SAVE, plan->concentration_slot);
    aura.dice = (struct dnd_dice){plan->concentration_slot, 8};
    aura.type = DND_RADIANT;
    aura.effect.ability = DND_WIS;
    aura.effect.targets = choice->targets > 0 ? choice->targets : plan->targets;
    plan_add(plan, &aura, SLOT_LATE, plan->turns & ~SECOND_TURN)->source = NULL;
}

#define TWO_ATTACKS can_attack_again, attack_twice, "two attacks an action"
#define WEAVES        \
    can_weave, weave, \
        "with weapon and cantrip, the cantrip replaces an Attack action's first attack"
#define QUICKENS                                                                              \
    DND_QUICKEN, can_quicken, quicken,                                                        \
        "with a cantrip, 2 sorcery points make the bonus action cast it again, or cast that " \
        "turn's spell"
#define HASTENS haste, "with a weapon, each turn has one more Attack action, of one attack"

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
    {"Extra Attack", IN_BOTH, SUBCLASS(BLADESINGER, WIZARD, 6), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, SUBCLASS(VALOR, BARD, 6), INNATE, TWO_ATTACKS},
    {"Extra Attack", IN_BOTH, CLASS(FIGHTER, 5), INNATE, can_attack_again, attack_as_fighter,
     "two attacks an action (three from level 11, four at 20)"},
    {"Thirsting Blade", IN_BOTH, CLASS(WARLOCK, 5), DND_PACT_WEAPON, is_pact_weapon,
     attack_twice, "two attacks an action with the pact weapon"},
    {"Devouring Blade", IN_2024, CLASS(WARLOCK, 12), DND_PACT_WEAPON, is_pact_weapon,
     attack_thrice, "three attacks an action with the pact weapon"},
    {"Loading", IN_BOTH, ANYONE, INNATE, is_loading, NULL,
     "the weapon fires once an action, whatever adds attacks"},
    {"War Magic", IN_2024, SUBCLASS(ELDRITCH_KNIGHT, FIGHTER, 7), INNATE, WEAVES},
    {"Cantrip attack", IN_BOTH, SUBCLASS(BLADESINGER, WIZARD, 6), INNATE, WEAVES},
    {"Cantrip attack", IN_2024, SUBCLASS(VALOR, BARD, 6), INNATE, WEAVES},
    {"Volley or Whirlwind Attack", IN_2014, SUBCLASS(HUNTER, RANGER, 11), INNATE, can_volley, volley,
     "with more targets than attacks, the action is one attack on each, and no Attack action"},

    {"Thief's Reflexes", IN_BOTH, SUBCLASS(THIEF, ROGUE, 17), DND_FIRST_ROUND, strike_is_main,
     thiefs_reflexes, "round 1 has a second turn"},
    {"Quickened Spell", IN_2014, CLASS(SORCERER, 3), QUICKENS},
    {"Quickened Spell", IN_2024, CLASS(SORCERER, 2), QUICKENS},
    {"Spell", IN_BOTH, ANYONE, DND_SPELL, spell_is_possible, cast_spell,
     "the action casts it while slots and uses last, and is the usual one after that"},
    {NULL, IN_BOTH, ANYONE, INNATE, strike_is_main, take_action, NULL},

    {"Action Surge", IN_2014, CLASS(FIGHTER, 2), DND_ACTION_SURGE, strike_is_main, action_surge,
     "a second action in round 1 (and in round 2 from level 17)"},
    {"Action Surge", IN_2024, CLASS(FIGHTER, 2), DND_ACTION_SURGE, can_surge, action_surge,
     "a second action, not a cantrip, in round 1 (and in round 2 from level 17)"},
    {"Dread Ambusher", IN_2014, SUBCLASS(GLOOM_STALKER, RANGER, 3), DND_FIRST_ROUND, can_ambush,
     dread_ambusher, "each Attack action of round 1 has one more attack, which deals 1d8 more"},
    {"Haste", IN_BOTH, ANYONE, DND_HASTE, is_armed, HASTENS},
    {"Haste", IN_BOTH, ANYONE, DND_OWN_HASTE, is_not_yet_hasted, HASTENS},
    {"Nick", IN_2024, ANYONE, DND_MASTERY, can_nick, nick,
     "the attack of an off-hand weapon with this mastery is part of the Attack action"},
    {"Cleave", IN_2024, ANYONE, DND_MASTERY, can_cleave, cleave,
     "with this mastery, the Attack action's first hit brings an attack on another enemy, with no "
     "positive modifier"},
    {"Spirit Guardians", IN_BOTH, ANYONE, DND_SPIRIT_GUARDIANS, strike_is_main, spirit_guardians,
     "each round, 1d8 radiant a slot level to each target, or half on a Wisdom save"},
};
// clang-format on

const struct feature_table action_features = {rows, COUNT_OF(rows)};
