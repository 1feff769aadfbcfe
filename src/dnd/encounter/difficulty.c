/* An encounter's difficulty by experience points, with the budgets of SRD 5.2.1. */
#include "muster.h"

static const struct choice labels[] = {
    {"low", DND_LOW},
    {"moderate", DND_MODERATE},
    {"high", DND_HIGH},
    {"beyondHigh", DND_BEYOND_HIGH},
};
const struct choices dnd_difficulty_names = CHOICES("difficulty", labels);

/* For one character, from level 1. */
static const int budgets[DND_BEYOND_HIGH][DND_LEVEL_LIMIT] = {
    [DND_LOW] = {50,   100,  150,  250,  500,  600,  750,  1000, 1300, 1600,
                 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400},
    [DND_MODERATE] = {75,   150,  225,  375,  750,  1000, 1300, 1700, 2000,  2300,
                      2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200},
    [DND_HIGH] = {100,  200,  400,  500,  1100, 1400, 1700,  2100,  2600,  3100,
                  4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000},
};

static int party_budget(const struct muster *muster, enum dnd_difficulty_label label)
{
    int budget = 0;
    for (size_t index = 0; index < muster->encounter->sides[DND_PARTY].count; index++) {
        const struct troop *troop = &muster->troops[DND_PARTY][index];
        budget += troop->entry->count * budgets[label][troop->level - 1];
    }
    return budget;
}

struct dnd_difficulty muster_difficulty(const struct muster *muster)
{
    const struct dnd_side *sides = muster->encounter->sides;
    struct dnd_difficulty difficulty = {.is_known = true};
    for (size_t index = 0; index < sides[DND_PARTY].count; index++) {
        difficulty.is_known &= muster->troops[DND_PARTY][index].level > 0;
    }
    for (size_t index = 0; index < sides[DND_MONSTERS].count; index++) {
        const struct troop *troop = &muster->troops[DND_MONSTERS][index];
        difficulty.is_known &= troop->xp >= 0;
        difficulty.xp += troop->entry->count * troop->xp;
    }
    while (difficulty.is_known && difficulty.label < DND_BEYOND_HIGH &&
           party_budget(muster, difficulty.label) < difficulty.xp) {
        difficulty.label++;
    }
    return difficulty;
}
