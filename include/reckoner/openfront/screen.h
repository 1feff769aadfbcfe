/* From what the game's screen shows of a player to the tiles and cities that it does not. */
#pragma once

#include "reckoner/openfront/troops.h"

struct openfront_map {
    const char *name;
    const char *id;
    int land_tiles;
    int compact_land_tiles;
};

/* Returns the nearest number of tiles that give the player this cap, or OPENFRONT_NONE. */
int openfront_tiles_of_cap(const struct openfront_constants *constants,
                           const struct openfront_player *player, double cap);

/* Returns the tiles, at least 1, in a leaderboard's share of the land that has no fallout. */
int openfront_tiles_of_share(int land_tiles, double fallout_ratio, double percent);

/* Returns the fewest city levels whose cap holds the player's troops, or the most there may be. */
int openfront_fewest_city_levels(const struct openfront_constants *constants,
                                 const struct openfront_player *player);

/* Returns the troops, at least 1, that the attack slider sends of an army at home. */
int openfront_troops_sent(int army, int percent);

/* Returns the least setting of the slider that sends `troops`, or OPENFRONT_NONE. */
int openfront_least_percent(int army, double troops);
