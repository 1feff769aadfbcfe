/* A Multiattack while it is being read. */
#pragma once

#include "stat_block.h"

struct slot {
    int count;
    uint64_t of; /* a set of the repertoire */
    const char *needs;
};

struct option {
    struct slot slots[DND_MULTIATTACK_LIMIT];
    size_t count;
};

struct plan {
    const struct repertoire *repertoire;
    int heads;
    struct option options[DND_MULTIATTACK_LIMIT];
    size_t count;
    bool is_partial; /* it has more than a record can hold, such as a spell */
    bool is_unclear; /* some attack of it was not understood */
};

/* Each of these adds one if there is room, and otherwise marks the plan as unclear. */
void plan_add_option(struct plan *plan, struct option option);
void plan_add_slot(struct plan *plan, struct option *option, struct slot slot);

/* Returns the number of actions that an option takes. */
int option_total(const struct option *option);

/* Adds the options of a sentence such as "It makes one Bite and two Claw attacks, or two Spits". */
void plan_add_sentence(struct plan *plan, struct prose sentence);
