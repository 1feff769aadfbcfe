/* Where the conventional answer would mislead. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/knockout.h"

/* Notes what the damage leaves out: a power that is not known, an ability that is not on. */
void caveats_of_damage(const struct matchup *matchup, const struct damage_result *result,
                       struct notes *notes, struct arena *arena);

/* The part of that which is about the move's own power. */
void caveats_of_power(const struct matchup *matchup, const struct damage_result *result,
                      struct notes *notes, struct arena *arena);

/* The part that is about a switch that may have been forgotten: `useMax`, `abilityOn`. */
void caveats_of_switches(const struct matchup *matchup, const struct damage_result *result,
                         struct notes *notes, struct arena *arena);

/* Notes what the KO estimate leaves out: a Focus Sash, a berry, a next turn that differs. */
void caveats_of_knockout(const struct damage_result *result, const struct knockout *knockout,
                         struct notes *notes, struct arena *arena);
