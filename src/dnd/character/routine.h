/* Writes a finished plan out as a routine, just as a request would state it. */
#pragma once

#include "plan.h"

/* Returns dice and a bonus as damage of a type, or NULL with the work failed. */
const struct dice_expression *write_dice(struct workspace *work, struct dnd_dice dice, int bonus,
                                         enum dnd_damage_type type);

/* Fills the zeroed `routine` with the character's own entries; false means that the work failed. */
bool plan_write_routine(const struct plan *plan, struct dnd_routine *routine);

/* Appends the character's `extras`, scaled to its level, to a routine of its own entries. */
void plan_add_extras(const struct plan *plan, struct dnd_routine *routine);
