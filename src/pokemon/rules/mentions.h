/* What the description names when a stage changes between hits. */
#pragma once

#include "changes.h"

static inline bool bends_stages(const struct fighter *fighter)
{
    return fighter->ability == ABILITY_CONTRARY || fighter->ability == ABILITY_SIMPLE;
}

/* Names `cause` for a change of the target's defences, or the Unaware that makes it moot. */
static inline void mention_defense(const struct scene *scene, unsigned cause)
{
    unsigned says = cause | (bends_stages(scene->target) ? SAY_DEF_ABILITY : 0);
    scene_mention(scene, scene->user->ability == ABILITY_UNAWARE ? SAY_ATK_ABILITY : says);
}

/* An action: the move's own stages, with the Contrary or Simple that bends a drop of its stat. */
static inline void pay_with_stages(struct scene *scene)
{
    const int8_t *stages = scene->move->record->user_stages;
    if (stages[physical(scene) ? STAT_ATK : STAT_SPA] < 0 && bends_stages(scene->user)) {
        scene_mention(scene, SAY_ATK_ABILITY);
    }
    gain_own_stages(scene);
}
