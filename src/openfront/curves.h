/* The shapes that the game's formulas share. */
#pragma once

#include <math.h>

#include "reckoner/base/macros.h"

/* Returns `value` held within `least` and `greatest`; the latter wins if they cross. */
static inline double clamp(double value, double least, double greatest)
{
    double raised = MAX(value, least);
    return MIN(raised, greatest);
}

/* Rises from 0 to 1, and is a half at `midpoint`. */
static inline double sigmoid(double value, double steepness, double midpoint)
{
    return 1 / (1 + exp(-steepness * (value - midpoint)));
}

/* Falls from 1 to 0, and is a half at `midpoint`; its odds halve with every `width`. */
static inline double falloff(double value, double width, double midpoint)
{
    return 1 - sigmoid(value, log(2) / width, midpoint);
}
