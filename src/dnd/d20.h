/* The odds of attack rolls and saving throws. */
#pragma once

#include "reckoner/base/distribution.h"

enum d20_edge {
    D20_DISADVANTAGE,
    D20_STRAIGHT,
    D20_ADVANTAGE,
    D20_EDGE_COUNT,
};

struct d20_roll {
    enum d20_edge edge;
    bool elven_accuracy;
    bool halfling_luck;
    struct distribution bonus; /* all that is added to the natural roll */
};

/* Three chances that sum to 1; each is exactly 0 if it cannot happen. */
struct attack_odds {
    double miss;
    double hit; /* without a critical hit */
    double crit;
};

/* The odds of a roll on which something may be spent, parted by whether it is. */
struct mended_odds {
    struct attack_odds unspent;
    struct attack_odds spent;
};

struct save_odds {
    double failure;
    double success;
};

/* Returns what is left once advantage and disadvantage have cancelled. */
static inline enum d20_edge d20_edge_of(bool advantage, bool disadvantage)
{
    return (enum d20_edge)(D20_STRAIGHT + advantage - disadvantage);
}

/* Returns the odds of an attack, where a natural 1 misses and `crit_range` or more crits. */
struct attack_odds d20_attack(struct d20_roll roll, int crit_range, int ac);

/* The same where a miss is rolled again on one plain d20, with the bonus as it was. */
struct mended_odds d20_rerolled_attack(struct d20_roll roll, int crit_range, int ac);

/* The same where a miss by `within` or less, but no natural 1, adds a die of so many `sides`. */
struct mended_odds d20_precise_attack(struct d20_roll roll, int crit_range, int ac, int sides,
                                      int within);

/* Returns the odds of a saving throw, where no natural roll is special. */
struct save_odds d20_save(struct d20_roll roll, int dc);

/* The same for one d20 and a fixed bonus. */
struct save_odds d20_plain_save(int bonus, int dc);
