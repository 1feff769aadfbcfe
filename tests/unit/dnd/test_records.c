/* A record comes back from the database as it went in, from data/ or from an operator's file. */
#include <stdio.h>
#include <stdlib.h>

#include "reckoner/api/dnd/tables.h"
#include "reckoner/catalog/catalog.h"
#include "reckoner/dnd/data.h"
#include "reckoner/schema/encoder.h"
#include "support.h"

static struct arena arena;
static struct catalog *catalog;
static struct catalog_error error;

static void start(void)
{
    arena = arena_make((size_t)64 << 20);
    catalog = catalog_load(&error);
    ck_assert_ptr_nonnull(catalog);
}

static void stop(void)
{
    catalog_free(catalog);
    arena_release(&arena);
}

static char *read_records(const char *kind)
{
    FILE *file = fopen(text_format(&arena, SOURCE_ROOT "/data/dnd-%s.jsonl", kind), "r");
    ck_assert_ptr_nonnull(file);
    char *bytes = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&bytes, &capacity, '\0', file);
    fclose(file);
    ck_assert_int_gt(length, 0);
    char *copy = arena_copy(&arena, bytes, (size_t)length);
    free(bytes);
    return copy;
}

static const char *encoded(const struct schema *schema, const void *record)
{
    ck_assert_ptr_nonnull(record);
    struct text out = text_make(&arena);
    encode_object(&(struct encoder){&out, record}, schema, record);
    return text_string(&out);
}

/* Returns a record as its table decodes and then writes it. */
static const char *normalised(const struct schema *schema, const char *line)
{
    struct budget budget = {UINT64_MAX};
    struct problem problem = problem_make(&arena, 1);
    void *record = arena_alloc(&arena, 1, schema->size);
    struct decoder decoder = {&arena, &budget, &problem, catalog, record};
    json_t *tree = json_loads(line, 0, NULL);
    ck_assert_msg(decode_object(&decoder, schema, tree, record), "%s", problem_detail(&problem));
    const char *text = encoded(schema, record);
    json_decref(tree);
    return text;
}

static void assert_same(json_t *got, json_t *want, const char *line)
{
    ck_assert_msg(json_equal(got, want), "%.1000s", line);
    json_decref(got);
}

static void check_file(const char *kind, const struct schema *schema, size_t expected)
{
    size_t count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(read_records(kind), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest), count++) {
        json_t *record = json_loads(line, 0, NULL);
        json_object_del(record, "group");
        const char *name = string_at(record, "/name");
        const char *rules = json_string_value(at(record, "/rules"));
        struct folded folded;
        ck_assert(fold_name(name, strlen(name), &folded));
        const char *route = text_format(&arena, "/v1/dnd/%s/%s?rules=%s", kind, folded.bytes,
                                        rules ? rules : "2024");
        assert_same(ask(200, route, NULL), record, line);
        if (schema) {
            assert_same(json_loads(normalised(schema, line), 0, NULL), record, line);
        }
        json_decref(record);
    }
    ck_assert_uint_eq(count, expected);
}

START_TEST(built_in_records_are_served_as_stored)
{
    check_file("monsters", &dnd_monster_schema, 652);
    check_file("spells", &dnd_spell_schema, 182);
    check_file("weapons", NULL, 74);
    check_file("builds", &dnd_build_schema, 28);
}
END_TEST

static bool add_custom(enum catalog_kind kind, const char *lines)
{
    return catalog_add(catalog, kind, lines, strlen(lines), &error);
}

static const void *find(const struct name_index *index, const char *name)
{
    return name_index_find(index, name, strlen(name));
}

START_TEST(a_custom_monster_shadows_its_namesake_in_its_own_rules)
{
    const char *line =
        normalised(&dnd_monster_schema, "{\"name\":\"WERE-WOLF\",\"ac\":9,\"hp\":5,"
                                        "\"abilities\":{\"dex\":15},\"resistances\":[\"fire\"]}");
    ck_assert_msg(add_custom(KIND_MONSTERS, line), "%s", error.message);
    const struct dnd_edition *editions = catalog->dnd->editions;
    const struct dnd_monster *custom = find(&editions[DND_2014].monsters, "werewolf");
    ck_assert_str_eq(encoded(&dnd_monster_schema, custom), line);
    ck_assert_int_eq(custom->toughness.save_bonuses.of[DND_DEX], 2);
    ck_assert_uint_eq(custom->toughness.immunities.count, 0);
    ck_assert_uint_eq(editions[DND_2014].monsters.count, 322);
    const struct dnd_monster *other = find(&editions[DND_2024].monsters, "werewolf");
    ck_assert_str_eq(other->name, "Werewolf");
}
END_TEST

START_TEST(a_custom_build_keeps_every_key)
{
    const char *line = normalised(
        &dnd_build_schema,
        "{\"name\":\"Knives\",\"character\":{\"classes\":[{\"class\":\"Rogue\"},{\"class\":"
        "\"Paladin\",\"subclass\":\"Devotion\",\"level\":4}],\"abilities\":{\"dex\":17},"
        "\"weapon\":\"Dagger\",\"offHand\":\"Sickle\",\"magicBonus\":2,\"feats\":[\"SS\"],"
        "\"fightingStyles\":[\"TWF\"],\"mastery\":false,\"sneakAttack\":true,\"bless\":true,"
        "\"species\":\"Elf\",\"slots\":[4,0,1],\"targets\":3,\"vowOfEnmity\":false,\"moveChance\":"
        "0.5,"
        "\"spell\":{\"name\":\"Fireball\",\"uses\":1},\"concentration\":\"Haste\","
        "\"eldritchSmite\":{\"uses\":1},\"maneuvers\":\"precision\",\"precisionWithin\":2,"
        "\"extras\":{\"attacks\":[{\"toHit\":\"PB+2\",\"damage\":\"(LEVEL/2)d6\"}]},"
        "\"powerAttack\":\"off\",\"smite\":{\"slotLevel\":1,\"uses\":2,\"policy\":\"critOnly\"}}}");
    ck_assert_msg(add_custom(KIND_BUILDS, line), "%s", error.message);
    ck_assert_ptr_nonnull(strstr(line, "\"mastery\":false"));
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        const struct name_index *builds = &catalog->dnd->editions[rules].builds;
        ck_assert_str_eq(encoded(&dnd_build_schema, find(builds, "knives")), line);
        ck_assert_uint_eq(builds->count, rules == DND_2014 ? 23 : 22);
        const struct dnd_build *build = find(builds, "knives");
        const struct dnd_edition *edition = &catalog->dnd->editions[rules];
        ck_assert_ptr_eq(build->character.weapon, find(&edition->weapons, "Dagger"));
        ck_assert_ptr_eq(build->character.classes[1].class, find(&edition->classes, "Paladin"));
    }
}
END_TEST

START_TEST(a_build_is_listed_only_under_rules_that_allow_it)
{
    /* Only 2014 lets a paladin smite twice in a turn. */
    ck_assert(add_custom(KIND_BUILDS, "{\"name\":\"twice\",\"character\":{\"class\":\"Paladin\","
                                      "\"level\":5,\"smite\":{\"perTurn\":2}}}"));
    ck_assert_ptr_nonnull(find(&catalog->dnd->editions[DND_2014].builds, "twice"));
    ck_assert_ptr_null(find(&catalog->dnd->editions[DND_2024].builds, "twice"));

    ck_assert(
        !add_custom(KIND_BUILDS, "{\"name\":\"odd\",\"character\":{\"class\":\"Artificer\"}}"));
    ck_assert_ptr_nonnull(strstr(error.message, "Unknown class \"Artificer\""));
}
END_TEST

START_TEST(the_schema_refuses_a_monster_out_of_range)
{
    const char *sound = normalised(&dnd_monster_schema, "{\"name\":\"Wall\",\"ac\":49,\"hp\":5}");
    char *line = arena_copy(&arena, sound, strlen(sound));
    strstr(line, "49")[0] = '9';
    ck_assert(!add_custom(KIND_MONSTERS, line));
    ck_assert_ptr_nonnull(strstr(error.message, "Must be from 0 to 50, not 99"));
}
END_TEST

/* The stat blocks state their experience points, and so show what each rating is worth. */
START_TEST(a_rating_is_worth_what_the_stat_blocks_say)
{
    const struct name_index *monsters = &test_catalog()->dnd->editions[DND_2024].monsters;
    size_t compared = 0;
    for (size_t index = 0; index < monsters->count; index++) {
        struct dnd_monster monster = *(const struct dnd_monster *)monsters->entries[index].record;
        if (monster.given.xp && monster.challenge_rating > 0) {
            monster.given.xp = false;
            ck_assert_msg(dnd_monster_xp(&monster) == monster.xp, "%s", monster.name);
            compared++;
        }
    }
    ck_assert_uint_gt(compared, 250);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_rating_is_worth_what_the_stat_blocks_say);
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, built_in_records_are_served_as_stored);
    tcase_add_test(tests, a_custom_monster_shadows_its_namesake_in_its_own_rules);
    tcase_add_test(tests, a_custom_build_keeps_every_key);
    tcase_add_test(tests, a_build_is_listed_only_under_rules_that_allow_it);
    tcase_add_test(tests, the_schema_refuses_a_monster_out_of_range);
}
