/* One attack from start to end, tick by tick, and the fewest troops that would do. */
#pragma once

#include "reckoner/openfront/attack.h"

enum {
    OPENFRONT_BATTLE_MAX_TICKS = 6000,
    OPENFRONT_BATTLE_MAX_TILES = 1000000,
    OPENFRONT_BATTLE_MAX_TARGET = 100000,
    /* A defender with no more tiles than this is also fought on the other fronts. */
    OPENFRONT_BATTLE_MAX_COMPARED = 100000,
    OPENFRONT_OTHER_FRONTS = 2, /* a quarter as wide, and four times */
};

enum openfront_outcome {
    OPENFRONT_CONQUERED,
    OPENFRONT_TARGET_REACHED,
    OPENFRONT_EXHAUSTED,
    OPENFRONT_LIMIT,
};

struct openfront_battle_query {
    struct openfront_attack attack;
    bool regrowth;
    bool has_target;
    int target_tiles;
    bool wants_series;
    bool has_boat;
    int boat_distance;
};

/* A battle as it stands at the end of a tick. */
struct openfront_battle_point {
    int tick;
    int tiles_taken;
    double attacker_left;
    double defender_left;
};

/* A boat's way to the shore. */
struct openfront_crossing {
    int ticks;
    double defender_troops; /* on landing */
    double retreat_loss;
};

/* How the same attack ends on a front of another width. */
struct openfront_other_front {
    int front_width;
    enum openfront_outcome outcome;
    int tiles_taken;
};

struct openfront_battle {
    enum openfront_outcome outcome;
    struct openfront_battle_point end;
    double attacker_loss;
    double defender_loss;
    bool has_target;
    double least_troops; /* or OPENFRONT_NONE */
    bool has_fronts;
    struct openfront_other_front fronts[OPENFRONT_OTHER_FRONTS];
    bool has_boat;
    struct openfront_crossing boat;
    bool has_gold;
    int64_t conquest_gold;
    struct openfront_battle_point *series;
    size_t series_length;
};

extern const struct choices openfront_outcomes;

/* Plays the battle out, or returns false if the arena or the budget runs out. */
bool openfront_forecast_battle(const struct openfront_ruleset *ruleset,
                               const struct openfront_battle_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_battle *battle);
