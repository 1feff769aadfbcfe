/* What must hold of every result, tried on seeded inputs. */
#include <math.h>

#include "reckoner/openfront/economy.h"
#include "reckoner/openfront/nuke.h"
#include "reckoner/openfront/series.h"
#include "samples.h"
#include "support.h"

static struct openfront_battle forecast(const struct openfront_ruleset *ruleset,
                                        const struct openfront_battle_query *query)
{
    samples_reset();
    struct openfront_battle battle;
    ck_assert(openfront_forecast_battle(ruleset, query, &sample_arena, &sample_budget, &battle));
    return battle;
}

static bool wins_with(const struct openfront_ruleset *ruleset, struct openfront_battle_query query,
                      double troops)
{
    query.attack.attacker.troops = (int)troops;
    enum openfront_outcome outcome = forecast(ruleset, &query).outcome;
    return outcome == OPENFRONT_CONQUERED || outcome == OPENFRONT_TARGET_REACHED;
}

START_TEST(troops_are_conserved)
{
    for (int round = 0; round < 2000; round++) {
        struct openfront_battle_query query = {pick_attack(pick_size, 5000000, 500000)};
        struct openfront_battle battle = forecast(pick_ruleset(), &query);
        const struct openfront_attack *attack = &query.attack;
        ck_assert_double_eq_tol(battle.attacker_loss + battle.end.attacker_left,
                                attack->attacker.troops, 1e-6);
        ck_assert_double_eq(battle.defender_loss + battle.end.defender_left,
                            attack->defender.player.troops);
        ck_assert(battle.attacker_loss > 0 && battle.end.attacker_left >= 0);
        ck_assert(battle.defender_loss >= 0 && battle.end.defender_left >= 0);
        ck_assert_int_ge(battle.end.tiles_taken, battle.end.tick);
        bool took_all = battle.end.tiles_taken == attack->defender.player.tiles;
        ck_assert(took_all == (battle.outcome == OPENFRONT_CONQUERED));
    }
}
END_TEST

START_TEST(least_troops_succeed_and_one_fewer_fail)
{
    int solved = 0;
    for (int round = 0; round < 400; round++) {
        const struct openfront_ruleset *ruleset = pick_ruleset();
        struct openfront_battle_query query = {pick_attack(pick_size, 5000000, 500000)};
        query.regrowth = pick(0, 1);
        query.has_target = true;
        query.target_tiles = pick_size(8000);
        double least = forecast(ruleset, &query).least_troops;
        if (least == OPENFRONT_NONE) {
            ck_assert(!wins_with(ruleset, query, OPENFRONT_MAX_TROOPS));
            continue;
        }
        ck_assert(wins_with(ruleset, query, least));
        ck_assert(least == 1 || !wins_with(ruleset, query, least - 1));
        solved += least > 1;
    }
    ck_assert_int_gt(solved, 200);
}
END_TEST

START_TEST(a_battle_of_one_tile_is_an_attack)
{
    for (int round = 0; round < 2000; round++) {
        const struct openfront_ruleset *ruleset = pick_ruleset();
        struct openfront_battle_query query = {pick_attack(pick_size, 5000000, 500000),
                                               .has_target = true, .target_tiles = 1};
        struct openfront_tile tile = openfront_attack_tile(ruleset, &query.attack, NULL);
        struct openfront_battle battle = forecast(ruleset, &query);
        ck_assert_double_eq_tol(battle.attacker_loss,
                                fmin(tile.attacker_loss, query.attack.attacker.troops), 1e-6);
        ck_assert_double_eq(battle.defender_loss, floor(tile.defender_loss));
    }
}
END_TEST

START_TEST(a_battles_series_runs_from_start_to_end)
{
    for (int round = 0; round < 300; round++) {
        struct openfront_battle_query query = {pick_attack(pick_size, 5000000, 500000),
                                               .regrowth = true, .wants_series = true};
        struct openfront_battle battle = forecast(pick_ruleset(), &query);
        const struct openfront_battle_point *point = battle.series;
        ck_assert(point->tick == 0 && point->tiles_taken == 0);
        ck_assert_double_eq(point->attacker_left, query.attack.attacker.troops);
        for (; point + 1 < battle.series + battle.series_length; point++) {
            ck_assert(point[1].tiles_taken > point->tiles_taken);
            ck_assert(point[1].attacker_left < point->attacker_left);
        }
        ck_assert(point->tick == battle.end.tick && point->tiles_taken == battle.end.tiles_taken);
        ck_assert_double_eq(point->attacker_left, battle.end.attacker_left);
        ck_assert_double_eq(point->defender_left, battle.end.defender_left);
    }
}
END_TEST

START_TEST(a_series_is_short_even_and_whole)
{
    for (int last = 0; last <= OPENFRONT_MAX_TICKS; last += last < 1000 ? 1 : 35) {
        size_t length = openfront_series_length(last);
        int narrowest = last;
        int widest = 0;
        for (size_t index = 1; index < length; index++) {
            int gap = openfront_series_tick(last, index) - openfront_series_tick(last, index - 1);
            narrowest = MIN(narrowest, gap);
            widest = MAX(widest, gap);
            double even = (double)index * last / (double)(length - 1);
            ck_assert_double_le(fabs(openfront_series_tick(last, index) - even), 0.5 + 1e-9);
        }
        ck_assert_uint_le(length, 200);
        ck_assert_uint_ge(length, MIN(last + 1, 100));
        ck_assert_int_eq(openfront_series_tick(last, 0), 0);
        ck_assert_int_eq(openfront_series_tick(last, length - 1), last);
        ck_assert(last == 0 || (narrowest >= 1 && widest - narrowest <= 1));
    }
}
END_TEST

static struct openfront_growth grow(const struct openfront_constants *constants,
                                    struct openfront_growth_query query)
{
    samples_reset();
    struct openfront_growth growth;
    ck_assert(openfront_forecast_growth(constants, &query, &sample_arena, &sample_budget, &growth));
    return growth;
}

START_TEST(growth_never_passes_the_cap)
{
    for (int round = 0; round < 1000; round++) {
        struct openfront_growth_query query = {pick_player(pick_size, 1000000000, 10000000)};
        query.ticks = pick_size(OPENFRONT_MAX_TICKS);
        query.wants_series = true;
        struct openfront_growth growth = grow(&pick_ruleset()->constants, query);
        bool starts_below = query.player.troops <= growth.max_troops;
        bool holds = growth.growth_per_tick <= growth.best.growth_per_tick;
        for (size_t index = 1; index < growth.series_length; index++) {
            double troops = growth.series[index].troops;
            /* From above, dropping the fraction of a loss leaves less than one troop over. */
            holds &= troops >= 0 && troops <= ceil(growth.max_troops);
            holds &= !starts_below ||
                     (troops <= growth.max_troops && troops >= growth.series[index - 1].troops);
        }
        ck_assert(holds);
        ck_assert_double_eq(growth.series[growth.series_length - 1].troops, growth.projected);
    }
}
END_TEST

START_TEST(the_target_is_reached_at_its_tick_and_no_sooner)
{
    int reached = 0;
    for (int round = 0; round < 500; round++) {
        const struct openfront_constants *constants = &pick_ruleset()->constants;
        struct openfront_growth_query query = {pick_player(pick_size, 50000, 1000000)};
        query.has_target = true;
        query.target_troops = query.player.troops + pick_size(5000000);
        int ticks = grow(constants, query).ticks_to_target;
        query.ticks = ticks == OPENFRONT_NONE ? OPENFRONT_MAX_TICKS : ticks - 1;
        ck_assert_double_lt(grow(constants, query).projected, query.target_troops);
        if (ticks != OPENFRONT_NONE) {
            query.ticks = ticks;
            ck_assert_double_ge(grow(constants, query).projected, query.target_troops);
            reached++;
        }
    }
    ck_assert_int_gt(reached, 250);
}
END_TEST

/* A port costs 125,000 of the workers' 100 a tick, and its first ship arrives 550 ticks later. */
START_TEST(gold_falls_at_a_purchase_and_ends_ahead_by_its_profit)
{
    struct openfront_economy_query query = {
        .gold_multiplier = 1, .ticks = 6000, .has_coast = true, .distance = 500};
    struct openfront_economy economy;
    ck_assert(openfront_plan_economy(pick_ruleset(), &query, &sample_budget, &economy));
    const struct openfront_option *port = &economy.options[0];
    ck_assert_double_eq(openfront_gold_at(&query, &economy, port, 1249), 124900);
    ck_assert_double_eq(openfront_gold_at(&query, &economy, port, 1250), 0);
    ck_assert_double_eq(openfront_gold_at(&query, &economy, port, 1800), 55000);
    ck_assert_double_eq(openfront_gold_at(&query, &economy, NULL, 6000), 600000);
    ck_assert_double_eq_tol(openfront_gold_at(&query, &economy, port, 6000), 600000 + port->profit,
                            1e-6);
}
END_TEST

static struct openfront_strike strike(const struct openfront_ruleset *ruleset,
                                      const struct openfront_launch *launch)
{
    struct openfront_strike result;
    ck_assert(openfront_forecast_strike(ruleset, launch, &sample_arena, &sample_budget, &result));
    return result;
}

START_TEST(a_flight_is_the_same_upside_down)
{
    int intercepted = 0;
    for (int round = 0; round < 500; round++) {
        const struct openfront_ruleset *ruleset = pick_ruleset();
        struct openfront_sam sam = {{pick(-150, 150), pick(-150, 150)}, pick_size(100)};
        struct openfront_launch launch = {.has_silo = true, .sams = &sam, .sam_count = 1};
        launch.silo = (struct openfront_place){pick(-900, 900), pick(-900, 900)};
        launch.wants_series = true;
        samples_reset();
        struct openfront_strike up = strike(ruleset, &launch);
        const struct openfront_flight_point *last = &up.series[up.series_length - 1];
        ck_assert(up.series[0].x == launch.silo.x && up.series[0].y == launch.silo.y);
        ck_assert(last->tick == up.flight_ticks && last->x == 0 && last->y == 0);

        launch.arc = OPENFRONT_ARC_DOWN;
        launch.silo.y = -launch.silo.y;
        sam.place.y = -sam.place.y;
        struct openfront_strike down = strike(ruleset, &launch);
        ck_assert_int_eq(up.flight_ticks, down.flight_ticks);
        ck_assert_int_eq(up.sams[0].intercept_tick, down.sams[0].intercept_tick);
        ck_assert_int_eq(up.sams[0].last_fire_tick, down.sams[0].last_fire_tick);
        ck_assert_int_le(up.sams[0].fire_tick, up.sams[0].last_fire_tick);
        intercepted += up.intercepted;
    }
    ck_assert_int_gt(intercepted, 100);
}
END_TEST

START_TEST(each_factor_of_the_steps_gives_its_value)
{
    for (int round = 0; round < 300; round++) {
        const struct openfront_ruleset *ruleset = pick_ruleset();
        struct openfront_attack attack = pick_attack(pick_size, 5000000, 500000);
        samples_reset();
        struct steps steps = {.arena = &sample_arena};
        openfront_attack_tile(ruleset, &attack, &steps);
        for (size_t index = 1; index < steps.count; index++) {
            const struct step *step = &steps.items[index];
            ck_assert(!step->has_factor || step->value == step[-1].value * step->factor);
        }
        ck_assert_double_eq(steps.items[steps.count - 1].value,
                            openfront_attack_tile(ruleset, &attack, NULL).attacker_loss);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, samples_reset, samples_reset);
    tcase_add_test(tests, troops_are_conserved);
    tcase_add_test(tests, least_troops_succeed_and_one_fewer_fail);
    tcase_add_test(tests, a_battle_of_one_tile_is_an_attack);
    tcase_add_test(tests, a_battles_series_runs_from_start_to_end);
    tcase_add_test(tests, a_series_is_short_even_and_whole);
    tcase_add_test(tests, growth_never_passes_the_cap);
    tcase_add_test(tests, the_target_is_reached_at_its_tick_and_no_sooner);
    tcase_add_test(tests, gold_falls_at_a_purchase_and_ends_ahead_by_its_profit);
    tcase_add_test(tests, a_flight_is_the_same_upside_down);
    tcase_add_test(tests, each_factor_of_the_steps_gives_its_value);
}
