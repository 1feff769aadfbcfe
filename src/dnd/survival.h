/*
 * The first target's hit points, blow by blow. The chain's totals are here the hit points that it
 * has lost while it is still up, and what drops it leaves the chain.
 */
#pragma once

#include "chain.h"
#include "roll.h"

enum {
    /* A branch is parted by its marks, and each part may leave the target at 1 hit point. */
    SURVIVAL_BRANCH_FACTOR = 2 * MARK_SET_COUNT
};

struct survival {
    struct chain *chain;
    const struct dnd_toughness *target;
    double dropped; /* the chance so far */
};

/* Does what chain_branch does, for a branch that is one blow or none. */
void survival_branch(struct survival *survival, size_t from, const struct branch *branch);

/* After chain_close: takes what has dropped out of the chain. */
void survival_clear(struct survival *survival);

/* At the end of a round: has the target regain hit points, wherever it can. */
void survival_regenerate(struct survival *survival);
