/* The race by which threats are ranked, on blows that are made up so as to be summed by hand. */
#include "names.h"
#include "reckoner/pokemon/threats.h"

enum {
    MOVES_EACH = 4,
    NO_FIGURE = -1,
};

/* Each move's mean percentage. The opponent's have the shares 0.5, 1, 0.25 and 0.5. */
struct duel {
    double dealt[MOVES_EACH];
    double taken[MOVES_EACH];
    double ko_chance; /* of the member's last move */
    double faster;
    double tied;
};

static struct arena arena;
static struct pokemon members[2];
static const struct team team = {.sets = members, .count = 2};
static struct move_share shares[MOVES_EACH];

static void set_up(void)
{
    arena = arena_make(SIZE_MAX);
    members[0] = pokemon_named("Mew", MOVES("Pound", "Surf", "Ember", "Gust"));
    members[1] = pokemon_named("Muk", MOVES("Pound", "Surf", "Ember", "Gust"));
    shares[0] = (struct move_share){MOVE_NAMED("Bite"), 0.5};
    shares[1] = (struct move_share){MOVE_NAMED("Peck"), 1};
    shares[2] = (struct move_share){MOVE_NAMED("Lick"), 0.25};
    shares[3] = (struct move_share){MOVE_NAMED("Acid"), 0.5};
}

static void tear_down(void)
{
    arena_release(&arena);
}

static struct weighed_blows make_blows(const double means[MOVES_EACH], double last_chance)
{
    struct weighed_blows blows = {ARENA_ARRAY(&arena, struct weighed_blow *, MOVES_EACH),
                                  MOVES_EACH};
    struct weighed_blow *items = ARENA_ARRAY(&arena, struct weighed_blow, MOVES_EACH);
    ck_assert(!arena.failed);
    for (int move = 0; move < MOVES_EACH; move++) {
        double mean = means[move];
        items[move] = (struct weighed_blow){mean / 2, 2 * mean, mean};
        blows.items[move] = mean == NO_FIGURE ? NULL : &items[move];
    }
    items[MOVES_EACH - 1].ko_chance = last_chance;
    return blows;
}

static void add_duel(struct threat *threat, const struct duel *duel)
{
    threat->moves = shares;
    threat->against[threat->member_count++] =
        (struct encounter){duel->faster,
                           duel->tied,
                           {make_blows(duel->dealt, duel->ko_chance), make_blows(duel->taken, 0)}};
}

// clang-format off
static const struct {
    struct duel duel;
    int hits;
    double cost;
    const char *text;
} races[] = {
    /* Lick a quarter of the time, Bite for half of the rest, and else Peck: 10 + 11.25 + 3.75. */
    {{{34, 49, 40, NO_FIGURE}, {30, 10, 40, NO_FIGURE}, 0, 0.5, 0.25}, 3, 25 * 3,
     "The best answer, Mew, deals 24.5-98% with Surf, takes 15-60% from Bite, and moves second "
     "against 50% of its sets."},
    /* Of equal moves the first is used: Bite half of the time, and else Peck. */
    {{{50, 50, 0, 0}, {20, 20, 0, 20}, 0, 1}, 2, 20 * 2,
     "The best answer, Mew, deals 25-100% with Pound, takes 10-40% from Bite, and moves second "
     "against 100% of its sets."},
    {{{100, 0, 0, 60}, {0, 8, 0, 0}, 0.5, 1}, 1, 8},
    /* It falls before it moves nine times in ten, so the trade is lost. */
    {{{100, 0, 0, 60}, {0, 110, 0, 0}, 1, 0.9}, 1, 110},
    {{{100, 0, 0, 60}, {0, 8, 0, 0}, 0.49}, 2, 8},
    {{{0.5, 0, 0, 0}, {0, 0.5, 0, 0}}, 16, 7.5,
     "The best answer, Mew, deals 0.25-1% with Pound, takes 0.25-1% from Peck, and moves "
     "second against 0% of its sets."},
    {{{0, NO_FIGURE, 0, 0}, {0, NO_FIGURE, 0, 0}}, 16, 100,
     "The best answer, Mew, deals no damage, takes no damage, and moves second against 0% of its "
     "sets."},
};
// clang-format on

START_TEST(a_race_costs_what_the_manual_says)
{
    struct threat threat = {0};
    struct threats threats = {&threat, 1};
    add_duel(&threat, &races[_i].duel);
    threats_rank(&team, &arena, &threats);
    ck_assert_int_eq(threat.against[0].race.hits, races[_i].hits);
    ck_assert_double_eq(threat.against[0].race.cost, races[_i].cost);
    if (races[_i].text) {
        ck_assert_str_eq(threats.worst[0].text, races[_i].text);
    }
}
END_TEST

/* In a race of two hits, Peck's percentage is the cost. */
START_TEST(the_ten_whose_best_answers_pay_most_come_first)
{
    static const double costs[] = {5, 100, 7, 50, 1, 50, 99, 2, 8, 9, 3, 120, 0.5, 4};
    static const size_t order[WORST_MAX] = {11, 1, 6, 3, 5, 9, 8, 2, 0, 13};
    static struct threat items[COUNT_OF(costs)];
    for (size_t index = 0; index < COUNT_OF(costs); index++) {
        add_duel(&items[index], &(struct duel){{50}, {0, costs[index] + (double)(index % 2)}});
        add_duel(&items[index], &(struct duel){{50}, {0, costs[index]}});
    }
    struct threats threats = {items, COUNT_OF(costs)};
    threats_rank(&team, &arena, &threats);
    ck_assert_uint_eq(threats.unanswered, 2);
    ck_assert_uint_eq(threats.worst_count, WORST_MAX);
    for (size_t place = 0; place < WORST_MAX; place++) {
        const struct peril *peril = &threats.worst[place];
        ck_assert_ptr_eq(peril->threat, &items[order[place]]);
        ck_assert_ptr_nonnull(strstr(peril->text, order[place] % 2 ? "Muk" : "Mew"));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_race_costs_what_the_manual_says, 0, COUNT_OF(races));
    tcase_add_test(tests, the_ten_whose_best_answers_pay_most_come_first);
}
