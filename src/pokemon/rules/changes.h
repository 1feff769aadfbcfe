/* The actions by which a row changes a stage, or a type. */
#pragma once

#include "conditions.h"

/* A stat and a change of its stage, as one argument. */
#define STEP(stat, change) ((stat) + STAGED_STAT_COUNT * ((change) + 2 * STAGE_MAX))
#define USER_GAINS(stat, change) DO_WITH(change_user_stage, STEP(STAT_##stat, change))
#define TARGET_GAINS(stat, change) DO_WITH(change_target_stage, STEP(STAT_##stat, change))

static inline enum battle_stat stat_of_step(const struct scene *scene)
{
    return argument(scene) % STAGED_STAT_COUNT;
}

static inline int change_of_step(const struct scene *scene)
{
    return argument(scene) / STAGED_STAT_COUNT - 2 * STAGE_MAX;
}

static inline void change_user_stage(struct scene *scene)
{
    battle_change_stage(scene->battle, scene->user->role, stat_of_step(scene),
                        change_of_step(scene));
}

static inline void change_target_stage(struct scene *scene)
{
    battle_change_stage(scene->battle, scene->target->role, stat_of_step(scene),
                        change_of_step(scene));
}

static inline void change_color(struct scene *scene)
{
    fighter_become(scene->target, scene->move->type);
}

/* Gives the attacker in place the stages that its move has for its user. */
static inline void gain_own_stages(struct scene *scene)
{
    const int8_t *stages = scene->move->record->user_stages;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat]) {
            battle_change_stage(scene->battle, ATTACKER, stat, stages[stat]);
        }
    }
}

/* Gives one side or the other the stages that the move has for its target. */
static inline void impose_stages(struct scene *scene, enum role role)
{
    const int8_t *stages = scene->move->record->target_stages;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat] < 0) {
            battle_inflict_drop(scene->battle, role, stat, -stages[stat]);
        } else if (stages[stat] > 0) {
            battle_change_stage(scene->battle, role, stat, stages[stat]);
        }
    }
}
