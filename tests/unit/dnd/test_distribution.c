/* Integer distributions, against sums written out term by term. */
#include <math.h>

#include "reckoner/base/distribution.h"
#include "reckoner/base/macros.h"
#include "support.h"

static struct arena arena;
static struct budget budget;
static struct workspace work;

static void start(void)
{
    arena = arena_make((size_t)64 << 20);
    budget = (struct budget){UINT64_MAX};
    work = (struct workspace){&arena, &budget};
}

static void stop(void)
{
    arena_release(&arena);
}

/* Returns uneven weights from `min` on, where only every `stride`th value is possible. */
static struct distribution ramp(int64_t min, int count, int stride)
{
    struct distribution made;
    double *pmf = distribution_make(&work, min, min + count - 1, &made);
    ck_assert_ptr_nonnull(pmf);
    for (int index = 0; index < count; index += stride) {
        pmf[index] = (1 + index * 7 % 11) / 64.0;
    }
    return made;
}

static void assert_sum(struct distribution left, struct distribution right)
{
    struct distribution sum = distribution_add(&work, left, right);
    ck_assert_int_eq(sum.min, left.min + right.min);
    ck_assert_uint_eq(sum.count, left.count + right.count - 1);
    size_t wrong = 0;
    for (size_t total = 0; total < sum.count; total++) {
        double expected = 0;
        for (size_t first = 0; first < left.count && first <= total; first++) {
            size_t second = total - first;
            expected += second < right.count ? left.pmf[first] * right.pmf[second] : 0;
        }
        /* Sixty-fourths multiply and add with no rounding. */
        wrong += sum.pmf[total] != expected;
    }
    ck_assert_uint_eq(wrong, 0);
}

START_TEST(sums_are_exact_at_every_length_and_density)
{
    static const int lengths[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 95, 96, 97, 201, 400};
    for (size_t first = 0; first < COUNT_OF(lengths); first++) {
        for (int stride = 1; stride <= 5; stride++) {
            struct distribution left = ramp(-3, lengths[first], stride);
            assert_sum(left, left);
            for (size_t second = 0; second < COUNT_OF(lengths); second++) {
                assert_sum(left, ramp(10, lengths[second], 1));
            }
        }
    }
}
END_TEST

START_TEST(tails_keep_their_relative_precision)
{
    struct distribution coin = {0, 2, (double[]){0.9, 0.1}};
    struct distribution heads = distribution_repeat(&work, coin, 250);
    ck_assert_double_eq_tol(heads.pmf[250] / pow(0.1, 250), 1, 1e-12);
    ck_assert_double_eq_tol(heads.pmf[249] / (250 * 0.9 * pow(0.1, 249)), 1, 1e-12);
    ck_assert_double_eq_tol(distribution_at_least(heads, 250) / pow(0.1, 250), 1, 1e-12);
}
END_TEST

START_TEST(a_span_past_the_limit_fails_the_workspace_for_good)
{
    struct distribution made;
    ck_assert_ptr_nonnull(distribution_make(&work, 0, DISTRIBUTION_SPAN_LIMIT, &made));
    ck_assert_uint_eq(distribution_add(&work, made, ramp(0, 2, 1)).count, 0);
    ck_assert(work.failed && work.too_wide);
    ck_assert_ptr_null(distribution_make(&work, 0, 1, &made));
}
END_TEST

START_TEST(a_sum_past_the_budget_is_not_worked_out)
{
    struct distribution wide = ramp(0, 20000, 1);
    budget.left = 1000000;
    distribution_add(&work, wide, ramp(0, 10000, 1));
    ck_assert(work.failed && budget.spent && !work.too_wide);
}
END_TEST

START_TEST(subnormals_return_after_a_calculation)
{
    volatile double tiny = 1e-300;
    underflow_end(underflow_begin());
    ck_assert(tiny * 1e-15 > 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, sums_are_exact_at_every_length_and_density);
    tcase_add_test(tests, tails_keep_their_relative_precision);
    tcase_add_test(tests, a_span_past_the_limit_fails_the_workspace_for_good);
    tcase_add_test(tests, a_sum_past_the_budget_is_not_worked_out);
    tcase_add_test(tests, subnormals_return_after_a_calculation);
}
