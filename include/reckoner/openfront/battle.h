/* One attack from start to end, tick by tick, and the fewest troops that would do. */
#pragma once

#include "reckoner/openfront/attack.h"

enum {
    OPENFRONT_BATTLE_MAX_TICKS = 6000,
    OPENFRONT_BATTLE_MAX_TILES = 1000000,
    OPENFRONT_BATTLE_MAX_TARGET = 100000,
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
};

/* A battle as it stands at the end of a tick. */
struct openfront_battle_point {
    int tick;
    int tiles_taken;
    double attacker_left;
    double defender_left;
};

struct openfront_battle {
    enum openfront_outcome outcome;
    struct openfront_battle_point end;
    double attacker_loss;
    double defender_loss;
    bool has_target;
    double least_troops; /* or OPENFRONT_NONE */
    struct openfront_battle_point *series;
    size_t series_length;
};

extern const struct choices openfront_outcomes;

/* Plays the battle out, or returns false if the arena or the budget runs out. */
bool openfront_forecast_battle(const struct openfront_ruleset *ruleset,
                               const struct openfront_battle_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_battle *battle);
