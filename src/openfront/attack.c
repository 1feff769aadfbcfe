/* Products are multiplied out in the game's own order, so that their last digits agree too. */
#include "curves.h"
#include "front.h"

/* Returns `value`, which starts a new running value in the steps. */
static inline double term(struct steps *steps, const char *code, double value, const char *text)
{
    if (steps) {
        steps_add(steps, code, value, "%s", text);
    }
    return value;
}

/* The same for a value that belongs to one terrain. */
static inline double term_on(struct steps *steps, const char *code, double value, const char *text,
                             const struct ground *ground)
{
    if (steps) {
        steps_add(steps, code, value, "%s (%s)", text, ground->name);
    }
    return value;
}

/* Returns the product; a factor of 1 is left out of the steps. */
static inline double times(struct steps *steps, const char *code, double value, double factor,
                           const char *text)
{
    if (steps && factor != 1) {
        steps_add_factor(steps, code, factor, value * factor, "%s", text);
    }
    return value * factor;
}

static double fallout_factor(const struct openfront_constants *constants, double ratio)
{
    double rare = constants->fallout_rare_factor;
    return rare - (rare - constants->fallout_common_factor) * ratio;
}

static void modify_ground(const struct front *front, struct ground *ground, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    const struct openfront_attack *attack = front->attack;
    bool is_posted = attack->has_defender && attack->has_defense_post;
    bool spares_bot = attack->has_defender && attack->defender.player.type == OPENFRONT_BOT &&
                      attack->attacker.type != OPENFRONT_BOT;
    double fallout = attack->has_fallout ? fallout_factor(constants, attack->fallout_ratio) : 1;

    double loss = term_on(steps, "terrainLoss", ground->loss, "Base loss", ground);
    loss = times(steps, "defensePost", loss, is_posted ? constants->defense_post_loss_factor : 1,
                 "Defense post");
    loss = times(steps, "fallout", loss, fallout, "Fallout");
    ground->loss = times(steps, "botDefender", loss,
                         spares_bot ? constants->bot_defender_loss_factor : 1, "Against a bot");

    double cost = term_on(steps, "terrainCost", ground->cost, "Base cost", ground);
    cost = times(steps, "defensePost", cost, is_posted ? constants->defense_post_cost_factor : 1,
                 "Defense post");
    ground->cost = times(steps, "fallout", cost, constants->fallout_slows ? fallout : 1, "Fallout");
}

struct front front_make(const struct openfront_ruleset *ruleset,
                        const struct openfront_attack *attack, struct steps *steps)
{
    const struct openfront_constants *constants = &ruleset->constants;
    const struct ground bare[] = {
        [OPENFRONT_PLAINS] = {.loss = constants->plains_loss, .cost = constants->plains_cost},
        [OPENFRONT_HIGHLAND] = {.loss = constants->highland_loss, .cost = constants->highland_cost},
        [OPENFRONT_MOUNTAIN] = {.loss = constants->mountain_loss, .cost = constants->mountain_cost},
    };
    const double *weights = attack->terrain.weights;
    bool is_traitor = attack->defender.is_traitor;
    struct front front = {
        .constants = constants,
        .attack = attack,
        .formula = ruleset->formulas.attack,
        .width = attack->front_width,
        .traitor_loss_factor = is_traitor ? constants->traitor_loss_factor : 1,
        .traitor_cost_factor = is_traitor ? constants->traitor_cost_factor : 1,
    };
    /* Scaling by a power of two changes no digit, and keeps tiny weights from underflowing. */
    int exponent = ilogb(weights[OPENFRONT_PLAINS] + weights[OPENFRONT_HIGHLAND] +
                         weights[OPENFRONT_MOUNTAIN]);
    for (int terrain = 0; terrain < OPENFRONT_TERRAIN_COUNT; terrain++) {
        if (weights[terrain] > 0) {
            struct ground *ground = &front.grounds[front.ground_count++];
            *ground = bare[terrain];
            ground->name = choice_name(&openfront_terrains, terrain);
            ground->weight = scalbn(weights[terrain], -exponent);
            front.total_weight += ground->weight;
            modify_ground(&front, ground, steps);
        }
    }
    return front;
}

static struct openfront_size_factors blend_sizes(const struct openfront_constants *constants,
                                                 int attacker_tiles, int defender_tiles)
{
    double discount = constants->large_defender_discount;
    double small = falloff(defender_tiles, constants->blend_large_width, constants->large_midpoint);
    double share = MIN(1, constants->blend_large_attacker_tiles / attacker_tiles);
    return (struct openfront_size_factors){
        .large_defender = (1 - discount) + discount * small,
        .large_attacker_loss = pow(share, constants->blend_large_loss_exponent),
        .large_attacker_cost = pow(share, constants->blend_large_cost_exponent),
    };
}

static struct openfront_size_factors density_sizes(const struct openfront_constants *constants,
                                                   int attacker_tiles, int defender_tiles)
{
    double midpoint = log(constants->large_midpoint);
    double attacker = sigmoid(log(attacker_tiles), constants->density_large_steepness, midpoint);
    double defender = sigmoid(log(defender_tiles), constants->density_large_steepness, midpoint);
    return (struct openfront_size_factors){
        .large_defender = 1 - constants->large_defender_discount * defender,
        .large_attacker_loss = 1 - constants->density_large_loss_discount * attacker,
        .large_attacker_cost = 1 - constants->density_large_cost_discount * attacker,
    };
}

struct openfront_size_factors front_sizes(const struct front *front, int tiles_taken)
{
    if (!front->attack->has_defender) {
        return (struct openfront_size_factors){1, 1, 1};
    }
    int attacker_tiles = front->attack->attacker.tiles + tiles_taken;
    int defender_tiles = front->attack->defender.player.tiles - tiles_taken;
    return front->formula == OPENFRONT_BLEND
               ? blend_sizes(front->constants, attacker_tiles, defender_tiles)
               : density_sizes(front->constants, attacker_tiles, defender_tiles);
}

double front_tick_budget(const struct front *front, double attackers, double defenders,
                         struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    double budget = term(steps, "frontWidth", front->width + constants->front_extra_tiles,
                         "Tiles of front, with the mean of the game's random extra");
    if (!front->attack->has_defender) {
        return times(steps, "neutralBudget", budget, constants->neutral_budget_factor,
                     "Budget for each tile of neutral front");
    }
    if (front->formula == OPENFRONT_DENSITY) {
        return budget;
    }
    double pace = defenders > 0 ? constants->blend_pace_factor * attackers / defenders : INFINITY;
    budget = times(steps, "pace", budget,
                   clamp(pace, constants->blend_min_pace, constants->blend_max_pace),
                   "Pace, from attackers over defenders");
    return times(steps, "frontBudget", budget, constants->blend_budget_factor,
                 "Budget for each tile of front");
}

static double neutral_cost(const struct front *front, const struct ground *ground,
                           const struct clash *clash, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    double cost = clamp(constants->neutral_cost_troops * ground->cost / clash->attackers,
                        constants->neutral_min_cost, constants->neutral_max_cost);
    return term_on(steps, "neutralCost", cost, "Cost of neutral land for this many troops", ground);
}

static double blend_cost(const struct front *front, const struct ground *ground,
                         const struct clash *clash, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    double cost = clamp(clash->ratio / constants->blend_cost_ratio_divisor,
                        constants->blend_min_cost_factor, constants->blend_max_cost_factor);
    term_on(steps, "costRatio", cost, "Cost factor, from defenders over attackers", ground);
    cost = times(steps, "speed", cost, ground->cost, "The ground's cost");
    cost = times(steps, "largeDefender", cost, clash->sizes.large_defender, "Defender's size");
    cost = times(steps, "largeAttacker", cost, clash->sizes.large_attacker_cost, "Attacker's size");
    return times(steps, "traitor", cost, front->traitor_cost_factor, "Against a traitor");
}

static double density_cost(const struct front *front, const struct ground *ground,
                           const struct clash *clash, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    double ratio =
        clamp(clash->ratio, constants->density_cost_min_ratio, constants->density_cost_max_ratio);
    double stall = clamp(clash->ratio / constants->density_stall_ratio, 1,
                         constants->density_max_stall_factor);
    double cost = ratio * stall / constants->density_cost_divisor;
    term_on(steps, "costRatio", cost, "Cost factor, from defenders over attackers", ground);
    cost = times(steps, "speed", cost, ground->cost, "The ground's cost");
    cost = times(steps, "largeAttacker", cost, clash->sizes.large_attacker_cost, "Attacker's size");
    cost = times(steps, "largeDefender", cost, clash->sizes.large_defender, "Defender's size");
    return times(steps, "traitor", cost, front->traitor_cost_factor, "Against a traitor");
}

static inline double ground_cost(const struct front *front, const struct ground *ground,
                                 const struct clash *clash, struct steps *steps)
{
    if (!front->attack->has_defender) {
        return neutral_cost(front, ground, clash, steps);
    }
    return front->formula == OPENFRONT_BLEND ? blend_cost(front, ground, clash, steps)
                                             : density_cost(front, ground, clash, steps);
}

static double neutral_loss(const struct front *front, const struct ground *ground,
                           struct steps *steps)
{
    double divisor = front->attack->attacker.type == OPENFRONT_BOT
                         ? front->constants->neutral_bot_loss_divisor
                         : front->constants->neutral_loss_divisor;
    return term_on(steps, "neutralLoss", ground->loss / divisor, "Loss on neutral land", ground);
}

static double blend_loss(const struct front *front, const struct ground *ground,
                         const struct clash *clash, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    const struct openfront_size_factors *sizes = &clash->sizes;
    double part = clamp(clash->ratio, constants->loss_min_ratio, constants->loss_max_ratio);
    term_on(steps, "lossRatio", part, "Defenders over attackers, within limits", ground);
    part = times(steps, "mag", part, ground->loss, "The ground's loss");
    part = times(steps, "ratioFactor", part, constants->blend_ratio_loss_factor, "Fixed factor");
    part = times(steps, "largeDefender", part, sizes->large_defender, "Defender's size");
    part = times(steps, "largeAttacker", part, sizes->large_attacker_loss, "Attacker's size");
    part = times(steps, "traitor", part, front->traitor_loss_factor, "Against a traitor");
    double by_ratio =
        times(steps, "ratioWeight", part, constants->blend_ratio_weight, "Weight of this part");

    part = term_on(steps, "density", clash->density, "Defenders a tile", ground);
    part =
        times(steps, "densityFactor", part, constants->blend_density_loss_factor, "Fixed factor");
    part = times(steps, "mag", part, ground->loss / constants->blend_density_loss_divisor,
                 "The ground's loss, scaled");
    part = times(steps, "traitor", part, front->traitor_loss_factor, "Against a traitor");
    double by_density =
        times(steps, "densityWeight", part, constants->blend_density_weight, "Weight of this part");
    return term_on(steps, "blend", by_ratio + by_density, "Both parts together", ground);
}

static double density_loss(const struct front *front, const struct ground *ground,
                           const struct clash *clash, struct steps *steps)
{
    const struct openfront_constants *constants = front->constants;
    const struct openfront_size_factors *sizes = &clash->sizes;
    double base = term(steps, "emptyTile", constants->density_base_loss,
                       "Resistance of a tile with no defenders");
    base = times(steps, "largeAttacker", base, sizes->large_attacker_loss, "Attacker's size");
    base = times(steps, "largeDefender", base, sizes->large_defender, "Defender's size");
    double resistance =
        term(steps, "resistance", base + constants->density_loss_per_defender * clash->density,
             "Resistance, with the defenders on the tile");

    double loss = term_on(steps, "mag", ground->loss, "The ground's loss", ground);
    loss = times(steps, "traitor", loss, front->traitor_loss_factor, "Against a traitor");
    loss = times(steps, "lossRatio", loss,
                 clamp(clash->ratio, constants->loss_min_ratio, constants->loss_max_ratio),
                 "Defenders over attackers, within limits");
    return times(steps, "resistance", loss, resistance, "Resistance");
}

static inline double ground_loss(const struct front *front, const struct ground *ground,
                                 const struct clash *clash, struct steps *steps)
{
    if (!front->attack->has_defender) {
        return neutral_loss(front, ground, steps);
    }
    return front->formula == OPENFRONT_BLEND ? blend_loss(front, ground, clash, steps)
                                             : density_loss(front, ground, clash, steps);
}

typedef double tile_formula(const struct front *front, const struct ground *ground,
                            const struct clash *clash, struct steps *steps);

static inline double mean_over_grounds(tile_formula *formula, const struct front *front,
                                       const struct clash *clash, struct steps *steps)
{
    if (front->ground_count == 1) {
        return formula(front, &front->grounds[0], clash, steps);
    }
    double sum = 0;
    for (size_t index = 0; index < front->ground_count; index++) {
        const struct ground *ground = &front->grounds[index];
        sum += ground->weight * formula(front, ground, clash, steps);
    }
    return term(steps, "terrainMix", sum / front->total_weight, "Weighted mean of the terrains");
}

/* A search runs this millions of times. Flattened, it keeps no trace of the steps. */
__attribute__((flatten)) struct toll front_toll(const struct front *front,
                                                const struct clash *clash)
{
    return (struct toll){
        .loss = mean_over_grounds(ground_loss, front, clash, NULL),
        .cost = mean_over_grounds(ground_cost, front, clash, NULL),
    };
}

struct openfront_tile openfront_attack_tile(const struct openfront_ruleset *ruleset,
                                            const struct openfront_attack *attack,
                                            struct steps *steps)
{
    struct front front = front_make(ruleset, attack, steps);
    double attackers = attack->attacker.troops;
    double defenders = attack->defender.player.troops;
    struct clash clash = front_clash(&front, attackers, defenders, 0, front_sizes(&front, 0));
    struct openfront_tile tile = {
        .factors = clash.sizes,
        .is_one_terrain = front.ground_count == 1,
        .base_loss = front.grounds[0].loss,
        .base_cost = front.grounds[0].cost,
    };
    tile.tile_cost = term(steps, "tileCost", mean_over_grounds(ground_cost, &front, &clash, steps),
                          "Cost of the tile");
    tile.tick_budget =
        term(steps, "tickBudget", front_tick_budget(&front, attackers, defenders, steps),
             "A tick's budget");
    tile.tiles_per_tick = term(steps, "tilesPerTick", ceil(tile.tick_budget / tile.tile_cost),
                               "Tiles a tick: the budget over the cost, rounded up");
    tile.defender_loss =
        term(steps, "defenderLoss", clash.density, "Defender's loss, in internal troops");
    tile.attacker_loss =
        term(steps, "attackerLoss", mean_over_grounds(ground_loss, &front, &clash, steps),
             "Attacker's loss, in internal troops");
    return tile;
}
