/* What it takes to capture one tile. */
#pragma once

#include "reckoner/base/steps.h"
#include "reckoner/openfront/troops.h"

enum openfront_terrain {
    OPENFRONT_PLAINS,
    OPENFRONT_HIGHLAND,
    OPENFRONT_MOUNTAIN,
    OPENFRONT_TERRAIN_COUNT,
};

/* How much of a front is of each terrain; the sum is positive. */
struct openfront_terrain_mix {
    double weights[OPENFRONT_TERRAIN_COUNT];
};

enum {
    OPENFRONT_MAX_FRONT_WIDTH = 10000
};

struct openfront_defender {
    struct openfront_player player; /* with the troops at home */
    bool is_traitor;
    bool has_gold;
    int64_t gold;
};

struct openfront_attack {
    struct openfront_player attacker; /* with the troops sent, at least 1 */
    bool has_defender;                /* or the land is neutral */
    struct openfront_defender defender;
    struct openfront_terrain_mix terrain;
    bool has_defense_post;
    bool has_fallout;
    double fallout_ratio;
    int front_width;
};

/* How the two countries' sizes change the attacker's loss and a tile's cost. */
struct openfront_size_factors {
    double large_defender;
    double large_attacker_loss;
    double large_attacker_cost;
};

struct openfront_tile {
    double attacker_loss;
    double defender_loss;
    double tile_cost;
    double tick_budget;
    double tiles_per_tick;
    struct openfront_size_factors factors;
    bool is_one_terrain; /* only then do the next two mean anything */
    double base_loss;
    double base_cost;
};

extern const struct choices openfront_terrains;

/* Returns the first tile of an attack, with the working in `steps`, which may be NULL. */
struct openfront_tile openfront_attack_tile(const struct openfront_ruleset *ruleset,
                                            const struct openfront_attack *attack,
                                            struct steps *steps);
