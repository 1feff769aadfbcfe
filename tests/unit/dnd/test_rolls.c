/* Resources that several riders share, which no request can state yet. */
#include "reckoner/api/dnd/tables.h"
#include "support.h"

static struct arena arena;
static struct budget budget;
static struct dnd_calculation calculation;

static void start(void)
{
    arena = arena_make(64 << 20);
    budget = (struct budget){UINT64_MAX};
    calculation = (struct dnd_calculation){{&arena, &budget}};
}

static void finish(void)
{
    arena_release(&arena);
}

/* The dice refer to their text, so `tree` lives as long as the fight. */
static struct dnd_fight read_fight(json_t *tree)
{
    struct dnd_fight fight = {0};
    struct problem problem = problem_make(&arena, 1);
    struct decoder decoder = {&arena, &budget, &problem, test_catalog(), &fight};
    ck_assert_msg(tree && decode_object(&decoder, &dnd_fight_schema, tree, &fight), "bad request");
    return fight;
}

enum {
    POOL = 5,
    SHARED_ROLLS = 6,
    ROLLS_A_ROUND = 2,
    HISTORIES = 729, /* three results for each roll */
    MOST_DAMAGE = 400,
};

struct enumeration {
    double chances[MOST_DAMAGE];
    double uses[2];
};

/* The first rider takes 2 from the pool, on crits; the second takes 1, once a turn and twice in
 * all. */
static void add_history(struct enumeration *all, int history)
{
    static const double odds[] = {0.35, 0.55, 0.1}; /* +7 against AC 15, with crits from 19 */
    double chance = 1;
    int dealt = 0;
    int pool = POOL;
    int uses[2] = {0};
    int last_round = -1;
    for (int roll = 0; roll < SHARED_ROLLS; roll++, history /= 3) {
        int result = history % 3;
        chance *= odds[result];
        dealt += result > 0;
        if (result == 2 && pool >= 2) {
            pool -= 2;
            uses[0]++;
            dealt += 100;
        }
        if (result > 0 && pool >= 1 && uses[1] < 2 && last_round != roll / ROLLS_A_ROUND) {
            last_round = roll / ROLLS_A_ROUND;
            pool--;
            uses[1]++;
            dealt += 10;
        }
    }
    all->chances[dealt] += chance;
    all->uses[0] += chance * uses[0];
    all->uses[1] += chance * uses[1];
}

START_TEST(two_riders_share_one_pool)
{
    json_t *tree = json_loads(
        "{\"rounds\":3,\"target\":{\"ac\":15},"
        "\"attacks\":[{\"toHit\":7,\"damage\":\"1\",\"count\":2,\"critRange\":19}],\"riders\":["
        "{\"damage\":\"100\",\"policy\":\"critOnly\"},{\"damage\":\"10\",\"perTurn\":1,\"uses\":2}]"
        "}",
        0, NULL);
    struct dnd_fight fight = read_fight(tree);
    fight.routine.pools[_i] = POOL;
    for (int rider = 0; rider < 2; rider++) {
        fight.routine.riders[rider].pool = (size_t)_i;
        fight.routine.riders[rider].pool_cost = 2 - rider;
    }
    struct dnd_outcome outcome = {0};
    ck_assert(dnd_evaluate(&calculation, &fight, &outcome));

    struct enumeration all = {0};
    for (int history = 0; history < HISTORIES; history++) {
        add_history(&all, history);
    }
    ck_assert_int_eq(outcome.distribution.min, 0);
    for (size_t dealt = 0; dealt < MOST_DAMAGE; dealt++) {
        double chance = dealt < outcome.distribution.count ? outcome.distribution.pmf[dealt] : 0;
        ck_assert_double_eq_tol(chance, all.chances[dealt], 1e-14);
    }
    ck_assert_double_eq_tol(outcome.riders[0].mean_uses, all.uses[0], 1e-12);
    ck_assert_double_eq_tol(outcome.riders[1].mean_uses, all.uses[1], 1e-12);
    json_decref(tree);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_loop_test(tests, two_riders_share_one_pool, 0, DND_POOL_LIMIT);
}
