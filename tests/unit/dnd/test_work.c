/* Work that is not charged escapes the budget, so each costly step must cost at least its sums. */
#include "reckoner/dnd/fight.h"
#include "support.h"

struct spending {
    bool finished;
    uint64_t units;
};

static struct spending roll(const char *text, uint64_t units)
{
    struct arena arena = arena_make(64 << 20);
    struct budget budget = {units};
    struct dnd_calculation calculation = {{&arena, &budget}};
    const struct dice_expression *dice = dice_parse(&arena, text, DICE_PLAIN, &calculation.fault);
    ck_assert_ptr_nonnull(dice);
    dice_roll(&calculation, dice, DICE_USUAL_EXPLODE_DEPTH);
    arena_release(&arena);
    return (struct spending){!calculation.work.failed, units - budget.left};
}

/* A unit is about a nanosecond: a division takes two or more, and eight products one or more. */
static const struct {
    const char *dice;
    int least_units;
} floors[] = {
    /* A division for each pair of faces. */
    {"1d1000/1d1000", 1000 * 1000 * 2},
    /* For each of 100 faces and 20²/2 ways to add kept dice, a row of 100 × 20 / 6 sums. */
    {"30d100kh20", 100 * (20 * 20 / 2) * (100 * 20 / 6) / 8},
    /* For each of 1,000 faces, Pascal's triangle down to 100 dice. */
    {"100d1000kh1", 1000 * (100 * 100 / 2)},
};

START_TEST(dice_are_charged_for_their_arithmetic)
{
    struct spending spent = roll(floors[_i].dice, UINT32_MAX);
    ck_assert(spent.finished);
    ck_assert_uint_ge(spent.units, (uint64_t)floors[_i].least_units);
}
END_TEST

START_TEST(a_sum_that_cannot_fit_is_refused_before_it_starts)
{
    struct spending whole = roll("40d200", UINT32_MAX);
    ck_assert(whole.finished);
    ck_assert(roll("40d200", whole.units).finished);
    struct spending refused = roll("40d200", whole.units / 4);
    ck_assert(!refused.finished);
    ck_assert_uint_lt(refused.units, whole.units / 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, dice_are_charged_for_their_arithmetic, 0, COUNT_OF(floors));
    tcase_add_test(tests, a_sum_that_cannot_fit_is_refused_before_it_starts);
}
