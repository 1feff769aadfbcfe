#include "trials.h"

#include <string.h>

enum {
    UNITS_PER_RECALL = 8,
    UNITS_PER_RACE = 600,
    LAST_BIT = 63,
};

static const double tolerance = 1e-12;

struct record {
    hp_steps known;
    hp_steps passed;
};

struct pokemon *goal_trainee(struct goal *goal)
{
    struct assault *assault = &goal->assault;
    return goal->kind == GOAL_SURVIVE ? &assault->defender : &assault->assailants[0].pokemon;
}

void trial_start(struct trial *trial, const struct goal *goal)
{
    struct matchup matchup = assault_matchup(&goal->assault, 0);
    trial->goal = *goal;
    trial->ranking = ranking_of(&matchup, goal->kind == GOAL_SURVIVE ? DEFENDER : ATTACKER);
}

static void set_hp_step(const struct trial_ground *ground, struct goal *goal, int step)
{
    goal_trainee(goal)->evs.values[STAT_HP] = (int16_t)(step * ground->step);
}

static void take_build(struct goal *goal, const struct build *build, uint8_t highest_stat)
{
    struct pokemon *trainee = goal_trainee(goal);
    trainee->highest_stat = highest_stat;
    trainee->nature = build->nature;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        trainee->evs.values[stat] = (int16_t)build->evs[stat];
    }
}

static struct attainment race(struct trial_ground *ground, const struct goal *goal)
{
    ground->failed |= !budget_charge(ground->budget, UNITS_PER_RACE);
    struct matchup matchup = assault_matchup(&goal->assault, 0);
    struct battle battle;
    battle_enter(&battle, &matchup, NULL);
    return (struct attainment){GOAL_OUTSPEED, .speed = battle.fighters[ATTACKER].speed,
                               .target_speed = battle.fighters[DEFENDER].speed};
}

/* The forecast must have been started on the goal. */
static struct attainment fight(struct trial_ground *ground, const struct goal *goal)
{
    struct odds odds;
    if (!forecast_run(ground->forecast, &odds)) {
        ground->failed = true;
        return (struct attainment){goal->kind};
    }
    double ko_chance = odds.turns[odds.turn_count - 1].ko_chance;
    return (struct attainment){goal->kind, goal->kind == GOAL_KO ? ko_chance : 1 - ko_chance};
}

static bool wins_fight(struct trial_ground *ground, struct goal *goal, int hp_step)
{
    set_hp_step(ground, goal, hp_step);
    if (goal->kind == GOAL_KO) {
        forecast_start(ground->forecast, &goal->assault);
    }
    return fight(ground, goal).chance >= goal->chance - tolerance;
}

static void note_stats(struct trial_ground *ground, struct trial *trial, unsigned read)
{
    unsigned stats = trial->stats | (read & ~HP_BIT);
    if (stats != trial->stats) {
        trial->stats = stats;
        memset((void *)trial->records, 0, sizeof trial->records);
        ground->is_stale = true;
    }
}

static int highest_step(hp_steps steps)
{
    return LAST_BIT - __builtin_clzll(steps);
}

static void try_race(struct trial_ground *ground, struct trial *trial, struct record *record)
{
    struct attainment result = race(ground, &trial->goal);
    int lead = result.speed - result.target_speed;
    bool is_first = (trial->goal.assault.field.trick_room ? -lead : lead) + trial->goal.slack > 0;
    *record = (struct record){UINT64_MAX, is_first ? UINT64_MAX : 0};
    note_stats(ground, trial, 1U << STAT_SPE);
}

/* One fight serves every HP, unless the attacker's HP is read, as by Final Gambit. */
static void try_ko(struct trial_ground *ground, struct trial *trial, struct record *record,
                   hp_steps wanted)
{
    for (; wanted && !ground->failed; wanted &= ~record->known) {
        int step = highest_step(wanted);
        bool wins = wins_fight(ground, &trial->goal, step);
        unsigned read = forecast_dependence(ground->forecast).attacker_stats;
        hp_steps settled = read & HP_BIT ? (hp_steps)1 << step : UINT64_MAX;
        record->known |= settled;
        record->passed |= wins ? settled : 0;
        note_stats(ground, trial, read);
    }
}

/* Returns a step that halves a set of them. */
static int middle_step(hp_steps steps)
{
    for (int skipped = __builtin_popcountll(steps) / 2; skipped > 0; skipped--) {
        steps &= steps - 1;
    }
    return __builtin_ctzll(steps);
}

/*
 * More HP can be worse, so each step is tried, unless the fight at the highest met no effect that
 * could make it so. Then none does below it, and the steps that pass are those from some step up.
 */
static void try_survival(struct trial_ground *ground, struct trial *trial, struct record *record,
                         hp_steps wanted)
{
    forecast_start(ground->forecast, &trial->goal.assault);
    int step = highest_step(wanted);
    hp_steps range = UINT64_MAX >> (LAST_BIT - step);
    while (!ground->failed) {
        bool survives = wins_fight(ground, &trial->goal, step);
        hp_steps settled = (hp_steps)1 << step;
        if (forecast_dependence(ground->forecast).is_steady) {
            settled = survives ? range & UINT64_MAX << step : settled | (settled - 1);
        }
        record->known |= settled;
        record->passed |= survives ? settled : 0;
        wanted &= ~record->known;
        if (!wanted) {
            break;
        }
        step = middle_step(wanted);
    }
    note_stats(ground, trial, forecast_dependence(ground->forecast).defender_stats);
}

static void *branch(struct trial_ground *ground, void **link, size_t count, size_t size)
{
    if (!*link) {
        *link = arena_alloc(ground->arena, count, size);
        ground->failed |= !*link || !budget_charge(ground->budget, count * size / 2);
    }
    return *link;
}

static struct record *find_record(struct trial_ground *ground, struct trial *trial,
                                  const struct build *build)
{
    void **link = &trial->records[trial->highest_stat];
    for (unsigned stats = trial->stats; stats; stats &= stats - 1) {
        int stat = __builtin_ctz(stats);
        size_t width = ground->highest[stat] - ground->lowest[stat] + 1;
        void **level = (void **)branch(ground, link, width, sizeof *level);
        if (!level) {
            return NULL;
        }
        link = &level[build->stats[stat] - ground->lowest[stat]];
    }
    return branch(ground, link, 1, sizeof(struct record));
}

hp_steps trial_passes(struct trial_ground *ground, struct trial *trial, const struct build *build,
                      hp_steps wanted)
{
    ground->failed |= !budget_charge(ground->budget, UNITS_PER_RECALL);
    struct record *record = find_record(ground, trial, build);
    if (ground->failed || ground->is_stale) {
        return 0;
    }
    hp_steps unknown = wanted & ~record->known;
    if (unknown) {
        take_build(&trial->goal, build, trial->highest_stat);
        if (trial->goal.kind == GOAL_OUTSPEED) {
            try_race(ground, trial, record);
        } else if (trial->goal.kind == GOAL_KO) {
            try_ko(ground, trial, record, unknown);
        } else {
            try_survival(ground, trial, record, unknown);
        }
    }
    return record->passed & wanted;
}

struct attainment trial_measure(struct trial_ground *ground, struct trial *trial,
                                const struct build *build)
{
    take_build(&trial->goal, build, 0);
    if (trial->goal.kind == GOAL_OUTSPEED) {
        return race(ground, &trial->goal);
    }
    forecast_start(ground->forecast, &trial->goal.assault);
    return fight(ground, &trial->goal);
}
