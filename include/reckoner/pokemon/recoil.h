/* What a move costs its user, and gives back. */
#pragma once

#include "reckoner/pokemon/damage.h"

/* HP that the attacker loses or regains, whatever it has left or lacks. */
struct hp_range {
    int min;
    int max;
    const char *text; /* NULL if there is none */
};

/* Returns what the attacker loses to recoil, to Liquid Ooze, or to a crash if it misses. */
struct hp_range damage_recoil(const struct damage_result *result, struct arena *arena);

/* Returns what it regains. */
struct hp_range damage_recovery(const struct damage_result *result, struct arena *arena);
