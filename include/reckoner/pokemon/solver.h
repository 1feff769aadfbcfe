/* The cheapest nature and spread of EVs that meet several goals. */
#pragma once

#include "reckoner/pokemon/odds.h"
#include "reckoner/pokemon/training.h"

enum {
    GOALS_MAX = 8,
};

enum goal_kind {
    GOAL_SURVIVE,
    GOAL_KO,
    GOAL_OUTSPEED,
};

struct goal {
    uint8_t kind;
    /* With the Pokémon in its place, as it stands. One to outspeed is the defender. */
    struct assault assault;
    double chance;
    int slack; /* Speed by which one to outspeed may fall short, for a near miss */
};

struct regimen {
    const struct dex *dex;
    struct pokemon pokemon; /* its EVs are minimums, each on a step */
    const struct nature *natures[NATURE_COUNT];
    size_t nature_count;
    int budget; /* no less than the minimums */
    const struct goal *goals;
    size_t goal_count;
};

/* How a spread does at one goal. */
struct attainment {
    uint8_t kind;
    double chance;
    int speed;
    int target_speed;
};

struct solution {
    bool is_feasible;
    struct pokemon pokemon; /* with the nature and EVs found */
    int total;
    struct attainment attainments[GOALS_MAX];
    int conflict[GOALS_MAX]; /* if there is no spread: the fewest goals that cannot all be met */
    size_t conflict_count;
};

/* Returns the place of the Pokémon in a goal. */
struct pokemon *goal_trainee(struct goal *goal);

/* Fills the zeroed `solution` with the answer of a full search. */
enum search_outcome solve_spread(const struct regimen *regimen, struct arena *arena,
                                 struct budget *budget, struct solution *solution);

/* The same, but it looks for no `conflict`. */
enum search_outcome solve_cheapest(const struct regimen *regimen, struct arena *arena,
                                   struct budget *budget, struct solution *solution);

/* Fills in, for each of the regimen's natures, the lowest total that meets every goal, or -1. */
enum search_outcome solve_each_nature(const struct regimen *regimen, struct arena *arena,
                                      struct budget *budget, int totals[NATURE_COUNT]);

/*
 * Fills the zeroed `miss` for goals that no spread meets. It meets each goal that it can beside the
 * earlier ones, and comes as near as it then can to the first of the rest (near_miss.c).
 */
enum search_outcome solve_nearly(const struct regimen *regimen, struct arena *arena,
                                 struct budget *budget, struct solution *miss);
