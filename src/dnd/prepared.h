/* A routine with its dice rolled into distributions. It knows no target, so it can meet many. */
#pragma once

#include "situation.h"
#include "typed_damage.h"

enum {
    /* A rider's limit in a turn, its limit in the fight, and a pool. */
    RIDER_COST_LIMIT = 3,
    ROUND_ROLL_LIMIT = DND_ATTACK_LIMIT * DND_COUNT_LIMIT,
};

struct prepared_attack {
    const struct dnd_attack *entry;
    uint32_t rounds;
    uint8_t riders;                /* those that it can carry, as a set of indexes */
    bool marks_crits;              /* another attack depends on whether this one crits */
    struct distribution bonus;     /* to the roll */
    struct typed_damage damage[2]; /* on a hit and on a crit */
    struct typed_damage crit_damage;
};

/* What one use takes from one resource. */
struct cost {
    uint8_t resource; /* an index of a situation's `spent` */
    uint8_t amount;
};

struct prepared_rider {
    enum dnd_policy policy;
    struct cost costs[RIDER_COST_LIMIT];
    size_t cost_count;
    struct typed_damage damage[2]; /* on a hit and on a crit */
};

/* A saving throw or automatic damage. */
struct prepared_effect {
    const struct dnd_save *save; /* NULL for automatic damage */
    uint32_t rounds;
    int copies;                /* targets of a save, or uses of automatic damage, in a round */
    struct distribution bonus; /* the dice that are added to the target's save */
    struct typed_damage damage;
};

struct prepared_routine {
    struct prepared_attack *attacks;
    size_t attack_count;
    struct prepared_rider *riders;
    size_t rider_count;
    struct prepared_effect *effects; /* the saves, then the automatic entries */
    size_t effect_count;
    uint8_t supplies[RESOURCE_LIMIT]; /* how much there is of each resource */
    bool remembers;                   /* a round can depend on the one before */
};

/* One attack roll of a round. */
struct listed_roll {
    uint8_t attack;      /* an index */
    uint8_t last_for;    /* the riders that no later roll is sure to offer a chance to */
    bool opens_reaction; /* another turn starts just before it */
};

/* What sets one hit of an attack apart from another. */
struct blow_kind {
    bool crit;
    bool savage;
    uint8_t riders; /* a set of indexes */
};

/* Fills the zeroed `prepared`, or returns false. Of `setting` it reads all but the target. */
bool prepare_routine(struct dnd_calculation *calculation, const struct dnd_setting *setting,
                     const struct dnd_routine *routine, struct prepared_routine *prepared);

/* Lists a round's rolls in order, the turn's and then each reaction's, and returns how many. */
size_t prepared_round(const struct prepared_routine *routine, int round,
                      struct listed_roll rolls[ROUND_ROLL_LIMIT]);

/* Fills `damage` with that of one kind of hit, before any defence. */
void prepared_blow(struct workspace *work, const struct prepared_routine *routine,
                   const struct prepared_attack *attack, struct blow_kind kind,
                   struct typed_damage *damage);
