/* Giving a status, and curing one. */
#pragma once

#include "conditions.h"

/* Gives the scene's target a status, unless something keeps it off. */
void scene_afflict(struct scene *scene, enum ailment status, const struct fighter *source);

/* An action that cures the target's status. */
void scene_cure(struct scene *scene);

/* The same, if its status is the argument. Poison stands for both kinds. */
void cure_only(struct scene *scene);
