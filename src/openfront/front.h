/* The formulas for one tile, split by how often their inputs change in a battle. */
#pragma once

#include "reckoner/openfront/attack.h"

/* One terrain of a front, after the defense post, fallout and the discount against bots. */
struct ground {
    const char *name;
    double weight;
    double loss;
    double cost;
};

/* What holds for a whole attack. */
struct front {
    const struct openfront_constants *constants;
    const struct openfront_attack *attack;
    enum openfront_attack_formula formula;
    int width;
    struct ground grounds[OPENFRONT_TERRAIN_COUNT];
    size_t ground_count;
    double total_weight;
    double traitor_loss_factor;
    double traitor_cost_factor;
};

/* What changes from tile to tile. */
struct clash {
    double attackers;
    double ratio;   /* of defenders to attackers */
    double density; /* defenders a tile */
    struct openfront_size_factors sizes;
};

struct toll {
    double loss; /* of troops */
    double cost; /* out of the tick's budget; it is positive */
};

/* Works out the front of an attack. Here and below, `steps` may be NULL. */
struct front front_make(const struct openfront_ruleset *ruleset,
                        const struct openfront_attack *attack, struct steps *steps);

/* Returns the size factors once `tiles_taken` have changed hands; the defender must have land. */
struct openfront_size_factors front_sizes(const struct front *front, int tiles_taken);

/* Returns how the armies stand once `tiles_taken` have changed hands. */
static inline struct clash front_clash(const struct front *front, double attackers,
                                       double defenders, int tiles_taken,
                                       struct openfront_size_factors sizes)
{
    struct clash clash = {.attackers = attackers, .sizes = sizes};
    if (front->attack->has_defender) {
        clash.ratio = defenders / attackers;
        clash.density = defenders / (front->attack->defender.player.tiles - tiles_taken);
    }
    return clash;
}

/* Returns what the tiles taken in one tick may cost; it is positive. */
double front_tick_budget(const struct front *front, double attackers, double defenders,
                         struct steps *steps);

/* Returns what the attacker pays for the next tile. */
struct toll front_toll(const struct front *front, const struct clash *clash);
