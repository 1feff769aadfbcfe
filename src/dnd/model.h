/* A prepared routine against the one target of an exact fight, whatever that target's AC. */
#pragma once

#include "chain.h"
#include "roll.h"

/* A saving throw or automatic damage, which nothing else in the fight can change. */
struct model_effect {
    const struct prepared_effect *prepared;
    struct save_outcomes save;
    struct distribution single; /* of one copy */
    double mean;                /* of one copy */
};

struct dnd_model {
    struct workspace *work;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct prepared_routine prepared;
    struct aim *aims;             /* one for each attack */
    struct model_effect *effects; /* one for each prepared effect */
    struct chain chain;
};

/* Returns what an effect deals in one round to all its targets. */
struct distribution model_effect_on_all(struct dnd_model *model, const struct model_effect *effect);

/* Returns what an effect deals in one round to its first target. */
struct distribution model_effect_on_first(struct dnd_model *model,
                                          const struct model_effect *effect);

/* Returns the mean of what an effect deals over the whole fight. */
double model_effect_total(const struct model_effect *effect);
