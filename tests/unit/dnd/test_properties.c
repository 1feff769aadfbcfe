/* What must hold of any fight, on seeded ones too long for brute force. */
#include <math.h>

#include "reckoner/base/text.h"
#include "reckoner/dnd/data.h"
#include "reckoner/dnd/outlook.h"
#include "support.h"

enum {
    TRIALS = 150
};

static uint64_t seed = 5;

static int between(int least, int most)
{
    seed = seed * 48271 % 2147483647;
    return least + (int)(seed % (uint64_t)(most - least + 1));
}

/* Each key is added with one chance in four. */
static void add_some(struct text *text, const char *const *keys, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (between(0, 3) == 0) {
            text_add_format(text, ",%s", keys[index]);
        }
    }
}

static void add_damage(struct text *text)
{
    static const char *const tags[] = {"", " [fire]", " [slashing]", " [cold] + 1d4 [fire]"};
    text_add_format(text, "\"damage\":\"%dd", between(1, 3));
    text_add_format(text, "%d", 2 * between(2, 6));
    text_add_format(text, "%+d", between(-4, 6));
    text_add_format(text, "%s\"", tags[between(0, 3)]);
}

static void add_attack(struct text *text, bool plain)
{
    static const char *const keys[] = {
        "\"advantage\":true",     "\"disadvantage\":true", "\"elvenAccuracy\":true",
        "\"halflingLuck\":true",  "\"bonusDice\":\"1d4\"", "\"critRange\":18",
        "\"critDamage\":\"1d8\"", "\"powerAttack\":true",  "\"greatWeaponFighting\":true",
    };
    static const char *const entangling[] = {
        "\"savageAttacker\":true", "\"graze\":3",     "\"vex\":true",
        "\"topple\":14",           "\"ranged\":true", "\"inRounds\":[1,2,5]",
    };
    static const char *const timings[] = {
        "", "", "", ",\"when\":\"afterCrit\"", ",\"when\":\"noCrit\"", ",\"reactionChance\":0.4"};
    text_add_format(text, "{\"toHit\":%d,", between(-2, 14));
    text_add_format(text, "\"count\":%d,", between(1, 3));
    add_damage(text);
    add_some(text, keys, COUNT_OF(keys));
    if (!plain) {
        add_some(text, entangling, COUNT_OF(entangling));
        text_add(text, timings[between(0, 5)]);
    }
    text_add_char(text, '}');
}

static void add_extras(struct text *text)
{
    static const char *const limits[] = {"\"perTurn\":1", "\"uses\":2", "\"on\":[0]",
                                         "\"policy\":\"critOrLast\""};
    text_add(text, ",\"riders\":[");
    for (int left = between(0, 2); left > 0; left--) {
        text_add_char(text, '{');
        add_damage(text);
        add_some(text, limits, COUNT_OF(limits));
        text_add(text, left > 1 ? "}," : "}");
    }
    text_add(text, "],\"automatic\":[{\"inRounds\":[2],");
    add_damage(text);
    text_add_format(text, "}],\"saves\":[{\"dc\":14,\"ability\":\"dex\",\"targets\":%d,",
                    between(1, 3));
    add_damage(text);
    text_add(text, "}]");
}

static const char *random_fight(struct arena *arena, bool plain)
{
    struct text text = text_make(arena);
    text_add_format(&text, "{\"explain\":true,\"acRange\":[0,50],\"rounds\":%d,", between(1, 8));
    text_add_format(&text, "\"target\":{\"ac\":%d,", between(0, 30));
    text_add_format(&text, "\"hp\":%d,\"resistances\":[\"fire\"]},\"attacks\":[", between(1, 150));
    for (int left = between(1, 3); left > 0; left--) {
        add_attack(&text, plain);
        text_add(&text, left > 1 ? "," : "]");
    }
    if (!plain) {
        add_extras(&text);
    }
    text_add_char(&text, '}');
    return text_string(&text);
}

static double sum_of(json_t *reply, const char *list, const char *key)
{
    double sum = 0;
    for (size_t index = 0; index < json_array_size(at(reply, list)); index++) {
        sum += number_at(json_array_get(at(reply, list), index), key);
    }
    return sum;
}

static void assert_near(double got, double want, const char *request)
{
    ck_assert_msg(fabs(got - want) <= 1e-9 * fabs(want), "%.12g, not %.12g: %s", got, want,
                  request);
}

static void check_totals(json_t *reply, const char *request)
{
    json_t *pmf = at(reply, "/distribution/pmf");
    double min = number_at(reply, "/distribution/min");
    double total = 0;
    double mean = 0;
    double least = 0;
    for (size_t index = 0; index < json_array_size(pmf); index++) {
        double chance = json_number_value(json_array_get(pmf, index));
        total += chance;
        mean += chance * (min + (double)index);
        least = fmin(least, chance);
    }
    double dpr = number_at(reply, "/dpr");
    ck_assert_msg(least == 0, "a negative chance: %s", request);
    assert_near(total, 1, request);
    assert_near(mean, dpr * (double)json_array_size(at(reply, "/byRound")), request);
    assert_near(mean, sum_of(reply, "/byRound", "/mean"), request);
    assert_near(sum_of(reply, "/attacks", "/dpr") + sum_of(reply, "/saves", "/dpr") +
                    sum_of(reply, "/automatic", "/dpr"),
                dpr, request);
    json_t *own_ac = json_array_get(at(reply, "/byAc"), (size_t)number_at(reply, "/target/ac"));
    assert_near(number_at(own_ac, "/dpr"), dpr, request);
    json_t *steps = at(reply, "/steps");
    assert_near(number_at(json_array_get(steps, json_array_size(steps) - 1), "/value"), dpr,
                request);
}

/* Asserts that `key` never falls along a list if `direction` is 1, and never rises if it is -1. */
static void check_order(json_t *list, const char *key, int direction, const char *request)
{
    ck_assert_uint_gt(json_array_size(list), 0);
    for (size_t index = 1; index < json_array_size(list); index++) {
        double change = number_at(json_array_get(list, index), key) -
                        number_at(json_array_get(list, index - 1), key);
        ck_assert_msg(direction * change >= -1e-11, "%s at %zu: %s", key, index, request);
    }
}

START_TEST(the_distribution_agrees_with_every_mean)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct arena arena = arena_make(1 << 20);
        const char *request = random_fight(&arena, false);
        json_t *reply = ask(200, "/v1/dnd/dpr", request);
        check_totals(reply, request);
        check_order(at(reply, "/byRound"), "/killChance", 1, request);
        json_decref(reply);
        arena_release(&arena);
    }
}
END_TEST

START_TEST(a_higher_ac_never_raises_plain_attacks)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct arena arena = arena_make(1 << 20);
        const char *request = random_fight(&arena, true);
        json_t *reply = ask(200, "/v1/dnd/dpr", request);
        check_order(at(reply, "/byAc"), "/dpr", -1, request);
        json_decref(reply);
        arena_release(&arena);
    }
}
END_TEST

START_TEST(every_build_is_answered_over_twenty_rounds_at_level_20)
{
    static const char format[] =
        "{\"rules\":\"%s\",\"rounds\":20,\"acRange\":[0,50],\"explain\":true,"
        "\"target\":{\"monster\":\"Tarrasque\"},\"character\":{\"build\":\"%s\",\"level\":20,"
        "\"surprise\":true,\"actionSurge\":true}}";
    struct arena arena = arena_make(1 << 20);
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        const struct name_index *builds = &test_catalog()->dnd->editions[rules].builds;
        ck_assert_uint_eq(builds->count, rules == DND_2014 ? 22 : 21);
        for (size_t index = 0; index < builds->count; index++) {
            const char *request = text_format(&arena, format, choice_name(&dnd_rules_names, rules),
                                              builds->entries[index].name);
            json_t *reply = ask(200, "/v1/dnd/character", request);
            check_totals(reply, request);
            json_decref(reply);
        }
    }
    arena_release(&arena);
}
END_TEST

START_TEST(the_largest_comparison_of_builds_is_answered)
{
    json_t *reply =
        ask(200, "/v1/dnd/compare",
            "{\"rules\":\"2024\",\"rounds\":10,\"levelRange\":[1,20],\"acRange\":[0,50],"
            "\"builds\":[\"gloom-stalker-assassin\",\"hexblade-paladin\","
            "\"champion-fighter\",\"open-hand-monk\",\"thief-rogue\","
            "\"agonizing-warlock\",\"hunter-ranger\",\"berserker-barbarian\"]}");
    ck_assert_uint_eq(json_array_size(at(reply, "/grid")), 1020);
    json_decref(reply);
}
END_TEST

START_TEST(a_fight_with_too_many_situations_is_refused)
{
    struct arena arena = arena_make(1 << 20);
    struct text attacks = text_make(&arena);
    struct text riders = text_make(&arena);
    for (int index = 0; index < DND_ROLL_LIMIT / 5; index++) {
        const char *comma = index > 0 ? "," : "";
        text_add_format(&attacks, "%s{\"toHit\":5,\"damage\":1,\"count\":5}", comma);
        text_add_format(&riders, "%s{\"damage\":1,\"uses\":20,\"on\":[%d]}", comma, index);
    }
    json_t *reply = ask(422, "/v1/dnd/dpr",
                        text_format(&arena, "{\"rounds\":20,\"attacks\":[%s],\"riders\":[%s]}",
                                    text_string(&attacks), text_string(&riders)));
    ck_assert_str_eq(string_at(reply, "/errors/0/code"), "tooCostly");
    json_decref(reply);
    arena_release(&arena);
}
END_TEST

/* Wherever the memory or the budget runs out, a translation and its fight must fail cleanly. */
START_TEST(any_shortage_is_a_clean_failure)
{
    const struct dnd_build *build = name_index_find(&test_catalog()->dnd->editions[DND_2024].builds,
                                                    "gloom stalker assassin", 22);
    ck_assert_ptr_nonnull(build);
    int failures = 0;
    int successes = 0;
    for (size_t room = 0; room < 160000; room += 136) {
        bool short_of_memory = room % 272 == 0;
        struct arena arena = arena_make(short_of_memory ? room : 1 << 20);
        struct budget budget = {short_of_memory ? UINT64_MAX : room};
        struct dnd_calculation calculation = {{&arena, &budget}};
        struct dnd_fight fight = {{DND_2024, {.toughness = {15, 40}}, .rounds = 2},
                                  .explain = true};
        struct dnd_remarks remarks = {0};
        struct dnd_outcome outcome = {0};
        if (dnd_appraise(&calculation, &build->character, &fight, &remarks,
                         &(struct dnd_appraisal){0}) &&
            dnd_evaluate(&calculation, &fight, &outcome)) {
            ck_assert_double_eq_tol(outcome.dpr, 34.7125, 1e-9);
            ck_assert_double_eq_tol(outcome.distribution.mean, 2 * 34.7125, 1e-9);
            successes++;
        } else {
            ck_assert(arena.failed || budget.spent);
            failures++;
        }
        arena_release(&arena);
    }
    ck_assert(failures > 100 && successes > 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_distribution_agrees_with_every_mean);
    tcase_add_test(tests, a_higher_ac_never_raises_plain_attacks);
    tcase_add_test(tests, every_build_is_answered_over_twenty_rounds_at_level_20);
    tcase_add_test(tests, the_largest_comparison_of_builds_is_answered);
    tcase_add_test(tests, a_fight_with_too_many_situations_is_refused);
    tcase_add_test(tests, any_shortage_is_a_clean_failure);
}
