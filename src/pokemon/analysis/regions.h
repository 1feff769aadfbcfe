/*
 * `"boostedStat":"auto"` ties all five stats together, but only through which is the highest. So
 * the spreads are cut into regions within which that is settled, and each is searched as usual.
 */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/training.h"

enum {
    RANKINGS_MAX = 8
};

/* How one goal or observation compares the Pokémon's stats. Zeroed, it does not. */
struct ranking {
    bool is_auto;
    uint8_t places[STAT_COUNT]; /* where Power Trick and Wonder Room have put each stat */
    int8_t stages[STAT_COUNT];  /* by place */
};

/* The spreads with each stat from its `first` step to its `last`. */
struct region {
    uint8_t first[STAT_COUNT];
    uint8_t last[STAT_COUNT];
    uint8_t highest[RANKINGS_MAX]; /* the place that each ranking picks throughout, or 0 */
};

struct survey {
    struct ranking rankings[RANKINGS_MAX];
    int (*stats)[EV_STEPS_MAX]; /* by stat and step */
    struct budget *budget;
    bool (*visit)(void *context, const struct region *region); /* false ends the survey */
    void *context;
};

/* Returns how a matchup ranks the stats of the Pokémon in `role`. */
struct ranking ranking_of(const struct matchup *matchup, enum role role);

/* Visits regions that make up `whole` with no overlap; false if a visit or the budget ends it. */
bool survey_regions(const struct survey *survey, const struct region *whole);
