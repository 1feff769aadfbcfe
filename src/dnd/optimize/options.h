/* What a search may give a character. */
#pragma once

#include "dnd/character/plan.h"
#include "reckoner/dnd/optimize.h"

struct armory {
    const struct dnd_weapon **weapons;
    size_t count;
};

/* Returns the weapons that a plan's character may use, without any that another makes needless. */
struct armory armory_stock(const struct plan *plan, const struct name_index *weapons);

/* Tells whether a plan's character can take and pay for one more feat. */
bool may_take_feat(const struct plan *plan, enum dnd_option feat);

/* Tells whether a plan's character can have a set of fighting styles. */
bool may_have_styles(const struct plan *plan, unsigned styles);
