#include "totals.h"

#include <string.h>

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

/* A total that occurs, by how far it exceeds the least. */
struct outcome {
    uint32_t excess;
    uint32_t count;
};

/* Lists the totals that exceed the least by under `limit`, and returns how many there are. */
static size_t list_outcomes(const struct totals *totals, size_t limit, struct outcome *outcomes)
{
    size_t count = 0;
    for (uint32_t excess = 0; excess < MIN(limit, span(totals)); excess++) {
        outcomes[count] = (struct outcome){excess, totals->counts[excess]};
        count += totals->counts[excess] > 0;
    }
    return count;
}

/* Adds a draw to `ways`, the number of ways to exceed the least sum by each amount to `limit`. */
static void add_draw(const struct outcome *outcomes, size_t count, double *ways, size_t limit)
{
    for (size_t excess = limit; excess-- > 0;) {
        double before = ways[excess];
        ways[excess] = 0;
        for (size_t index = 0; before > 0 && index < count; index++) {
            size_t after = excess + outcomes[index].excess;
            if (after >= limit) {
                break;
            }
            ways[after] += before * outcomes[index].count;
        }
    }
}

/* Returns the ways for two independent sums to stay under `limit` together. */
static double ways_short(const double *first, const double *second, size_t limit)
{
    double ways = 0;
    double small_enough = 0;
    for (size_t room = 0; room < limit; room++) {
        small_enough += second[room];
        ways += first[limit - 1 - room] * small_enough;
    }
    return ways;
}

bool totals_reach(const struct totals *totals, int draws, int needed, struct arena *arena,
                  struct budget *budget, double *chance)
{
    if (draws * totals->min >= needed || draws * totals->max < needed) {
        *chance = draws * totals->min >= needed;
        return true;
    }
    size_t limit = needed - draws * totals->min;
    struct arena_mark start = arena_mark(arena);
    double *half = ARENA_ARRAY(arena, double, limit);
    double *rest = ARENA_ARRAY(arena, double, limit);
    struct outcome *outcomes = ARENA_ARRAY(arena, struct outcome, MIN(limit, span(totals)));
    if (!half || !rest || !outcomes) {
        return false;
    }
    size_t count = list_outcomes(totals, limit, outcomes);
    if (!budget_charge(budget, limit * draws * (2 + count / 2))) {
        return false;
    }
    half[0] = 1;
    for (int draw = 0; draw < draws / 2; draw++) {
        add_draw(outcomes, count, half, limit);
    }
    memcpy(rest, half, limit * sizeof *rest);
    if (draws % 2) {
        add_draw(outcomes, count, rest, limit);
    }
    double all = 1;
    for (int draw = 0; draw < draws; draw++) {
        all *= totals->size;
    }
    /* Some sum is enough and some is not, even where a double can no longer count the ways. */
    *chance = CLAMP((all - ways_short(half, rest, limit)) / all, 1 / all, 1 - 0x1p-53);
    arena_rewind(arena, start);
    return true;
}
