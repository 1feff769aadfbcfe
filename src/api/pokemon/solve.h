/* The request of /v1/pokemon/solve. */
#pragma once

#include "reckoner/pokemon/solver.h"
#include "reckoner/schema/field.h"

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
