/* The rules of a roll, apart from the chain: drawn from by a sampler, and with shared resources. */
#include <math.h>

#include "dnd/roll.h"
#include "reckoner/api/dnd/tables.h"
#include "support.h"

enum {
    FIGHTS = 10000,
    STANDARD_ERRORS = 4,
};

static struct arena arena;
static struct budget budget;
static struct dnd_calculation calculation;
static uint64_t seed;

static void start(void)
{
    arena = arena_make(64 << 20);
    budget = (struct budget){UINT64_MAX};
    calculation = (struct dnd_calculation){{&arena, &budget}};
    seed = 16;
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

static double uniform(void)
{
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return ldexp((double)(seed >> 11), -53);
}

static const struct branch *draw_branch(const struct roll_outcome *outcomes, size_t count)
{
    const struct branch *branch = NULL;
    double left = uniform();
    for (const struct roll_outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        for (size_t index = 0; index < outcome->branch_count && left >= 0; index++) {
            branch = &outcome->branches[index];
            left -= branch->weight * branch->damage_chance;
        }
    }
    return branch;
}

static int64_t draw_damage(const struct branch *branch)
{
    double left = uniform() * branch->damage_chance;
    size_t index = 0;
    while (index + 1 < branch->damage.count && left >= branch->damage.pmf[index]) {
        left -= branch->damage.pmf[index++];
    }
    return branch->damage.min + (int64_t)index;
}

static int64_t draw_round(const struct prepared_routine *routine, struct aim *aims, int round,
                          struct situation *now)
{
    struct listed_roll rolls[ROUND_ROLL_LIMIT];
    size_t roll_count = prepared_round(routine, round, rolls);
    int64_t dealt = 0;
    for (const struct listed_roll *roll = rolls; roll < rolls + roll_count; roll++) {
        if (roll->opens_reaction) {
            double chance = routine->attacks[roll->attack].entry->reaction_chance;
            *now = situation_next_turn(*now, uniform() < chance);
        }
        struct roll_outcome outcomes[ROLL_RESULT_COUNT];
        size_t count = roll_attack(now, *roll, &aims[roll->attack], outcomes);
        const struct branch *branch = draw_branch(outcomes, count);
        if (branch) {
            dealt += draw_damage(branch);
            *now = branch->next;
        }
    }
    *now = situation_next_round(*now);
    return dealt;
}

/* Samples a prepared routine against the fight's target, and holds it to the exact answer. */
static void assert_sampled(const struct prepared_routine *routine, const struct dnd_fight *fight)
{
    const struct dnd_toughness *target = &fight->setting.target.toughness;
    struct aim *aims = aims_make(&calculation.work, routine, target);
    ck_assert_ptr_nonnull(aims);
    double mean = 0;
    double kills = 0;
    for (int sample = 0; sample < FIGHTS; sample++) {
        struct situation now = {0};
        int64_t dealt = 0;
        for (int round = 1; round <= fight->setting.rounds; round++) {
            dealt += draw_round(routine, aims, round, &now);
        }
        mean += (double)dealt / FIGHTS;
        kills += dealt >= target->hp;
    }
    struct dnd_outcome exact = {0};
    ck_assert(dnd_evaluate(&calculation, fight, &exact));
    double spread = STANDARD_ERRORS / sqrt(FIGHTS);
    double chance = exact.by_round[fight->setting.rounds - 1].kill_chance;
    ck_assert_double_eq_tol(mean, exact.distribution.mean, spread * exact.distribution.std_dev);
    ck_assert_double_eq_tol(kills / FIGHTS, chance, spread * sqrt(chance * (1 - chance)));
}

START_TEST(draws_against_several_targets_agree_with_the_chain)
{
    json_t *tree = json_loads(
        "{\"rounds\":3,\"target\":{\"ac\":15,\"hp\":80},\"attacks\":["
        "{\"toHit\":6,\"damage\":\"1d6-2 [piercing]\",\"count\":2,\"vex\":true,\"topple\":14},"
        "{\"toHit\":5,\"damage\":\"2d6+3 [slashing]\",\"graze\":3,\"savageAttacker\":true},"
        "{\"toHit\":5,\"damage\":\"1d8 [fire]\",\"ranged\":true,\"inRounds\":[1,3]},"
        "{\"toHit\":5,\"damage\":\"2d6 [slashing]\",\"when\":\"afterCrit\"},"
        "{\"toHit\":5,\"damage\":\"1d10\",\"reactionChance\":0.4}],\"riders\":["
        "{\"damage\":\"2d6\",\"perTurn\":1},"
        "{\"damage\":\"2d8 [radiant]\",\"uses\":2,\"policy\":\"critOrLast\"}]}",
        0, NULL);
    struct dnd_fight fight = read_fight(tree);
    struct prepared_routine routine = {0};
    ck_assert(prepare_routine(&calculation, &fight.setting, &fight.routine, &routine));

    struct dnd_defence defences[] = {{DND_SLASHING}, {DND_PIERCING}};
    const struct dnd_toughness targets[] = {
        fight.setting.target.toughness,
        {.ac = 19, .hp = 40, .resistances = {defences, 2}, .save_bonuses.of[DND_CON] = 6},
        {11, 90, .immunities = {defences + 1, 1}, .vulnerabilities = {defences, 1},
         .condition_immunities = DND_BIT(DND_PRONE)},
    };
    for (size_t index = 0; index < COUNT_OF(targets); index++) {
        fight.setting.target.toughness = targets[index];
        assert_sampled(&routine, &fight);
    }
    json_decref(tree);
}
END_TEST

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
    tcase_add_test(tests, draws_against_several_targets_agree_with_the_chain);
    tcase_add_loop_test(tests, two_riders_share_one_pool, 0, DND_POOL_LIMIT);
}
