/* Holds the search for the least troops to battles that are played tile by tile. */
#include <math.h>

#include "reckoner/openfront/conquest.h"
#include "reckoner/openfront/screen.h"
#include "samples.h"
#include "support.h"

static struct openfront_conquest plan(const struct openfront_ruleset *ruleset,
                                      const struct openfront_conquest_query *query)
{
    samples_reset();
    struct openfront_conquest conquest;
    ck_assert(openfront_plan_conquest(ruleset, query, &sample_budget, &conquest));
    return conquest;
}

static struct openfront_battle fight(const struct openfront_ruleset *ruleset,
                                     struct openfront_battle_query query, int width, double troops)
{
    query.attack.front_width = width;
    query.attack.attacker.troops = (int)fmin(troops, OPENFRONT_MAX_TROOPS);
    samples_reset();
    struct openfront_battle battle;
    ck_assert(openfront_forecast_battle(ruleset, &query, &sample_arena, &sample_budget, &battle));
    return battle;
}

static struct openfront_conquest_query pick_query(const struct openfront_ruleset *ruleset)
{
    struct openfront_conquest_query query = {.troop_unit = pick(0, 1) ? 10 : 1};
    struct openfront_attack *attack = &query.battle.attack;
    do {
        *attack = pick_attack(pick_size, 20000000, 500000);
    } while (!attack->has_defender);
    struct openfront_player *defender = &attack->defender.player;
    defender->tiles = pick(0, 1) ? pick_size(40000) : pick(1000, 40000);
    if (pick(0, 3) > 0) {
        defender->city_levels = openfront_fewest_city_levels(&ruleset->constants, defender);
    }
    query.battle.regrowth = pick(0, 3) > 0;
    query.battle.has_boat = pick(0, 3) == 0;
    query.battle.boat_distance = pick_size(1000);
    return query;
}

/* Returns whether the battle's own limit left both sides of the answer to be seen. */
static bool check_demand(const struct openfront_ruleset *ruleset,
                         const struct openfront_conquest_query *query,
                         struct openfront_demand demand, double slack)
{
    bool is_possible = demand.least_troops != OPENFRONT_NONE;
    double unit = query->troop_unit;
    double too_few = is_possible ? (ceil(demand.least_troops / unit / 1.01) - 1) * unit
                                 : OPENFRONT_MAX_TROOPS / slack;
    enum openfront_outcome below = OPENFRONT_EXHAUSTED;
    enum openfront_outcome above = OPENFRONT_CONQUERED;
    if (too_few > 0) {
        below = fight(ruleset, query->battle, demand.front_width, too_few).outcome;
    }
    if (is_possible) {
        ck_assert(fmod(demand.least_troops, unit) == 0);
        above = fight(ruleset, query->battle, demand.front_width, ceil(demand.least_troops * slack))
                    .outcome;
    }
    ck_assert_int_ne(below, OPENFRONT_CONQUERED);
    ck_assert_int_ne(above, OPENFRONT_EXHAUSTED);
    return below == OPENFRONT_EXHAUSTED && above == OPENFRONT_CONQUERED;
}

START_TEST(least_troops_conquer_and_a_hundredth_fewer_do_not)
{
    int seen = 0;
    for (int round = 0; round < 100; round++) {
        const struct openfront_ruleset *ruleset = pick_ruleset();
        struct openfront_conquest_query query = pick_query(ruleset);
        struct openfront_conquest conquest = plan(ruleset, &query);
        int width = query.battle.attack.front_width;
        seen += check_demand(ruleset, &query,
                             (struct openfront_demand){width, conquest.least_troops}, 1);
        seen += check_demand(ruleset, &query, conquest.fronts[0], 1.01);
        seen += check_demand(ruleset, &query, conquest.fronts[1], 1.01);
        if (conquest.least_troops != OPENFRONT_NONE) {
            ck_assert_int_eq(fight(ruleset, query.battle, width, conquest.least_troops).end.tick,
                             MIN(conquest.ticks, OPENFRONT_BATTLE_MAX_TICKS));
        }
    }
    ck_assert_int_gt(seen, 150);
}
END_TEST

/* A post and fallout on mixed terrain slow an attack to a tile a tick, which is the most work. */
START_TEST(a_million_tiles_fit_the_budget)
{
    const struct name_index *rulesets = &test_catalog()->openfront->rulesets;
    bool has_army = _i % 2 == 0;
    struct openfront_conquest_query query = {
        .battle = {.regrowth = has_army},
        .troop_unit = 1,
    };
    query.battle.attack = (struct openfront_attack){
        .attacker = {.tiles = 1000},
        .has_defender = true,
        .defender.player = {.troops = has_army ? 5000000 : 0, .tiles = 1000000},
        .terrain = {{1, 1, 100}},
        .has_defense_post = true,
        .has_fallout = true,
        .front_width = 100,
    };
    struct openfront_conquest conquest = plan(rulesets->entries[_i / 2].record, &query);
    ck_assert(conquest.least_troops == OPENFRONT_NONE ||
              conquest.ticks > OPENFRONT_BATTLE_MAX_TICKS);
}
END_TEST

START_TEST(a_cap_gives_back_its_tiles)
{
    for (int round = 0; round < 5000; round++) {
        const struct openfront_constants *constants = &pick_ruleset()->constants;
        struct openfront_player player = pick_player(pick_size, 1000000, OPENFRONT_MAX_TILES);
        double cap = openfront_troop_cap(constants, &player, player.tiles);
        ck_assert_int_eq(openfront_tiles_of_cap(constants, &player, cap), player.tiles);
    }
}
END_TEST

START_TEST(a_faster_boat_lands_sooner)
{
    struct openfront_ruleset ruleset = *pick_ruleset();
    ruleset.constants.boat_speed = 4;
    struct openfront_battle_query query = pick_query(&ruleset).battle;
    query.has_boat = true;
    query.boat_distance = 301;
    ck_assert_int_eq(fight(&ruleset, query, 100, 1000).boat.ticks, 76);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_faster_boat_lands_sooner);
    tcase_add_checked_fixture(tests, samples_reset, samples_reset);
    tcase_add_test(tests, least_troops_conquer_and_a_hundredth_fewer_do_not);
    tcase_add_loop_test(tests, a_million_tiles_fit_the_budget, 0, 4);
    tcase_add_test(tests, a_cap_gives_back_its_tiles);
}
