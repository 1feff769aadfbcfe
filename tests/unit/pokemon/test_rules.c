/* Every row of every rule table must fire in a case of an oracle's, and have a real factor. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decoding.h"
#include "pokemon/rules/stages.h"
#include "reckoner/api/pokemon/odds.h"
#include "support.h"

enum {
    ROWS_MAX = 64
};

struct coverage {
    bool fired[STAGE_COUNT][ROWS_MAX];
};

static void mark(const struct rule *rule, void *context)
{
    struct coverage *coverage = context;
    for (size_t index = 0; index < STAGE_COUNT; index++) {
        size_t row = ((uintptr_t)rule - (uintptr_t)all_stages[index]->rules) / sizeof *rule;
        if (row < all_stages[index]->count) {
            coverage->fired[index][row] = true;
            return;
        }
    }
    ck_abort_msg("a rule fired from a table that STAGES does not list");
}

/* Runs just what the case has an expected value for. */
static void play_damage(json_t *test, struct coverage *coverage)
{
    struct arena arena = arena_make(SIZE_MAX);
    struct budget budget = {.left = UINT64_MAX};
    struct damage_request request = {0};
    struct matchup matchup;
    ck_assert(decode_damage(test_catalog(), &arena, at(test, "/request"), &request, &matchup));
    struct lineup lineup;
    request.attacker.has_focus_energy = request.focus_energy;
    matchup = activation_apply(&matchup, request.activations, &lineup, &(struct notes){0}, &arena);

    json_t *expect = at(test, "/expect");
    const struct trace trace = {.on_rule = mark, .context = coverage};
    struct damage_result result;
    struct knockout knockout;
    damage_calculate(&matchup, &request.move, json_object_get(expect, "/damage") ? &trace : NULL,
                     &result);
    if (json_object_get(expect, "/ko")) {
        ck_assert(knockout_find(&(struct referee){&arena, &budget}, &matchup, &result, &knockout));
    }
    if (json_object_get(expect, "/move/accuracy")) {
        result.first.trace = trace;
        battle_accuracy(&result.first);
        battle_crit_chance(&result.first);
    }
    arena_release(&arena);
}

static void play_odds(json_t *test, struct coverage *coverage)
{
    if (!json_object_get(at(test, "/expect"), "/byTurn")) {
        return;
    }
    struct arena arena = arena_make(SIZE_MAX);
    struct budget budget = {.left = UINT64_MAX};
    struct problem problem = problem_make(&arena, 1);
    struct odds_request request = {0};
    struct decoder decoder = {&arena, &budget, &problem, test_catalog(), &request};
    ck_assert(
        decode_object(&decoder, pokemon_odds_operation.request, at(test, "/request"), &request));

    const struct trace trace = {.on_rule = mark, .context = coverage};
    struct forecast *forecast = forecast_new(&arena, &budget, &trace);
    ck_assert_ptr_nonnull(forecast);
    struct odds odds;
    assault_activate(&request.assault, request.activations, &(struct notes){0}, &arena);
    forecast_start(forecast, &request.assault);
    ck_assert(forecast_run(forecast, &odds));
    arena_release(&arena);
}

static bool has_oracle(json_t *test)
{
    char *sources = json_dumps(at(test, "/source"), JSON_ENCODE_ANY);
    bool has_one = sources && (strstr(sources, "@smogon/calc") || strstr(sources, "@pkmn/sim"));
    free(sources);
    return has_one;
}

static void play_file(const char *path, struct coverage *coverage)
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    for (json_t *test; (test = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); json_decref(test)) {
        const char *route = has_oracle(test) ? string_at(test, "/route") : "";
        if (strcmp(route, "/v1/pokemon/damage") == 0) {
            play_damage(test, coverage);
        } else if (strcmp(route, "/v1/pokemon/odds") == 0) {
            play_odds(test, coverage);
        }
    }
    fclose(file);
}

START_TEST(every_rule_fires_in_some_case)
{
    static struct coverage coverage;
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_ROOT "/tests/cases/pokemon-*.jsonl", 0, NULL, &files), 0);
    for (size_t index = 0; index < files.gl_pathc; index++) {
        play_file(files.gl_pathv[index], &coverage);
    }
    globfree(&files);

    size_t idle = 0;
    for (size_t index = 0; index < STAGE_COUNT; index++) {
        for (size_t row = 0; row < all_stages[index]->count; row++) {
            if (!coverage.fired[index][row]) {
                fprintf(stderr, "no case fires row %zu of %s\n", row + 1, all_stages[index]->name);
                idle++;
            }
        }
    }
    ck_assert_uint_eq(idle, 0);
}
END_TEST

/* One 4096th too many seldom shows in a roll, so each is held to the games' own figures. */
static bool is_a_factor_of_the_games(int numerator)
{
    static const double factors[] = {0.25, 0.5, 0.75, 0.8,     0.9, 1.1,  1.2,
                                     1.25, 1.3, 1.33, 4.0 / 3, 1.5, 1.67, 2};
    for (size_t index = 0; index < COUNT_OF(factors); index++) {
        double exact = factors[index] * Q12_ONE;
        if (numerator == (int)exact || numerator == (int)lround(exact)) {
            return true;
        }
    }
    return false;
}

START_TEST(every_factor_in_4096ths_is_one_that_the_games_use)
{
    for (size_t index = 0; index < STAGE_COUNT; index++) {
        const struct stage *stage = all_stages[index];
        for (size_t row = 0; row < stage->count; row++) {
            struct factor factor = stage->rules[row].action.factor;
            ck_assert_msg(factor.denominator != Q12_ONE ||
                              is_a_factor_of_the_games(factor.numerator),
                          "row %zu of %s", row + 1, stage->name);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_rule_fires_in_some_case);
    tcase_add_test(tests, every_factor_in_4096ths_is_one_that_the_games_use);
}
