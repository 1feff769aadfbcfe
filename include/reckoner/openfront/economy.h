/* A player's whole income, and which port or factory to buy next. */
#pragma once

#include "reckoner/openfront/cost.h"
#include "reckoner/openfront/income.h"

enum {
    OPENFRONT_MAX_BUILDINGS = 100,
    OPENFRONT_MAX_STOPS = 100,
};

enum openfront_investment {
    OPENFRONT_BUY_NOTHING,
    OPENFRONT_BUY_PORT,
    OPENFRONT_BUY_PORT_LEVEL,
    OPENFRONT_BUY_FACTORY,
    OPENFRONT_BUY_FACTORY_LEVEL,
    OPENFRONT_MAX_OPTIONS = OPENFRONT_BUY_FACTORY_LEVEL,
};

/* A player's ports, or factories. */
struct openfront_buildings {
    int levels[OPENFRONT_MAX_BUILDINGS];
    size_t count;
};

struct openfront_economy_query {
    int64_t gold;
    struct openfront_buildings ports;
    struct openfront_buildings factories;
    double gold_multiplier;
    int ticks;
    bool has_coast;
    int distance;
    int ships;
    double incoming; /* ships to each port level, for each that a plain level 1 port sends */
    int stops;
    enum openfront_relation relation;
    int train_units;
    bool has_goal;
    enum openfront_unit goal_unit;
    int goal_owned;
};

/* Gold a tick. */
struct openfront_earnings {
    double workers;
    double ports;
    double factories;
};

struct openfront_saving {
    int64_t price;
    double ticks; /* whole, until the gold is there; or OPENFRONT_NONE */
};

struct openfront_option {
    enum openfront_investment buy;
    struct openfront_saving saving;
    int delay; /* from buying it to its first gold */
    double gain_per_tick;
    double payback_ticks; /* or OPENFRONT_NONE */
    double profit;
};

struct openfront_economy {
    struct openfront_earnings income;
    double gold_per_tick;
    double gold_per_second;
    bool are_ships_capped;
    struct openfront_saving next; /* for a port */
    bool has_goal;
    struct openfront_saving goal;
    struct openfront_option options[OPENFRONT_MAX_OPTIONS];
    size_t option_count;
    enum openfront_investment best;
};

extern const struct choices openfront_investments;

/* Weighs each purchase, or returns false if the budget runs out. */
bool openfront_plan_economy(const struct openfront_ruleset *ruleset,
                            const struct openfront_economy_query *query, struct budget *budget,
                            struct openfront_economy *economy);

/* Returns the gold held at `tick` by a player who buys `option` at the first chance; NULL saves. */
double openfront_gold_at(const struct openfront_economy_query *query,
                         const struct openfront_economy *economy,
                         const struct openfront_option *option, double tick);
