/* The reverse calculation: which EVs, natures and items fit the damage that was seen. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/sighting.h"
#include "reckoner/pokemon/training.h"

enum {
    OBSERVATIONS_MAX = 8,
    CANDIDATE_ITEMS_MAX = 16, /* in a request; a format may list more */
    CANDIDATE_ABILITIES_MAX = 16,
};

/* One use of a move, between the opponent and a Pokémon that is known. */
struct observation {
    const struct pokemon *attacker; /* NULL for the opponent, as one of the two must be */
    const struct pokemon *defender;
    struct move_choice move;
    struct battlefield field;
    struct stance stance;
    unsigned activations;
    bool has_damage; /* or else the two percentages */
    int damage;
    int from_percent;
    int to_percent;
};

struct inquiry {
    const struct dex *dex;
    struct pokemon
        opponent; /* its given EVs are fixed; its `given.item` says if `items` were listed */
    const struct nature *natures[NATURE_COUNT];
    size_t nature_count;
    const struct pokemon_item **items;
    size_t item_count;
    const struct pokemon_ability **abilities; /* NULL among them is the species' first */
    size_t ability_count;
    struct observation observations[OBSERVATIONS_MAX];
    size_t observation_count;
};

struct candidate {
    const struct nature *nature;
    const struct pokemon_item *item;
    const struct pokemon_ability *ability;
    struct interval evs[STAT_COUNT];
    struct interval legal_evs[STAT_COUNT]; /* over those of them that the game allows */
    int least_total;                       /* of the EVs of any spread that fits */
    double share;                          /* of all spreads, those that fit */
};

struct candidates {
    struct candidate *items; /* by nature, then item, then ability */
    size_t count;
    size_t
        excessive_count; /* of those left out, which fit only with more EVs than the game allows */
};

/* Returns how many EVs the game allows beyond those that are known; below 0 if they pass its limit.
 */
int inquiry_spare_evs(const struct inquiry *inquiry);

/* Returns the number of outfits: each item with each ability, the ability changing fastest. */
static inline size_t inquiry_outfits(const struct inquiry *inquiry)
{
    return inquiry->item_count * inquiry->ability_count;
}

/* Makes the items none and each that changes an observation's damage; false if over the budget. */
bool inquiry_take_telling_items(struct inquiry *inquiry, struct arena *arena,
                                struct budget *budget);

/* Finds each nature and outfit with which some spread that the game allows fits every observation.
 */
enum search_outcome infer_spreads(const struct inquiry *inquiry, struct arena *arena,
                                  struct budget *budget, struct candidates *candidates);

/* Returns the opponent's role in an observation. */
static inline enum role observation_role(const struct observation *observation)
{
    return observation->attacker ? DEFENDER : ATTACKER;
}

/* Fills `lineup` with both sides of an observation, activated, for one of the inquiry's outfits. */
struct matchup observation_stage(const struct inquiry *inquiry,
                                 const struct observation *observation, size_t outfit,
                                 struct lineup *lineup, struct notes *notes, struct arena *arena);
