/* The attempts at one attack, each with its own troops and width, and each played tile by tile. */
#pragma once

#include "front.h"
#include "reckoner/openfront/battle.h"

enum {
    UNITS_PER_TICK = 90,
    UNITS_PER_TILE = 20,
    UNITS_PER_GROUND = 7,
    UNITS_PER_SIZES = 55,
};

/* What every attempt shares. */
struct campaign {
    const struct openfront_battle_query *query;
    struct front front; /* whose width may change between attempts */
    struct budget *budget;
    bool is_endless; /* no attempt ends at the forecast's limits */
    int crossing_ticks;
    double defenders; /* when the attack begins, which is after any boat has landed */
    /*
     * The size factors by tiles taken, as far as any attempt has come; or NULL, to keep none.
     * They are the dearest part of a tile, and depend on neither the troops nor the width.
     */
    struct openfront_size_factors *sizes;
    int sizes_known;
};

/* One attempt. */
struct fight {
    struct openfront_battle_point now;
    double defender_loss;
    bool is_over;
    enum openfront_outcome outcome;
};

/* Starts a campaign, and sails its boat if it has one. */
struct campaign campaign_make(const struct openfront_ruleset *ruleset,
                              const struct openfront_battle_query *query, struct budget *budget);

/* Returns the query's width times `quarters`/4, rounded up and within the bounds of a width. */
int campaign_width(const struct campaign *campaign, int quarters);

/* The widths of the other fronts, in those quarters. */
extern const int other_front_quarters[OPENFRONT_OTHER_FRONTS];

/* Returns what the defender's `troops` become in a tick, once `tiles_taken` are lost. */
double campaign_regrow(const struct campaign *campaign, double troops, int tiles_taken);

/* Returns the work of a tile's toll. */
static inline uint64_t campaign_toll_units(const struct campaign *campaign)
{
    return UNITS_PER_TILE + UNITS_PER_GROUND * (campaign->front.ground_count - 1);
}

/* Plays an attack of `troops`; `log`, unless NULL, gets the end of every tick from 0. */
struct fight campaign_play(struct campaign *campaign, int troops,
                           struct openfront_battle_point *log);

/* Returns the crossing of a boat that carries `troops`. */
struct openfront_crossing campaign_crossing(const struct campaign *campaign, double troops);

/* Returns the gold that conquering the defender pays. */
int64_t campaign_spoils(const struct campaign *campaign);
