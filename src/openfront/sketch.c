#include "sketch.h"

#include "curves.h"

enum {
    /* A stride changes the defender's land and troops by at most one part in this many. */
    GRAIN = 400,
    /* Over more ticks than this, steady growth would overshoot the troops at which it settles. */
    MOST_TICKS = 256,
};

struct sketch {
    const struct campaign *campaign;
    double attackers;
    double defenders;
    int tiles_taken;
    int tiles_to_take;
    double allowance; /* left of the present tick's budget */
};

/* Returns how many ticks may be taken as alike, if each adds `drift` to the defender's troops. */
static int ticks_alike(const struct sketch *sketch, int ticks_of_land, double drift)
{
    double ticks_of_troops = drift == 0 ? INFINITY : sketch->defenders / GRAIN / fabs(drift);
    return (int)clamp(ticks_of_troops, 1, MIN(ticks_of_land, MOST_TICKS));
}

/* Takes some tiles at the toll of the first: part of a tick's, or those of several whole ticks. */
static void stride(struct sketch *sketch)
{
    const struct front *front = &sketch->campaign->front;
    int taken = sketch->tiles_taken;
    bool starts_tick = sketch->allowance <= 0;
    double growth = 0;
    if (starts_tick) {
        growth = campaign_regrow(sketch->campaign, sketch->defenders, taken) - sketch->defenders;
        sketch->defenders += growth;
        sketch->allowance = front_tick_budget(front, sketch->attackers, sketch->defenders, NULL);
    }
    struct clash clash =
        front_clash(front, sketch->attackers, sketch->defenders, taken, front_sizes(front, taken));
    struct toll toll = front_toll(front, &clash);
    int most_tiles = MAX(1, (sketch->tiles_to_take - taken) / GRAIN);
    int tiles = (int)clamp(ceil(sketch->allowance / toll.cost), 1, most_tiles);
    double fallen = tiles * floor(clash.density);
    sketch->allowance -= tiles * toll.cost;

    bool is_whole_tick = starts_tick && sketch->allowance <= 0;
    int ticks = is_whole_tick ? ticks_alike(sketch, most_tiles / tiles, growth - fallen) : 1;
    sketch->defenders += (ticks - 1) * growth - ticks * fallen;
    sketch->attackers -= ticks * tiles * toll.loss;
    sketch->tiles_taken += ticks * tiles;
}

bool sketch_conquers(const struct campaign *campaign, int troops)
{
    int spared = campaign->front.constants->conquest_tiles - 1;
    struct sketch sketch = {
        campaign,
        .attackers = troops,
        .defenders = campaign->defenders,
        .tiles_to_take = MAX(1, campaign->query->attack.defender.player.tiles - spared),
    };
    uint64_t units = UNITS_PER_SIZES + campaign_toll_units(campaign);
    while (sketch.attackers >= 1 && sketch.tiles_taken < sketch.tiles_to_take &&
           budget_charge(campaign->budget, units + (sketch.allowance <= 0 ? UNITS_PER_TICK : 0))) {
        stride(&sketch);
    }
    return sketch.tiles_taken >= sketch.tiles_to_take;
}
