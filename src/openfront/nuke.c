#include "flight.h"
#include "reckoner/openfront/series.h"

enum {
    UNITS_PER_SIGHTING = 4,
    UNITS_PER_BOMB_TILE = 15,
    UNITS_PER_WARHEAD_TILE = 40,
};

struct blast {
    int inner_radius;
    int outer_radius;
    int tiles_hit;
};

static struct blast blast_of(const struct openfront_constants *constants,
                             enum openfront_weapon weapon)
{
    const struct blast blasts[] = {
        [OPENFRONT_ATOM_BOMB] = {constants->atom_bomb_inner_radius,
                                 constants->atom_bomb_outer_radius, constants->atom_bomb_tiles_hit},
        [OPENFRONT_HYDROGEN_BOMB] = {constants->hydrogen_bomb_inner_radius,
                                     constants->hydrogen_bomb_outer_radius,
                                     constants->hydrogen_bomb_tiles_hit},
        [OPENFRONT_MIRV_WARHEAD] = {constants->mirv_warhead_inner_radius,
                                    constants->mirv_warhead_outer_radius,
                                    constants->mirv_warhead_tiles_hit},
    };
    return blasts[weapon];
}

static double sam_range(const struct openfront_constants *constants, int level)
{
    double shortfall = constants->sam_range_shortfall / (level + constants->sam_level_offset);
    return fmax(0, constants->sam_max_range - shortfall);
}

/* Records the shot that meets the bomb at `point`, unless it would have to leave before launch. */
static void try_shot(const struct openfront_constants *constants, const struct openfront_sam *sam,
                     const struct openfront_flight_point *point,
                     struct openfront_interception *interception)
{
    double way = manhattan_to(sam->place, point->x, point->y);
    int fire_tick = point->tick - (int)ceil(way / constants->sam_missile_speed);
    if (fire_tick < 0) {
        return;
    }
    if (!interception->intercepts) {
        interception->intercepts = true;
        interception->intercept_tick = point->tick;
        interception->fire_tick = fire_tick;
        interception->point = point;
    }
    interception->last_fire_tick = MAX(interception->last_fire_tick, fire_tick);
}

static void watch_flight(const struct openfront_ruleset *ruleset, const struct openfront_sam *sam,
                         const struct flight *flight, bool covers_target,
                         struct openfront_interception *interception)
{
    for (int tick = 0; tick < flight->ticks; tick++) {
        const struct openfront_flight_point *point = &flight->points[tick];
        if (point->is_targetable &&
            distance_to(sam->place, point->x, point->y) <= interception->range) {
            try_shot(&ruleset->constants, sam, point, interception);
        }
    }
    if (ruleset->formulas.sam == OPENFRONT_TRAJECTORY && covers_target &&
        !interception->intercepts) {
        try_shot(&ruleset->constants, sam, &flight->points[flight->ticks - 1], interception);
    }
}

static bool stops_warhead(const struct openfront_ruleset *ruleset, const struct openfront_sam *sam,
                          struct openfront_place target, bool covers_target)
{
    if (!ruleset->constants.sam_hits_warheads) {
        return false;
    }
    if (ruleset->formulas.sam == OPENFRONT_UMBRELLA) {
        return manhattan_to(sam->place, target.x, target.y) < ruleset->constants.sam_umbrella_range;
    }
    return covers_target;
}

static struct openfront_interception intercept(const struct openfront_ruleset *ruleset,
                                               const struct openfront_launch *launch,
                                               const struct flight *flight,
                                               const struct openfront_sam *sam, int blast_radius)
{
    double distance = distance_to(sam->place, launch->target.x, launch->target.y);
    struct openfront_interception interception = {
        .range = sam_range(&ruleset->constants, sam->level),
        .in_blast = distance < blast_radius,
        .intercept_tick = OPENFRONT_NONE,
        .fire_tick = OPENFRONT_NONE,
        .last_fire_tick = OPENFRONT_NONE,
    };
    bool covers_target = distance <= interception.range;
    if (flight->points) {
        watch_flight(ruleset, sam, flight, covers_target, &interception);
    } else if (launch->weapon == OPENFRONT_MIRV_WARHEAD) {
        interception.intercepts = stops_warhead(ruleset, sam, launch->target, covers_target);
    } else {
        interception.intercepts = covers_target;
    }
    return interception;
}

static bool face_sams(const struct openfront_ruleset *ruleset,
                      const struct openfront_launch *launch, const struct flight *flight,
                      struct arena *arena, struct budget *budget, struct openfront_strike *strike)
{
    strike->sams = ARENA_ARRAY(arena, struct openfront_interception, launch->sam_count);
    uint64_t sightings = launch->sam_count * (uint64_t)flight->ticks;
    if (!strike->sams || !budget_charge(budget, sightings * UNITS_PER_SIGHTING)) {
        return false;
    }
    strike->sam_count = launch->sam_count;
    int missiles = 0;
    for (size_t index = 0; index < launch->sam_count; index++) {
        const struct openfront_sam *sam = &launch->sams[index];
        strike->sams[index] = intercept(ruleset, launch, flight, sam, strike->outer_radius);
        if (strike->sams[index].intercepts) {
            missiles += sam->level;
        }
    }
    strike->intercepted = missiles > 0;
    strike->salvo = launch->weapon == OPENFRONT_MIRV_WARHEAD ? OPENFRONT_NONE : missiles + 1;
    return true;
}

static double warhead_deaths(const struct openfront_constants *constants, double troops, double cap)
{
    double exposed = MAX(0, troops - constants->mirv_warhead_spared_ratio * cap);
    return constants->mirv_warhead_max_deaths *
           (1 - exp(-constants->mirv_warhead_death_steepness * exposed / cap));
}

static bool count_deaths(const struct openfront_constants *constants,
                         const struct openfront_launch *launch, int usual_tiles_hit,
                         struct budget *budget, struct openfront_casualties *casualties)
{
    const struct openfront_player *player = &launch->victim.player;
    int crater = launch->victim.has_tiles_hit ? launch->victim.tiles_hit : usual_tiles_hit;
    int tiles_hit = MIN(crater, player->tiles);
    bool is_warhead = launch->weapon == OPENFRONT_MIRV_WARHEAD;
    uint64_t tile_units = is_warhead ? UNITS_PER_WARHEAD_TILE : UNITS_PER_BOMB_TILE;
    if (!budget_charge(budget, (uint64_t)tiles_hit * tile_units)) {
        return false;
    }
    double cap = openfront_troop_cap(constants, player, player->tiles - tiles_hit);
    int64_t left = player->troops;
    for (int tile = 0; tile < tiles_hit; tile++) {
        double deaths = is_warhead
                            ? warhead_deaths(constants, (double)left, cap)
                            : constants->nuke_death_factor * (double)left / (player->tiles - tile);
        left -= MIN(left, (int64_t)deaths);
    }
    *casualties = (struct openfront_casualties){
        .tiles_hit = tiles_hit,
        .deaths = (double)(player->troops - left),
        .troops_left = (double)left,
    };
    return true;
}

static void plot(const struct flight *flight, struct arena *arena, struct openfront_strike *strike)
{
    size_t length = openfront_series_length(flight->ticks);
    strike->series = ARENA_ARRAY(arena, struct openfront_flight_point, length);
    strike->series_length = strike->series ? length : 0;
    for (size_t index = 0; index < strike->series_length; index++) {
        strike->series[index] = flight->points[openfront_series_tick(flight->ticks, index)];
    }
}

bool openfront_forecast_strike(const struct openfront_ruleset *ruleset,
                               const struct openfront_launch *launch, struct arena *arena,
                               struct budget *budget, struct openfront_strike *strike)
{
    const struct openfront_constants *constants = &ruleset->constants;
    struct flight flight = {0};
    bool flies = launch->has_silo && launch->weapon != OPENFRONT_MIRV_WARHEAD;
    if (flies && !flight_trace(constants, launch, arena, budget, &flight)) {
        return false;
    }
    struct blast blast = blast_of(constants, launch->weapon);
    *strike = (struct openfront_strike){
        .inner_radius = blast.inner_radius,
        .outer_radius = blast.outer_radius,
        .flight_ticks = flies ? flight.ticks : OPENFRONT_NONE,
        .has_sams = launch->has_sams,
        .sam_cooldown = constants->sam_cooldown,
        .has_victim = launch->has_victim,
    };
    if (flies && launch->wants_series) {
        plot(&flight, arena, strike);
    }
    return face_sams(ruleset, launch, &flight, arena, budget, strike) &&
           (!launch->has_victim ||
            count_deaths(constants, launch, blast.tiles_hit, budget, &strike->victim)) &&
           !arena->failed;
}
