/* A routine with its dice rolled into distributions. It knows no target, so it can meet many. */
#pragma once

#include "situation.h"
#include "typed_damage.h"

/* A set of a routine's riders, as bits by their indexes. */
typedef uint16_t rider_set;

enum {
    NO_RESOURCE = UINT8_MAX,
    STAGE_BITS = 4,
};

/* What decides whether an attack or an effect acts. */
struct timing {
    uint32_t rounds;
    uint8_t action;  /* an index of the routine's actions */
    uint8_t limited; /* its bit in a situation's sets of limited entries, or 0 */
    bool is_reaction;
    bool in_second_turn;
    bool casts_anew;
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
    bool has_effect;                        /* a save or a follow-up comes of a hit */
    size_t effect;                          /* if so, its index */
    rider_set riders;                       /* those that it can carry */
    uint8_t awaits;                         /* the bit of its trigger, or 0 */
    uint8_t triggers[DND_AFTER_A_MISS + 1]; /* those that it sets off, by event */
    size_t branch_limit;                    /* the most ways out of one roll */
    struct distribution bonus;              /* to the roll */
    struct typed_damage damage[2];          /* on a hit and on a crit */
    struct typed_damage *pierced; /* the same two with Piercer's reroll; NULL without it */
    struct typed_damage crit_damage;
};

struct prepared_rider {
    const struct dnd_rider *entry;
    uint32_t rounds;
    uint8_t by_turn; /* indexes of a situation's `spent`, or NO_RESOURCE */
    uint8_t by_fight;
    struct typed_damage (*damage)[2]; /* by stage, its own last; on a hit and on a crit */
};

/* A saving throw, automatic damage or a follow-up. */
struct prepared_effect {
    const struct dnd_save *save; /* NULL for automatic damage */
    struct timing timing;
    bool follows_attack;
    bool at_other_target;
    double chance; /* of what is no save */
    struct dnd_manner manner;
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
    struct prepared_effect *effects; /* saves, automatic entries, then what follows hits */
    size_t effect_count;
    struct prepared_action *actions;
    size_t action_count;
    struct prepared_limit limits[DND_LIMITED_LIMIT];
    size_t limit_count;
    rider_set damaging;
    rider_set mending;
    rider_set stunning;
    rider_set doubling;
    rider_set felling;
    enum dnd_rules rules;
    bool remembers; /* a round can depend on the one before */
};

/* What sets one hit of an attack apart from another. */
struct blow_kind {
    bool crit;
    bool savage;
    bool pierced;
    bool doubled;
    rider_set riders;
    uint64_t stages; /* that of each rider, in STAGE_BITS */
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
