#include "reckoner/base/distribution.h"

#include <math.h>
#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "reckoner/base/macros.h"

enum {
    PRODUCTS_PER_UNIT = 4,
    UNITS_PER_VALUE = 3,
    UNITS_PER_OPERATION = 30,
    TAPS = 4,
    LANES = 4,
    /* Below this length, halving a square saves less than it costs. */
    SHORTEST_SPLIT = 96,
};

/* Four chances side by side, for the processor to multiply at once. */
typedef double quartet __attribute__((vector_size(32), aligned(8), may_alias));

#define INLINED static inline __attribute__((always_inline))

bool workspace_charge(struct workspace *work, uint64_t units)
{
    if (!work->failed && !budget_charge(work->budget, units)) {
        work->failed = true;
    }
    return !work->failed;
}

void *workspace_alloc(struct workspace *work, size_t count, size_t size)
{
    void *memory = work->failed ? NULL : arena_alloc(work->arena, count, size);
    work->failed = !memory;
    return memory;
}

bool workspace_admits(struct workspace *work, int64_t min, int64_t max)
{
    if (!work->failed && max - min > DISTRIBUTION_SPAN_LIMIT) {
        work->too_wide = true;
        work->failed = true;
    }
    return !work->failed;
}

unsigned underflow_begin(void)
{
#ifdef __SSE2__
    unsigned saved = _MM_GET_FLUSH_ZERO_MODE();
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    return saved;
#else
    return 0;
#endif
}

void underflow_end(unsigned saved)
{
#ifdef __SSE2__
    _MM_SET_FLUSH_ZERO_MODE(saved);
#else
    (void)saved;
#endif
}

struct distribution distribution_point(int64_t value)
{
    static const double certain = 1;
    return (struct distribution){value, 1, &certain};
}

double *distribution_make(struct workspace *work, int64_t min, int64_t max,
                          struct distribution *made)
{
    *made = (struct distribution){0};
    size_t count = (size_t)(max - min + 1);
    if (!workspace_admits(work, min, max) ||
        !workspace_charge(work, UNITS_PER_OPERATION + count * UNITS_PER_VALUE)) {
        return NULL;
    }
    double *pmf = workspace_alloc(work, count, sizeof *pmf);
    if (pmf) {
        *made = (struct distribution){min, count, pmf};
    }
    return pmf;
}

struct distribution distribution_trim(struct distribution of)
{
    while (of.count > 0 && of.pmf[of.count - 1] == 0) {
        of.count--;
    }
    while (of.count > 0 && of.pmf[0] == 0) {
        of.min++;
        of.pmf++;
        of.count--;
    }
    return of;
}

struct distribution distribution_between(struct distribution of, int64_t low, int64_t high)
{
    low = MAX(low, of.min);
    high = MIN(high, distribution_max(of));
    if (low > high) {
        return (struct distribution){0};
    }
    return (struct distribution){low, (size_t)(high - low + 1), of.pmf + (low - of.min)};
}

INLINED void add_one_tap(double *out, const double *in, size_t count, double tap)
{
    size_t at = 0;
    for (; at + LANES <= count; at += LANES) {
        *(quartet *)(out + at) += tap * *(const quartet *)(in + at);
    }
    for (; at < count; at++) {
        out[at] += tap * in[at];
    }
}

void chances_add_scaled(double *out, const double *chances, size_t count, double weight)
{
    add_one_tap(out, chances, count, weight);
}

/* Four shifted add_one_tap in one pass over `out`. There are at least TAPS chances in `in`. */
INLINED void add_four_taps(double *out, const double *in, size_t count, const double *taps,
                           double weight)
{
    double first = weight * taps[0];
    double second = weight * taps[1];
    double third = weight * taps[2];
    double fourth = weight * taps[3];

    out[0] += first * in[0];
    out[1] += first * in[1] + second * in[0];
    out[2] += first * in[2] + second * in[1] + third * in[0];
    size_t at = TAPS - 1;
    for (; at + LANES <= count; at += LANES) {
        const double *from = in + at;
        *(quartet *)(out + at) +=
            (first * *(const quartet *)from + second * *(const quartet *)(from - 1)) +
            (third * *(const quartet *)(from - 2) + fourth * *(const quartet *)(from - 3));
    }
    for (; at < count; at++) {
        out[at] += first * in[at] + second * in[at - 1] + third * in[at - 2] + fourth * in[at - 3];
    }
    out[count] += second * in[count - 1] + third * in[count - 2] + fourth * in[count - 3];
    out[count + 1] += third * in[count - 1] + fourth * in[count - 2];
    out[count + 2] += fourth * in[count - 1];
}

INLINED void add_taps(double *out, struct distribution taps, struct distribution in, double weight)
{
    for (size_t index = 0; index < taps.count;) {
        const double *tap = &taps.pmf[index];
        if (index + TAPS <= taps.count && in.count >= TAPS && tap[0] != 0 && tap[2] != 0) {
            add_four_taps(out + index, in.pmf, in.count, tap, weight);
            index += TAPS;
            continue;
        }
        if (tap[0] != 0) {
            add_one_tap(out + index, in.pmf, in.count, weight * tap[0]);
        }
        index++;
    }
}

#ifdef __x86_64__
/* The same sums in the same order, so the same digits, in about half the time. */
__attribute__((target("avx"))) static void add_taps_with_avx(double *out, struct distribution taps,
                                                             struct distribution in, double weight)
{
    add_taps(out, taps, in, weight);
}
#endif

static void convolve(double *out, struct distribution taps, struct distribution in, double weight)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx")) {
        add_taps_with_avx(out, taps, in, weight);
        return;
    }
#endif
    add_taps(out, taps, in, weight);
}

static size_t count_nonzero(struct distribution of)
{
    size_t count = 0;
    for (size_t index = 0; index < of.count; index++) {
        count += of.pmf[index] > 0;
    }
    return count;
}

void distribution_add_into(struct workspace *work, double *out, struct distribution left,
                           struct distribution right, double weight)
{
    struct distribution shorter = distribution_trim(left.count <= right.count ? left : right);
    struct distribution longer = distribution_trim(left.count <= right.count ? right : left);
    if (shorter.count == 0 || longer.count == 0) {
        return;
    }
    out += (shorter.min + longer.min) - (left.min + right.min);

    /* Taps of 0 are skipped, so a long operand that is mostly gaps makes the cheaper taps. */
    uint64_t products = (uint64_t)count_nonzero(shorter) * longer.count;
    uint64_t swapped = products;
    if (shorter.count >= SHORTEST_SPLIT) {
        swapped = (uint64_t)count_nonzero(longer) * shorter.count;
    }
    bool swap = 2 * swapped < products;
    uint64_t units = (swap ? swapped : products) / PRODUCTS_PER_UNIT + left.count + right.count;
    if (workspace_charge(work, UNITS_PER_OPERATION + units)) {
        convolve(out, swap ? longer : shorter, swap ? shorter : longer, weight);
    }
}

static bool is_certain(struct distribution of)
{
    return of.count == 1 && of.pmf[0] == 1;
}

/* (a + b)² is a² + 2ab + b², so a square takes half the products of any other sum. */
static void square_into(struct workspace *work, double *out, struct distribution of)
{
    if (of.count < SHORTEST_SPLIT) {
        distribution_add_into(work, out, of, of, 1);
        return;
    }
    size_t half = of.count / 2;
    struct distribution low = {0, half, of.pmf};
    struct distribution high = {0, of.count - half, of.pmf + half};
    square_into(work, out, low);
    distribution_add_into(work, out + half, low, high, 2);
    square_into(work, out + 2 * half, high);
}

struct distribution distribution_add(struct workspace *work, struct distribution left,
                                     struct distribution right)
{
    struct distribution sum = {0};
    if (left.count == 0 || right.count == 0) {
        return sum;
    }
    int64_t min = left.min + right.min;
    if (is_certain(left) || is_certain(right)) {
        sum = is_certain(left) ? right : left;
        sum.min = min;
        return sum;
    }
    int64_t max = distribution_max(left) + distribution_max(right);
    double *pmf = distribution_make(work, min, max, &sum);
    if (pmf && left.pmf == right.pmf && left.count == right.count) {
        square_into(work, pmf, left);
    } else if (pmf) {
        distribution_add_into(work, pmf, left, right, 1);
    }
    return sum;
}

struct distribution distribution_repeat(struct workspace *work, struct distribution of, int times)
{
    if (times <= 1) {
        return times == 1 ? of : distribution_point(0);
    }
    if (!workspace_admits(work, of.min * times, distribution_max(of) * times)) {
        return (struct distribution){0};
    }
    struct distribution half = distribution_repeat(work, of, times / 2);
    struct distribution even = distribution_add(work, half, half);
    return times % 2 == 0 ? even : distribution_add(work, even, of);
}

struct distribution distribution_mix(struct workspace *work, struct distribution mixture,
                                     struct distribution branch, double weight)
{
    if (branch.count == 0 || (mixture.count == 0 && weight == 1)) {
        return branch.count == 0 ? mixture : branch;
    }
    struct distribution bounds = mixture.count > 0 ? mixture : branch;
    int64_t min = MIN(bounds.min, branch.min);
    int64_t max = MAX(distribution_max(bounds), distribution_max(branch));
    struct distribution mixed;
    double *pmf = distribution_make(work, min, max, &mixed);
    if (pmf && mixture.count > 0) {
        memcpy(pmf + (mixture.min - min), mixture.pmf, mixture.count * sizeof *pmf);
    }
    if (pmf) {
        chances_add_scaled(pmf + (branch.min - min), branch.pmf, branch.count, weight);
    }
    return mixed;
}

struct distribution distribution_negate(struct workspace *work, struct distribution of)
{
    struct distribution negated;
    double *pmf = distribution_make(work, -distribution_max(of), -of.min, &negated);
    for (size_t index = 0; pmf && index < of.count; index++) {
        pmf[index] = of.pmf[of.count - 1 - index];
    }
    return negated;
}

struct distribution distribution_map(struct workspace *work, struct distribution of,
                                     rising_function *function, const void *context)
{
    struct distribution mapped = {0};
    if (of.count == 0 || !workspace_charge(work, of.count * UNITS_PER_VALUE)) {
        return mapped;
    }
    int64_t min = function(of.min, context);
    int64_t max = function(distribution_max(of), context);
    double *pmf = distribution_make(work, min, max, &mapped);
    for (size_t index = 0; pmf && index < of.count; index++) {
        pmf[function(of.min + (int64_t)index, context) - min] += of.pmf[index];
    }
    return mapped;
}

struct distribution distribution_best_of_two(struct workspace *work, struct distribution of)
{
    struct distribution best;
    double *pmf = distribution_make(work, of.min, distribution_max(of), &best);
    double below = 0;
    for (size_t index = 0; pmf && index < of.count; index++) {
        pmf[index] = of.pmf[index] * (of.pmf[index] + 2 * below);
        below += of.pmf[index];
    }
    return best;
}

/* Summed from 0 where the values reach it, so that a symmetric distribution's mean is not noise. */
double distribution_mean(struct distribution of)
{
    int64_t origin = CLAMP(0, of.min, distribution_max(of));
    size_t origin_index = (size_t)(origin - of.min);
    double above = 0;
    double below = 0;
    for (size_t index = origin_index + 1; index < of.count; index++) {
        above += (double)(int)(index - origin_index) * of.pmf[index];
    }
    for (size_t distance = 1; of.count > 0 && distance <= origin_index; distance++) {
        below += (double)(int)distance * of.pmf[origin_index - distance];
    }
    bool balanced = fabs(above - below) <= 1e-14 * above;
    return (double)origin + (balanced ? 0 : above - below);
}

double distribution_weight(struct distribution of)
{
    double weight = 0;
    for (size_t index = 0; index < of.count; index++) {
        weight += of.pmf[index];
    }
    return weight;
}

double distribution_at_least(struct distribution of, int64_t value)
{
    if (value <= of.min) {
        return 1;
    }
    double chance = 0;
    for (int64_t total = distribution_max(of); total >= value; total--) {
        chance += of.pmf[total - of.min];
    }
    return MIN(chance, 1);
}

struct distribution_summary distribution_summarise(struct distribution of)
{
    static const double shares[] = {0.10, 0.25, 0.50, 0.75, 0.90};
    struct distribution_summary summary = {
        .min = of.min,
        .max = distribution_max(of),
        .mean = distribution_mean(of),
        .pmf = of.pmf,
        .count = of.count,
    };
    int64_t *percentiles[] = {&summary.p10, &summary.p25, &summary.p50, &summary.p75, &summary.p90};
    size_t reached = 0;
    double centre = summary.mean - (double)of.min;
    double cumulative = 0;
    double variance = 0;
    for (size_t index = 0; index < of.count; index++) {
        double deviation = (double)(int)index - centre;
        variance += deviation * deviation * of.pmf[index];
        cumulative += of.pmf[index];
        for (; reached < COUNT_OF(shares) && cumulative >= shares[reached] - 1e-12; reached++) {
            *percentiles[reached] = of.min + (int64_t)index;
        }
    }
    summary.std_dev = sqrt(variance);
    return summary;
}
