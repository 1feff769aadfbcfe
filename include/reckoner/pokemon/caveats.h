/* Notes on what a request left open, and on what a result counts or leaves to luck. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/knockout.h"

/* Notes what bears on the damage: a power that was assumed, an ability that is not on. */
void caveats_of_damage(const struct matchup *matchup, const struct damage_result *result,
                       struct notes *notes, struct arena *arena);

/* The part of that which is about the move's own power and form. */
void caveats_of_power(const struct matchup *matchup, const struct damage_result *result,
                      struct notes *notes, struct arena *arena);

/* The part that is about an `abilityOn` that may have been forgotten. */
void caveats_of_switches(const struct matchup *matchup, const struct damage_result *result,
                         struct notes *notes, struct arena *arena);

/* Notes what a KO counted and the standard calculator does not, and what it leaves out. */
void caveats_of_knockout(const struct matchup *matchup, const struct damage_result *result,
                         const struct knockout *knockout, struct notes *notes, struct arena *arena);

/* Notes a move that is taken to be used again, though it can be used only once. */
void caveats_of_repeating(const struct damage_result *result, struct notes *notes,
                          struct arena *arena);

/* How long a fight goes on, and with what luck. */
struct extent {
    bool has_later_turn;
    bool has_later_hit;
    bool can_crit;
};

/* Notes the luck, the switches and the harm to the attacker that a fight leaves out. */
void caveats_of_omissions(const struct damage_result *result, struct extent extent,
                          struct notes *notes, struct arena *arena);

/* Notes all that bears on an assault's odds. */
void caveats_of_assault(const struct assault *assault, struct notes *notes, struct arena *arena);
