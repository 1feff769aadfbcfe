/* Whether a goal is met, worked out once for each set of the stats on which it depends. */
#pragma once

#include "reckoner/pokemon/solver.h"
#include "regions.h"

/* What the trials of all goals share. */
struct trial_ground {
    struct arena *arena;
    struct budget *budget;
    struct forecast *forecast;
    int step; /* in EVs */
    /* Bounds of each stat, over every nature and spread. */
    int lowest[STAT_COUNT];
    int highest[STAT_COUNT];
    bool failed;
    bool is_stale; /* a goal read one more stat, so the search must start over */
};

struct trial {
    struct goal goal;
    struct ranking ranking;
    unsigned stats;            /* that it is known to depend on, a bit each; never HP */
    void *records[STAT_COUNT]; /* by `highest_stat`: a tree with a level for each of those */
    uint8_t highest_stat;      /* in the region that is being searched, if it has a ranking */
};

/* A nature and spread but for HP, with the stats that they give. */
struct build {
    const struct nature *nature;
    int evs[STAT_COUNT];
    int stats[STAT_COUNT];
};

/* Sets up a zeroed trial. */
void trial_start(struct trial *trial, const struct goal *goal);

/* Returns those of the `wanted` steps of HP at which a build meets the goal. */
hp_steps trial_passes(struct trial_ground *ground, struct trial *trial, const struct build *build,
                      hp_steps wanted);

/* Returns how a build does, with its own HP EVs. */
struct attainment trial_measure(struct trial_ground *ground, struct trial *trial,
                                const struct build *build);
