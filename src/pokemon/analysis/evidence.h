/*
 * One observation as a table: for each choice of the stats that its damage reads, the set of HP
 * EVs that fit. HP is the bits of a word, since a defender's nearly always counts and seldom
 * changes the rolls.
 */
#pragma once

#include "reckoner/pokemon/inference.h"

/* The EVs that are tried: every step, or for a known stat its one value. */
struct search {
    const struct dex *dex;
    struct arena *arena;
    struct budget *budget;
    int step;
    int first[STAT_COUNT];
    int counts[STAT_COUNT];
    int known_total;
    int spare_steps; /* that the unknown stats may take together */
    bool is_too_tangled;
};

struct evidence {
    unsigned stats; /* that the damage read, HP apart, known ones too */
    size_t strides[STAT_COUNT];
    hp_steps *fits;
};

/*
 * What one observation gave for the values of the stats that it read. Natures give many of the same
 * values, so a table of two stats takes most of its cells from here. A zeroed one is empty.
 */
struct recollection {
    struct recalled *slots;
    size_t count;
};

/* Returns how many choices there are of `stats`; 0, noting why, if they are too many to tie. */
size_t search_size(struct search *search, unsigned stats);

/* Tabulates an observation for an opponent with its nature and outfit; false if the search ends. */
bool evidence_gather(struct search *search, const struct observation *observation,
                     const struct lineup *lineup, struct recollection *recollection,
                     struct evidence *evidence);

/* Returns the HP steps that fit when the other stats are at `steps`. */
static inline hp_steps evidence_at(const struct evidence *evidence, const int steps[STAT_COUNT])
{
    size_t index = 0;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        index += evidence->strides[stat] * (size_t)steps[stat];
    }
    return evidence->fits[index];
}
