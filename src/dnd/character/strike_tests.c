/* The kinds of strike that rows of several tables touch. */
#include "plan.h"

bool strike_any(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    (void)strike;
    return true;
}

bool strike_is_main(const struct plan *plan, const struct strike *strike)
{
    return strike == &plan->strikes[0];
}

bool strike_is_attack(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->kind == DND_BY_ATTACK;
}

bool strike_is_in_round_one(const struct plan *plan, const struct strike *strike)
{
    return strike_is_attack(plan, strike) && (strike->turns & ROUND_ONE);
}

bool strike_is_weapon(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon && strike->weapon != &dnd_unarmed_strike;
}

bool strike_is_melee(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon && !strike->weapon->ranged;
}

bool strike_is_melee_weapon(const struct plan *plan, const struct strike *strike)
{
    return strike_is_weapon(plan, strike) && !strike->weapon->ranged;
}

bool strike_is_ranged_weapon(const struct plan *plan, const struct strike *strike)
{
    return strike_is_weapon(plan, strike) && strike->weapon->ranged;
}

bool strike_is_main_melee_weapon(const struct plan *plan, const struct strike *strike)
{
    return strike->hand == HAND_MAIN && strike_is_melee_weapon(plan, strike);
}

bool strike_uses_strength(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->ability == DND_STR;
}

bool strike_has_mastery(const struct plan *plan, const struct strike *strike,
                        enum dnd_mastery mastery)
{
    const int *levels = plan->levels;
    bool of_all =
        levels[DND_FIGHTER] || levels[DND_PALADIN] || levels[DND_RANGER] || levels[DND_ROGUE];
    bool of_this = of_all || (levels[DND_BARBARIAN] && strike_is_melee(plan, strike));
    return of_this && strike->weapon && strike->weapon->mastery == mastery;
}

bool strike_is_weapon_or_fist(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon;
}

/* An Unarmed Strike is a weapon attack only in 2014. */
bool strike_is_weapon_attack(const struct plan *plan, const struct strike *strike)
{
    return plan_is_2024(plan) ? strike_is_weapon(plan, strike) : strike->weapon != NULL;
}

bool strike_is_unarmed(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->weapon == &dnd_unarmed_strike;
}

bool strike_is_at_the_target(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->kind == DND_BY_ATTACK && !strike->attack.at_other_target;
}

/* A weapon cantrip is none, as far as features for cantrips go. */
bool strike_is_cantrip(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->cantrip && !strike->weapon;
}

bool strike_is_spell_attack(const struct plan *plan, const struct strike *strike)
{
    return strike_is_attack(plan, strike) && !strike->weapon;
}

bool strike_can_sneak(const struct plan *plan, const struct strike *strike)
{
    return (strike_has(strike, DND_FINESSE) || strike_is_ranged_weapon(plan, strike)) &&
           (strike->attack.advantage || !strike->attack.disadvantage);
}
