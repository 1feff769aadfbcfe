/* The ticks at which a series is sampled. */
#pragma once

#include <stddef.h>

enum {
    OPENFRONT_SERIES_MAX_POINTS = 200
};

/* Returns the number of points in a series from tick 0 to `last_tick`. */
size_t openfront_series_length(int last_tick);

/* Returns the tick of the point at `index`; no two gaps differ by more than one tick. */
int openfront_series_tick(int last_tick, size_t index);
