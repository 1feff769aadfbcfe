/*
 * Goals that share no stat but HP are searched apart: for each HP, each group takes its cheapest
 * spread. Which stats a goal depends on is found out as it is tried, and the search starts over
 * whenever that grows. Nothing assumes that more of a stat is better.
 */
#include <string.h>

#include "trials.h"

_Static_assert((int)GOALS_MAX <= RANKINGS_MAX, "each goal has a ranking");

enum {
    UNITS_PER_NATURE = 3000,
    UNITS_PER_SEARCH = 400,
    UNITS_PER_TOTAL = 40,
    UNITS_PER_SPREAD = 4,
};

/* One nature's stats. A step that gives no more than the one before is never worth taking. */
struct ladder {
    int stats[STAT_COUNT][EV_STEPS_MAX];
    uint64_t useful[STAT_COUNT];
};

struct group {
    unsigned goals;
    unsigned stats;
    unsigned wide_goals; /* that read several stats; seldom recalled, they are tried last */
};

/* A spread, as steps, and how many of them are beyond the minimums. */
struct outlay {
    uint8_t steps[STAT_COUNT];
    int cost;
};

struct solver {
    const struct regimen *regimen;
    struct trial_ground ground;
    struct trial *trials;
    struct ladder *ladders;
    struct outlay minimums;
    int step_count;
    int spare_steps;
    bool is_too_tangled;
};

/* The search of one nature. */
struct sweep {
    struct solver *solver;
    const struct ladder *ladder;
    const struct region *region;
    struct group groups[GOALS_MAX];
    size_t group_count;
    struct group group;
    bool is_last_group;
    int limit; /* on the cost */
    struct build build;
    struct outlay outlays[EV_STEPS_MAX]; /* by HP: the cheapest that meets the groups so far */
    hp_steps open;                       /* still without a spread for this group */
    hp_steps met;
    struct outlay best; /* of the regions so far */
    bool has_best;
};

static bool is_halted(const struct solver *solver)
{
    return solver->ground.failed || solver->ground.is_stale || solver->is_too_tangled;
}

static void charge(struct solver *solver, uint64_t units)
{
    solver->ground.failed |= !budget_charge(solver->ground.budget, units);
}

static void set_step(struct sweep *sweep, enum battle_stat stat, int step)
{
    sweep->build.evs[stat] = step * sweep->solver->ground.step;
    sweep->build.stats[stat] = sweep->ladder->stats[stat][step];
}

/* Returns those of the steps of HP at which the build meets all of `goals`. */
static hp_steps sift(struct sweep *sweep, unsigned goals, hp_steps steps)
{
    struct solver *solver = sweep->solver;
    for (; goals && steps; goals &= goals - 1) {
        struct trial *trial = &solver->trials[__builtin_ctz(goals)];
        steps = trial_passes(&solver->ground, trial, &sweep->build, steps);
    }
    return steps;
}

/* Tries the build, which adds `cost`, at each HP that is open. */
static void try_build(struct sweep *sweep, int cost)
{
    struct solver *solver = sweep->solver;
    hp_steps passed = sift(sweep, sweep->group.goals & ~sweep->group.wide_goals, sweep->open);
    passed = sift(sweep, sweep->group.wide_goals, passed);
    sweep->open &= ~passed;
    sweep->met |= passed;
    for (; passed; passed &= passed - 1) {
        struct outlay *outlay = &sweep->outlays[__builtin_ctzll(passed)];
        outlay->cost += cost;
        for (unsigned stats = sweep->group.stats; stats; stats &= stats - 1) {
            int stat = __builtin_ctz(stats);
            outlay->steps[stat] = (uint8_t)(sweep->build.evs[stat] / solver->ground.step);
        }
        if (sweep->is_last_group) {
            sweep->limit = MIN(sweep->limit, outlay->cost);
        }
    }
}

/* Tries each way of sharing `left` steps among `stats`, the earliest stat taking the most first. */
static void share_out(struct sweep *sweep, unsigned stats, int left, int cost)
{
    if (!stats) {
        try_build(sweep, cost);
        return;
    }
    struct solver *solver = sweep->solver;
    int stat = __builtin_ctz(stats);
    unsigned rest = stats & (stats - 1);
    int first = sweep->region->first[stat];
    int most = MIN(left, sweep->region->last[stat] - first);
    for (int taken = most; taken >= (rest ? 0 : left) && sweep->open && !is_halted(solver);
         taken--) {
        charge(solver, UNITS_PER_SPREAD);
        if (sweep->ladder->useful[stat] >> (first + taken) & 1) {
            set_step(sweep, stat, first + taken);
            share_out(sweep, rest, left - taken, cost);
        }
    }
}

static void close_unaffordable(struct sweep *sweep, int cost)
{
    charge(sweep->solver, UNITS_PER_TOTAL);
    for (hp_steps steps = sweep->open; steps; steps &= steps - 1) {
        int step = __builtin_ctzll(steps);
        if (sweep->outlays[step].cost + cost > sweep->limit) {
            sweep->open &= ~((hp_steps)1 << step);
        }
    }
}

static void sweep_group(struct sweep *sweep)
{
    int most = 0;
    for (unsigned stats = sweep->group.stats; stats; stats &= stats - 1) {
        int stat = __builtin_ctz(stats);
        most += sweep->region->last[stat] - sweep->region->first[stat];
    }
    sweep->open = sweep->met;
    sweep->met = 0;
    for (int cost = 0; cost <= most && sweep->open && !is_halted(sweep->solver); cost++) {
        close_unaffordable(sweep, cost);
        share_out(sweep, sweep->group.stats, cost, cost);
    }
}

/* The cheaper groups come first, so that what they spend narrows the costlier ones. */
static int weight_of(const struct solver *solver, struct group group)
{
    bool heeds_hp = solver->trials[__builtin_ctz(group.goals)].goal.kind == GOAL_SURVIVE;
    return 2 * __builtin_popcount(group.stats) + heeds_hp;
}

static size_t form_groups(struct solver *solver, unsigned goals, struct group groups[GOALS_MAX])
{
    size_t count = 0;
    for (; goals; goals &= goals - 1) {
        int index = __builtin_ctz(goals);
        struct group joined = {1U << index, solver->trials[index].stats};
        joined.wide_goals = __builtin_popcount(joined.stats) > 1 ? joined.goals : 0;
        size_t kept = 0;
        for (size_t other = 0; other < count; other++) {
            if (groups[other].stats & joined.stats) {
                joined.goals |= groups[other].goals;
                joined.stats |= groups[other].stats;
                joined.wide_goals |= groups[other].wide_goals;
            } else {
                groups[kept++] = groups[other];
            }
        }
        count = kept + 1;
        for (; kept > 0 && weight_of(solver, groups[kept - 1]) > weight_of(solver, joined);
             kept--) {
            groups[kept] = groups[kept - 1];
        }
        groups[kept] = joined;
        solver->is_too_tangled |= __builtin_popcount(joined.stats) > TIED_STATS_MAX;
    }
    return count;
}

/* Of two that cost the same, the one with the most HP is better, then Attack and so on. */
static bool is_better(const struct outlay *outlay, const struct outlay *other)
{
    return outlay->cost != other->cost ? outlay->cost < other->cost
                                       : memcmp(outlay->steps, other->steps, STAT_COUNT) > 0;
}

static struct outlay cheapest_in(const struct solver *solver, const struct region *region)
{
    struct outlay outlay = {0};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        outlay.steps[stat] = region->first[stat];
        outlay.cost += region->first[stat] - solver->minimums.steps[stat];
    }
    return outlay;
}

static void start_region(struct sweep *sweep, const struct region *region, struct outlay cheapest)
{
    struct solver *solver = sweep->solver;
    charge(solver, UNITS_PER_SEARCH);
    sweep->region = region;
    for (size_t index = 0; index < solver->regimen->goal_count; index++) {
        solver->trials[index].highest_stat = region->highest[index];
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        set_step(sweep, stat, region->first[stat]);
    }
    sweep->met = sweep->ladder->useful[STAT_HP];
    for (int step = 0; step < solver->step_count; step++) {
        sweep->outlays[step] = cheapest;
        sweep->outlays[step].steps[STAT_HP] = (uint8_t)step;
        sweep->outlays[step].cost += step - region->first[STAT_HP];
    }
}

static bool search_region(void *context, const struct region *region)
{
    struct sweep *sweep = context;
    struct outlay cheapest = cheapest_in(sweep->solver, region);
    if (cheapest.cost > sweep->limit) {
        return true;
    }
    start_region(sweep, region, cheapest);
    for (size_t index = 0; index < sweep->group_count; index++) {
        sweep->group = sweep->groups[index];
        sweep->is_last_group = index + 1 == sweep->group_count;
        sweep_group(sweep);
    }
    for (hp_steps steps = sweep->met; steps; steps &= steps - 1) {
        const struct outlay *outlay = &sweep->outlays[__builtin_ctzll(steps)];
        if (!sweep->has_best || is_better(outlay, &sweep->best)) {
            sweep->best = *outlay;
            sweep->has_best = true;
        }
    }
    return !is_halted(sweep->solver);
}

/* Finds one nature's cheapest spread that costs at most `limit`, if it has one. */
static bool search_nature(struct solver *solver, size_t nature, unsigned goals, int limit,
                          struct outlay *best)
{
    struct sweep sweep = {solver, &solver->ladders[nature], .limit = limit,
                          .build.nature = solver->regimen->natures[nature]};
    sweep.group_count = form_groups(solver, goals, sweep.groups);
    struct survey survey = {.stats = solver->ladders[nature].stats,
                            .budget = solver->ground.budget,
                            .visit = search_region,
                            .context = &sweep};
    for (; goals; goals &= goals - 1) {
        survey.rankings[__builtin_ctz(goals)] = solver->trials[__builtin_ctz(goals)].ranking;
    }
    struct region whole = {0};
    memcpy(whole.first, solver->minimums.steps, sizeof whole.first);
    memset(whole.last, solver->step_count - 1, sizeof whole.last);
    survey_regions(&survey, &whole);
    solver->ground.failed |= survey.budget->spent;
    if (sweep.has_best) {
        *best = sweep.best;
    }
    return sweep.has_best;
}

/* Returns the index of the best nature, or -1. Unless it `must_be_best`, any spread will do. */
static int search(struct solver *solver, unsigned goals, bool must_be_best, struct outlay *best)
{
    int found;
    do {
        solver->ground.is_stale = false;
        found = -1;
        int limit = solver->spare_steps;
        for (size_t nature = 0;
             nature < solver->regimen->nature_count && limit >= 0 && !is_halted(solver); nature++) {
            if (search_nature(solver, nature, goals, limit, best)) {
                found = (int)nature;
                limit = must_be_best ? best->cost - 1 : -1;
            }
        }
    } while (solver->ground.is_stale && !solver->ground.failed && !solver->is_too_tangled);
    return found;
}

/* Tries the sets that add `left` goals from `first` on to `chosen`, the lowest indexes first. */
static unsigned find_conflict(struct solver *solver, unsigned chosen, int first, int left)
{
    if (left == 0) {
        struct outlay outlay = {0};
        return search(solver, chosen, false, &outlay) < 0 ? chosen : 0;
    }
    unsigned conflict = 0;
    for (int index = first; index < (int)solver->regimen->goal_count && !conflict; index++) {
        conflict = find_conflict(solver, chosen | 1U << index, index + 1, left - 1);
    }
    return conflict;
}

static void explain_conflict(struct solver *solver, struct solution *solution)
{
    unsigned conflict = 0;
    for (int size = 1; size <= (int)solver->regimen->goal_count && !conflict; size++) {
        conflict = find_conflict(solver, 0, 0, size);
    }
    for (; conflict; conflict &= conflict - 1) {
        solution->conflict[solution->conflict_count++] = __builtin_ctz(conflict);
    }
}

static void record_solution(struct solver *solver, int nature, const struct outlay *outlay,
                            struct solution *solution)
{
    const struct regimen *regimen = solver->regimen;
    struct build build = {regimen->natures[nature]};
    solution->is_feasible = true;
    solution->pokemon = regimen->pokemon;
    solution->pokemon.nature = build.nature;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        build.evs[stat] = outlay->steps[stat] * solver->ground.step;
        solution->pokemon.evs.values[stat] = (int16_t)build.evs[stat];
        solution->total += build.evs[stat];
    }
    for (size_t index = 0; index < regimen->goal_count; index++) {
        solution->attainments[index] =
            trial_measure(&solver->ground, &solver->trials[index], &build);
    }
}

static void build_ladder(struct solver *solver, size_t nature)
{
    struct trial_ground *ground = &solver->ground;
    struct ladder *ladder = &solver->ladders[nature];
    struct pokemon pokemon = solver->regimen->pokemon;
    pokemon.nature = solver->regimen->natures[nature];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int first = solver->minimums.steps[stat];
        for (int step = first; step < solver->step_count; step++) {
            pokemon.evs.values[stat] = (int16_t)(step * ground->step);
            int value = pokemon_stat(&pokemon, solver->regimen->dex->generation, stat);
            bool is_useful = step == first || value != ladder->stats[stat][step - 1];
            ladder->stats[stat][step] = value;
            ladder->useful[stat] |= (uint64_t)is_useful << step;
            ground->lowest[stat] = ground->lowest[stat] ? MIN(ground->lowest[stat], value) : value;
            ground->highest[stat] = MAX(ground->highest[stat], value);
        }
    }
}

static bool prepare(struct solver *solver, struct arena *arena, struct budget *budget)
{
    const struct regimen *regimen = solver->regimen;
    struct ev_steps steps = ev_steps_of(regimen->dex->generation);
    solver->ground =
        (struct trial_ground){arena, budget, forecast_new(arena, budget, NULL), steps.step};
    solver->step_count = steps.count;
    solver->spare_steps = regimen->budget / steps.step;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        solver->minimums.steps[stat] = (uint8_t)(regimen->pokemon.evs.values[stat] / steps.step);
        solver->spare_steps -= solver->minimums.steps[stat];
    }
    solver->trials = ARENA_ARRAY(arena, struct trial, regimen->goal_count);
    solver->ladders = ARENA_ARRAY(arena, struct ladder, regimen->nature_count);
    if (arena->failed || !budget_charge(budget, regimen->nature_count * UNITS_PER_NATURE)) {
        return false;
    }
    for (size_t index = 0; index < regimen->goal_count; index++) {
        trial_start(&solver->trials[index], &regimen->goals[index]);
    }
    for (size_t nature = 0; nature < regimen->nature_count; nature++) {
        build_ladder(solver, nature);
    }
    return true;
}

static enum search_outcome outcome_of(const struct solver *solver)
{
    if (solver->is_too_tangled) {
        return SEARCH_TOO_TANGLED;
    }
    return solver->ground.failed ? SEARCH_TOO_COSTLY : SEARCH_DONE;
}

static void find_cheapest(struct solver *solver, struct solution *solution)
{
    struct outlay best = {0};
    int nature = search(solver, (1U << solver->regimen->goal_count) - 1, true, &best);
    if (!is_halted(solver) && nature >= 0) {
        record_solution(solver, nature, &best, solution);
    }
}

enum search_outcome solve_cheapest(const struct regimen *regimen, struct arena *arena,
                                   struct budget *budget, struct solution *solution)
{
    struct solver solver = {regimen};
    if (!prepare(&solver, arena, budget)) {
        return SEARCH_TOO_COSTLY;
    }
    find_cheapest(&solver, solution);
    return outcome_of(&solver);
}

enum search_outcome solve_spread(const struct regimen *regimen, struct arena *arena,
                                 struct budget *budget, struct solution *solution)
{
    struct solver solver = {regimen};
    if (!prepare(&solver, arena, budget)) {
        return SEARCH_TOO_COSTLY;
    }
    find_cheapest(&solver, solution);
    if (!is_halted(&solver) && !solution->is_feasible) {
        explain_conflict(&solver, solution);
    }
    return outcome_of(&solver);
}

static int lowest_total(struct solver *solver, size_t nature)
{
    const struct regimen *regimen = solver->regimen;
    struct outlay best = {0};
    bool is_found = false;
    do {
        solver->ground.is_stale = false;
        is_found = search_nature(solver, nature, (1U << regimen->goal_count) - 1,
                                 solver->spare_steps, &best);
    } while (solver->ground.is_stale && outcome_of(solver) == SEARCH_DONE);
    int total = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        total += best.steps[stat] * solver->ground.step;
    }
    return is_found ? total : -1;
}

enum search_outcome solve_each_nature(const struct regimen *regimen, struct arena *arena,
                                      struct budget *budget, int totals[NATURE_COUNT])
{
    struct solver solver = {regimen};
    if (!prepare(&solver, arena, budget)) {
        return SEARCH_TOO_COSTLY;
    }
    for (size_t nature = 0; nature < regimen->nature_count && !is_halted(&solver); nature++) {
        totals[nature] = lowest_total(&solver, nature);
    }
    return outcome_of(&solver);
}
