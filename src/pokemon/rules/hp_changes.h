/* The actions by which a row changes the defender's HP. They need the scene's `hp_changes`. */
#pragma once

#include "conditions.h"

/* The defender loses, or gains, its maximum HP over `divisor`. */
#define LOSE(divisor) DO_WITH(lose_share, divisor)
#define GAIN(divisor) DO_WITH(gain_share, divisor)

/* The actions behind LOSE and GAIN. */
void lose_share(struct scene *scene);
void gain_share(struct scene *scene);

/* Returns a change by a share of the defender's maximum HP. */
struct hp_change share_of_hp(const struct scene *scene, int numerator, int denominator);

/* Records a change under the label of the row that is firing. */
void record_change(struct scene *scene, struct hp_change change);

/* Records a loss, unless Magic Guard prevents it. */
void hurt(struct scene *scene, struct hp_change change);

/* Records a gain, unless healing is blocked. */
void heal(struct scene *scene, struct hp_change change);

/* Tells whether the move in use keeps its target from healing. */
bool blocks_healing(const struct scene *scene);
