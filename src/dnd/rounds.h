/* Sums the outcomes of a model's attack rolls, through every situation that can arise. */
#pragma once

#include "model.h"

/* Expected counts and sums for one attack entry, over the whole fight. */
struct attack_tally {
    double rolls;
    double results[ROLL_RESULT_COUNT];
    double own_damage[ROLL_RESULT_COUNT]; /* on each of those, without riders */
    double rider_damage;
};

/* The attacks' damage in a round, if rounds are independent. Like rounds share one stretch. */
struct stretch {
    uint32_t rounds;
    struct distribution damage;
};

struct play {
    struct attack_tally attacks[DND_ATTACK_LIMIT];
    double rider_uses[DND_RIDER_LIMIT];
    double round_means[DND_ROUND_LIMIT + 1];

    /*
     * With distributions, the attacks' damage by the end of a round is `carried` for that round
     * plus each stretch once for each of its rounds so far. Without `hp` only the last is kept.
     */
    struct distribution carried[DND_ROUND_LIMIT + 1];
    struct stretch stretches[DND_ROUND_LIMIT];
    size_t stretch_count;
};

/* Fills the zeroed `play` with what the attacks do against `ac`. */
void rounds_play(struct dnd_model *model, int ac, bool with_distributions, struct play *play);
