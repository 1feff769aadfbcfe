/* What the searches over EVs share. */
#pragma once

#include "reckoner/pokemon/matchup.h"

enum {
    NATURE_COUNT = 25,
    EV_STEPS_MAX = 64,
    TIED_STATS_MAX = 3, /* that one search varies together, besides HP */
};

/* A set of steps of HP EVs: bit n is the nth. */
typedef uint64_t hp_steps;

enum search_outcome {
    SEARCH_DONE,
    SEARCH_TOO_TANGLED, /* more than TIED_STATS_MAX stats bear on one another */
    SEARCH_TOO_COSTLY,  /* the budget or the arena ran out */
};

/* The EVs worth trying in one stat: 0, `step`, 2 x `step` and so on, `count` in all. */
struct ev_steps {
    int step;
    int count;
};

/* How a Pokémon stands in one goal or observation: each given value replaces its own. */
struct stance {
    struct spread boosts;
    uint8_t status;
    uint8_t tera_type;
    uint8_t boosted_stat;
    uint8_t dynamax;
    bool is_terastallized;
    bool ability_on;
    struct {
        bool boosts;
        bool status;
        bool tera_type;
        bool boosted_stat;
        bool dynamax;
        bool is_terastallized;
        bool ability_on;
    } given;
};

/* Returns the steps of a generation from 3 on, or of Champions. */
struct ev_steps ev_steps_of(int generation);

/* Returns the Pokémon as it stands. */
struct pokemon stance_apply(const struct stance *stance, const struct pokemon *pokemon);

/* Fills in a generation's natures in alphabetical order, and returns how many there are. */
size_t natures_by_name(const struct dex *dex, const struct nature *natures[NATURE_COUNT]);

/* Notes a Pokémon that was left at level 100 while the other was given another level. */
void note_unequal_levels(const struct pokemon *one, const struct pokemon *other,
                         struct notes *notes, struct arena *arena);
