/*
 * Exact distributions over the integers, as immutable values in an arena. Chances are only ever
 * multiplied and added, so none goes negative and small ones keep their relative precision.
 */
#pragma once

#include "reckoner/base/arena.h"
#include "reckoner/base/budget.h"

enum {
    /* The most by which a distribution's greatest value may exceed its least. */
    DISTRIBUTION_SPAN_LIMIT = 100000
};

/*
 * `pmf[i]` is the chance of `min + i`. Both ends are possible values, even where their chance has
 * underflowed. The chances may sum to less than 1, for one branch of a mixture. A zeroed
 * distribution is empty: it is what every operation gives once its workspace has failed.
 */
struct distribution {
    int64_t min;
    size_t count;
    const double *pmf;
};

/* What operations draw on. Set `arena` and `budget`; a failure stays set. */
struct workspace {
    struct arena *arena;
    struct budget *budget;
    bool failed;
    bool too_wide; /* it failed on DISTRIBUTION_SPAN_LIMIT */
};

struct distribution_summary {
    int64_t min;
    int64_t max;
    double mean;
    double std_dev;
    int64_t p10, p25, p50, p75, p90;
    const double *pmf;
    size_t count;
};

/* A function of a value that never falls as the value rises. */
typedef int64_t rising_function(int64_t value, const void *context);

/* Charges the budget, and tells whether the work may go on. */
bool workspace_charge(struct workspace *work, uint64_t units);

/* Returns `count` zeroed elements, or NULL after failing the workspace. */
void *workspace_alloc(struct workspace *work, size_t count, size_t size);

/* Tells whether `min` to `max` is within the span limit, and fails the workspace if not. */
bool workspace_admits(struct workspace *work, int64_t min, int64_t max);

/*
 * Has this thread round subnormal results to 0, until underflow_end is given what this returns.
 * Some processors take a hundred times longer over them, which no budget could foresee.
 */
unsigned underflow_begin(void);
void underflow_end(unsigned saved);

/* Returns the greatest possible value. */
static inline int64_t distribution_max(struct distribution of)
{
    return of.min + (int64_t)of.count - 1;
}

/* Returns the distribution of a value that is certain. */
struct distribution distribution_point(int64_t value);

/* Makes `*made` span `min` to `max`, and returns its zeroed chances to be filled, or NULL. */
double *distribution_make(struct workspace *work, int64_t min, int64_t max,
                          struct distribution *made);

/* Returns `of` without the chances of 0 at its ends. */
struct distribution distribution_trim(struct distribution of);

/* Returns the branch of `of` whose values are from `low` to `high`; it may be empty. */
struct distribution distribution_between(struct distribution of, int64_t low, int64_t high);

/* Adds `weight` times each of `count` chances to those at `out`. */
void chances_add_scaled(double *out, const double *chances, size_t count, double weight);

/* Adds `weight` times the chances of a sum to `out`, which starts at the least sum. */
void distribution_add_into(struct workspace *work, double *out, struct distribution left,
                           struct distribution right, double weight);

/* Returns the sum of two independent values. */
struct distribution distribution_add(struct workspace *work, struct distribution left,
                                     struct distribution right);

/* Returns the sum of `times` independent values. */
struct distribution distribution_repeat(struct workspace *work, struct distribution of, int times);

/* Returns `mixture`, which may be empty, with `branch` added to it at `weight`. */
struct distribution distribution_mix(struct workspace *work, struct distribution mixture,
                                     struct distribution branch, double weight);

/* Returns the distribution of minus the value. */
struct distribution distribution_negate(struct workspace *work, struct distribution of);

/* Returns the distribution of a function of the value. */
struct distribution distribution_map(struct workspace *work, struct distribution of,
                                     rising_function *function, const void *context);

/* Returns the higher of two independent values. */
struct distribution distribution_best_of_two(struct workspace *work, struct distribution of);

/* Returns the mean of a whole distribution. */
double distribution_mean(struct distribution of);

/* Returns the chance of a branch: the sum of its chances. */
double distribution_weight(struct distribution of);

/* Returns the chance of `value` or more, in a whole distribution. */
double distribution_at_least(struct distribution of, int64_t value);

/* Returns the figures by which a reply describes a whole distribution. */
struct distribution_summary distribution_summarise(struct distribution of);
