#include "reckoner/pokemon/sighting.h"

struct bar bar_of_percent(int percent, int generation)
{
    return (struct bar){(uint16_t)percent, FULL_BAR,
                        generation == GENERATION_CHAMPIONS ? BAR_ROUNDED_DOWN : BAR_ROUNDED_UP};
}

/* A bar is green above half, yellow above a fifth, and else red. */
static struct interval hp_of_colour(char colour, int max_hp)
{
    switch (colour) {
    case 'g':
        return (struct interval){max_hp / 2 + 1, max_hp};
    case 'y':
        return (struct interval){max_hp / 5 + 1, max_hp / 2};
    case 'r':
        return (struct interval){0, max_hp / 5};
    default:
        return (struct interval){0, max_hp};
    }
}

struct interval bar_hp(struct bar bar, int max_hp)
{
    int value = bar.value;
    int scale = bar.scale;
    if (value == 0) {
        return (struct interval){0, 0};
    }
    if (bar.kind == BAR_EXACT) {
        return scale == max_hp ? (struct interval){value, value} : EMPTY_INTERVAL;
    }
    if (value == scale) {
        return (struct interval){max_hp, max_hp};
    }
    if (bar.kind == BAR_ROUNDED_UP) {
        int high = value == scale - 1 ? max_hp - 1 : value * max_hp / scale;
        return (struct interval){(value - 1) * max_hp / scale + 1, high};
    }
    int low = value == 1 ? 1 : (value * max_hp + scale - 1) / scale;
    return interval_meet((struct interval){low, ((value + 1) * max_hp - 1) / scale},
                         hp_of_colour(bar.colour, max_hp));
}

struct interval sighting_damage(struct sighting sighting, bool is_endured)
{
    int least_left = is_endured ? 1 : 0;
    if (interval_is_empty(sighting.before) || interval_is_empty(sighting.after) ||
        sighting.after.high < least_left) {
        return EMPTY_INTERVAL;
    }
    bool is_cut_short = sighting.after.low <= least_left;
    return (struct interval){MAX(sighting.before.low - sighting.after.high, 0),
                             is_cut_short ? HP_LIMIT : sighting.before.high - sighting.after.low};
}

double sighting_chance(struct sighting sighting, const struct rolls *rolls, bool is_endured)
{
    if (interval_is_empty(sighting_damage(sighting, is_endured))) {
        return 0;
    }
    bool is_cut_short = sighting.after.low <= (is_endured ? 1 : 0);
    int ways = 0;
    for (int roll = 0; roll < rolls->count; roll++) {
        int damage = rolls->values[roll];
        struct interval starts = {is_cut_short ? 0 : sighting.after.low + damage,
                                  sighting.after.high + damage};
        starts = interval_meet(starts, sighting.before);
        ways += MAX(starts.high - starts.low + 1, 0);
    }
    return (double)ways / (rolls->count * (sighting.before.high - sighting.before.low + 1));
}

static void add_total(struct reachable *totals, int total)
{
    total = MIN(total, HP_LIMIT);
    totals->words[total / TOTALS_PER_WORD] |= UINT64_C(1) << total % TOTALS_PER_WORD;
}

void reachable_add(struct reachable *totals, const struct rolls *rolls)
{
    struct reachable before = *totals;
    *totals = (struct reachable){0};
    for (size_t word = 0; word < COUNT_OF(before.words); word++) {
        for (uint64_t bits = before.words[word]; bits; bits &= bits - 1) {
            int total = (int)word * TOTALS_PER_WORD + __builtin_ctzll(bits);
            for (int roll = 0; roll < rolls->count; roll++) {
                add_total(totals, total + rolls->values[roll]);
            }
        }
    }
}

bool reachable_explains(const struct reachable *totals, struct sighting sighting)
{
    struct interval damage = sighting_damage(sighting, totals->is_endured);
    for (int total = damage.low; total <= damage.high;
         total = (total | (TOTALS_PER_WORD - 1)) + 1) {
        uint64_t bits = totals->words[total / TOTALS_PER_WORD] >> total % TOTALS_PER_WORD;
        if (bits) {
            return total + __builtin_ctzll(bits) <= damage.high;
        }
    }
    return false;
}
