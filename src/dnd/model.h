/* A prepared routine against the one target of an exact fight, whatever that target's AC. */
#pragma once

#include "chain.h"
#include "roll.h"

struct dnd_model {
    struct workspace *work;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct prepared_routine prepared;
    struct repertoire repertoire;
    struct engagement engagement;
    uint32_t free_effects; /* those that nothing else can change, so the chain may leave them out */
    struct script *scripts[DND_ROUND_LIMIT + 1]; /* by round, then turn; without the free effects */
    struct chain chain;
};

/* Tells whether the effect at `index` is free; none that follows an attack is. */
static inline bool model_is_free(const struct dnd_model *model, size_t index)
{
    return (uint64_t)model->free_effects >> index & 1;
}

/* Returns the rounds in which just the same entries of the chain act as in `round`. */
uint32_t model_rounds_like(const struct dnd_model *model, int round);

/* Returns a round's script for each turn, without a set of effects; NULL if the work has failed. */
struct script *model_write_scripts(struct dnd_model *model, int round, uint32_t left_out);

/* The same without the free effects, kept for like rounds and for other ACs. */
const struct script *model_scripts(struct dnd_model *model, int round);
