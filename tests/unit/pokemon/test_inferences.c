/* /infer and /replay search differently, so each seeded hit is put to both. */
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

enum {
    DUELS = 120,
    LOG_SIZE = 512,
    BAND = 3, /* how far outside its range a hit is also tried */
};

#define ONE_OF(names) (names)[draw(COUNT_OF(names))]

/* None of these would show in a log, where its silence would tell /replay more. */
static const char *const species[] = {"Garchomp", "Mew", "Blissey", "Scizor", "Toxapex", "Lucario"};
static const char *const moves[] = {"Waterfall", "Ice Beam", "Body Press", "Psyshock", "Foul Play"};
static const char *const items[] = {"Choice Band", "Choice Specs", "Assault Vest", "Mystic Water"};
static const char *const natures[] = {"Adamant", "Modest", "Bold", "Calm", "Hasty"};

struct duel {
    json_t *attacker;
    json_t *defender;
    const char *move;
    int max_hp;
    int left; /* HP, or percent */
    bool is_exact;
};

static uint32_t seed = 19;

static int draw(int count)
{
    seed = seed * 1664525 + 1013904223;
    return (int)((seed >> 8) % (uint32_t)count);
}

static json_t *draw_set(void)
{
    json_t *evs = json_object();
    for (const char *const *stat = (const char *[]){"hp", "atk", "def", "spa", "spd", "spe", NULL};
         *stat; stat++) {
        json_object_set_new(evs, *stat, json_integer(4 * (json_int_t)draw(22)));
    }
    json_t *set = json_pack("{ssso}", "species", ONE_OF(species), "evs", evs);
    json_object_set_new(set, "item", json_string(ONE_OF(items)));
    json_object_set_new(set, "nature", json_string(ONE_OF(natures)));
    return set;
}

static json_t *ask_and_release(const char *route, json_t *request)
{
    char *body = json_dumps(request, 0);
    json_t *reply = ask(200, route, body);
    free(body);
    json_decref(request);
    return reply;
}

static struct duel draw_duel(void)
{
    struct duel duel = {.attacker = draw_set()};
    duel.defender = draw_set();
    duel.move = ONE_OF(moves);
    duel.is_exact = draw(2);
    json_t *hit = ask_and_release("/v1/pokemon/damage",
                                  json_pack("{sOsOss}", "attacker", duel.attacker, "defender",
                                            duel.defender, "move", duel.move));
    int least = (int)number_at(hit, "/damage/min") - BAND;
    int damage = least + draw((int)number_at(hit, "/damage/max") + BAND - least + 1);
    duel.max_hp = (int)number_at(hit, "/defender/maxHP");
    duel.left = CLAMP(duel.max_hp - damage, duel.max_hp / 10, duel.max_hp * 9 / 10);
    duel.left = duel.is_exact ? duel.left : 100 * duel.left / duel.max_hp;
    json_decref(hit);
    return duel;
}

static json_t *ask_replay(const struct duel *duel, json_t *teams)
{
    char log[LOG_SIZE];
    int scale = duel->is_exact ? duel->max_hp : 100;
    snprintf(log, sizeof log,
             "|gen|9\n|switch|p1a: A|%s|100/100\n|switch|p2a: D|%s|%d/%d\n|turn|1\n"
             "|move|p1a: A|%s|p2a: D\n|-damage|p2a: D|%d/%d",
             string_at(duel->attacker, "/species"), string_at(duel->defender, "/species"), scale,
             scale, duel->move, duel->left, scale);
    return ask_and_release("/v1/pokemon/replay", json_pack("{ssso}", "log", log, "teams", teams));
}

static json_t *ask_infer(const struct duel *duel, json_t *attacker)
{
    json_t *seen = json_pack("{sOsssi}", "defender", duel->defender, "move", duel->move,
                             duel->is_exact ? "damage" : "toPercent",
                             duel->is_exact ? duel->max_hp - duel->left : duel->left);
    return ask_and_release("/v1/pokemon/infer",
                           json_pack("{sOs[o]}", "pokemon", attacker, "observations", seen));
}

START_TEST(a_whole_set_fits_in_both_or_in_neither)
{
    int fitting = 0;
    for (int index = 0; index < DUELS; index++) {
        struct duel duel = draw_duel();
        json_t *replay =
            ask_replay(&duel, json_pack("{s[O]s[O]}", "p1", duel.attacker, "p2", duel.defender));
        json_t *inferred = ask_infer(&duel, duel.attacker);
        bool fits = json_array_size(at(inferred, "/candidates")) > 0;
        ck_assert_msg(json_equal(at(replay, "/hits/0/fits"), json_boolean(fits)), "duel %d", index);
        fitting += fits;
        json_decref(json_pack("[oooo]", replay, inferred, duel.attacker, duel.defender));
    }
    ck_assert_int_gt(fitting, DUELS / 4);
    ck_assert_int_lt(fitting, DUELS - DUELS / 10);
}
END_TEST

/* Asserts that a replay's bounds hold the attacker's stats with one end of a candidate's EVs. */
static void check_end(json_t *bounds, const struct duel *duel, json_t *candidate, const char *end)
{
    json_t *evs = json_object();
    const char *stat = NULL;
    json_t *value = NULL;
    json_object_foreach(at(candidate, "/evs"), stat, value)
    {
        json_object_set(evs, stat, json_object_get(value, end));
    }
    json_t *reply =
        ask_and_release("/v1/pokemon/stats", json_pack("{s{sOsOso}}", "pokemon", "species",
                                                       at(duel->attacker, "/species"), "nature",
                                                       at(candidate, "/nature"), "evs", evs));
    json_object_foreach(at(reply, "/stats"), stat, value)
    {
        ck_assert_double_ge(json_number_value(value),
                            number_at(json_object_get(bounds, stat), "/min"));
        ck_assert_double_le(json_number_value(value),
                            number_at(json_object_get(bounds, stat), "/max"));
    }
    json_decref(reply);
}

START_TEST(a_replay_bounds_every_spread_that_is_inferred)
{
    size_t checked = 0;
    for (int index = 0; index < DUELS; index++) {
        struct duel duel = draw_duel();
        json_object_del(duel.attacker, "evs");
        json_object_del(duel.attacker, "nature");
        json_t *replay = ask_replay(&duel, json_pack("{s[O]}", "p2", duel.defender));
        json_t *inferred = ask_infer(&duel, duel.attacker);
        json_t *candidate = NULL;
        size_t place = 0;
        json_array_foreach(at(inferred, "/candidates"), place, candidate)
        {
            ck_assert_ptr_null(at(replay, "/notes/1"));
            check_end(at(replay, "/sides/0/pokemon/0/stats"), &duel, candidate, "min");
            check_end(at(replay, "/sides/0/pokemon/0/stats"), &duel, candidate, "max");
        }
        checked += place > 0;
        json_decref(json_pack("[oooo]", replay, inferred, duel.attacker, duel.defender));
    }
    ck_assert_uint_gt(checked, DUELS / 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_whole_set_fits_in_both_or_in_neither);
    tcase_add_test(tests, a_replay_bounds_every_spread_that_is_inferred);
}
