/* A player as the game's screen shows them: the keys, and the tiles and cities that follow. */
#pragma once

#include "fields.h"

/* To INLINE over a side: all its keys but `troops`. Over a world: `map` and `compact`. */
extern const struct schema openfront_side_schema;
extern const struct schema openfront_world_schema;

/* In a reply, over a player: `tiles` and `cityLevels`. */
extern const struct schema openfront_size_schema;

#define HOME_TROOPS_FIELD(type, member)                                        \
    INT(type, member, "troops", .required = true, .max = OPENFRONT_MAX_TROOPS, \
        .doc = "Troops at home.")

/* Where a side stands in its request. */
struct standing {
    const char *path; /* to its keys, such as "defender/" */
    const struct openfront_world *world;
    double fallout_ratio;
    bool is_attacker; /* whose size may be left out, and whose troops say nothing of its cities */
};

/* For a request's `finish`, on every side first: a side from the screen sets the default unit. */
void openfront_choose_units(struct decoder *decoder, struct openfront_basis *basis,
                            const struct openfront_side *side);

/* For a request's `finish`: gives the side's player internal troops, tiles and city levels. */
void openfront_complete_side(struct decoder *decoder, struct openfront_side *side,
                             struct standing standing);
