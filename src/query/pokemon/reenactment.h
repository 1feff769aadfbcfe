/* A hit of a replay, in the words of a typed line. */
#pragma once

#include "reckoner/pokemon/replay.h"

/* Each says more than the one before. */
enum wording {
    WORDING_BRIEF, /* only the stats that the damage read */
    WORDING_WITH_POWER,
    WORDING_WHOLE,
    WORDING_COUNT,
};

/* Returns a line for a hit. It may not give the hit's range, as words cannot say every state. */
const char *reenactment_line(const struct reenactment *reenactment, const struct dex *dex,
                             enum wording wording, struct arena *arena);
