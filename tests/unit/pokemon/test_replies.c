/* The steps that a reply gives beside its numbers. And sets, from a paste to a calculation. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/macros.h"
#include "support.h"

enum {
    BODY_CAPACITY = 2048
};

/* Requests here have ' for ", to be legible. */
static json_t *damage(const char *request)
{
    char body[BODY_CAPACITY];
    snprintf(body, sizeof body, "{%s}", request);
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return ask(200, "/v1/pokemon/damage", body);
}

START_TEST(steps_give_each_modifier_with_the_running_value)
{
    /* By hand: 42 × 130 × 538 / 248 / 50 + 2 = 238, and 238 × 1.5 × 0.5 = 178. */
    static const struct {
        const char *code;
        double factor;
        int value;
    } expected[] = {
        {"power", 0, 130},   {"attack", 0, 359},     {"attack", 1.5, 538},
        {"defense", 0, 248}, {"base", 0, 238},       {"final", 1.5, 357},
        {"final", 0.5, 178}, {"lowestRoll", 0, 151}, {"highestRoll", 0, 178},
    };
    json_t *reply = damage("'explain':true,'defender':'Heatran','move':'Draco Meteor','attacker':{"
                           "'species':'Latios','item':'Choice Specs','evs':{'spa':252}}");
    ck_assert_uint_eq(json_array_size(at(reply, "/steps")), COUNT_OF(expected));
    for (size_t index = 0; index < COUNT_OF(expected); index++) {
        json_t *step = json_array_get(at(reply, "/steps"), index);
        ck_assert_str_eq(string_at(step, "/code"), expected[index].code);
        ck_assert_double_eq(json_number_value(at(step, "/factor")), expected[index].factor);
        ck_assert_double_eq(number_at(step, "/value"), expected[index].value);
    }
    ck_assert_str_eq(string_at(reply, "/steps/2/text"), "Choice Specs");
    json_decref(reply);
}
END_TEST

static json_t *ask_with(const char *route, json_t *request)
{
    char *body = json_dumps(request, JSON_COMPACT);
    json_t *reply = ask(200, route, body);
    free(body);
    return reply;
}

/* Runs `check` on each case of a file that expects success. */
static void for_each_case(const char *path, void (*check)(json_t *test))
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    size_t count = 0;
    for (json_t *test; (test = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); json_decref(test)) {
        if (!at(test, "/status")) {
            check(test);
            count++;
        }
    }
    fclose(file);
    ck_assert_uint_gt(count, 0);
}

static void check_explained(json_t *test)
{
    if (!json_is_number(at(json_object_get(at(test, "/expect"), "/damage"), "/max"))) {
        return;
    }
    json_t *request = at(test, "/request");
    json_t *bare = ask_with("/v1/pokemon/damage", request);
    json_object_set_new(request, "explain", json_true());
    json_t *explained = ask_with("/v1/pokemon/damage", request);
    json_t *steps = at(explained, "/steps");
    json_t *hits = at(explained, "/damage/rolls");
    json_t *rolls = json_array_get(hits, json_array_size(hits) - 1);
    ck_assert_uint_gt(json_array_size(steps), 0);
    /* The last modifier leaves the highest roll, before that is raised to 1. */
    size_t last = json_array_size(steps) - (json_array_size(rolls) > 1 ? 3 : 1);
    double highest = json_number_value(json_array_get(rolls, json_array_size(rolls) - 1));
    double value = number_at(json_array_get(steps, last), "/value");
    ck_assert_msg(value == highest || (value == 0 && highest <= 2), "%s", string_at(test, "/name"));

    json_object_del(explained, "steps");
    ck_assert(json_equal(bare, explained));
    json_decref(bare);
    json_decref(explained);
}

static const char *const explained_files[] = {
    SOURCE_ROOT "/tests/cases/pokemon-attack.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-defense.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-entry.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-hits.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-immunities.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-modifiers.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-move-types.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-power.jsonl",
};

START_TEST(steps_end_at_the_damage_and_change_nothing)
{
    for_each_case(explained_files[_i], check_explained);
}
END_TEST

static void check_sets(json_t *test)
{
    json_t *parsed = ask_with("/v1/pokemon/teams/parse", at(test, "/request"));
    for (size_t index = 0; index < json_array_size(at(parsed, "/team")); index++) {
        json_t *set = json_array_get(at(parsed, "/team"), index);
        json_t *request = json_pack("{sO* sO sO ss}", "gen", at(test, "/request/gen"), "attacker",
                                    set, "defender", set, "move", "Surf");
        json_t *reply = ask_with("/v1/pokemon/damage", request);
        ck_assert_str_eq(string_at(reply, "/attacker/species"), string_at(set, "/species"));
        ck_assert_ptr_null(strstr(string_at(reply, "/summary"), "Tera"));
        json_decref(reply);
        json_decref(request);
    }
    json_decref(parsed);
}

START_TEST(a_parsed_set_is_valid_as_it_stands)
{
    for_each_case(SOURCE_ROOT "/tests/cases/pokemon-teams.jsonl", check_sets);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, steps_give_each_modifier_with_the_running_value);
    tcase_add_loop_test(tests, steps_end_at_the_damage_and_change_nothing, 0,
                        COUNT_OF(explained_files));
    tcase_add_test(tests, a_parsed_set_is_valid_as_it_stands);
}
