#include "formula.h"
#include "pokemon/rules/index.h"
#include "pokemon/rules/reading.h"

void formula_gen3(struct scene *scene, uint32_t power, struct rolls *rolls)
{
    power = stage_run(scene, &power_gen3_stage, power);
    uint32_t attack = stage_run(scene, &attack_gen3_stage, read_attack(scene));
    attack = stage_run(scene, &attack_stat_stage, attack);
    uint32_t defense = stage_run(scene, &defense_gen3_stage, read_defense(scene));
    defense = stage_run(scene, &defense_stat_stage, defense);

    uint32_t damage = level_term(scene->user->set->level) * power * attack / MAX(defense, 1) / 50;
    record_core(scene, damage, "(2 × level / 5 + 2) × power × attack / defense / 50");
    damage = stage_run(scene, &base_gen3_stage, damage);

    rolls->count = ROLL_COUNT;
    for (int roll = 0; roll < ROLL_COUNT; roll++) {
        rolls->values[roll] = MAX(damage * (LOWEST_ROLL + roll) / 100, 1);
    }
}
