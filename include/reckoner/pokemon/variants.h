/* A format's species, each as all the ways in which its players build it. */
#pragma once

#include "reckoner/pokemon/sets.h"

enum {
    VARIANT_SPREADS_MAX = 12,
    OPPONENTS_MAX = 200,
};

/* A Pokémon whose keys hold for every variant; its entry supplies the rest. */
struct opponent {
    struct pokemon pokemon;
    const struct format_entry *entry;
};

/* Opponents on the defending side of a field. */
struct metagame {
    const struct dex *dex;
    const struct pokemon_format *format;
    struct opponent *opponents;
    size_t count;
    struct battlefield field;
    unsigned activations;
};

/* Returns an opponent's usage, as a share of all the opponents'. */
double metagame_share(const struct metagame *metagame, size_t rank);

/* A list's entries that count, each with a weight; they sum to 1. */
struct variant_axis {
    size_t count; /* at least 1 */
    double *weights;
    bool is_listed; /* or else its one entry sets nothing */
};

/* Every spread, with every item and every ability. */
struct variants {
    struct pokemon base;
    const struct format_entry *entry;
    int generation;
    struct variant_axis spreads;
    struct variant_axis items;
    struct variant_axis abilities;
    size_t count;    /* they are numbered with the spread changing fastest */
    double coverage; /* the share of the species' sets that have one of these spreads */
};

/* Fills the variants of an opponent, or returns false if the arena is full. */
bool variants_make(const struct dex *dex, const struct opponent *opponent, struct arena *arena,
                   struct variants *variants);

/* Fills `pokemon` with a variant, and returns its weight. */
double variant_at(const struct variants *variants, size_t number, struct pokemon *pokemon);
