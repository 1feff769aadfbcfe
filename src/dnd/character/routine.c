#include "routine.h"

#include <assert.h>

#include "dnd/routine.h"
#include "reckoner/base/text.h"

/* Dice go through their text and the one parser, so the routine is all that its request says. */
static const struct dice_expression *write_dice(struct workspace *work, struct dnd_dice dice,
                                                int bonus, enum dnd_damage_type type)
{
    struct text text = text_make(work->arena);
    text_add_integer(&text, dice.sides > 0 ? dice.count : dice.count + bonus);
    if (dice.sides > 0) {
        text_add_char(&text, 'd');
        text_add_integer(&text, dice.sides);
    }
    if (dice.sides > 0 && bonus != 0) {
        text_add(&text, bonus > 0 ? "+" : "");
        text_add_integer(&text, bonus);
    }
    if (type != DND_UNTYPED) {
        text_add(&text, " [");
        text_add(&text, choice_name(&dnd_damage_type_names, type));
        text_add_char(&text, ']');
    }
    return damage_of(work, text_string(&text));
}

static const char *write_name(struct workspace *work, const struct strike *strike)
{
    const char *name = strike->weapon ? strike->weapon->name : strike->cantrip->name;
    return strike->source ? text_format(work->arena, "%s (%s)", name, strike->source) : name;
}

static struct dnd_attack write_attack(struct workspace *work, const struct plan *plan,
                                      const struct strike *strike)
{
    int modifier = plan_modifier(plan, strike->ability);
    int bonus = strike->damage_bonus;
    if (strike->weapon) {
        bonus += strike->adds_modifier ? modifier : MIN(modifier, 0);
    }
    struct dnd_attack attack = strike->attack;
    attack.name = write_name(work, strike);
    attack.to_hit += plan->proficiency + modifier;
    attack.damage = write_dice(work, strike->dice, bonus, strike->type);
    attack.in_rounds = selection_of(work, strike->rounds, dnd_rounds_up_to(plan->setting->rounds));
    if (strike->blessed) {
        attack.bonus_dice = write_dice(work, (struct dnd_dice){1, 4}, 0, DND_UNTYPED);
    }
    if (strike->crit_dice > 0) {
        struct dnd_dice dice = {strike->crit_dice, strike->dice.sides};
        attack.crit_damage = write_dice(work, dice, 0, DND_UNTYPED);
    }
    return attack;
}

static struct dnd_save write_save(struct workspace *work, const struct plan *plan,
                                  const struct strike *strike)
{
    struct dnd_save save = {
        .name = write_name(work, strike),
        .dc = plan_save_dc(plan, strike),
        .ability = strike->cantrip->save,
        .on_save = strike->on_save,
        .targets = 1,
        .magical = true,
        .count = 1,
        .origin = {.is_spell = true},
    };
    save.damage = write_dice(work, strike->dice, strike->damage_bonus, strike->type);
    save.in_rounds = selection_of(work, strike->rounds, dnd_rounds_up_to(plan->setting->rounds));
    return save;
}

/* `carriers` gains, for each rider, the index of the attack that the strike becomes. */
static void write_strike(struct workspace *work, const struct plan *plan,
                         const struct strike *strike, struct dnd_routine *routine,
                         uint32_t *carriers)
{
    if (!strike_is_attack(plan, strike)) {
        routine->saves[routine->save_count++] = write_save(work, plan, strike);
        return;
    }
    assert(routine->attack_count < DND_ATTACK_LIMIT);
    for (size_t rider = 0; rider < plan->extra_count; rider++) {
        if (strike->riders & DND_BIT(rider)) {
            carriers[rider] |= DND_BIT(routine->attack_count);
        }
    }
    routine->attacks[routine->attack_count++] = write_attack(work, plan, strike);
}

static struct dnd_rider write_rider(struct workspace *work, const struct extra *extra,
                                    uint32_t carriers, size_t attack_count)
{
    struct dnd_rider rider = {
        .name = extra->feature->name,
        .has_per_turn = extra->per_turn > 0,
        .per_turn = extra->per_turn,
        .has_uses = extra->uses > 0,
        .uses = extra->uses,
        .policy = extra->policy,
        .origin = extra->origin,
    };
    rider.damage = write_dice(work, extra->dice, 0, extra->type);
    rider.on = selection_of(work, carriers, DND_BIT(attack_count) - 1);
    return rider;
}

bool plan_write_routine(struct workspace *work, const struct plan *plan,
                        struct dnd_routine *routine)
{
    routine->attacks = workspace_alloc(work, plan->strike_count, sizeof *routine->attacks);
    routine->saves = workspace_alloc(work, plan->strike_count, sizeof *routine->saves);
    routine->riders = workspace_alloc(work, plan->extra_count, sizeof *routine->riders);
    if (work->failed) {
        return false;
    }
    uint32_t carriers[DND_RIDER_LIMIT] = {0};
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        for (size_t index = 0; index < plan->strike_count; index++) {
            const struct strike *strike = &plan->strikes[index];
            if (strike->slot == slot && strike_is_made(strike)) {
                write_strike(work, plan, strike, routine, carriers);
            }
        }
    }
    for (size_t index = 0; index < plan->extra_count; index++) {
        routine->riders[routine->rider_count++] =
            write_rider(work, &plan->extras[index], carriers[index], routine->attack_count);
    }
    return !work->failed;
}
