/* Gold: the steady income, trains and trade ships. */
#pragma once

#include "reckoner/openfront/troops.h"

/* Whose station a train stops at. */
enum openfront_relation {
    OPENFRONT_SELF,
    OPENFRONT_TEAM,
    OPENFRONT_ALLY,
    OPENFRONT_OTHER,
};

struct openfront_train {
    enum openfront_relation relation;
    int cities_visited;
    int factories; /* their levels */
    int train_units;
};

struct openfront_trade_ship {
    int distance;
    int ships;
    int rejections;
    int port_level;
    int port_levels; /* of all the owner's ports; 0 gives no boost */
};

struct openfront_income_query {
    enum openfront_player_type type;
    double gold_multiplier;
    int ticks;
    bool has_train;
    struct openfront_train train;
    bool has_trade_ship;
    struct openfront_trade_ship trade_ship;
    bool wants_series;
};

struct openfront_train_income {
    int64_t gold;
    int64_t spawn_rate;
    double spawn_chance;
};

struct openfront_trade_ship_income {
    int64_t gold;
    int64_t spawn_rate;
    bool is_capped;
    double spawn_chance;
    double mean_ticks_between; /* or OPENFRONT_NONE */
};

struct openfront_gold_point {
    int tick;
    int64_t gold;
};

struct openfront_income {
    int64_t gold_per_tick;
    int64_t gold;
    bool has_train;
    struct openfront_train_income train;
    bool has_trade_ship;
    struct openfront_trade_ship_income trade_ship;
    struct openfront_gold_point *series;
    size_t series_length;
};

extern const struct choices openfront_relations;

/* Returns a player's steady gold a tick. */
int64_t openfront_steady_gold(const struct openfront_constants *constants,
                              enum openfront_player_type type, double multiplier);

/* Returns what a train's stop pays, and the odds of a train. */
struct openfront_train_income openfront_train_income(const struct openfront_ruleset *ruleset,
                                                     const struct openfront_train *train,
                                                     double multiplier);

/* Returns what a voyage pays, and how often a port sends a ship; unless the budget runs out. */
struct openfront_trade_ship_income openfront_ship_income(const struct openfront_ruleset *ruleset,
                                                         const struct openfront_trade_ship *ship,
                                                         double multiplier, struct budget *budget);

/* Forecasts a player's gold, or returns false if the arena or the budget runs out. */
bool openfront_forecast_income(const struct openfront_ruleset *ruleset,
                               const struct openfront_income_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_income *income);
