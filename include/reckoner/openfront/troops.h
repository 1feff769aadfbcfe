/* The troop cap and growth. Here and in every core, troops are internal, not as on the screen. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/openfront/ruleset.h"

enum openfront_player_type {
    OPENFRONT_HUMAN,
    OPENFRONT_NATION,
    OPENFRONT_BOT,
};

enum openfront_difficulty {
    OPENFRONT_EASY,
    OPENFRONT_MEDIUM,
    OPENFRONT_HARD,
    OPENFRONT_IMPOSSIBLE,
};

struct openfront_player {
    int troops;
    int tiles;
    int city_levels;
    enum openfront_player_type type;
    enum openfront_difficulty difficulty; /* of a nation */
};

struct openfront_growth_query {
    struct openfront_player player;
    int ticks;
    bool has_target;
    int target_troops;
    bool wants_series;
};

struct openfront_best_growth {
    double troops;
    double ratio;
    double growth_per_tick;
};

struct openfront_troops_point {
    int tick;
    double troops;
};

struct openfront_growth {
    double max_troops;
    double ratio;
    double growth_per_tick;
    struct openfront_best_growth best;
    double projected;
    bool has_target;
    int ticks_to_target; /* or OPENFRONT_NONE */
    struct openfront_troops_point *series;
    size_t series_length;
};

extern const struct choices openfront_player_types;
extern const struct choices openfront_difficulties;

/* Returns the troops with which a player of this type and difficulty starts. */
int openfront_start_troops(const struct openfront_constants *constants,
                           const struct openfront_player *player);

/* Returns the player's troop cap, were they to hold `tiles`. */
double openfront_troop_cap(const struct openfront_constants *constants,
                           const struct openfront_player *player, int tiles);

/* Returns what `troops` become in one tick under `cap`: a whole number, and never below 0. */
double openfront_growth_step(const struct openfront_constants *constants,
                             const struct openfront_player *player, double cap, double troops);

/* Forecasts a player's troops, or returns false if the arena or the budget runs out. */
bool openfront_forecast_growth(const struct openfront_constants *constants,
                               const struct openfront_growth_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_growth *growth);
