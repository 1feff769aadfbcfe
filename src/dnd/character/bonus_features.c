/*
 * What the bonus action and the reaction do. The rows stand in order of claim, and each takes the
 * turns that suit it and that are still free.
 */
#include "spending.h"

enum {
    FIGHTING_SPIRIT_USES = 3
};

static turn_set claim(struct plan *plan, turn_set turns)
{
    plan->free_turns &= ~turns;
    return turns;
}

static turn_set free_after_attacking(const struct plan *plan)
{
    return plan->free_turns & plan->attack_turns;
}

/* Some bonus actions need an Attack action only in 2014. */
static turn_set free_by_the_rules(const struct plan *plan)
{
    return plan_is_2024(plan) ? plan->free_turns : free_after_attacking(plan);
}

/* Adds a bonus strike that Great Weapon Master may displace. */
static struct strike *add_yielding(struct plan *plan, const struct strike *pattern, turn_set turns)
{
    plan->yielding_turns |= turns;
    return plan_add(plan, pattern, SLOT_BONUS, claim(plan, turns));
}

static bool can_aim(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) &&
           (plan->free_turns & plan_turns_with(plan, strike_is_attack));
}

static void steady_aim(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->aimed_turns = claim(plan, plan->free_turns & plan_turns_with(plan, strike_is_attack));
}

static bool can_rouse(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) &&
           (plan->free_turns & plan_turns_with(plan, strike_is_weapon_or_fist));
}

static void fighting_spirit(struct plan *plan, struct strike *strike)
{
    (void)strike;
    turn_set suited = plan->free_turns & plan_turns_with(plan, strike_is_weapon_or_fist);
    plan->spirited_turns =
        claim(plan, turns_first(suited, plan_uses(plan, FIGHTING_SPIRIT_USES, LONG_REST)));
}

static bool can_smite(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && smite_is_possible(plan, strike) &&
           (plan->free_turns & plan_turns_with(plan, strike_is_melee));
}

static void keep_for_smite(struct plan *plan, struct strike *strike)
{
    (void)strike;
    plan->smiting_turns = claim(plan, plan->free_turns & plan_turns_with(plan, strike_is_melee));
}

static bool can_strike_unarmed(const struct plan *plan, const struct strike *strike)
{
    return strike == plan->fist && plan->martial_arts && free_by_the_rules(plan);
}

static void flurry(struct plan *plan, struct strike *strike)
{
    int ki = plan_ki_share(plan, plan_wants_to_harm(plan) || plan_wants_to_stun(plan));
    turn_set turns = claim(plan, turns_first(free_by_the_rules(plan), ki));
    struct strike *added = plan_add(plan, strike, SLOT_BONUS, turns);
    added->attack.count = plan_is_2024(plan) && plan->levels[DND_MONK] >= 10 ? 3 : 2;
    added->is_flurry = true;
    plan->ki -= plan->ki == ENDLESS ? 0 : __builtin_popcount(turns);
}

static bool can_frenzy(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike_is_melee(plan, strike) && plan->free_turns;
}

static void frenzy(struct plan *plan, struct strike *strike)
{
    plan_add(plan, strike, SLOT_BONUS, claim(plan, plan->free_turns));
}

static bool can_attack_again(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && free_after_attacking(plan);
}

static bool can_shoot_hand_crossbow(const struct plan *plan, const struct strike *strike)
{
    return can_attack_again(plan, strike) && strike->weapon->group == DND_CROSSBOW &&
           strike_has(strike, DND_LIGHT);
}

static void shoot_again(struct plan *plan, struct strike *strike)
{
    plan_add(plan, strike, SLOT_BONUS, claim(plan, free_after_attacking(plan)));
}

static bool has_bonus_action(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && plan->free_turns;
}

static void spiritual_weapon(struct plan *plan, struct strike *strike)
{
    (void)strike;
    struct strike spectre = plan_spell_pattern(plan, plan->feature->name, DND_BY_ATTACK, 2);
    spectre.dice = (struct dnd_dice){1, 8};
    spectre.type = DND_FORCE;
    spectre.damage_bonus = plan_modifier(plan, plan->casting);
    plan_add(plan, &spectre, SLOT_BONUS, claim(plan, plan->free_turns))->source = NULL;
}

static bool is_cast_by_an_action(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->cantrip && !strike->spell && strike->slot != SLOT_BONUS;
}

static bool can_follow_a_cantrip(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike->weapon &&
           (plan->free_turns & plan_turns_with(plan, is_cast_by_an_action));
}

static void war_magic(struct plan *plan, struct strike *strike)
{
    turn_set turns = plan->free_turns & plan_turns_with(plan, is_cast_by_an_action);
    plan_add(plan, strike, SLOT_BONUS, claim(plan, turns));
}

static bool can_preach(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike_is_weapon(plan, strike) &&
           free_by_the_rules(plan);
}

static void war_priest(struct plan *plan, struct strike *strike)
{
    int uses = plan_uses(plan, MAX(plan_modifier(plan, DND_WIS), 1),
                         plan_is_2024(plan) ? SHORT_REST : LONG_REST);
    plan_add(plan, strike, SLOT_BONUS, claim(plan, turns_first(free_by_the_rules(plan), uses)));
}

static bool can_use_off_hand(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_OFF && !plan->nicks && free_after_attacking(plan);
}

static void use_off_hand(struct plan *plan, struct strike *strike)
{
    add_yielding(plan, strike, free_after_attacking(plan))->source = "off hand";
}

static bool can_dual_wield(const struct plan *plan, const struct strike *strike)
{
    return can_attack_again(plan, strike) && plan->nicks && strike_is_melee(plan, strike);
}

static void dual_wielder(struct plan *plan, struct strike *strike)
{
    struct strike *added = add_yielding(plan, strike, free_after_attacking(plan));
    added->adds_modifier = false;
    added->is_second_weapon = true;
}

static bool has_second_blade(const struct plan *plan, const struct strike *strike)
{
    return can_attack_again(plan, strike) && strike->weapon == &psychic_blade;
}

static void second_blade(struct plan *plan, struct strike *strike)
{
    add_yielding(plan, strike, free_after_attacking(plan))->dice = (struct dnd_dice){1, 4};
}

static bool can_use_butt(const struct plan *plan, const struct strike *strike)
{
    return can_attack_again(plan, strike) && strike->weapon->group == DND_POLEARM;
}

static void polearm_master(struct plan *plan, struct strike *strike)
{
    struct strike *butt = add_yielding(plan, strike, free_after_attacking(plan));
    butt->dice = (struct dnd_dice){1, 4};
    butt->type = DND_BLUDGEONING;
}

static void strike_unarmed(struct plan *plan, struct strike *strike)
{
    add_yielding(plan, strike, free_by_the_rules(plan))->source = "Martial Arts";
}

static bool may_hew(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee_weapon(plan, strike) && strike->slot != SLOT_BONUS;
}

static turn_set hewing_turns(const struct plan *plan)
{
    return (plan->free_turns | plan->yielding_turns) & plan_turns_with(plan, may_hew);
}

static bool can_hew(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike_is_melee_weapon(plan, strike) &&
           hewing_turns(plan);
}

static void hew(struct plan *plan, struct strike *strike)
{
    turn_set turns = hewing_turns(plan);
    plan_watch(plan, DND_AFTER_CRIT, may_hew);
    size_t count = plan->strike_count;
    for (struct strike *other = plan->strikes; other < plan->strikes + count; other++) {
        if (other->slot == SLOT_BONUS && (other->turns & turns)) {
            plan_narrow(plan, other, turns);
            other->attack.when = DND_NO_CRIT;
        }
    }
    plan_add(plan, strike, SLOT_BONUS, turns)->attack.when = DND_AFTER_CRIT;
}

static bool can_stalk(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && plan->attack_turns && !strike->loading;
}

static void stalkers_flurry(struct plan *plan, struct strike *strike)
{
    plan_watch(plan, DND_AFTER_A_MISS, strike_is_weapon_or_fist);
    plan_add(plan, strike, SLOT_LATE, plan->attack_turns)->attack.when = DND_AFTER_A_MISS;
}

static bool has_reaction(const struct plan *plan)
{
    return plan->options[DND_REACTION_CHANCE] && !plan->used[DND_REACTION_CHANCE];
}

static bool can_cast_in_reply(const struct plan *plan, const struct strike *strike)
{
    return strike == plan->cast && has_reaction(plan);
}

static bool can_strike_in_reply(const struct plan *plan, const struct strike *strike)
{
    return strike_is_main(plan, strike) && strike_is_melee(plan, strike) && has_reaction(plan);
}

static bool can_brace(const struct plan *plan, const struct strike *strike)
{
    return can_strike_in_reply(plan, strike) && strike->weapon->group == DND_POLEARM;
}

static void react(struct plan *plan, struct strike *strike)
{
    struct strike *added = plan_add(plan, strike, SLOT_REACTION, plan->turns & ~SECOND_TURN);
    added->source = "reaction";
    added->attack.is_reaction = true;
    added->attack.reaction_chance = plan->character->reaction_chance;
    plan->used[DND_REACTION_CHANCE] = true;
}

// clang-format off
static const struct feature rows[] = {
    {"Steady Aim", IN_BOTH, CLASS(ROGUE, 3), DND_STEADY_AIM, can_aim, steady_aim,
     "the bonus action gives the turn's first attack roll advantage"},
    {"Fighting Spirit", IN_BOTH, SUBCLASS(SAMURAI, FIGHTER, 3), DND_FIGHTING_SPIRIT, can_rouse,
     fighting_spirit,
     "three times a day, the bonus action gives that turn's weapons and Unarmed Strikes advantage"},
    {"Smite's bonus action", IN_2024, CLASS(PALADIN, 2), DND_SMITE, can_smite, keep_for_smite,
     "with a melee main attack and a slot, it is kept for Divine Smite, even in a turn when none "
     "lands"},

    {"Flurry of Blows", IN_2014, CLASS(MONK, 2), DND_FLURRY, can_strike_unarmed, flurry,
     "with Martial Arts, the bonus action is two Unarmed Strikes, for 1 Ki while that lasts"},
    {"Flurry of Blows", IN_2024, CLASS(MONK, 2), DND_FLURRY, can_strike_unarmed, flurry,
     "with Martial Arts, the bonus action is two Unarmed Strikes (three from level 10), for 1 "
     "Focus Point while those last"},
    {"Frenzy", IN_2014, SUBCLASS(BERSERKER, BARBARIAN, 3), DND_RAGE, can_frenzy, frenzy,
     "the bonus action is one more melee main attack"},
    {"Crossbow Expert", IN_2014, ANYONE, DND_CROSSBOW_EXPERT, can_shoot_hand_crossbow, shoot_again,
     "the bonus action is one more shot with a hand crossbow"},

    {"Spiritual Weapon", IN_BOTH, ANYONE, DND_SPIRITUAL_WEAPON, has_bonus_action, spiritual_weapon,
     "for one slot, the bonus action is a spell attack for 1d8 force and the casting modifier"},
    {"War Magic", IN_2014, SUBCLASS(ELDRITCH_KNIGHT, FIGHTER, 7), INNATE, can_follow_a_cantrip,
     war_magic, "with weapon and cantrip, the action casts, and the bonus action is a main attack"},
    {"War Priest", IN_BOTH, SUBCLASS(WAR_DOMAIN, CLERIC, 1), DND_WAR_PRIEST, can_preach, war_priest,
     "with a weapon, the bonus action is a main attack, as often as the Wisdom modifier (at least "
     "once)"},

    {"Off hand", IN_BOTH, ANYONE, DND_OFF_HAND, can_use_off_hand, use_off_hand,
     "the bonus action, if nothing else has taken it, is its attack, with no positive modifier"},
    {"Dual Wielder", IN_2024, ANYONE, DND_DUAL_WIELDER, can_dual_wield, dual_wielder,
     "after Nick, the bonus action is a melee main attack, with no positive modifier"},
    {"Second Psychic Blade", IN_BOTH, SUBCLASS(SOULKNIFE, ROGUE, 3), INNATE, has_second_blade,
     second_blade, "the bonus action, if nothing else has taken it, is a blade for 1d4"},
    {"Polearm Master", IN_BOTH, ANYONE, DND_POLEARM_MASTER, can_use_butt, polearm_master,
     "with a polearm, the bonus action, if nothing else has taken it, is an attack for 1d4"},
    {"Bonus Unarmed Strike", IN_BOTH, CLASS(MONK, 1), INNATE, can_strike_unarmed, strike_unarmed,
     "with Martial Arts, the bonus action, if nothing else has taken it, is an Unarmed Strike"},
    {"Great Weapon Master", IN_BOTH, ANYONE, DND_GREAT_WEAPON_MASTER, can_hew, hew,
     "after a crit with a melee main weapon, the bonus action is one more attack with it"},
    {"Stalker's Flurry", IN_2014, SUBCLASS(GLOOM_STALKER, RANGER, 11), INNATE, can_stalk,
     stalkers_flurry, "a turn with an Attack action and a miss ends with one more main attack"},

    {"War Caster", IN_BOTH, ANYONE, DND_WAR_CASTER, can_cast_in_reply, react,
     "with reactionChance and a cantrip, the reaction casts it"},
    {"Polearm Master", IN_BOTH, ANYONE, DND_POLEARM_MASTER, can_brace, react,
     "with reactionChance, the reaction is an attack with the polearm"},
    {"Sentinel", IN_BOTH, ANYONE, DND_SENTINEL, can_strike_in_reply, react,
     "with reactionChance, the reaction is a melee main attack"},
};
// clang-format on

const struct feature_table bonus_features = {rows, COUNT_OF(rows)};
