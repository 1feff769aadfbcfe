/* Every row of every rule table must fire in some case, whose expected values are an oracle's. */
#include <stdio.h>
#include <stdlib.h>

#include "../../../src/api/pokemon/odds.h"
#include "../../../src/pokemon/rules/stages.h"
#include "decoding.h"
#include "support.h"

enum {
    ROWS_MAX = 100
};

#define AS_ADDRESS(name) &name##_stage,
static const struct stage *const stages[] = {STAGES(AS_ADDRESS)};

struct coverage {
    bool fired[COUNT_OF(stages)][ROWS_MAX];
};

static void mark(const struct rule *rule, void *context)
{
    struct coverage *coverage = context;
    for (size_t index = 0; index < COUNT_OF(stages); index++) {
        size_t row = ((uintptr_t)rule - (uintptr_t)stages[index]->rules) / sizeof *rule;
        if (row < stages[index]->count) {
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

    json_t *expect = at(test, "/expect");
    const struct trace trace = {.on_rule = mark, .context = coverage};
    struct damage_result result;
    struct knockout knockout;
    damage_calculate(&matchup, &request.move, json_object_get(expect, "/damage") ? &trace : NULL,
                     &result);
    if (json_object_get(expect, "/ko")) {
        ck_assert(knockout_estimate(&result, &arena, &budget, &knockout));
    }
    if (json_object_get(expect, "/move/accuracy")) {
        result.first.trace = trace;
        result.first.fighters[ATTACKER].has_focus_energy = request.focus_energy;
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
    forecast_start(forecast, &request.assault);
    ck_assert(forecast_run(forecast, &odds));
    arena_release(&arena);
}

static void play_file(const char *path, void (*play)(json_t *test, struct coverage *coverage),
                      struct coverage *coverage)
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    for (json_t *test; (test = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); json_decref(test)) {
        play(test, coverage);
    }
    fclose(file);
}

START_TEST(every_rule_fires_in_some_case)
{
    static struct coverage coverage;
    for (size_t index = 0; index < COUNT_OF(stages); index++) {
        ck_assert_uint_le(stages[index]->count, ROWS_MAX);
    }
    play_file(SOURCE_ROOT "/tests/cases/pokemon-rules.jsonl", play_damage, &coverage);
    play_file(SOURCE_ROOT "/tests/cases/pokemon-odds.jsonl", play_odds, &coverage);

    size_t idle = 0;
    for (size_t index = 0; index < COUNT_OF(stages); index++) {
        for (size_t row = 0; row < stages[index]->count; row++) {
            if (!coverage.fired[index][row]) {
                fprintf(stderr, "no case fires row %zu of %s\n", row + 1, stages[index]->name);
                idle++;
            }
        }
    }
    ck_assert_uint_eq(idle, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_rule_fires_in_some_case);
}
