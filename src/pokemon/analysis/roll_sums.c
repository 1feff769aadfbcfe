#include "roll_sums.h"

#include <string.h>

#include "reckoner/base/distribution.h"

/* By how much some hits exceed their lowest rolls. More than is needed counts as just that. */
struct excess {
    size_t width;
    double chances[2 * HP_LIMIT + 1]; /* with room for a sum of two */
};

struct summing {
    struct workspace work;
    size_t needed;
    const struct rolls *rolls; /* whose excess `single` is */
    struct excess single;
};

static struct distribution as_distribution(const struct excess *excess)
{
    return (struct distribution){0, excess->width, excess->chances};
}

static void spread_rolls(const struct rolls *rolls, size_t needed, struct excess *excess)
{
    size_t widest = rolls->values[rolls->count - 1] - rolls->values[0];
    excess->width = MIN(widest, needed) + 1;
    memset(excess->chances, 0, excess->width * sizeof *excess->chances);
    double each = 1.0 / rolls->count;
    for (int roll = 0; roll < rolls->count; roll++) {
        size_t more = rolls->values[roll] - rolls->values[0];
        excess->chances[MIN(more, needed)] += each;
    }
}

/* Returns `before` with one more hit, in `after`. NULL is no hit at all. */
static const struct excess *add_hit(struct summing *summing, const struct excess *before,
                                    const struct rolls *rolls, struct excess *after)
{
    if (!before) {
        spread_rolls(rolls, summing->needed, after);
        return after;
    }
    if (summing->rolls != rolls) {
        summing->rolls = rolls;
        spread_rolls(rolls, summing->needed, &summing->single);
    }
    after->width = before->width + summing->single.width - 1;
    memset(after->chances, 0, after->width * sizeof *after->chances);
    distribution_add_into(&summing->work, after->chances, as_distribution(before),
                          as_distribution(&summing->single), 1);
    for (; after->width > summing->needed + 1; after->width--) {
        after->chances[summing->needed] += after->chances[after->width - 1];
    }
    return after;
}

/* Adds hits to `sum`, using the two tables of `room` in turn. */
static const struct excess *add_hits(struct summing *summing, const struct excess *sum,
                                     const struct rolls *const *hits, size_t count,
                                     struct excess room[2])
{
    for (size_t index = 0; index < count; index++) {
        sum = add_hit(summing, sum, hits[index], &room[index % 2]);
    }
    return sum;
}

static double chance_together(const struct excess *one, const struct excess *other, size_t needed)
{
    double chance = 0;
    double within_reach = 0;
    size_t beyond = other->width;
    for (size_t amount = 0; amount < one->width; amount++) {
        while (beyond > needed - amount) {
            within_reach += other->chances[--beyond];
        }
        chance += one->chances[amount] * within_reach;
    }
    return chance;
}

/* The two halves are summed apart, and the second is mostly the first again. */
double roll_sums_reach(const struct rolls *const *hits, size_t count, int needed,
                       struct budget *budget)
{
    static const struct excess nothing = {.width = 1, .chances = {1}};
    struct summing summing;
    struct excess room[2][2];
    summing.work = (struct workspace){.budget = budget};
    summing.needed = needed;
    summing.rolls = NULL;
    size_t half = count / 2;
    bool is_twice =
        memcmp((const void *)hits, (const void *)(hits + half), half * sizeof *hits) == 0;
    size_t shared = is_twice ? half : 0;
    const struct excess *first = add_hits(&summing, NULL, hits, half, room[0]);
    const struct excess *second = add_hits(&summing, is_twice ? first : NULL, hits + half + shared,
                                           count - half - shared, room[1]);
    return chance_together(first ? first : &nothing, second, summing.needed);
}
