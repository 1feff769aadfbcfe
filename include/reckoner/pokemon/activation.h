/* Filling in what a battle cannot lack, and on request what entering the field would set. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/matchup.h"

/* Bit positions. */
enum activation {
    ACTIVATE_MEGA,
    ACTIVATE_WEATHER,
    ACTIVATE_TERRAIN,
    ACTIVATE_BOOSTER_ENERGY, /* which is always done */
    ACTIVATE_INTIMIDATE,
    ACTIVATE_ABILITY,
    ACTIVATE_ORB,
    ACTIVATION_COUNT,
};

/* Copies of a matchup's parts, which can be changed. */
struct lineup {
    struct pokemon pokemon[ROLE_COUNT];
    struct battlefield field;
};

/*
 * Copies `given` into `lineup`, and fills in the keys that were not given: those without which the
 * state could not occur, and those that `activations` covers. Notes each change, and returns the
 * matchup of the copies.
 */
struct matchup activation_apply(const struct matchup *given, unsigned activations,
                                struct lineup *lineup, struct notes *notes, struct arena *arena);

struct assault;

/* Does the same to an assault, in place, for each of its attackers. */
void assault_activate(struct assault *assault, unsigned activations, struct notes *notes,
                      struct arena *arena);

/* Notes what entering the field would set, and the matchup lacks. */
void activation_note_missing(const struct matchup *matchup, struct notes *notes,
                             struct arena *arena);
