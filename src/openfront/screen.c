#include "reckoner/openfront/screen.h"

#include <math.h>

#include "reckoner/base/macros.h"

int openfront_tiles_of_cap(const struct openfront_constants *constants,
                           const struct openfront_player *player, double cap)
{
    /* The cap is linear in a power of the tiles, which is 0 with no tile and 1 with one. */
    double landless = openfront_troop_cap(constants, player, 0);
    double first_tile = openfront_troop_cap(constants, player, 1) - landless;
    if (cap <= landless || first_tile <= 0) {
        return OPENFRONT_NONE;
    }
    double tiles = round(pow((cap - landless) / first_tile, 1 / constants->cap_tile_exponent));
    return tiles >= 1 && tiles <= OPENFRONT_MAX_TILES ? (int)tiles : OPENFRONT_NONE;
}

int openfront_tiles_of_share(int land_tiles, double fallout_ratio, double percent)
{
    return (int)fmax(1, round(percent / 100 * land_tiles * (1 - fallout_ratio)));
}

int openfront_fewest_city_levels(const struct openfront_constants *constants,
                                 const struct openfront_player *player)
{
    struct openfront_player trial = *player;
    int too_few = -1;
    int enough = OPENFRONT_MAX_SUMMED_LEVELS;
    /* Most players need none, so that is tried first. */
    for (trial.city_levels = 0; enough - too_few > 1; trial.city_levels = (too_few + enough) / 2) {
        if (openfront_troop_cap(constants, &trial, trial.tiles) >= trial.troops) {
            enough = trial.city_levels;
        } else {
            too_few = trial.city_levels;
        }
    }
    return enough;
}

int openfront_troops_sent(int army, int percent)
{
    return (int)MAX(1, (int64_t)army * percent / 100);
}

int openfront_least_percent(int army, double troops)
{
    for (int percent = 1; percent <= 100 && troops <= army; percent++) {
        if (openfront_troops_sent(army, percent) >= troops) {
            return percent;
        }
    }
    return OPENFRONT_NONE;
}
