#include "reckoner/openfront/income.h"

#include "curves.h"
#include "reckoner/openfront/series.h"

enum {
    UNITS_PER_CHECK = 35,
    UNITS_PER_ROLL = 8,
};

/* The wait for a ship is summed until the chance of waiting longer is this small. */
static const double negligible_chance = 1e-15;

/* How spawning depends on the number already about: a boost, a fall, and a long tail. */
struct saturation {
    double early_boost;
    double early_decay;
    double midpoint;
    double width;
    double tail_share;
    double tail_midpoint;
    double tail_width;
};

static double saturate(struct saturation curve, int count)
{
    double boost = 1 + curve.early_boost * exp(-count / curve.early_decay);
    double body = falloff(count, curve.width, curve.midpoint);
    double tail = curve.tail_share * falloff(count, curve.tail_width, curve.tail_midpoint);
    return boost * MAX(body, tail);
}

/* Returns how much more often each level spawns, for an owner with so few of them. */
static double small_economy_factor(const struct openfront_constants *constants, int levels)
{
    if (levels == 0) {
        return 1;
    }
    double faded_at = constants->small_economy_levels;
    double strength = clamp((faded_at - levels) / (faded_at - 1), 0, 1);
    return 1 + constants->small_economy_boost * strength / levels;
}

static int64_t whole_gold(double gold, double multiplier)
{
    return (int64_t)floor(gold * multiplier);
}

int64_t openfront_steady_gold(const struct openfront_constants *constants,
                              enum openfront_player_type type, double multiplier)
{
    return whole_gold(type == OPENFRONT_BOT ? constants->bot_gold_per_tick
                                            : constants->gold_per_tick,
                      multiplier);
}

static double train_gold(const struct openfront_constants *constants,
                         const struct openfront_train *train)
{
    const int by_relation[] = {
        [OPENFRONT_SELF] = constants->train_self_gold,
        [OPENFRONT_TEAM] = constants->train_team_gold,
        [OPENFRONT_ALLY] = constants->train_ally_gold,
        [OPENFRONT_OTHER] = constants->train_other_gold,
    };
    double late_stops = MAX(0, train->cities_visited - constants->train_full_pay_stops);
    return fmax(constants->train_min_gold,
                by_relation[train->relation] - constants->train_stop_penalty * late_stops);
}

static double train_spawn_rate(const struct openfront_ruleset *ruleset,
                               const struct openfront_train *train)
{
    const struct openfront_constants *constants = &ruleset->constants;
    double rate =
        constants->train_spawn_rate * (train->factories + constants->train_spawn_factories);
    struct saturation curve = {
        .early_boost = constants->train_early_boost,
        .early_decay = constants->train_early_decay,
        .midpoint = constants->train_midpoint,
        .width = constants->train_width,
        .tail_share = constants->train_tail_share,
        .tail_midpoint = constants->train_tail_midpoint,
        .tail_width = constants->train_tail_width,
    };
    bool saturates = ruleset->formulas.spawn == OPENFRONT_SATURATION;
    double room = saturates ? saturate(curve, train->train_units) : 1;
    return fmax(1, floor(rate / (room * small_economy_factor(constants, train->factories))));
}

struct openfront_train_income openfront_train_income(const struct openfront_ruleset *ruleset,
                                                     const struct openfront_train *train,
                                                     double multiplier)
{
    double rate = train_spawn_rate(ruleset, train);
    return (struct openfront_train_income){
        .gold = whole_gold(train_gold(&ruleset->constants, train), multiplier),
        .spawn_rate = (int64_t)rate,
        .spawn_chance = 1 / rate,
    };
}

static double ship_gold(const struct openfront_constants *constants, int distance)
{
    double past_midpoint = distance - constants->trade_ship_gold_distance;
    double shortness = exp(-constants->trade_ship_gold_steepness * past_midpoint);
    return constants->trade_ship_gold / (1 + shortness) +
           constants->trade_ship_tile_gold * distance;
}

/* A port, with the sea as full as it is. */
struct port {
    int level;
    bool counts_each_roll;
    double base_rate;
    double least_rate;
    double room; /* about 1 on an empty sea, and towards 0 on a full one */
};

static struct port port_make(const struct openfront_ruleset *ruleset,
                             const struct openfront_trade_ship *ship)
{
    const struct openfront_constants *constants = &ruleset->constants;
    struct saturation curve = {
        .early_boost = constants->trade_ship_early_boost,
        .early_decay = constants->trade_ship_early_decay,
        .midpoint = constants->trade_ship_midpoint,
        .width = constants->trade_ship_width,
        .tail_share = constants->trade_ship_tail_share,
        .tail_midpoint = constants->trade_ship_tail_midpoint,
        .tail_width = constants->trade_ship_tail_width,
    };
    bool saturates = ruleset->formulas.spawn == OPENFRONT_SATURATION;
    double boost = small_economy_factor(constants, ship->port_levels);
    return (struct port){
        .level = ship->port_level,
        .counts_each_roll = constants->trade_ship_counts_each_roll,
        .base_rate = constants->trade_ship_spawn_rate / (boost * boost),
        .least_rate = saturates ? 1 : 0,
        .room = saturates ? saturate(curve, ship->ships)
                          : falloff(ship->ships, curve.width, curve.midpoint),
    };
}

static double ship_spawn_rate(const struct port *port, double rejections)
{
    return fmax(port->least_rate, floor(port->base_rate * (1 / (rejections + 1)) / port->room));
}

static double roll_failure_chance(const struct port *port, double rejections)
{
    return 1 - 1 / fmax(1, ship_spawn_rate(port, rejections));
}

static double ship_spawn_chance(const struct port *port, double rejections)
{
    if (!port->counts_each_roll) {
        return 1 - pow(roll_failure_chance(port, rejections), port->level);
    }
    double all_fail = 1;
    for (int roll = 0; roll < port->level; roll++) {
        all_fail *= roll_failure_chance(port, rejections + roll);
    }
    return 1 - all_fail;
}

/* Each failure shortens the odds, until a check cannot fail; so the sum ends. */
static double mean_checks_between_ships(const struct port *port, struct budget *budget)
{
    double checks = 0;
    double still_waiting = 1;
    double rejections = 0;
    uint64_t units = UNITS_PER_CHECK + (port->counts_each_roll ? port->level * UNITS_PER_ROLL : 0);
    while (still_waiting > negligible_chance && budget_charge(budget, units)) {
        checks += still_waiting;
        still_waiting *= 1 - ship_spawn_chance(port, rejections);
        rejections += port->level;
    }
    return checks;
}

struct openfront_trade_ship_income openfront_ship_income(const struct openfront_ruleset *ruleset,
                                                         const struct openfront_trade_ship *ship,
                                                         double multiplier, struct budget *budget)
{
    const struct openfront_constants *constants = &ruleset->constants;
    struct port port = port_make(ruleset, ship);
    struct openfront_trade_ship_income income = {
        .gold = whole_gold(ship_gold(constants, ship->distance), multiplier),
        .spawn_rate = (int64_t)ship_spawn_rate(&port, ship->rejections),
        .is_capped = constants->trade_ship_cap > 0 && ship->ships >= constants->trade_ship_cap,
        .mean_ticks_between = OPENFRONT_NONE,
    };
    if (!income.is_capped) {
        income.spawn_chance = ship_spawn_chance(&port, ship->rejections);
        income.mean_ticks_between =
            constants->trade_ship_check_ticks * mean_checks_between_ships(&port, budget);
    }
    return income;
}

static void plot(int last_tick, struct arena *arena, struct openfront_income *income)
{
    size_t length = openfront_series_length(last_tick);
    income->series = ARENA_ARRAY(arena, struct openfront_gold_point, length);
    income->series_length = income->series ? length : 0;
    for (size_t index = 0; index < income->series_length; index++) {
        int tick = openfront_series_tick(last_tick, index);
        income->series[index] = (struct openfront_gold_point){tick, income->gold_per_tick * tick};
    }
}

bool openfront_forecast_income(const struct openfront_ruleset *ruleset,
                               const struct openfront_income_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_income *income)
{
    double multiplier = query->gold_multiplier;
    int64_t gold_per_tick = openfront_steady_gold(&ruleset->constants, query->type, multiplier);
    *income = (struct openfront_income){
        .gold_per_tick = gold_per_tick,
        .gold = gold_per_tick * query->ticks,
        .has_train = query->has_train,
        .has_trade_ship = query->has_trade_ship,
    };
    if (query->has_train) {
        income->train = openfront_train_income(ruleset, &query->train, multiplier);
    }
    if (query->has_trade_ship) {
        income->trade_ship = openfront_ship_income(ruleset, &query->trade_ship, multiplier, budget);
    }
    if (query->wants_series) {
        plot(query->ticks, arena, income);
    }
    return !budget->spent && !arena->failed;
}
