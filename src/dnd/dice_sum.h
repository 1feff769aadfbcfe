/* Damage that is written by adding expressions, so that 8d6 and twice 1d6 read as 10d6. */
#pragma once

#include "reckoner/dnd/dice.h"

/* Plain dice, or else the text of some other terms. */
struct addend {
    enum dnd_damage_type type;
    int count;
    int sides;
    const char *terms;
};

/* Set `work`, and the two types if one is to replace the other. */
struct dice_sum {
    struct workspace *work;
    enum dnd_damage_type replaced;
    enum dnd_damage_type replacement;
    struct addend *addends;
    size_t count;
};

/* Adds damage that is known to parse, so many times. Terms with no type take the sum's first. */
void dice_sum_add(struct dice_sum *sum, const char *damage, int times);

/* Returns the sum as text, with its types in the order in which they came. */
const char *dice_sum_text(const struct dice_sum *sum);
