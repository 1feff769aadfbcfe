/* The plan that every character starts from, and the tools with which rows amend it. */
#include "plan.h"

#include <assert.h>

enum {
    USUAL_SCORE = 16,
    UNREMARKABLE_SCORE = 10,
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

bool plan_has_styles(const struct plan *plan)
{
    const int *levels = plan->levels;
    return levels[DND_FIGHTER] >= 1 || levels[DND_PALADIN] >= 2 || levels[DND_RANGER] >= 2;
}

struct strike *plan_copy(struct plan *plan, const struct strike *strike)
{
    assert(plan->strike_count < STRIKE_LIMIT);
    struct strike *copy = &plan->strikes[plan->strike_count++];
    *copy = *strike;
    return copy;
}

/* Twenty levels cannot earn more riders than a routine holds. */
void plan_carry(struct plan *plan, struct strike *strike, struct extra extra)
{
    if (plan->extra_count == 0 || plan->extras[plan->extra_count - 1].feature != plan->feature) {
        assert(plan->extra_count < DND_RIDER_LIMIT);
        extra.feature = plan->feature;
        plan->extras[plan->extra_count++] = extra;
    }
    strike->riders |= DND_BIT(plan->extra_count - 1);
}

static struct strike *add_strike(struct plan *plan, enum hand hand)
{
    struct strike strike = {
        .slot = hand == HAND_MAIN ? SLOT_ACTION : SLOT_BONUS,
        .hand = hand,
        .on_save = DND_SAVE_NONE,
        .rounds = dnd_rounds_up_to(plan->setting->rounds),
        .attack = {.count = hand == HAND_MAIN, .crit_range = DND_NATURAL_CRIT},
    };
    return plan_copy(plan, &strike);
}

static void add_weapon(struct plan *plan, enum hand hand, const struct dnd_weapon *weapon)
{
    struct strike *strike = add_strike(plan, hand);
    strike->weapon = weapon;
    strike->in_two_hands = strike_has(strike, DND_NEEDS_TWO_HANDS);
    strike->loading = strike_has(strike, DND_LOADING);
    strike->abilities = DND_BIT(weapon->ranged ? DND_DEX : DND_STR);
    if (strike_has(strike, DND_FINESSE)) {
        strike->abilities |= DND_BIT(DND_DEX);
    }
    strike->adds_modifier = hand != HAND_OFF;
    strike->dice = weapon->damage;
    strike->type = weapon->damage_type;
    strike->attack.ranged = weapon->ranged;
}

static void add_cantrip(struct plan *plan, const struct dnd_cantrip *cantrip)
{
    struct strike *strike = add_strike(plan, HAND_MAIN);
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class *class = plan->sheet.classes[index].class;
        if (cantrip->classes & DND_BIT(class->id)) {
            strike->abilities |= DND_BIT(class->cantrip_ability);
        }
    }
    if (!strike->abilities) {
        strike->abilities = DND_BIT(DND_INT) | DND_BIT(DND_WIS) | DND_BIT(DND_CHA);
    }
    int level = plan->sheet.level;
    int tier = 1 + dnd_cantrip_tier(level);
    strike->cantrip = cantrip;
    strike->dice = (struct dnd_dice){cantrip->beams ? 1 : tier, cantrip->sides};
    strike->type = cantrip->damage_type;
    strike->attack.count = cantrip->beams ? tier : 1;
    strike->attack.magical = true;
    strike->attack.origin.is_spell = true;
}

static void read_options(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    uint64_t named = character->feats | (plan_has_styles(plan) ? character->styles : 0);
    for (int option = 0; option < DND_OPTION_COUNT; option++) {
        plan->options[option] = character->flags[option] || (named >> option & 1);
    }
    plan->options[DND_NO_OPTION] = true;
    plan->options[DND_FIRST_ROUND] |= character->flags[DND_SURPRISE];
    plan->options[DND_SMITE] = character->smite.active;
    plan->options[DND_OFF_HAND] = character->off_hand != NULL;
    plan->options[DND_MAGIC_BONUS] = character->magic_bonus > 0;
}

void plan_start(struct plan *plan)
{
    plan->sheet = sheet_of(plan->character);
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class_level *taken = &plan->sheet.classes[index];
        plan->levels[taken->class->id] = taken->level;
        plan->subclasses[taken->class->id] = taken->subclass;
    }
    plan->proficiency = dnd_proficiency(plan->sheet.level);
    read_options(plan);
    if (plan->sheet.cantrip) {
        add_cantrip(plan, plan->sheet.cantrip);
        return;
    }
    add_weapon(plan, HAND_MAIN, plan->sheet.weapon);
    if (plan->character->off_hand) {
        add_weapon(plan, HAND_OFF, plan->character->off_hand);
    }
    add_weapon(plan, HAND_FREE, &dnd_unarmed_strike);
}

static enum dnd_ability best_ability(const struct plan *plan, unsigned allowed)
{
    static const enum dnd_ability usual[] = {DND_CHA, DND_INT, DND_WIS, DND_DEX, DND_STR};
    static const enum dnd_ability barbaric[] = {DND_STR, DND_CHA, DND_INT, DND_WIS, DND_DEX};
    const enum dnd_ability *preferred = plan->levels[DND_BARBARIAN] > 0 ? barbaric : usual;
    const struct dnd_by_ability *scores = &plan->character->abilities;
    enum dnd_ability best = DND_STR;
    int highest = 0;
    for (size_t index = 0; index < COUNT_OF(usual); index++) {
        enum dnd_ability ability = preferred[index];
        int score = scores->given[ability] ? scores->of[ability] : UNREMARKABLE_SCORE;
        if ((allowed & DND_BIT(ability)) && score > highest) {
            best = ability;
            highest = score;
        }
    }
    return best;
}

void plan_choose_abilities(struct plan *plan)
{
    for (size_t index = 0; index < plan->strike_count; index++) {
        plan->strikes[index].ability = best_ability(plan, plan->strikes[index].abilities);
    }
    const struct dnd_by_ability *stated = &plan->character->abilities;
    int improvement = 2 * (plan->sheet.level >= 4) + 2 * (plan->sheet.level >= 8);
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        int assumed = USUAL_SCORE + (ability == plan->strikes[0].ability ? improvement : 0);
        plan->scores[ability] = stated->given[ability] ? stated->of[ability] : assumed;
    }
}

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
    return !strike->cantrip || !strike->cantrip->has_save;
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
