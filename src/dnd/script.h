/* The order of a round: attacks, saves, automatic damage, any second turn, and reactions. */
#pragma once

#include "repertoire.h"

enum listed_kind {
    LISTED_ATTACK,        /* one roll of the attack at `index` */
    LISTED_EFFECT,        /* one use of the effect at `index`, on all its targets */
    LISTED_REACTION,      /* another turn starts, in which the attack at `index` may be made */
    LISTED_CASTING,       /* the casting of the action at `index` starts anew */
    LISTED_SAVE_REACTION, /* as LISTED_REACTION, for the effect at `index` */
    LISTED_SECOND_TURN,
    LISTED_KIND_COUNT,
};

/* One step of a round. Whether it acts may still depend on the situation. */
struct listed_roll {
    uint8_t kind;
    uint8_t index;
    rider_set riders;   /* of an attack: those that it can carry in this round */
    rider_set last_for; /* the riders that no later roll is sure to offer a chance to */
    uint8_t limited;    /* of a casting: the bit of its first entry, if that is limited */
    bool is_helped;     /* of an attack: an ally gives it advantage */
};

struct script {
    struct listed_roll *rolls;
    size_t count;
};

/*
 * Lists the steps of a round in which the turn at index `turn` is taken, without the set of effects
 * that is `left_out`. It is empty if the work has failed.
 */
struct script script_write(struct workspace *work, const struct repertoire *repertoire, size_t turn,
                           int round, uint64_t left_out);
