/* A routine with its dice rolled into distributions. It knows no target, so it can meet many. */
#pragma once

#include "situation.h"
#include "typed_damage.h"

enum {
    /* A rider's limit in a turn, its limit in the fight, and a pool. */
    RIDER_COST_LIMIT = 3,
};

/* What decides whether an attack or an effect acts. */
struct timing {
    uint32_t rounds;
    uint8_t action;  /* an index of the routine's actions */
    uint8_t limited; /* its bit in a situation's sets of limited entries, or 0 */
};

/* The entries that have one name. */
struct prepared_action {
    const char *name; /* may be NULL */
    uint32_t rounds;  /* in which any of them acts */
    uint8_t casting;  /* its bit in a situation's sets of castings, or 0 if no entry has `after` */
    const struct timing *opener; /* of the entry that starts the casting anew; may be NULL */
    bool awaits_hit;
    bool awaits_failures;
};

struct prepared_limit {
    struct dnd_limit limit;
    const struct timing *timing;
};

struct prepared_attack {
    const struct dnd_attack *entry;
    struct timing timing;
    size_t following_save;         /* if its entry has one: the index of that effect */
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
    const struct dnd_rider *entry;
    uint32_t rounds;
    struct cost costs[RIDER_COST_LIMIT];
    size_t cost_count;
    struct typed_damage damage[2]; /* on a hit and on a crit */
};

/* A saving throw or automatic damage. */
struct prepared_effect {
    const struct dnd_save *save; /* NULL for automatic damage */
    struct timing timing;
    bool follows_attack;
    enum dnd_after after;
    struct dnd_origin origin;
    int count;
    int targets;
    struct distribution bonus; /* the dice that are added to the target's save */
    struct typed_damage damage;
};

struct prepared_routine {
    struct prepared_attack *attacks;
    size_t attack_count;
    struct prepared_rider *riders;
    size_t rider_count;
    struct prepared_effect *effects; /* saves, automatic entries, then the attacks' saves */
    size_t effect_count;
    struct prepared_action *actions;
    size_t action_count;
    struct prepared_limit limits[DND_LIMITED_LIMIT];
    size_t limit_count;
    uint8_t supplies[RESOURCE_LIMIT]; /* how much there is of each resource */
    bool remembers;                   /* a round can depend on the one before */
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

/* Returns the index of the action that has a name, or else the count of actions. */
size_t prepared_action_named(const struct prepared_routine *routine, const char *name);

/* Fills `damage` with that of one kind of hit, before any defence. */
void prepared_blow(struct workspace *work, const struct prepared_routine *routine,
                   const struct prepared_attack *attack, struct blow_kind kind,
                   struct typed_damage *damage);

/* Returns the bit of the casting whose run of failed saves an effect extends or needs, or 0. */
static inline unsigned effect_watched_casting(const struct prepared_routine *routine,
                                              const struct prepared_effect *effect)
{
    const struct prepared_action *action = &routine->actions[effect->timing.action];
    bool bears = effect->save || effect->after == DND_AFTER_FAILED_SAVES;
    return action->awaits_failures && bears && !effect->follows_attack ? action->casting : 0;
}
