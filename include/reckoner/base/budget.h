/*
 * Work, counted in units so that a request gets the same verdict on every machine. A unit stands
 * for about a nanosecond of CPU. A costly step is charged just before it runs.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct budget {
    uint64_t left;
    bool spent;
    bool is_strict; /* others wait for this work, so none of it goes at a discount */
};

/* Takes `units` from the budget, or returns false and leaves it spent for good. */
static inline bool budget_charge(struct budget *budget, uint64_t units)
{
    if (budget->spent || units > budget->left) {
        budget->spent = true;
        return false;
    }
    budget->left -= units;
    return true;
}
