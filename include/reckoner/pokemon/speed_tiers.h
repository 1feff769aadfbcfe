/* The final Speeds that a format's Pokémon have, and how common each is. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/variants.h"

struct speed_tier {
    int speed;
    const struct species *species;
    double share;
    const char *text;
    size_t rank;     /* of the opponent */
    size_t variant;  /* the weightiest with this Speed */
    double heaviest; /* its weight */
};

struct speed_tiers {
    struct speed_tier *items; /* fastest first */
    size_t count;
    double coverage; /* of the published spreads, as a mean by usage */
};

/* Where one Pokémon stands among the tiers. */
struct speed_standing {
    int speed;
    double outspeeds;
    double ties;
};

/* Fills the zeroed `tiers`, or returns false if the arena or the budget ran out. */
bool speed_tiers_calculate(const struct metagame *metagame, struct arena *arena,
                           struct budget *budget, struct speed_tiers *tiers);

/* Returns the standing of a Pokémon on the attacking side, and notes what entering did to it. */
struct speed_standing speed_tiers_place(const struct metagame *metagame,
                                        const struct speed_tiers *tiers,
                                        const struct pokemon *pokemon, struct notes *notes,
                                        struct arena *arena);
