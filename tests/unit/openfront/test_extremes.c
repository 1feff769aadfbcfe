/*
 * Requests at the ends of their ranges, under rulesets whose constants are at the ends of theirs.
 * A cast that overflowed would show as a negative number.
 */
#include <math.h>

#include "reckoner/openfront/conquest.h"
#include "reckoner/openfront/economy.h"
#include "reckoner/openfront/nuke.h"
#include "reckoner/openfront/timers.h"
#include "samples.h"
#include "support.h"

static double pick_end(double least, double usual, double greatest)
{
    const double ends[] = {least, usual, greatest};
    return ends[pick(0, 2)];
}

static int extreme_size(int greatest)
{
    return (int)pick_end(1, pick_size(greatest), greatest);
}

static int extreme_count(int greatest)
{
    return extreme_size(greatest + 1) - 1;
}

/* Starts a round. One in four keeps a built-in ruleset as it is. */
static struct openfront_ruleset extreme_ruleset(void)
{
    samples_reset();
    struct openfront_ruleset ruleset = *pick_ruleset();
    if (pick(0, 3) > 0) {
#define PUSH_TO_AN_END(type, member, name, least, greatest, ...) \
    ruleset.constants.member = (type)pick_end(least, ruleset.constants.member, greatest);
        OPENFRONT_CONSTANTS(PUSH_TO_AN_END)
    }
    return ruleset;
}

static bool is_amount(double value)
{
    return isfinite(value) && value >= 0;
}

static struct openfront_attack extreme_attack(void)
{
    return pick_attack(extreme_size, OPENFRONT_MAX_TROOPS, OPENFRONT_MAX_TILES);
}

static struct openfront_player extreme_player(void)
{
    return pick_player(extreme_size, OPENFRONT_MAX_TROOPS, OPENFRONT_MAX_TILES);
}

START_TEST(a_tile_is_finite)
{
    for (int round = 0; round < 20000; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_attack attack = extreme_attack();
        struct openfront_tile tile = openfront_attack_tile(&ruleset, &attack, NULL);
        ck_assert(is_amount(tile.attacker_loss) && is_amount(tile.defender_loss) &&
                  is_amount(tile.tiles_per_tick) && tile.tile_cost > 0 && tile.tick_budget > 0);
    }
}
END_TEST

START_TEST(a_battle_ends_within_the_budget)
{
    for (int round = 0; round < 300; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_battle_query query = {extreme_attack(), .wants_series = true};
        query.regrowth = pick(0, 1);
        query.has_target = pick(0, 1);
        query.target_tiles = extreme_size(OPENFRONT_BATTLE_MAX_TARGET);
        struct openfront_battle battle;
        ck_assert(
            openfront_forecast_battle(&ruleset, &query, &sample_arena, &sample_budget, &battle));
        ck_assert(is_amount(battle.attacker_loss) && is_amount(battle.end.attacker_left));
        ck_assert(is_amount(battle.defender_loss) && is_amount(battle.end.defender_left));
        ck_assert(battle.end.tick >= 1 && battle.end.tick <= OPENFRONT_BATTLE_MAX_TICKS);
    }
}
END_TEST

START_TEST(a_conquest_is_finite_or_too_costly)
{
    for (int round = 0; round < 200; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_conquest_query query = {
            {extreme_attack(), .wants_series = true}, true, extreme_size(1000)};
        query.battle.attack.has_defender = true;
        query.battle.attack.defender.player = extreme_player();
        query.battle.regrowth = pick(0, 1);
        query.battle.has_boat = pick(0, 1);
        query.battle.boat_distance = extreme_size(10000);
        struct openfront_conquest conquest;
        sample_budget.left = 5000000;
        bool is_done = openfront_plan_conquest(&ruleset, &query, &sample_budget, &conquest);
        ck_assert(is_done != sample_budget.spent);
        ck_assert(conquest.least_troops == OPENFRONT_NONE ||
                  (conquest.least_troops >= 1 && conquest.least_troops <= OPENFRONT_MAX_TROOPS));
        ck_assert(is_amount(conquest.boat.defender_troops));
    }
}
END_TEST

START_TEST(an_economy_is_finite_or_too_costly)
{
    for (int round = 0; round < 500; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_economy_query query = {
            .has_coast = true, .ticks = OPENFRONT_MAX_TICKS, .incoming = 100};
        query.gold_multiplier = extreme_count(1000);
        query.distance = extreme_count(100000);
        query.ships = extreme_count(OPENFRONT_MAX_COUNT);
        query.train_units = extreme_count(OPENFRONT_MAX_COUNT);
        query.stops = extreme_count(OPENFRONT_MAX_STOPS);
        query.ports.count = (size_t)extreme_count(OPENFRONT_MAX_BUILDINGS);
        for (size_t index = 0; index < query.ports.count; index++) {
            query.ports.levels[index] = extreme_size(OPENFRONT_MAX_LEVEL);
        }
        query.factories = query.ports;
        struct openfront_economy economy;
        sample_budget.left = 1000000;
        if (!openfront_plan_economy(&ruleset, &query, &sample_budget, &economy)) {
            ck_assert(sample_budget.spent);
            continue;
        }
        ck_assert(is_amount(economy.gold_per_tick) && isfinite(economy.next.ticks));
        for (size_t index = 0; index < economy.option_count; index++) {
            const struct openfront_option *option = &economy.options[index];
            ck_assert(isfinite(option->profit) && isfinite(option->payback_ticks));
            ck_assert(isfinite(openfront_gold_at(&query, &economy, option, query.ticks)));
        }
    }
}
END_TEST

START_TEST(growth_is_finite)
{
    for (int round = 0; round < 2000; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_growth_query query = {extreme_player(), .has_target = true};
        query.ticks = extreme_count(OPENFRONT_MAX_TICKS);
        query.target_troops = extreme_count(OPENFRONT_MAX_TROOPS);
        struct openfront_growth growth;
        ck_assert(openfront_forecast_growth(&ruleset.constants, &query, &sample_arena,
                                            &sample_budget, &growth));
        ck_assert(is_amount(growth.max_troops) && is_amount(growth.ratio) &&
                  is_amount(growth.projected) && isfinite(growth.growth_per_tick));
        ck_assert(is_amount(growth.best.growth_per_tick) && growth.best.ratio <= 1);
        int start = openfront_start_troops(&ruleset.constants, &query.player);
        ck_assert(start >= 0 && start <= OPENFRONT_MAX_TROOPS);
    }
}
END_TEST

static struct openfront_income_query extreme_income(void)
{
    struct openfront_income_query query = {.has_train = true, .has_trade_ship = true};
    query.gold_multiplier = extreme_count(1000);
    query.ticks = extreme_count(OPENFRONT_MAX_TICKS);
    query.train.relation = pick(OPENFRONT_SELF, OPENFRONT_OTHER);
    query.train.cities_visited = extreme_count(OPENFRONT_MAX_COUNT);
    query.train.factories = extreme_count(OPENFRONT_MAX_COUNT);
    query.train.train_units = extreme_count(OPENFRONT_MAX_COUNT);
    query.trade_ship.distance = extreme_count(100000);
    query.trade_ship.ships = extreme_count(OPENFRONT_MAX_COUNT);
    query.trade_ship.rejections = extreme_count(OPENFRONT_MAX_COUNT);
    query.trade_ship.port_level = extreme_size(OPENFRONT_MAX_LEVEL);
    return query;
}

/* Odds of a trillion to one against a ship take too long to sum; then the budget must say so. */
START_TEST(income_is_finite_or_too_costly)
{
    for (int round = 0; round < 2000; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_income_query query = extreme_income();
        struct openfront_income income;
        sample_budget.left = 2000000;
        bool is_done =
            openfront_forecast_income(&ruleset, &query, &sample_arena, &sample_budget, &income);
        const struct openfront_trade_ship_income *ship = &income.trade_ship;
        ck_assert(is_done != sample_budget.spent);
        ck_assert(income.gold >= 0 && income.train.gold >= 0 && ship->gold >= 0);
        ck_assert(income.train.spawn_rate >= 1 && ship->spawn_rate >= 0);
        ck_assert(ship->spawn_chance >= 0 && ship->spawn_chance <= 1);
        ck_assert(ship->is_capped || is_amount(ship->mean_ticks_between));
    }
}
END_TEST

START_TEST(prices_add_up)
{
    for (int round = 0; round < 2000; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_purchase purchase = {pick(OPENFRONT_UNIT_CITY, OPENFRONT_UNIT_MIRV)};
        purchase.owned = extreme_count(OPENFRONT_MAX_COUNT);
        purchase.count = extreme_size(OPENFRONT_MAX_PURCHASES);
        struct openfront_bill bill;
        openfront_price_purchase(&ruleset.constants, &purchase, &bill);
        ck_assert(bill.prices[0] >= 1 && bill.total >= bill.prices[0] * purchase.count);
    }
}
END_TEST

static struct openfront_place extreme_place(void)
{
    struct openfront_place place;
    place.x = (int)pick_end(-OPENFRONT_MAX_COORDINATE, 0, OPENFRONT_MAX_COORDINATE);
    place.y = (int)pick_end(-OPENFRONT_MAX_COORDINATE, pick(0, 1), OPENFRONT_MAX_COORDINATE);
    return place;
}

START_TEST(a_strike_is_finite)
{
    for (int round = 0; round < 500; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        struct openfront_sam sams[OPENFRONT_MAX_SAMS];
        for (size_t index = 0; index < COUNT_OF(sams); index++) {
            sams[index].place = extreme_place();
            sams[index].level = extreme_size(OPENFRONT_MAX_LEVEL);
        }
        struct openfront_launch launch = {.sams = sams, .sam_count = COUNT_OF(sams)};
        launch.weapon = pick(OPENFRONT_ATOM_BOMB, OPENFRONT_MIRV_WARHEAD);
        launch.has_silo = launch.has_victim = launch.wants_series = true;
        launch.silo = extreme_place();
        launch.target = extreme_place();
        launch.victim.player = extreme_player();
        struct openfront_strike strike;
        ck_assert(
            openfront_forecast_strike(&ruleset, &launch, &sample_arena, &sample_budget, &strike));
        ck_assert(launch.weapon == OPENFRONT_MIRV_WARHEAD || strike.flight_ticks >= 1);
        ck_assert(is_amount(strike.sams[0].range));
        ck_assert(is_amount(strike.victim.deaths) && is_amount(strike.victim.troops_left));
    }
}
END_TEST

START_TEST(timers_do_not_overflow)
{
    for (int round = 0; round < 500; round++) {
        struct openfront_ruleset ruleset = extreme_ruleset();
        int now = extreme_count(1000000);
        struct openfront_history history = {now, .has_alliance = true, .has_attack = true,
                                            .alliance = {now, 2, true, 15}, .attacked_at = now};
        struct openfront_timers timers = openfront_read_timers(&ruleset.constants, &history);
        ck_assert_int_eq(timers.alliance.timer.remaining,
                         900L * ruleset.constants.ticks_per_second);
        ck_assert_int_eq(timers.embargo.remaining, ruleset.constants.embargo_ticks);
    }
}
END_TEST

START_TEST(a_spent_budget_stops_a_battle)
{
    struct openfront_battle_query query = {
        .attack = {.attacker = {OPENFRONT_MAX_TROOPS, 1}, .terrain = {{1}}, .front_width = 10000},
        .has_target = true,
        .target_tiles = OPENFRONT_BATTLE_MAX_TARGET,
        .wants_series = true,
    };
    struct openfront_battle battle;
    sample_budget.left = 1000000;
    ck_assert(
        !openfront_forecast_battle(pick_ruleset(), &query, &sample_arena, &sample_budget, &battle));
    ck_assert(sample_budget.spent);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, samples_reset, samples_reset);
    tcase_add_test(tests, a_tile_is_finite);
    tcase_add_test(tests, a_battle_ends_within_the_budget);
    tcase_add_test(tests, a_conquest_is_finite_or_too_costly);
    tcase_add_test(tests, an_economy_is_finite_or_too_costly);
    tcase_add_test(tests, growth_is_finite);
    tcase_add_test(tests, income_is_finite_or_too_costly);
    tcase_add_test(tests, prices_add_up);
    tcase_add_test(tests, a_strike_is_finite);
    tcase_add_test(tests, timers_do_not_overflow);
    tcase_add_test(tests, a_spent_budget_stops_a_battle);
}
