#include "reckoner/openfront/series.h"

static int divide_rounding_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/* As many as a whole stride gives, so that a round span such as 600 ticks has round gaps. */
static int gap_count(int last_tick)
{
    int stride = divide_rounding_up(last_tick, OPENFRONT_SERIES_MAX_POINTS - 1);
    return stride == 0 ? 0 : divide_rounding_up(last_tick, stride);
}

size_t openfront_series_length(int last_tick)
{
    return (size_t)gap_count(last_tick) + 1;
}

int openfront_series_tick(int last_tick, size_t index)
{
    int gaps = gap_count(last_tick);
    return gaps == 0 ? 0 : ((int)index * last_tick + gaps / 2) / gaps;
}
