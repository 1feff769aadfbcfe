/* The storer and the loader, on a kind with the shapes that no built-in one has. */
#include "catalog/loader.h"
#include "catalog/storer.h"
#include "reckoner/schema/encoder.h"
#include "support.h"

struct slot {
    int count;
    const char **names;
    size_t name_count;
};

struct option {
    struct slot *slots;
    size_t count;
};

struct turn {
    struct option options[3];
    size_t option_count;
    bool has_options;
    int rounds[2];
    struct slot *reaction;
};

static const struct field slot_fields[] = {
    INT(struct slot, count, "count", .min = 1, .max = 9),
    LIST(struct slot, names, name_count, "of", ITEM_TEXT(.max = 9), .max = 9),
};
static const struct schema slot_schema = {SCHEMA("Slot", struct slot, slot_fields)};

static const struct field turn_fields[] = {
    ARRAY(struct turn, options, option_count, "multiAttack",
          ITEM_LIST(struct option, slots, count, ITEM_OBJECT(struct slot, &slot_schema), .max = 9),
          GIVEN(struct turn, has_options)),
    TUPLE(struct turn, rounds, "rounds", ITEM_INT(int, .min = -9, .max = 9), .required = true),
    OBJECT_POINTER(struct turn, reaction, "reaction", &slot_schema, .optional = true),
};
static const struct schema turn_schema = {SCHEMA("Turn", struct turn, turn_fields)};
static const struct record_kind turn_kind = {"turn", .schema = &turn_schema};

static const char migration[] =
    "CREATE TABLE turn (id INTEGER PRIMARY KEY, multi_attack);"
    "CREATE TABLE turn_rounds (id INTEGER PRIMARY KEY, parent, value);"
    "CREATE TABLE turn_reaction (id INTEGER PRIMARY KEY, parent, count);"
    "CREATE TABLE turn_reaction_of (id INTEGER PRIMARY KEY, parent, value);"
    "CREATE TABLE turn_multi_attack (id INTEGER PRIMARY KEY, parent);"
    "CREATE TABLE turn_multi_attack_items (id INTEGER PRIMARY KEY, parent, count);"
    "CREATE TABLE turn_multi_attack_items_of (id INTEGER PRIMARY KEY, parent, value)";

static const char lines[] =
    "{\"multiAttack\":[[{\"count\":2,\"of\":[\"Spear\"]},{\"count\":1,\"of\":[]}],[],"
    "[{\"count\":3,\"of\":[\"Bite\",\"Claw\"]}]],\"rounds\":[1,2]}\n"
    "{\"rounds\":[-3,4],\"reaction\":{\"count\":5,\"of\":[\"Parry\"]}}\n"
    "{\"multiAttack\":[],\"rounds\":[5,6]}\n"
    "{\"multiAttack\":[[{\"count\":4,\"of\":[\"Tail\"]}]],\"rounds\":[7,8]}\n";

static struct catalog_error error;
static struct loader loader;

static void start(void)
{
    loader = (struct loader){.catalog = catalog_make(&error), .error = &error};
    ck_assert_ptr_nonnull(loader.catalog);
    loader.arena = &loader.catalog->arena;
    ck_assert_int_eq(sqlite3_open(":memory:", &loader.database), SQLITE_OK);
    ck_assert(database_run(loader.database, migration, "migrating", &error));
}

static void stop(void)
{
    ck_assert_int_eq(sqlite3_close(loader.database), SQLITE_OK);
    catalog_free(loader.catalog);
}

static bool store(void)
{
    struct record_lines turns = {&turn_schema, lines, strlen(lines)};
    return storer_store(loader.database, loader.catalog, &turn_kind, turns, &error);
}

START_TEST(lists_within_lists_come_back_as_they_went_in)
{
    ck_assert_msg(store(), "%s", error.message);
    struct records records = loader_read(&loader, &turn_kind);
    struct text out = text_make(loader.arena);
    for (size_t index = 0; index < records.count; index++) {
        encode_object(&(struct encoder){&out}, &turn_schema, (struct turn *)records.items + index);
        text_add_char(&out, '\n');
    }
    ck_assert_str_eq(text_string(&out), lines);
}
END_TEST

START_TEST(a_key_that_the_migration_lacks_is_named)
{
    const char *forget = "ALTER TABLE turn_multi_attack_items DROP COLUMN count";
    ck_assert(database_run(loader.database, forget, "migrating", &error));
    ck_assert(!store());
    ck_assert_str_eq(error.message,
                     "turn: table turn_multi_attack_items has no column named count");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, lists_within_lists_come_back_as_they_went_in);
    tcase_add_test(tests, a_key_that_the_migration_lacks_is_named);
}
