#include "reckoner/openfront/troops.h"

#include <math.h>

#include "reckoner/openfront/series.h"

enum {
    UNITS_PER_STEP = 50,
    /* Enough to close any interval of doubles that starts at 1. */
    BISECTIONS = 64,
};

static double nation_cap_factor(const struct openfront_constants *constants,
                                enum openfront_difficulty difficulty)
{
    const double factors[] = {
        [OPENFRONT_EASY] = constants->easy_cap_factor,
        [OPENFRONT_MEDIUM] = constants->medium_cap_factor,
        [OPENFRONT_HARD] = constants->hard_cap_factor,
        [OPENFRONT_IMPOSSIBLE] = constants->impossible_cap_factor,
    };
    return factors[difficulty];
}

static double growth_factor(const struct openfront_constants *constants,
                            const struct openfront_player *player)
{
    if (player->type != OPENFRONT_NATION) {
        return player->type == OPENFRONT_BOT ? constants->bot_growth_factor : 1;
    }
    const double factors[] = {
        [OPENFRONT_EASY] = constants->easy_growth_factor,
        [OPENFRONT_MEDIUM] = constants->medium_growth_factor,
        [OPENFRONT_HARD] = constants->hard_growth_factor,
        [OPENFRONT_IMPOSSIBLE] = constants->impossible_growth_factor,
    };
    return factors[player->difficulty];
}

int openfront_start_troops(const struct openfront_constants *constants,
                           const struct openfront_player *player)
{
    if (player->type == OPENFRONT_NATION) {
        return (int)(constants->start_troops * nation_cap_factor(constants, player->difficulty));
    }
    return player->type == OPENFRONT_BOT ? constants->bot_start_troops : constants->start_troops;
}

double openfront_troop_cap(const struct openfront_constants *constants,
                           const struct openfront_player *player, int tiles)
{
    double land = pow(tiles, constants->cap_tile_exponent) * constants->cap_tile_troops +
                  constants->cap_base_troops;
    double cap = constants->cap_land_factor * land + constants->city_troops * player->city_levels;
    if (player->type == OPENFRONT_NATION) {
        return cap * nation_cap_factor(constants, player->difficulty);
    }
    return player->type == OPENFRONT_BOT ? cap / constants->bot_cap_divisor : cap;
}

static double growth_per_tick(const struct openfront_constants *constants,
                              const struct openfront_player *player, double cap, double troops)
{
    double unchecked = constants->growth_base_troops +
                       pow(troops, constants->growth_exponent) / constants->growth_divisor;
    double grown = troops + unchecked * (1 - troops / cap) * growth_factor(constants, player);
    return MIN(grown, cap) - troops;
}

double openfront_growth_step(const struct openfront_constants *constants,
                             const struct openfront_player *player, double cap, double troops)
{
    /* Far above the cap, the formula takes away more troops than there are. */
    double next = troops + trunc(growth_per_tick(constants, player, cap, troops));
    return MAX(next, 0);
}

/* Tells whether the slope of growth is positive at `troops`. */
static bool growth_still_rises(const struct openfront_constants *constants, double cap,
                               double troops)
{
    double term = pow(troops, constants->growth_exponent) / constants->growth_divisor;
    return constants->growth_exponent * term / troops * (cap - troops) >
           constants->growth_base_troops + term;
}

static struct openfront_best_growth best_growth(const struct openfront_constants *constants,
                                                const struct openfront_player *player, double cap)
{
    double low = 1;
    double high = cap;
    for (int round = 0; round < BISECTIONS; round++) {
        double middle = (low + high) / 2;
        if (growth_still_rises(constants, cap, middle)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (struct openfront_best_growth){
        .troops = low,
        .ratio = low / cap,
        .growth_per_tick = growth_per_tick(constants, player, cap, low),
    };
}

/* An army on its way through time. */
struct march {
    const struct openfront_constants *constants;
    const struct openfront_player *player;
    struct budget *budget;
    double cap;
    int tick;
    double troops;
};

/* Steps until `last_tick` or `enough` troops; it stops early once nothing changes any more. */
static void advance(struct march *march, int last_tick, double enough)
{
    while (march->tick < last_tick && march->troops < enough &&
           budget_charge(march->budget, UNITS_PER_STEP)) {
        double next =
            openfront_growth_step(march->constants, march->player, march->cap, march->troops);
        if (next == march->troops) {
            return;
        }
        march->troops = next;
        march->tick++;
    }
}

static int ticks_to_reach(struct march march, int target)
{
    advance(&march, OPENFRONT_MAX_TICKS, target);
    return march.troops >= target ? march.tick : OPENFRONT_NONE;
}

static void plot(struct march *march, int last_tick, struct arena *arena,
                 struct openfront_growth *growth)
{
    size_t length = openfront_series_length(last_tick);
    growth->series = ARENA_ARRAY(arena, struct openfront_troops_point, length);
    growth->series_length = growth->series ? length : 0;
    for (size_t index = 0; index < growth->series_length; index++) {
        int tick = openfront_series_tick(last_tick, index);
        advance(march, tick, INFINITY);
        growth->series[index] = (struct openfront_troops_point){tick, march->troops};
    }
}

bool openfront_forecast_growth(const struct openfront_constants *constants,
                               const struct openfront_growth_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_growth *growth)
{
    if (!budget_charge(budget, (uint64_t)BISECTIONS * UNITS_PER_STEP)) {
        return false;
    }
    const struct openfront_player *player = &query->player;
    double cap = openfront_troop_cap(constants, player, player->tiles);
    struct march march = {constants, player, budget, cap, .troops = player->troops};
    *growth = (struct openfront_growth){
        .max_troops = cap,
        .ratio = player->troops / cap,
        .growth_per_tick = growth_per_tick(constants, player, cap, player->troops),
        .best = best_growth(constants, player, cap),
        .has_target = query->has_target,
        .ticks_to_target =
            query->has_target ? ticks_to_reach(march, query->target_troops) : OPENFRONT_NONE,
    };
    if (query->wants_series) {
        plot(&march, query->ticks, arena, growth);
    }
    advance(&march, query->ticks, INFINITY);
    growth->projected = march.troops;
    return !budget->spent && !arena->failed;
}
