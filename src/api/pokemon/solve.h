/* The request of /v1/pokemon/solve, and its advice. */
#pragma once

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/pokemon/solver.h"

/* A goal as it is given, with the Pokémon's place empty. */
struct stated_goal {
    struct goal goal;
    struct stance stance;
    unsigned activations;
};

struct solve_request {
    int generation;
    struct regimen regimen; /* without its goals */
    bool has_budget;
    struct stated_goal *goals;
    size_t goal_count;
};

extern const struct schema solve_request_schema;

struct near_miss {
    struct solution solution;
    struct stat_values evs;
    size_t goal_count;
};

/* What would do, where no spread does. */
struct advice {
    const struct nature *tried[NATURE_COUNT];
    size_t tried_count;
    const struct nature *others[NATURE_COUNT];
    size_t other_count;
    bool has_others; /* they could be searched */
    const struct nature *cheapest;
    int lowest_total;
    struct near_miss *nearest;
};

/* Fills the zeroed `advice`; `left_at_start` is what the budget had as the handler began. */
void solve_advise(struct call *call, const struct regimen *regimen, uint64_t left_at_start,
                  struct advice *advice);
