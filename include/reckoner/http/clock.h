/* Time for deadlines and durations, in nanoseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND UINT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

/* Returns the time of a clock that never steps. */
static inline uint64_t clock_now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * SECOND + (uint64_t)time.tv_nsec;
}

/* Sleeps for `duration`. */
static inline void clock_sleep(uint64_t duration)
{
    struct timespec time = {(time_t)(duration / SECOND), (long)(duration % SECOND)};
    nanosleep(&time, NULL);
}
