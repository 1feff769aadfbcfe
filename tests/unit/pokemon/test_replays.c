/*
 * Whole battles that the simulator played with known sets: each line of battles.jsonl has p1's log,
 * the teams, their stats as they first entered, and each hit's damage with the HP that it left.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static const char *const sides[] = {"p1", "p2"};

static json_t *study(json_t *battle, unsigned given)
{
    json_t *teams = json_object();
    for (int side = 0; side < 2; side++) {
        if (given >> side & 1) {
            json_object_set(teams, sides[side], json_object_get(at(battle, "/teams"), sides[side]));
        }
    }
    json_t *request = json_pack("{sOso}", "log", at(battle, "/ownLog"), "teams", teams);
    char *body = json_dumps(request, 0);
    json_t *reply = ask(200, "/v1/pokemon/replay", body);
    free(body);
    json_decref(request);
    return reply;
}

static size_t place_of(json_t *team, const char *species)
{
    size_t place = 0;
    size_t length = strcspn(species, "-");
    while (strncmp(string_at(json_array_get(team, place), "/species"), species, length) != 0) {
        place++;
    }
    return place;
}

static bool has_move(json_t *set, const char *move)
{
    size_t index = 0;
    json_t *known = NULL;
    json_array_foreach(at(set, "/moves"), index, known)
    {
        if (strncmp(json_string_value(known), move, strlen(move)) == 0) {
            return true;
        }
    }
    return false;
}

static void check_pokemon(const char *name, json_t *pokemon, json_t *set, json_t *stats)
{
    const char *species = string_at(pokemon, "/species");
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_object_foreach(stats, key, value)
    {
        json_t *bounds = json_object_get(at(pokemon, "/stats"), key);
        ck_assert_msg(number_at(bounds, "/min") <= json_number_value(value) &&
                          json_number_value(value) <= number_at(bounds, "/max"),
                      "%s: %s's %s is excluded", name, species, key);
    }
    for (const char *const *own = (const char *[]){"/item", "/ability", "/teraType", NULL}; *own;
         own++) {
        ck_assert_msg(json_is_null(at(pokemon, *own)) ||
                          json_equal(at(pokemon, *own), at(set, *own)),
                      "%s: %s has the wrong %s", name, species, *own);
    }
    json_array_foreach(at(pokemon, "/moves"), index, value)
    {
        ck_assert_msg(has_move(set, json_string_value(value)), "%s: %s lacks %s", name, species,
                      json_string_value(value));
    }
}

static void check_sides(json_t *battle, json_t *reply)
{
    for (size_t side = 0; side < 2; side++) {
        json_t *team = json_object_get(at(battle, "/teams"), sides[side]);
        json_t *stats = json_object_get(at(battle, "/stats"), sides[side]);
        json_t *pokemon = NULL;
        size_t index = 0;
        json_array_foreach(at(json_array_get(at(reply, "/sides"), side), "/pokemon"), index,
                           pokemon)
        {
            size_t place = place_of(team, string_at(pokemon, "/species"));
            check_pokemon(string_at(battle, "/name"), pokemon, json_array_get(team, place),
                          json_array_get(stats, place));
        }
    }
}

/* Returns how many hits have a range. One that left at most 1 HP may have been cut short. */
static size_t check_hits(json_t *battle, json_t *reply)
{
    size_t judged = 0;
    size_t index = 0;
    json_t *hit = NULL;
    ck_assert_uint_eq(json_array_size(at(reply, "/hits")), json_array_size(at(battle, "/hits")));
    json_array_foreach(at(reply, "/hits"), index, hit)
    {
        json_t *truth = json_array_get(at(battle, "/hits"), index);
        double damage = number_at(truth, "/0");
        judged += at(hit, "/fits") != NULL;
        ck_assert_msg(!at(hit, "/fits") ||
                          (json_is_true(at(hit, "/fits")) && damage <= number_at(hit, "/max") &&
                           (damage >= number_at(hit, "/min") || number_at(truth, "/1") <= 1)),
                      "%s: hit %zu does not fit", string_at(battle, "/name"), index);
    }
    return judged;
}

/* The loop's index has a bit for each side that is given. */
START_TEST(the_truth_is_never_excluded)
{
    FILE *file = fopen(SOURCE_ROOT "/tests/data/battles.jsonl", "r");
    ck_assert_ptr_nonnull(file);
    size_t hits = 0;
    size_t judged = 0;
    for (json_t *battle = NULL; (battle = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));) {
        json_t *reply = study(battle, (unsigned)_i);
        json_t *note = NULL;
        size_t index = 0;
        json_array_foreach(at(reply, "/notes"), index, note)
        {
            ck_assert_str_ne(string_at(note, "/code"), "contradiction");
        }
        check_sides(battle, reply);
        judged += check_hits(battle, reply);
        hits += json_array_size(at(battle, "/hits"));
        json_decref(reply);
        json_decref(battle);
    }
    fclose(file);
    ck_assert_uint_gt(hits, 500);
    ck_assert(_i < 3 || 10 * judged >= 9 * hits);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_truth_is_never_excluded, 0, 4);
}
