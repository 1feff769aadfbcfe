/* One fight of an encounter, from initiative until a side is down. */
#pragma once

#include "line.h"

struct skirmish {
    struct almanac almanac;
    struct state *start;
    struct line lines[DND_SIDE_COUNT];
    int area_targets;
    uint64_t luck;
    uint64_t units; /* of work in this fight */
    int round;
};

/* Lines a muster's creatures up, or returns NULL with the work failed. */
struct skirmish *skirmish_make(struct workspace *work, const struct muster *muster);

/*
 * Plays the next fight, and leaves the lines and `round` as they were at its end. False means that
 * the work has failed.
 */
bool skirmish_play(struct skirmish *skirmish);
