/* Sums the outcomes of a model's rolls, through every situation that can arise. */
#pragma once

#include "model.h"
#include "volley.h"

/* Expected counts and sums for one attack entry, over the whole fight. */
struct attack_tally {
    double rolls;
    double results[ROLL_RESULT_COUNT];
    double own_damage[ROLL_RESULT_COUNT]; /* on each of those, without riders */
    double rider_damage;
};

/* The expected uses of one effect over the whole fight, counting each target apart. */
struct effect_tally {
    double on_first;
    double on_others;
};

/* The chain's damage in a round, if rounds are independent. Like rounds share one stretch. */
struct stretch {
    uint32_t rounds;
    struct distribution damage;
};

struct play {
    struct attack_tally attacks[DND_ATTACK_LIMIT];
    struct effect_tally effects[DND_ATTACK_LIMIT + 2 * DND_EFFECT_LIMIT];
    double rider_uses[DND_RIDER_LIMIT];
    double round_means[DND_ROUND_LIMIT + 1];

    /*
     * With distributions, the damage of all but the free effects by the end of a round is `carried`
     * for that round plus each stretch once for each of its rounds so far. Without `hp` only the
     * last is kept.
     */
    struct distribution carried[DND_ROUND_LIMIT + 1];
    struct stretch stretches[DND_ROUND_LIMIT];
    size_t stretch_count;
};

/* Fills the zeroed `play` with what the routine does against `ac`. */
void rounds_play(struct dnd_model *model, int ac, bool with_distributions, struct play *play);

/* Fills in the chance that the first target has dropped by the end of each round, blow by blow. */
void rounds_find_kills(struct dnd_model *model, double chances[DND_ROUND_LIMIT + 1]);
