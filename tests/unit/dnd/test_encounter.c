/* The sampler against the exact evaluator: every creature's first turns, and whole duels. */
#include <math.h>
#include <stdlib.h>

#include "dnd/encounter/lottery.h"
#include "reckoner/dnd/data.h"
#include "support.h"

enum {
    FIGHTS = 1000,
    DUELS = 20000,
    STANDARD_ERRORS = 5,
    TARGETS = 2,
};

static json_t *post(const char *route, json_t *request)
{
    ck_assert_ptr_nonnull(request);
    char *body = json_dumps(request, 0);
    int status = 0;
    json_t *reply = dispatch_text(route, body, &status);
    free(body);
    json_decref(request);
    if (status != 200) {
        json_decref(reply);
        return NULL;
    }
    return reply;
}

static json_t *dummy(void)
{
    return json_pack("{si si s{si si} s[s]}", "ac", 16, "hp", 100000, "saveBonuses", "dex", 3,
                     "con", 5, "resistances", "fire");
}

/* The entry goes first, and is dropped by the dummies as round `rounds` ends. It takes `entry`. */
static void assert_deals_as(json_t *exact, json_t *entry, const char *rules, int rounds,
                            const char *name)
{
    json_t *dummies = dummy();
    json_object_update_new(dummies,
                           json_pack("{si si s[{si s[i]}]}", "count", TARGETS, "initiative", -50,
                                     "automatic", "damage", 1000, "inRounds", rounds));
    json_object_update_new(entry, json_pack("{si si si sb sb}", "ac", 10, "hp", 1, "initiative", 50,
                                            "undeadFortitude", false, "packTactics", false));
    json_t *sampled =
        post("/v1/dnd/encounter",
             json_pack("{ss s[o] s[o] si ss}", "rules", rules, "party", entry, "monsters", dummies,
                       "fights", FIGHTS, "partyTargeting", "inOrder"));
    ck_assert_msg(sampled, "%s is refused", name);
    double want = number_at(exact, "/distribution/mean");
    double got = number_at(sampled, "/party/0/meanDamage");
    double spread = number_at(exact, "/distribution/stdDev") / sqrt(FIGHTS);
    ck_assert_msg(fabs(got - want) <= STANDARD_ERRORS * spread + 1e-9, "%s %s: %g, not %g", rules,
                  name, got, want);
    json_decref(sampled);
    json_decref(exact);
}

static const char *rules_of(int index)
{
    return choice_name(&dnd_rules_names, index);
}

START_TEST(every_monster_deals_what_its_route_says)
{
    const struct name_index *monsters = &test_catalog()->dnd->editions[_i].monsters;
    size_t compared = 0;
    for (size_t index = 0; index < monsters->count; index++) {
        const char *name = monsters->entries[index].name;
        int rounds = index % 2 ? 1 : 3;
        json_t *exact = post("/v1/dnd/monster",
                             json_pack("{ss ss so si si}", "rules", rules_of(_i), "monster", name,
                                       "target", dummy(), "targets", TARGETS, "rounds", rounds));
        if (exact) {
            assert_deals_as(exact, json_pack("{ss}", "monster", name), rules_of(_i), rounds, name);
            compared++;
        }
    }
    ck_assert_uint_gt(compared, 310);
}
END_TEST

START_TEST(every_spell_deals_what_its_route_says)
{
    const struct name_index *spells = &test_catalog()->dnd->editions[_i].spells;
    size_t compared = 0;
    for (size_t index = 0; index < spells->count; index++) {
        const struct dnd_spell *spell = spells->entries[index].record;
        json_t *exact =
            post("/v1/dnd/spell", json_pack("{ss ss so si si}", "rules", rules_of(_i), "spell",
                                            spell->name, "target", dummy(), "targets",
                                            spell->has_area ? TARGETS : 1, "rounds", 3));
        if (exact) {
            json_t *entry = json_deep_copy(at(exact, "/request"));
            json_object_del(entry, "rules");
            json_object_del(entry, "target");
            json_object_del(entry, "rounds");
            assert_deals_as(exact, entry, rules_of(_i), 3, spell->name);
            compared++;
        }
    }
    ck_assert_uint_gt(compared, 70);
}
END_TEST

START_TEST(every_build_deals_what_its_route_says)
{
    const struct name_index *builds = &test_catalog()->dnd->editions[_i].builds;
    ck_assert_uint_gt(builds->count, 10);
    for (size_t index = 0; index < 2 * builds->count; index++) {
        const char *name = builds->entries[index / 2].name;
        int rounds = index % 2 ? 1 : 3;
        json_t *entry = json_pack("{s{ss si sb si}}", "character", "build", name, "level", 11,
                                  "firstRound", true, "targets", TARGETS);
        json_t *exact = post("/v1/dnd/character", json_pack("{ss sO so si}", "rules", rules_of(_i),
                                                            "character", at(entry, "/character"),
                                                            "target", dummy(), "rounds", rounds));
        ck_assert_msg(exact, "%s is refused", name);
        assert_deals_as(exact, entry, rules_of(_i), rounds, name);
    }
}
END_TEST

/* What no built-in build has: a second enemy, a stun of its own, and a reaction. */
static const char *const characters[] = {
    "{\"class\":\"Fighter\",\"level\":5,\"weapon\":\"Greataxe\",\"targets\":2}",
    "{\"class\":\"Rogue\",\"level\":5,\"cantrip\":\"Green-Flame Blade\",\"targets\":2}",
    "{\"class\":\"Wizard\",\"level\":5,\"spell\":\"Shatter\",\"targets\":2}",
    "{\"class\":\"Monk\",\"level\":5,\"stunningStrike\":true,\"feats\":[\"Crusher\"]}",
    "{\"class\":\"Rogue\",\"level\":5,\"feats\":[\"Sentinel\"],\"reactionChance\":0.5}",
};

START_TEST(a_character_deals_what_its_route_says)
{
    json_t *entry = json_pack("{so}", "character", json_loads(characters[_i], 0, NULL));
    json_t *exact = post("/v1/dnd/character",
                         json_pack("{ss sO so si}", "rules", "2024", "character",
                                   at(entry, "/character"), "target", dummy(), "rounds", 3));
    ck_assert_ptr_nonnull(exact);
    assert_deals_as(exact, entry, "2024", 3, characters[_i]);
}
END_TEST

/* Each is a routine and a target, with the same initiative. */
static const char *const duelists[][2] = {
    {"{\"attacks\":[{\"toHit\":6,\"damage\":\"1d6-2 [piercing]\",\"count\":2,\"vex\":true,"
     "\"topple\":14},{\"toHit\":5,\"damage\":\"2d6+3 [slashing]\",\"graze\":3,"
     "\"savageAttacker\":true},{\"toHit\":5,\"damage\":\"1d8 [fire]\",\"ranged\":true,"
     "\"inRounds\":[1,3]},{\"toHit\":5,\"damage\":\"2d6\",\"when\":\"afterCrit\"},{\"toHit\":5,"
     "\"damage\":\"1d10\",\"reactionChance\":0.4}],\"riders\":[{\"damage\":\"2d6\",\"perTurn\":1},"
     "{\"damage\":\"2d8 [radiant]\",\"uses\":2,\"policy\":\"critOrLast\"}]}",
     "{\"ac\":15,\"hp\":40,\"undeadFortitude\":true,\"saveBonuses\":{\"con\":6}}"},
    {"{\"attacks\":[{\"name\":\"Sting\",\"toHit\":6,\"damage\":\"1d10+3 [piercing]\",\"count\":2,"
     "\"save\":{\"dc\":13,\"ability\":\"con\",\"damage\":\"1d6 [acid]\"}}],\"saves\":[{\"name\":"
     "\"Breath\",\"dc\":14,\"ability\":\"dex\",\"damage\":\"6d6 [fire]\",\"recharge\":5}],"
     "\"turns\":[[\"Breath\"],[\"Sting\"]]}",
     "{\"ac\":13,\"hp\":70,\"regeneration\":{\"amount\":10,\"stoppedBy\":[\"fire\"]}}"},
    {"{\"attacks\":[{\"name\":\"Ray\",\"toHit\":7,\"damage\":\"4d4 [acid]\",\"onMiss\":\"half\"}],"
     "\"saves\":[{\"dc\":15,\"ability\":\"wis\",\"damage\":\"3d6\",\"inRounds\":[1]},{\"dc\":15,"
     "\"ability\":\"wis\",\"damage\":\"2d10\",\"after\":\"failedSaves\"}],\"automatic\":[{\"name\":"
     "\"Ray\",\"damage\":\"1d8-2 [radiant]\",\"after\":\"hit\",\"uses\":3}]}",
     "{\"ac\":17,\"hp\":45,\"resistances\":[\"fire\",\"slashing\"],\"evasion\":true}"},
};

static json_t *merged(const char *routine, json_t *more)
{
    json_t *whole = json_loads(routine, 0, NULL);
    json_object_update_new(whole, more);
    return whole;
}

/* Fills in the exact chance that one duelist has dropped another by the end of each round. */
static void find_kills(size_t striker, size_t victim, double chances[DND_ROUND_LIMIT + 1])
{
    json_t *setting = json_pack("{so si}", "target", json_loads(duelists[victim][1], 0, NULL),
                                "rounds", DND_ROUND_LIMIT);
    json_t *exact = post("/v1/dnd/dpr", merged(duelists[striker][0], setting));
    ck_assert_ptr_nonnull(exact);
    chances[0] = 0;
    for (size_t round = 1; round <= DND_ROUND_LIMIT; round++) {
        chances[round] = number_at(json_array_get(at(exact, "/byRound"), round - 1), "/killChance");
    }
    json_decref(exact);
}

static json_t *duelist(size_t index)
{
    return merged(duelists[index][0], json_loads(duelists[index][1], 0, NULL));
}

/* Neither changes what the other deals, so a duel is a race between two kills. */
START_TEST(a_duel_is_won_as_often_as_the_exact_kills_say)
{
    const double leads = 210.0 / 400; /* a tie goes to the party */
    size_t hero = (size_t)_i / COUNT_OF(duelists);
    size_t foe = (size_t)_i % COUNT_OF(duelists);
    double wins[DND_ROUND_LIMIT + 1];
    double losses[DND_ROUND_LIMIT + 1];
    find_kills(hero, foe, wins);
    find_kills(foe, hero, losses);
    json_t *sampled =
        post("/v1/dnd/encounter", json_pack("{s[o] s[o] si}", "party", duelist(hero), "monsters",
                                            duelist(foe), "fights", DUELS));
    ck_assert_ptr_nonnull(sampled);
    double want = 0;
    for (size_t round = 1; round <= json_array_size(at(sampled, "/byRound")); round++) {
        double is_up = 1 - leads * losses[round - 1] - (1 - leads) * losses[round];
        want += (wins[round] - wins[round - 1]) * is_up;
        double got = number_at(json_array_get(at(sampled, "/byRound"), round - 1), "/winChance");
        ck_assert_double_eq_tol(got, want,
                                STANDARD_ERRORS * sqrt(want * (1 - want) / DUELS) + 2.0 / DUELS);
    }
    ck_assert_double_gt(want, 0.01);
    json_decref(sampled);
}
END_TEST

static json_t *sample_with_seed(int seed)
{
    return post("/v1/dnd/encounter", json_pack("{s[ss] s[s] si si}", "party", "Orc", "Orc",
                                               "monsters", "Ogre", "fights", FIGHTS, "seed", seed));
}

START_TEST(only_the_seed_changes_the_sample)
{
    json_t *replies[] = {sample_with_seed(1), sample_with_seed(1), sample_with_seed(2)};
    ck_assert(json_equal(replies[0], replies[1]));
    ck_assert(replies[2] && !json_equal(replies[0], replies[2]));
    for (size_t index = 0; index < COUNT_OF(replies); index++) {
        json_decref(replies[index]);
    }
}
END_TEST

START_TEST(a_lottery_gives_each_index_its_share)
{
    struct arena arena = arena_make(1 << 20);
    struct workspace work = {&arena, &(struct budget){UINT64_MAX}};
    uint64_t luck = (uint64_t)_i;
    size_t count = 1 + luck_below(&luck, 40);
    double weights[40];
    double shares[40] = {0};
    double total = 0;
    for (size_t index = 0; index < count; index++) {
        weights[index] = index == 0 ? 1 : pow(luck_below(&luck, 5), 3);
        total += weights[index];
    }
    struct lottery lottery = lottery_make(&work, weights, count);
    for (size_t index = 0; index < count; index++) {
        double own = ldexp(lottery.slots[index].threshold, -32);
        shares[index] += own / (double)count;
        shares[lottery.slots[index].alias] += (1 - own) / (double)count;
    }
    for (size_t index = 0; index < count; index++) {
        ck_assert_double_eq_tol(shares[index], weights[index] / total, 1e-9);
        ck_assert(weights[index] > 0 || shares[index] == 0);
    }
    arena_release(&arena);
}
END_TEST

/* SRD 5.2.1's experience points for one character of each level: low, moderate and high. */
static const int budgets[][3] = {
    {50, 75, 100},       {100, 150, 200},     {150, 225, 400},      {250, 375, 500},
    {500, 750, 1100},    {600, 1000, 1400},   {750, 1300, 1700},    {1000, 1700, 2100},
    {1300, 2000, 2600},  {1600, 2300, 3100},  {1900, 2900, 4100},   {2200, 3700, 4700},
    {2600, 4200, 5400},  {2900, 4900, 6200},  {3300, 5400, 7800},   {3800, 6100, 9800},
    {4500, 7200, 11700}, {5000, 8700, 14200}, {5500, 10700, 17200}, {6400, 13200, 22000},
};

static void assert_difficulty(int level, int xp, const char *label)
{
    json_t *reply =
        post("/v1/dnd/encounter",
             json_pack("{si s[{si si si}] s[{si si si}]}", "fights", 1, "party", "ac", 10, "hp", 1,
                       "level", level, "monsters", "ac", 10, "hp", 1, "xp", xp));
    ck_assert_ptr_nonnull(reply);
    ck_assert_str_eq(string_at(reply, "/difficulty/label"), label);
    json_decref(reply);
}

START_TEST(one_point_over_a_budget_is_the_next_difficulty)
{
    static const char *const labels[] = {"low", "moderate", "high", "beyondHigh"};
    for (size_t level = 0; level < COUNT_OF(budgets); level++) {
        assert_difficulty((int)level + 1, budgets[level][_i], labels[_i]);
        assert_difficulty((int)level + 1, budgets[level][_i] + 1, labels[_i + 1]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, one_point_over_a_budget_is_the_next_difficulty, 0, 3);
    tcase_add_loop_test(tests, every_monster_deals_what_its_route_says, 0, DND_RULES_COUNT);
    tcase_add_loop_test(tests, every_spell_deals_what_its_route_says, 0, DND_RULES_COUNT);
    tcase_add_loop_test(tests, every_build_deals_what_its_route_says, 0, DND_RULES_COUNT);
    tcase_add_loop_test(tests, a_character_deals_what_its_route_says, 0, COUNT_OF(characters));
    tcase_add_loop_test(tests, a_duel_is_won_as_often_as_the_exact_kills_say, 0,
                        COUNT_OF(duelists) * COUNT_OF(duelists));
    tcase_add_test(tests, only_the_seed_changes_the_sample);
    tcase_add_loop_test(tests, a_lottery_gives_each_index_its_share, 0, 30);
}
