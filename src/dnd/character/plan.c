/* The tools with which rows read and amend a plan. */
#include "plan.h"

enum {
    PLACES_APART = 8, /* room for the rolls that are singled out of a strike */
    FIRST_2024_SUBCLASS_LEVEL = 3,
};

int feature_level(const struct feature *feature, enum dnd_rules rules)
{
    bool waits = rules == DND_2024 && feature->subclass != DND_NO_SUBCLASS;
    return waits ? MAX(feature->level, FIRST_2024_SUBCLASS_LEVEL) : feature->level;
}

bool plan_has_earned(const struct plan *plan, const struct feature *feature)
{
    return plan->levels[feature->class] >= feature_level(feature, plan->setting->rules) &&
           (feature->subclass == DND_NO_SUBCLASS ||
            feature->subclass == plan->subclasses[feature->class]);
}

bool plan_is(const struct plan *plan, enum dnd_class_id class, enum dnd_subclass subclass,
             int level)
{
    return plan_has_earned(plan,
                           &(struct feature){.class = class, .subclass = subclass, .level = level});
}

bool plan_has_styles(const struct plan *plan)
{
    const int *levels = plan->levels;
    return levels[DND_FIGHTER] >= 1 || levels[DND_PALADIN] >= 2 || levels[DND_RANGER] >= 2;
}

static void overflow(struct plan *plan)
{
    plan->calculation->work.failed = true;
    plan->calculation->refusal = "The character has more entries or riders than a routine holds";
}

struct strike *plan_copy(struct plan *plan, const struct strike *strike)
{
    struct strike *copy = &plan->strikes[plan->strike_count];
    *copy = *strike;
    if (plan->strike_count < STRIKE_LIMIT) {
        plan->strike_count++;
    } else {
        overflow(plan);
    }
    return copy;
}

struct strike *plan_add(struct plan *plan, const struct strike *pattern, enum slot slot,
                        turn_set turns)
{
    struct strike *added = plan_copy(plan, pattern);
    added->slot = slot;
    added->place = (int)plan->strike_count * PLACES_APART;
    added->source = plan->feature->name;
    added->turns = turns;
    return added;
}

struct strike plan_spell_pattern(const struct plan *plan, const char *name, enum dnd_delivery kind,
                                 int slot_level)
{
    return (struct strike){
        .hand = HAND_FREE,
        .kind = kind,
        .name = name,
        .ability = plan->casting,
        .attack = {.count = 1,
                   .crit_range = DND_NATURAL_CRIT,
                   .magical = true,
                   .origin = {true, slot_level}},
        .effect = {.targets = 1},
    };
}

void plan_narrow(struct plan *plan, struct strike *strike, turn_set turns)
{
    if (strike->turns & ~turns) {
        plan_copy(plan, strike)->turns &= ~turns;
        strike->turns &= turns;
    }
}

void plan_single_out(struct plan *plan, struct strike *strike, turn_set turns)
{
    plan_narrow(plan, strike, turns);
    if (strike->attack.count > 1) {
        struct strike *rest = plan_copy(plan, strike);
        rest->attack.count--;
        rest->attack.manner.casts_anew = false;
        rest->place++;
        strike->attack.count = 1;
    }
}

turn_set plan_turns_with(const struct plan *plan, strike_test *test)
{
    turn_set turns = 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *strike = &plan->strikes[index];
        if (strike_is_made(strike) && strike->slot != SLOT_REACTION && test(plan, strike)) {
            turns |= strike->turns;
        }
    }
    return turns;
}

turn_set plan_turns_led(const struct plan *plan, const struct strike *strike)
{
    bool can_lead = strike->kind == DND_BY_ATTACK && strike->slot != SLOT_REACTION;
    turn_set turns = can_lead ? strike->turns : 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *other = &plan->strikes[index];
        if (strike_precedes(other, strike) && strike_is_made(other) &&
            other->kind == DND_BY_ATTACK) {
            turns &= ~other->turns;
        }
    }
    return turns;
}

void plan_watch(struct plan *plan, enum dnd_when when, strike_test *test)
{
    for (size_t index = 0; index < plan->strike_count; index++) {
        struct strike *strike = &plan->strikes[index];
        if (strike_is_made(strike) && strike_is_at_the_target(plan, strike) && test(plan, strike)) {
            strike->sets_off |= DND_BIT(when);
        }
    }
}

static bool reaches(const struct boon *boon, const struct strike *strike)
{
    bool is_free = boon->reach == REACH_BY_LIMIT && boon->per_turn == 0 && boon->uses == 0;
    if (strike->attack.at_other_target) {
        return is_free;
    }
    return strike->slot != SLOT_REACTION || is_free || boon->reach == REACH_TARGET;
}

void plan_carry(struct plan *plan, struct strike *strike, struct boon boon)
{
    if (!reaches(&boon, strike)) {
        return;
    }
    size_t index = 0;
    while (index < plan->boon_count && (plan->boons[index].feature != plan->feature ||
                                        plan->boons[index].variant != boon.variant)) {
        index++;
    }
    if (index == DND_RIDER_LIMIT) {
        overflow(plan);
    } else if (index == plan->boon_count) {
        boon.feature = plan->feature;
        plan->boons[plan->boon_count++] = boon;
    }
    strike->riders |= DND_BIT(index);
}

turn_set turns_first(turn_set turns, int count)
{
    turn_set first = 0;
    for (; count > 0 && turns; count--) {
        turn_set next = turns & DND_BIT(1) ? DND_BIT(1) : turns & -turns;
        first |= next;
        turns &= ~next;
    }
    return first;
}

int plan_martial_die(const struct plan *plan)
{
    return 4 + 2 * (dnd_cantrip_tier(plan->levels[DND_MONK]) + plan_is_2024(plan));
}
