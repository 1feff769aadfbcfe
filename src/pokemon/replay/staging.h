/* A moment of a log as a battle of the core, for a guess at what each Pokémon came with. */
#pragma once

#include "chronicle.h"

/* Stand-ins for every item that has no bearing, and for an ability that is switched off. */
extern const struct pokemon_item idle_item;
extern const struct pokemon_ability idle_ability;

struct outfit {
    const struct pokemon_item *item;
    const struct pokemon_ability *ability;
};

/* What may be so of a Pokémon: an outfit, and bounds on the stats of the forme that it is in. */
struct guess {
    struct outfit outfit;
    struct interval stats[STAT_COUNT];
    const struct pokemon *set; /* where the stats are one set's; else NULL */
};

enum likelihood {
    SURELY_NOT,
    PERHAPS,
    SURELY,
};

/* Tells whether a Pokémon has an ability at work that it need not have declared. */
enum likelihood presence_has(const struct snapshot *snapshot, int position,
                             enum ability_effect ability);

/* Tells whether an undeclared Cloud Nine, but for those of `excepted`, may stop the weather. */
bool snapshot_may_be_calm(const struct snapshot *snapshot, const struct dex *dex,
                          unsigned excepted);

/* Returns the item and the ability that a Pokémon has now, if it came with `outfit`. */
struct outfit presence_outfit(const struct presence *presence, struct outfit outfit);

/* Fills in two Pokémon of a snapshot and their field, with nothing that their allies lend. */
void lineup_stage(struct lineup *lineup, const struct snapshot *snapshot,
                  const uint8_t positions[ROLE_COUNT],
                  const struct guess *const guesses[ROLE_COUNT]);

/* Enters a lineup, and undoes what entering did to its stages, which the log has already. */
void battle_stage(struct battle *battle, const struct dex *dex, const struct lineup *lineup,
                  const struct trace *trace);

/* Sets a stat of a fighter, wherever Wonder Room has moved it. */
void fighter_set_stat(struct fighter *fighter, enum battle_stat stat, int value);
