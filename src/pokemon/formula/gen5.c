#include "formula.h"
#include "pokemon/rules/index.h"
#include "pokemon/rules/reading.h"

/* Power and stats are at least 1, and wrap at 16 bits. */
static uint32_t as_term(uint32_t value)
{
    return (uint16_t)MAX(value, 1);
}

static uint32_t damage_before_roll(struct scene *scene, uint32_t power)
{
    bool is_early = scene->battle->generation & GENS(5, 6);
    power = as_term(stage_run(scene, is_early ? &power_gen5_stage : &power_gen7_stage, power));
    power = stage_run(scene, &tera_floor_stage, power);
    uint32_t attack = stage_run(scene, &attack_stat_stage, read_attack(scene));
    attack = as_term(stage_run(scene, &attack_gen5_stage, attack));
    uint32_t defense = stage_run(scene, &defense_stat_stage, read_defense(scene));
    defense = as_term(stage_run(scene, &defense_gen5_stage, defense));

    uint32_t damage =
        level_term(scene->user->set->level) * power * attack / MAX(defense, 1) / 50 + 2;
    record_core(scene, damage, "(2 × level / 5 + 2) × power × attack / defense / 50 + 2");
    return stage_run(scene, &base_gen5_stage, damage);
}

/* Multiplies every roll by a number of 4096ths. A factor of one is skipped, and so cannot wrap. */
static void scale_rolls(const struct scene *scene, uint32_t rolled[ROLL_COUNT], uint32_t factor,
                        const char *label)
{
    if (factor == Q12_ONE) {
        return;
    }
    for (int roll = 0; roll < ROLL_COUNT; roll++) {
        rolled[roll] = times_q12(rolled[roll], factor);
    }
    if (scene->steps && label) {
        steps_add_factor(scene->steps, "final", (double)factor / Q12_ONE, rolled[ROLL_COUNT - 1],
                         "%s", label);
    }
}

void formula_gen5(struct scene *scene, uint32_t power, struct rolls *rolls)
{
    uint32_t damage = damage_before_roll(scene, power);
    uint32_t rolled[ROLL_COUNT];
    const uint32_t *highest = &rolled[ROLL_COUNT - 1];
    for (uint32_t roll = 0; roll < ROLL_COUNT; roll++) {
        rolled[roll] = damage * (LOWEST_ROLL + roll) / 100;
    }
    scale_rolls(scene, rolled, stage_run(scene, &same_type_stage, Q12_ONE), "Same-type bonus");

    /* Gen 5 raises 0 to 1 before the final modifiers, and later generations after them. */
    uint32_t least_before = scene->battle->generation & GEN(5) ? 1 : 0;
    stage_run(scene, &type_and_burn_stage, *highest);
    for (int roll = 0; roll < ROLL_COUNT; roll++) {
        uint32_t typed = times_gathered(scene, rolled[roll]);
        rolled[roll] = MAX(typed, least_before);
    }

    bool is_early = scene->battle->generation & GENS(5, 6);
    stage_run(scene, is_early ? &final_gen5_stage : &final_gen7_stage, *highest);
    scale_rolls(scene, rolled, scene->chain, NULL);
    scale_rolls(scene, rolled, scene->move->is_quartered ? Q12_ONE / 4 : Q12_ONE, "Protect");

    rolls->count = ROLL_COUNT;
    for (int roll = 0; roll < ROLL_COUNT; roll++) {
        rolls->values[roll] = (uint16_t)MAX(rolled[roll], 1 - least_before);
    }
}
