/* Reading the attacking and the defending stat of a hit. */
#pragma once

#include "rule.h"

/* Return the stat, before its stage, and leave that stage in the scene for the rules. */
uint32_t read_attack(struct scene *scene);
uint32_t read_defense(struct scene *scene);

/* Returns twice a stage, within the limits of one. */
static inline int doubled_stage(int stage)
{
    return CLAMP(2 * stage, -STAGE_MAX, STAGE_MAX);
}

/* Returns a stage as it counts, which gen 4's Simple doubles. */
static inline int read_stage(const struct scene *scene, const struct fighter *fighter,
                             enum battle_stat stat)
{
    bool is_doubled = fighter->ability == ABILITY_SIMPLE && (scene->battle->generation & GEN(4));
    return is_doubled ? doubled_stage(fighter->stages[stat]) : fighter->stages[stat];
}

/* Applies the stage that is being read, and names it if this is the first hit. */
void apply_stage(struct scene *scene);

/* The same for gen 4's Simple, which doubles a stage only as it is read. */
void apply_doubled_stage(struct scene *scene);

/* Names the stage that is being read, if this is the first hit. */
void mention_stage(struct scene *scene);

/* Has the stage that is being read count as 0. */
void ignore_stage(struct scene *scene);

/* Tells whether the stage that is being read is other than 0. */
bool has_stage(const struct scene *scene);
