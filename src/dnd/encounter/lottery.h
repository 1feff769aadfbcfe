/* Seeded chance, and draws that take the same short time whatever is drawn from. */
#pragma once

#include "reckoner/base/distribution.h"

/* Walker's alias method: a slot is picked evenly, and gives its own index or its alias. */
struct lottery {
    struct lottery_slot {
        uint32_t threshold; /* below this, of 2³², it gives its own */
        uint32_t alias;
    } * slots;
    uint32_t count;
};

/* Returns the next 64 bits of a SplitMix64 generator, whose state may start as any number. */
static inline uint64_t luck_next(uint64_t *luck)
{
    uint64_t bits = *luck += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Returns a number below `count`, evenly. */
static inline uint32_t luck_below(uint64_t *luck, uint32_t count)
{
    return (uint32_t)((luck_next(luck) >> 32) * count >> 32);
}

/* Returns true with a chance. */
static inline bool luck_happens(uint64_t *luck, double chance)
{
    return (double)(int64_t)(luck_next(luck) >> 11) * 0x1p-53 < chance;
}

/* Returns an index, each with the share that its weight had. */
static inline uint32_t lottery_draw(struct lottery lottery, uint64_t *luck)
{
    uint64_t bits = luck_next(luck);
    uint32_t index = (uint32_t)((bits >> 32) * lottery.count >> 32);
    struct lottery_slot slot = lottery.slots[index];
    return (uint32_t)bits < slot.threshold ? index : slot.alias;
}

/* Returns a lottery among at least one weight. It has no slots if the work has failed. */
struct lottery lottery_make(struct workspace *work, const double *weights, size_t count);
