#include "totals.h"

enum {
    SAMPLED_ROLLS = 16
};

static size_t span(const struct totals *totals)
{
    return (size_t)(totals->max - totals->min) + 1;
}

static size_t exact_hits(const struct damage_result *result)
{
    return result->hits[0].count == SAMPLED_ROLLS && result->hit_count == 3 ? 3 : 2;
}

bool totals_are_thinned(const struct damage_result *result)
{
    return result->hits[0].count > 1 && result->hit_count > exact_hits(result);
}

static bool add_hit(struct totals *totals, const struct rolls *rolls, struct arena *arena,
                    struct budget *budget)
{
    struct totals sum = {
        .min = totals->min + rolls->values[0],
        .max = totals->max + rolls->values[rolls->count - 1],
        .size = totals->size * rolls->count,
    };
    if (!budget_charge(budget, span(totals) * rolls->count + 2 * span(&sum))) {
        return false;
    }
    sum.counts = ARENA_ARRAY(arena, uint32_t, span(&sum));
    if (!sum.counts) {
        return false;
    }
    for (int roll = 0; roll < rolls->count; roll++) {
        uint32_t *shifted = sum.counts + (rolls->values[roll] - rolls->values[0]);
        for (size_t index = 0; index < span(totals); index++) {
            shifted[index] += totals->counts[index];
        }
    }
    *totals = sum;
    return true;
}

/* Keeps the middle one of each run of `step` totals, except that both extremes stay. */
static void thin(struct totals *totals, uint32_t step)
{
    uint32_t kept = totals->size / step;
    uint32_t taken = 0;
    uint32_t passed = 0;
    for (size_t index = 0; index < span(totals); index++) {
        passed += totals->counts[index];
        totals->counts[index] = 0;
        for (; taken < kept; taken++) {
            uint32_t middle = taken * step + (step + 1) / 2;
            uint32_t rank = taken == 0 ? 0 : taken == kept - 1 ? totals->size - 1 : middle;
            if (rank >= passed) {
                break;
            }
            totals->counts[index]++;
        }
    }
    totals->size = kept;
}

bool totals_of(const struct damage_result *result, struct arena *arena, struct budget *budget,
               struct totals *totals)
{
    uint32_t *nothing_yet = ARENA_NEW(arena, uint32_t);
    if (!nothing_yet) {
        return false;
    }
    *nothing_yet = 1;
    *totals = (struct totals){.counts = nothing_yet, .size = 1};
    for (size_t hit = 0; hit < result->hit_count; hit++) {
        if (!add_hit(totals, &result->hits[hit], arena, budget)) {
            return false;
        }
        if (hit >= exact_hits(result) && totals_are_thinned(result)) {
            thin(totals, result->hits[hit].count);
        }
    }
    return true;
}

/* Adds a draw to `ways`, which counts the ways to exceed the least sum by each of `limit` amounts.
 */
static void add_draw(const struct totals *totals, double *ways, size_t limit)
{
    for (size_t excess = limit; excess-- > 0;) {
        size_t reach = MIN(excess + 1, span(totals));
        double sum = 0;
        for (size_t step = 0; step < reach; step++) {
            sum += ways[excess - step] * totals->counts[step];
        }
        ways[excess] = sum;
    }
}

bool totals_reach(const struct totals *totals, int draws, int needed, struct arena *arena,
                  struct budget *budget, double *chance)
{
    if (draws * totals->min >= needed || draws * totals->max < needed) {
        *chance = draws * totals->min >= needed;
        return true;
    }
    size_t limit = needed - draws * totals->min;
    double *ways = ARENA_ARRAY(arena, double, limit);
    if (!ways || !budget_charge(budget, draws * limit * MIN(limit, span(totals)))) {
        return false;
    }
    ways[0] = 1;
    double all = 1;
    for (int draw = 0; draw < draws; draw++) {
        add_draw(totals, ways, limit);
        all *= totals->size;
    }
    double short_of_it = 0;
    for (size_t excess = 0; excess < limit; excess++) {
        short_of_it += ways[excess];
    }
    /* Some sum is enough and some is not, even where a double can no longer count the ways. */
    *chance = CLAMP((all - short_of_it) / all, 1 / all, 1 - 0x1p-53);
    return true;
}
