/* A ruleset's record, from the data file through SQLite to its route, and back again. */
#include <stdio.h>

#include "catalog/loader.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/schema/decoder.h"
#include "support.h"

static const char *const built_in[] = {"v31", "v34", "v36", "sheet"};

static struct arena arena;
static struct catalog *catalog;
static struct openfront_data *data;
static struct catalog_error error;

static void start(void)
{
    arena = arena_make((size_t)1 << 24);
    catalog = catalog_make(&error);
    ck_assert_ptr_nonnull(catalog);
    data = catalog->openfront;
}

static void stop(void)
{
    catalog_free(catalog);
    arena_release(&arena);
}

static json_t *record_of(const char *name)
{
    char route[64];
    snprintf(route, sizeof route, "/v1/openfront/rulesets/%s", name);
    return ask(200, route, NULL);
}

static const struct openfront_ruleset *find(const struct openfront_data *source, const char *name)
{
    const struct openfront_ruleset *found = name_index_find(&source->rulesets, name, strlen(name));
    ck_assert_ptr_nonnull(found);
    return found;
}

/* Stores a record, which it releases, in a database of its own, and loads that on top of `data`. */
static bool load(json_t *record)
{
    char line[16384];
    size_t length = json_dumpb(record, line, sizeof line, JSON_COMPACT | JSON_REAL_PRECISION(12));
    ck_assert_uint_lt(length, sizeof line);
    json_decref(record);
    return catalog_add(catalog, KIND_RULESETS, line, length, &error);
}

static json_t *variant(const char *name, bool is_default, const char *constant, json_t *value)
{
    json_t *record = record_of("v31");
    json_object_set_new(record, "id", json_string(name));
    json_object_set_new(record, "default", json_boolean(is_default));
    if (value) {
        json_object_set_new(at(record, "/constants"), constant, value);
    } else {
        json_object_del(at(record, "/constants"), constant);
    }
    return record;
}

static void assert_same(const struct openfront_ruleset *left, const struct openfront_ruleset *right)
{
    bool is_same = left->caveat_count == right->caveat_count &&
                   left->formulas.attack == right->formulas.attack &&
                   left->formulas.spawn == right->formulas.spawn &&
                   left->formulas.sam == right->formulas.sam;
#define COMPARE(type, member, name, ...) \
    is_same &= left->constants.member == right->constants.member;
    OPENFRONT_CONSTANTS(COMPARE)
    ck_assert(is_same);
    ck_assert_pstr_eq(left->commit, right->commit);
    ck_assert_pstr_eq(left->source, right->source);
    ck_assert_pstr_eq(left->description, right->description);
}

START_TEST(the_route_gives_the_line_of_the_data_file)
{
    FILE *file = fopen(SOURCE_ROOT "/data/openfront-rulesets.jsonl", "r");
    ck_assert_ptr_nonnull(file);
    for (size_t index = 0; index < COUNT_OF(built_in); index++) {
        json_t *line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
        json_t *record = record_of(built_in[index]);
        ck_assert_msg(json_equal(line, record), "%s differs", built_in[index]);
        json_decref(record);
        json_decref(line);
    }
    fclose(file);
}
END_TEST

START_TEST(a_record_stores_as_the_same_ruleset)
{
    ck_assert_msg(load(record_of(built_in[_i])), "%s", error.message);
    assert_same(find(data, built_in[_i]), find(test_catalog()->openfront, built_in[_i]));
}
END_TEST

START_TEST(a_record_decodes_as_the_same_ruleset)
{
    struct budget budget = {.left = 1000000};
    struct problem problem = problem_make(&arena, 20);
    struct openfront_ruleset ruleset = {0};
    struct decoder decoder = {&arena, &budget, &problem, test_catalog(), &ruleset};
    json_t *record = record_of(built_in[_i]);
    ck_assert(decode_object(&decoder, &openfront_ruleset_schema, record, &ruleset));
    assert_same(&ruleset, find(test_catalog()->openfront, built_in[_i]));
    json_decref(record);
}
END_TEST

START_TEST(a_later_database_shadows_by_folded_name)
{
    ck_assert(load(record_of("v31")) && load(record_of("v36")));
    ck_assert(load(variant("V-36", false, "nukeSpeed", json_integer(20))));
    ck_assert_uint_eq(data->rulesets.count, 2);
    ck_assert_double_eq(find(data, "v36")->constants.nuke_speed, 20);
    ck_assert_ptr_eq(data->default_ruleset, find(data, "v36"));
    ck_assert(find(data, "v36")->is_default && !find(data, "v31")->is_default);
}
END_TEST

START_TEST(a_later_database_may_move_the_default)
{
    ck_assert(load(record_of("v36")));
    ck_assert(load(variant("slow", false, "nukeSpeed", json_integer(2))));
    ck_assert_str_eq(data->default_ruleset->name, "v36");
    ck_assert(load(variant("fast", true, "nukeSpeed", json_integer(20))));
    ck_assert_str_eq(data->default_ruleset->name, "fast");
    ck_assert(!find(data, "v36")->is_default);
}
END_TEST

START_TEST(a_record_without_the_optional_keys_has_none_of_their_rules)
{
    json_t *record = record_of("v36");
    json_object_del(record, "source");
#define LEAVE_OUT(type, member, name, ...) json_object_del(at(record, "/constants"), name);
    OPENFRONT_OPTIONAL_CONSTANTS(LEAVE_OUT)
    ck_assert_msg(load(record), "%s", error.message);
    const struct openfront_constants *constants = &find(data, "v36")->constants;
    ck_assert(constants->small_economy_boost == 0 && !constants->trade_ship_counts_each_roll);
    ck_assert(constants->boat_speed == 1 && constants->train_rest_ticks == 10);
}
END_TEST

static void assert_refused(json_t *record, const char *reason)
{
    ck_assert(!load(record));
    ck_assert_msg(strstr(error.message, reason), "%s", error.message);
    ck_assert_uint_eq(data->rulesets.count, 0);
}

START_TEST(a_bad_constant_is_refused_by_name)
{
    assert_refused(variant("bad", false, "nukeSpeed", json_integer(0)),
                   "nukeSpeed\": Must be from 1 to 1000");
    assert_refused(variant("bad", false, "samCooldown", json_real(1.5)),
                   "samCooldown\": Expected a whole number");
    assert_refused(variant("bad", false, "nukeSpeed", NULL), "\"nukeSpeed\" is required");
    assert_refused(variant("bad", false, "warpSpeed", json_integer(9)),
                   "Unknown key \"warpSpeed\"");
    assert_refused(variant("bad", false, "nukeSpeed", json_string("fast")),
                   "nukeSpeed\": Expected a number");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, the_route_gives_the_line_of_the_data_file);
    tcase_add_loop_test(tests, a_record_stores_as_the_same_ruleset, 0, COUNT_OF(built_in));
    tcase_add_loop_test(tests, a_record_decodes_as_the_same_ruleset, 0, COUNT_OF(built_in));
    tcase_add_test(tests, a_later_database_shadows_by_folded_name);
    tcase_add_test(tests, a_later_database_may_move_the_default);
    tcase_add_test(tests, a_record_without_the_optional_keys_has_none_of_their_rules);
    tcase_add_test(tests, a_bad_constant_is_refused_by_name);
}
