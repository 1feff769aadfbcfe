/* A bomb's path from silo to target. */
#pragma once

#include <math.h>

#include "reckoner/openfront/nuke.h"

struct flight {
    int ticks; /* at least 1 */
    /* One a tick from 0, and then the target, at `ticks`. */
    struct openfront_flight_point *points;
};

/* Returns the straight distance from a tile to a point. */
static inline double distance_to(struct openfront_place place, double x, double y)
{
    return sqrt((x - place.x) * (x - place.x) + (y - place.y) * (y - place.y));
}

/* Returns the distance from a tile to a point along the grid. */
static inline double manhattan_to(struct openfront_place place, double x, double y)
{
    return fabs(x - place.x) + fabs(y - place.y);
}

/* Traces a launch that has a silo, or returns false if the arena or the budget runs out. */
bool flight_trace(const struct openfront_constants *constants,
                  const struct openfront_launch *launch, struct arena *arena, struct budget *budget,
                  struct flight *flight);
