/*
 * Whether a hit's damage explains what was seen of the defender's HP. Every inference judges a hit
 * here, whether it was typed or read from a log.
 */
#pragma once

#include "reckoner/pokemon/battle.h"

enum {
    FULL_BAR = 100,
    PIXEL_BAR = 48,
    TOTALS_PER_WORD = 64,
};

/* Empty if `low` is above `high`. */
struct interval {
    int low;
    int high;
};

enum bar_kind {
    BAR_EXACT,
    BAR_ROUNDED_UP,   /* but full only at full HP */
    BAR_ROUNDED_DOWN, /* but empty only with none */
};

/* HP as a player is shown it: `value` out of `scale`. */
struct bar {
    uint16_t value;
    uint16_t scale;
    uint8_t kind;
    char colour; /* 'g', 'y' or 'r' where the value leaves that open; else 0 */
};

/* The defender's HP around a hit. */
struct sighting {
    struct interval before;
    struct interval after; /* 0 alone is a faint */
};

/* The totals that a move's hits can come to, as bits; any above HP_LIMIT counts as that. */
struct reachable {
    uint64_t words[HP_LIMIT / TOTALS_PER_WORD + 1];
    bool is_endured; /* a total that would take all the HP leaves 1, as by a Focus Sash */
};

/* The totals before any hit. */
#define NO_DAMAGE ((struct reachable){{1}})

/* Tells whether an interval holds nothing. */
static inline bool interval_is_empty(struct interval interval)
{
    return interval.low > interval.high;
}

/* Returns what two intervals have in common. */
static inline struct interval interval_meet(struct interval one, struct interval other)
{
    return (struct interval){MAX(one.low, other.low), MIN(one.high, other.high)};
}

/* Returns the least interval that covers two others. */
static inline struct interval interval_join(struct interval one, struct interval other)
{
    if (interval_is_empty(one) || interval_is_empty(other)) {
        return interval_is_empty(one) ? other : one;
    }
    return (struct interval){MIN(one.low, other.low), MAX(one.high, other.high)};
}

/* Tells whether an interval holds a value. */
static inline bool interval_has(struct interval interval, int value)
{
    return interval.low <= value && value <= interval.high;
}

#define EMPTY_INTERVAL ((struct interval){1, 0})

/* Returns the bar that shows a percentage in a generation. */
struct bar bar_of_percent(int percent, int generation);

/* Returns the HP that a bar stands for, out of a maximum. */
struct interval bar_hp(struct bar bar, int max_hp);

/* Returns the damage that explains a sighting; up to HP_LIMIT if any more would leave the same. */
struct interval sighting_damage(struct sighting sighting, bool is_endured);

/* Returns the chance that one hit takes the HP from any of `before` to within `after`. */
double sighting_chance(struct sighting sighting, const struct rolls *rolls, bool is_endured);

/* Adds a hit to the totals. */
void reachable_add(struct reachable *totals, const struct rolls *rolls);

/* Tells whether some total explains a sighting. */
bool reachable_explains(const struct reachable *totals, struct sighting sighting);
