#include "reckoner/openfront/economy.h"

#include <math.h>

enum {
    UNITS_PER_TRAIN = 60,
    /* An upgrade may pass the highest level that a request states. */
    LEVEL_COUNT = OPENFRONT_MAX_LEVEL + 2,
};

/* Buildings counted by level, since those of one level earn alike. */
struct estate {
    int counts[LEVEL_COUNT];
    int levels;
    int lowest; /* 0 if there is none */
};

/* What holds whatever is bought. */
struct market {
    const struct openfront_ruleset *ruleset;
    const struct openfront_economy_query *query;
    struct budget *budget;
    struct estate ports;
    struct estate factories;
    struct openfront_trade_ship_income plain_port; /* of level 1, with no boost */
    double trip_gold;
};

static struct estate estate_of(const struct openfront_buildings *buildings)
{
    struct estate estate = {0};
    for (size_t index = 0; index < buildings->count; index++) {
        int level = buildings->levels[index];
        estate.counts[level]++;
        estate.levels += level;
        estate.lowest = index == 0 ? level : MIN(estate.lowest, level);
    }
    return estate;
}

/* Returns the estate with one building of `level` raised; a level of 0 is a new building. */
static struct estate raised(struct estate estate, int level)
{
    estate.counts[level] -= level > 0;
    estate.counts[level + 1]++;
    estate.levels++;
    return estate;
}

static struct openfront_trade_ship_income port_of(const struct market *market, int level,
                                                  int all_levels)
{
    const struct openfront_economy_query *query = market->query;
    struct openfront_trade_ship ship = {query->distance, query->ships, .port_level = level,
                                        .port_levels = all_levels};
    return openfront_ship_income(market->ruleset, &ship, query->gold_multiplier, market->budget);
}

static struct openfront_train_income train_of(const struct market *market, int stop, int all_levels)
{
    const struct openfront_economy_query *query = market->query;
    struct openfront_train train = {query->relation, stop, all_levels, query->train_units};
    budget_charge(market->budget, UNITS_PER_TRAIN);
    return openfront_train_income(market->ruleset, &train, query->gold_multiplier);
}

static double port_earnings(const struct market *market, const struct estate *ports)
{
    if (market->plain_port.is_capped) {
        return 0;
    }
    double sent = 0;
    for (int level = 1; level < LEVEL_COUNT; level++) {
        if (ports->counts[level] > 0) {
            sent += ports->counts[level] / port_of(market, level, ports->levels).mean_ticks_between;
        }
    }
    double received =
        market->query->incoming * ports->levels / market->plain_port.mean_ticks_between;
    return (double)market->plain_port.gold * (sent + received);
}

static double factory_earnings(const struct market *market, const struct estate *factories)
{
    double roll_fails = 1 - train_of(market, 0, factories->levels).spawn_chance;
    /* The last tick of the rest already has a roll. */
    int idle_ticks = market->ruleset->constants.train_rest_ticks - 1;
    double trains = 0;
    for (int level = 1; level < LEVEL_COUNT; level++) {
        if (factories->counts[level] > 0) {
            double chance = 1 - pow(roll_fails, level);
            trains += factories->counts[level] * chance / (idle_ticks * chance + 1);
        }
    }
    return market->trip_gold * trains;
}

static struct market market_make(const struct openfront_ruleset *ruleset,
                                 const struct openfront_economy_query *query, struct budget *budget)
{
    struct market market = {ruleset, query, budget, estate_of(&query->ports),
                            estate_of(&query->factories)};
    market.plain_port = port_of(&market, 1, 0);
    for (int stop = 0; stop < query->stops; stop++) {
        market.trip_gold += (double)train_of(&market, stop, 0).gold;
    }
    return market;
}

static struct openfront_bill bill_for(const struct market *market, enum openfront_unit unit,
                                      int owned)
{
    struct openfront_bill bill;
    openfront_price_purchase(&market->ruleset->constants,
                             &(struct openfront_purchase){unit, owned, 1}, &bill);
    return bill;
}

static struct openfront_saving save_up(int64_t price, int64_t gold, double gold_per_tick)
{
    if (gold >= price) {
        return (struct openfront_saving){price, 0};
    }
    double ticks =
        gold_per_tick > 0 ? ceil((double)(price - gold) / gold_per_tick) : OPENFRONT_NONE;
    return (struct openfront_saving){price, ticks};
}

static double gained_by(const struct openfront_option *option, double tick)
{
    if (option->saving.ticks == OPENFRONT_NONE) {
        return 0;
    }
    return option->gain_per_tick * fmax(0, tick - option->saving.ticks - option->delay);
}

static struct openfront_option weigh(const struct market *market,
                                     const struct openfront_economy *economy,
                                     enum openfront_investment buy)
{
    const struct openfront_economy_query *query = market->query;
    bool is_port = buy == OPENFRONT_BUY_PORT || buy == OPENFRONT_BUY_PORT_LEVEL;
    bool is_new = buy == OPENFRONT_BUY_PORT || buy == OPENFRONT_BUY_FACTORY;
    const struct estate *before = is_port ? &market->ports : &market->factories;
    struct estate after = raised(*before, is_new ? 0 : before->lowest);
    struct openfront_bill bill =
        bill_for(market, is_port ? OPENFRONT_UNIT_PORT : OPENFRONT_UNIT_FACTORY,
                 market->ports.levels + market->factories.levels);
    struct openfront_option option = {
        .buy = buy,
        .saving = save_up(bill.total, query->gold, economy->gold_per_tick),
        .delay = (is_new ? bill.build_ticks : 0) + (is_port ? query->distance : 0),
        .gain_per_tick = is_port ? port_earnings(market, &after) - economy->income.ports
                                 : factory_earnings(market, &after) - economy->income.factories,
        .payback_ticks = OPENFRONT_NONE,
    };
    if (option.gain_per_tick > 0) {
        option.payback_ticks = option.delay + (double)bill.total / option.gain_per_tick;
    }
    option.profit = gained_by(&option, query->ticks) - (double)bill.total;
    return option;
}

static void weigh_options(const struct market *market, struct openfront_economy *economy)
{
    const bool is_offered[] = {
        [OPENFRONT_BUY_PORT] = market->query->has_coast,
        [OPENFRONT_BUY_PORT_LEVEL] = market->ports.levels > 0,
        [OPENFRONT_BUY_FACTORY] = true,
        [OPENFRONT_BUY_FACTORY_LEVEL] = market->factories.levels > 0,
    };
    double best_profit = 0;
    for (enum openfront_investment buy = 0; buy < COUNT_OF(is_offered); buy++) {
        if (!is_offered[buy]) {
            continue;
        }
        struct openfront_option option = weigh(market, economy, buy);
        economy->options[economy->option_count++] = option;
        if (option.profit > best_profit) {
            best_profit = option.profit;
            economy->best = buy;
        }
    }
}

bool openfront_plan_economy(const struct openfront_ruleset *ruleset,
                            const struct openfront_economy_query *query, struct budget *budget,
                            struct openfront_economy *economy)
{
    const struct openfront_constants *constants = &ruleset->constants;
    struct market market = market_make(ruleset, query, budget);
    struct openfront_earnings income = {
        .workers =
            (double)openfront_steady_gold(constants, OPENFRONT_HUMAN, query->gold_multiplier),
        .ports = port_earnings(&market, &market.ports),
        .factories = factory_earnings(&market, &market.factories),
    };
    double total = income.workers + income.ports + income.factories;
    int owned = market.ports.levels + market.factories.levels;
    *economy = (struct openfront_economy){
        .income = income,
        .gold_per_tick = total,
        .gold_per_second = total * constants->ticks_per_second,
        .are_ships_capped = market.plain_port.is_capped,
        .next = save_up(bill_for(&market, OPENFRONT_UNIT_PORT, owned).total, query->gold, total),
        .has_goal = query->has_goal,
    };
    if (query->has_goal) {
        int64_t price = bill_for(&market, query->goal_unit, query->goal_owned).total;
        economy->goal = save_up(price, query->gold, total);
    }
    weigh_options(&market, economy);
    return !budget->spent;
}

double openfront_gold_at(const struct openfront_economy_query *query,
                         const struct openfront_economy *economy,
                         const struct openfront_option *option, double tick)
{
    double saved = (double)query->gold + economy->gold_per_tick * tick;
    if (!option || option->saving.ticks == OPENFRONT_NONE || tick < option->saving.ticks) {
        return saved;
    }
    return saved - (double)option->saving.price + gained_by(option, tick);
}
