/* The nearest miss: the solver again, with one goal eased by halving until it can just be met. */
#include "trials.h"

enum {
    WIDEST_SLACK = 10001 /* no two Speeds are further apart */
};

#define FINEST_CHANCE 1e-4
#define TOLERANCE 1e-12

struct attempt {
    const struct regimen *whole;
    struct regimen regimen; /* with the goals that are kept */
    struct goal *goals;
    unsigned kept; /* a bit for each of the whole's goals */
    struct arena *arena;
    struct budget *budget;
    struct solution *best;
    enum search_outcome outcome;
};

/* Tells whether the kept goals and the one after them can be met, and if so keeps that spread. */
static bool try_next(struct attempt *attempt, size_t extra)
{
    struct regimen regimen = attempt->regimen;
    struct solution solution = {0};
    regimen.goal_count += extra;
    if (attempt->outcome == SEARCH_DONE) {
        struct arena_mark mark = arena_mark(attempt->arena);
        attempt->outcome = solve_cheapest(&regimen, attempt->arena, attempt->budget, &solution);
        arena_rewind(attempt->arena, mark);
    }
    if (solution.is_feasible) {
        *attempt->best = solution;
    }
    return solution.is_feasible;
}

static void keep_goals(struct attempt *attempt)
{
    for (size_t index = 0; index < attempt->whole->goal_count; index++) {
        attempt->goals[attempt->regimen.goal_count] = attempt->whole->goals[index];
        if (try_next(attempt, 1)) {
            attempt->kept |= 1U << index;
            attempt->regimen.goal_count++;
        }
    }
}

static void ease_race(struct attempt *attempt, struct goal *goal)
{
    int failing = 0;
    int passing = WIDEST_SLACK + 1;
    while (passing - failing > 1) {
        goal->slack = (failing + passing) / 2;
        *(try_next(attempt, 1) ? &passing : &failing) = goal->slack;
    }
}

/* Tells whether the goal can be given any chance at all. */
static bool ease_fight(struct attempt *attempt, struct goal *goal)
{
    const struct attainment *reached = &attempt->best->attainments[attempt->regimen.goal_count];
    double failing = goal->chance;
    goal->chance = FINEST_CHANCE;
    if (!try_next(attempt, 1)) {
        return false;
    }
    while (failing - reached->chance > FINEST_CHANCE && attempt->outcome == SEARCH_DONE) {
        goal->chance = (failing + reached->chance) / 2;
        failing = try_next(attempt, 1) ? failing : goal->chance;
    }
    return true;
}

static bool meets(const struct goal *goal, struct attainment attainment)
{
    int lead = attainment.speed - attainment.target_speed;
    return goal->kind == GOAL_OUTSPEED ? (goal->assault.field.trick_room ? lead < 0 : lead > 0)
                                       : attainment.chance >= goal->chance - TOLERANCE;
}

static struct attainment measure(struct trial_ground *ground, const struct goal *goal,
                                 const struct pokemon *pokemon)
{
    struct trial trial = {0};
    struct build build = {pokemon->nature};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        build.evs[stat] = pokemon->evs.values[stat];
    }
    trial_start(&trial, goal);
    return trial_measure(ground, &trial, &build);
}

/* Measures a spread at every goal, and tells whether it still meets those that are kept. */
static bool measure_all(const struct attempt *attempt, struct trial_ground *ground,
                        struct solution *solution)
{
    bool meets_kept = true;
    for (size_t index = 0; index < attempt->whole->goal_count; index++) {
        const struct goal *goal = &attempt->whole->goals[index];
        solution->attainments[index] = measure(ground, goal, &solution->pokemon);
        meets_kept &= !(attempt->kept >> index & 1) || meets(goal, solution->attainments[index]);
    }
    return meets_kept;
}

/* Where no spread gives a fight any chance, the spare EVs go to the stats that count in it. */
static void spend_spare(const struct attempt *attempt, struct trial_ground *ground,
                        const struct goal *goal)
{
    struct ev_steps steps = ev_steps_of(attempt->whole->dex->generation);
    measure(ground, goal, &attempt->best->pokemon);
    struct dependence dependence = forecast_dependence(ground->forecast);
    unsigned stats =
        goal->kind == GOAL_KO ? dependence.attacker_stats : dependence.defender_stats | HP_BIT;
    for (; stats; stats &= stats - 1) {
        struct solution raised = *attempt->best;
        int16_t *evs = &raised.pokemon.evs.values[__builtin_ctz(stats)];
        int spare = (attempt->whole->budget - raised.total) / steps.step * steps.step;
        int added = MIN(spare, (steps.count - 1) * steps.step - *evs);
        *evs = (int16_t)(*evs + added);
        raised.total += added;
        if (measure_all(attempt, ground, &raised)) {
            *attempt->best = raised;
        }
    }
}

enum search_outcome solve_nearly(const struct regimen *regimen, struct arena *arena,
                                 struct budget *budget, struct solution *miss)
{
    struct attempt attempt = {
        regimen, *regimen, ARENA_ARRAY(arena, struct goal, regimen->goal_count), 0, arena,
        budget,  miss};
    struct trial_ground ground = {arena, budget, forecast_new(arena, budget, NULL)};
    if (arena->failed) {
        return SEARCH_TOO_COSTLY;
    }
    attempt.regimen.goals = attempt.goals;
    attempt.regimen.goal_count = 0;
    try_next(&attempt, 0);
    keep_goals(&attempt);
    const struct goal *missed = &regimen->goals[__builtin_ctz(~attempt.kept)];
    struct goal *eased = &attempt.goals[attempt.regimen.goal_count];
    *eased = *missed;
    if (missed->kind == GOAL_OUTSPEED) {
        ease_race(&attempt, eased);
    } else if (!ease_fight(&attempt, eased) && attempt.outcome == SEARCH_DONE) {
        spend_spare(&attempt, &ground, missed);
    }
    if (attempt.outcome != SEARCH_DONE) {
        return attempt.outcome;
    }
    measure_all(&attempt, &ground, miss);
    return ground.failed ? SEARCH_TOO_COSTLY : SEARCH_DONE;
}
