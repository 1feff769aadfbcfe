/* The actions by which a row changes the defender's HP. They need the scene's `hp_changes`. */
#pragma once

#include "conditions.h"

/* Triggers, as in `struct hp_changes`. */
enum {
    AT_HALF = 2,
    AT_QUARTER = 4,
};

/* The defender loses, or gains, its maximum HP over `divisor`. */
#define LOSE(divisor) RECKON(lose_share, divisor)
#define GAIN(divisor) RECKON(gain_share, divisor)

/* The actions behind LOSE and GAIN. */
void lose_share(struct scene *scene);
void gain_share(struct scene *scene);

/* Returns a change by a share of the defender's maximum HP. */
static inline struct hp_change share_of_hp(int numerator, int denominator)
{
    return (struct hp_change){
        .numerator = (uint8_t)numerator, .denominator = (uint8_t)denominator, .times = 1};
}

/* Records a change under the label of the row that is firing. An attacker's HP never changes. */
void record_change(struct scene *scene, struct hp_change change);

/* Records a loss, unless Magic Guard prevents it. */
void scene_hurt(struct scene *scene, struct hp_change change);

/* Records a gain, unless healing is blocked. */
void scene_heal(struct scene *scene, struct hp_change change);
