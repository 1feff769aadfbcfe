/* A routine with its dice rolled: all of a fight that does not depend on the target's AC. */
#pragma once

#include "chain.h"
#include "d20.h"
#include "typed_damage.h"

/* What sets one hit of an attack apart from another. */
struct blow_kind {
    bool crit;
    bool savage;
    uint8_t riders; /* a set of indexes */
};

/* The damage of one kind of hit, after defences. */
struct blow {
    struct blow_kind kind;
    struct distribution damage;
    double mean;
    struct blow *older;
};

struct model_attack {
    const struct dnd_attack *entry;
    uint32_t rounds;
    uint8_t riders; /* those that it can carry */
    struct distribution bonus;
    struct guard guard;
    struct typed_damage damage[2]; /* on a hit and on a crit */
    struct typed_damage crit_damage;
    int64_t graze; /* after defences */
    struct save_odds topple;
    struct blow *blows; /* those met so far */
};

struct model_rider {
    struct typed_damage damage[2]; /* on a hit and on a crit */
};

/* A saving throw or automatic damage, which nothing else in the fight can change. */
struct model_effect {
    uint32_t rounds;
    struct guard guard;
    struct typed_damage damage;
    const struct dnd_save *save; /* NULL for automatic damage */
    struct save_odds odds;
    int copies;                 /* targets of a save, or uses of automatic damage, in a round */
    struct distribution single; /* of one copy */
    double mean;                /* of one copy */
};

struct dnd_model {
    struct dnd_calculation *calculation;
    struct workspace *work;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct model_attack *attacks;
    struct model_rider *riders;
    struct model_effect *effects; /* the saves, then the automatic entries */
    size_t effect_count;
    bool watches_crits; /* some attack depends on an earlier crit */
    bool remembers;     /* a round can depend on the one before */
    struct chain chain;
};

/* Returns the damage of one kind of hit, which is empty if the work has failed. */
const struct blow *model_blow(struct dnd_model *model, struct model_attack *attack,
                              struct blow_kind kind);

/* Returns what an effect deals in one round to all its targets. */
struct distribution model_effect_on_all(struct dnd_model *model, const struct model_effect *effect);

/* Returns what an effect deals in one round to its first target. */
struct distribution model_effect_on_first(struct dnd_model *model,
                                          const struct model_effect *effect);

/* Returns the mean of what an effect deals over the whole fight. */
double model_effect_total(const struct model_effect *effect);
