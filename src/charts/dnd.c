/* Distributions, damage per round by AC, level, fight or build, and an encounter's odds. */
#include "plots.h"
#include "reckoner/api/dnd/operations.h"

enum {
    BARS_MAX = 100,
    BUILDS_MAX = 10,
    FADING = 5, /* a build that deals a fifth less than the best has no colour */
};

/* Tails too thin to see are left out, so that exploding dice do not squeeze the rest. */
static void find_body(const struct distribution_summary *total, size_t *first, size_t *end)
{
    const double unseen = 1e-4;
    *first = 0;
    *end = total->count;
    if (total->count <= BARS_MAX / 2) {
        return;
    }
    for (double below = total->pmf[0]; below < unseen && *first + 1 < *end;) {
        below += total->pmf[++*first];
    }
    for (double above = total->pmf[*end - 1]; above < unseen && *first + 1 < *end;) {
        above += total->pmf[--*end - 1];
    }
}

/*
 * Bars from `goal` on stand out if there is a `mark`, so one of them starts exactly there.
 * A bar spans a multiple of `step` values, as one roll on several targets leaves gaps.
 */
static bool plot_distribution(struct arena *arena, const struct distribution_summary *total,
                              int64_t goal, int step, struct chart *chart)
{
    size_t first = 0;
    size_t end = 0;
    find_body(total, &first, &end);
    int64_t span = step * (((int64_t)(end - first) - 1) / ((int64_t)BARS_MAX * step) + 1);
    int64_t least = total->min + (int64_t)first;
    least -= ((least - goal) % span + span) % span;
    size_t count = (size_t)((total->min + (int64_t)end - 1 - least) / span + 1);
    if (!chart_reserve(arena, chart, count, 1)) {
        return false;
    }
    for (size_t bar = 0; bar < count; bar++) {
        chart->xs[bar] = (double)(least + (int64_t)bar * span);
        chart->first_marked += chart->xs[bar] < (double)goal;
    }
    for (size_t index = 0; index < total->count; index++) {
        int64_t offset = total->min + (int64_t)index - least;
        if (offset >= 0 && (size_t)(offset / span) < count) {
            chart->series[0].values[offset / span] += total->pmf[index];
        }
    }
    chart->span = (int)span;
    chart->y_axis = (struct chart_axis){"Chance", .is_chance = true};
    if (span > 1) {
        chart->x_axis.title =
            text_format(arena, "%s (%d to a bar)", chart->x_axis.title, (int)span);
    }
    return true;
}

bool plot_dice(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct dnd_dice_reply *reply = outcome->reply;
    const struct dnd_dice_request *request = outcome->request;
    chart->title = "The odds of each total";
    chart->x_axis.title = "Total";
    bool is_open = request->has_at_least && !request->has_at_most && !request->has_exactly;
    chart->mark = is_open ? text_format(arena, "%d or more", request->at_least) : NULL;
    return plot_distribution(arena, &reply->distribution, request->at_least, 1, chart);
}

static bool plot_fight(struct arena *arena, const struct dnd_dpr_reply *reply, struct chart *chart)
{
    const struct dnd_outcome *outcome = &reply->outcome;
    if (outcome->ac_count > 1 && chart_reserve(arena, chart, outcome->ac_count, 1)) {
        for (size_t index = 0; index < outcome->ac_count; index++) {
            chart->xs[index] = outcome->by_ac[index].ac;
            chart->series[0].values[index] = outcome->by_ac[index].dpr;
        }
        chart->kind = CHART_LINES;
        chart->title = "Damage per round by AC";
        chart->x_axis.title = "AC";
        chart->y_axis.title = "Damage per round";
        return true;
    }
    int rounds = reply->fight->setting.rounds;
    chart->title =
        rounds > 1 ? text_format(arena, "Damage over %d rounds", rounds) : "Damage in one round";
    chart->x_axis.title = outcome->targets > 1
                              ? text_format(arena, "Damage to %d targets in all", outcome->targets)
                              : "Damage";
    /* Damage says nothing of a kill if it is shared, or if the target heals or shrugs it off. */
    const struct dnd_toughness *target = &reply->fight->setting.target.toughness;
    bool is_telling =
        outcome->targets == 1 && target->regeneration.amount == 0 && !target->undead_fortitude;
    if (reply->has_hp && is_telling && reply->hp <= outcome->distribution.max) {
        chart->mark = text_format(arena, "%d hp or more", reply->hp);
    }
    return plot_distribution(arena, &outcome->distribution, reply->hp, outcome->targets, chart);
}

bool plot_dpr(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    return plot_fight(arena, outcome->reply, chart);
}

bool plot_translated(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    return plot_fight(arena, &((const struct dnd_translated_reply *)outcome->reply)->dpr, chart);
}

/* A day is drawn by fight, unless there is a range of ACs. */
bool plot_character(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct dnd_appraisal *appraisal =
        &((const struct dnd_character_reply *)outcome->reply)->appraisal;
    const struct dnd_verdict *day = &appraisal->day;
    if (day->fight_count < 2 || appraisal->ac_count > 1) {
        return plot_translated(arena, outcome, chart);
    }
    if (!chart_reserve(arena, chart, day->fight_count, 1)) {
        return false;
    }
    for (size_t index = 0; index < day->fight_count; index++) {
        chart->xs[index] = (double)index + 1;
        chart->series[0].values[index] = day->fights[index].dpr;
    }
    chart->title = "Damage per round through the day";
    chart->x_axis.title = "Fight";
    chart->y_axis.title = "Damage per round";
    return true;
}

/* One wide column, since a build takes many words. The rows fade as they fall behind the best. */
bool plot_best_builds(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct dnd_findings *findings =
        &((const struct dnd_optimize_reply *)outcome->reply)->findings;
    double best = findings->builds[0].dpr;
    chart->kind = CHART_GRID;
    chart->title = "The best builds";
    chart->x_axis.title = "Damage per round, with feats paid for";
    chart->count = 1;
    chart->row_count = MIN(findings->count, (size_t)BUILDS_MAX);
    chart->column_names = ARENA_NEW(arena, const char *);
    chart->row_names = ARENA_ARRAY(arena, const char *, chart->row_count);
    chart->cells = ARENA_ARRAY(arena, struct chart_cell, chart->row_count);
    if (arena->failed) {
        return false;
    }
    chart->column_names[0] = "";
    for (size_t row = 0; row < chart->row_count; row++) {
        const struct dnd_found_build *build = &findings->builds[row];
        double share = best > 0 ? build->dpr / best : 0;
        chart->row_names[row] = text_rounded(arena, build->dpr, 2);
        chart->cells[row] = (struct chart_cell){build->text, MAX(1 - FADING * (1 - share), 0)};
    }
    return true;
}

/* A grid of both levels and ACs is drawn by level, as the mean over its ACs. */
bool plot_comparison(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct dnd_comparison *grid =
        &((const struct dnd_compare_reply *)outcome->reply)->comparison;
    bool by_level = grid->cell_count > grid->ac_count;
    size_t stride = by_level ? grid->ac_count : 1;
    if (!chart_reserve(arena, chart, grid->cell_count / stride, grid->count)) {
        return false;
    }
    for (size_t index = 0; index < grid->cell_count; index++) {
        const struct dnd_cell *cell = &grid->cells[index];
        chart->xs[index / stride] = by_level ? cell->level : cell->ac;
        for (size_t build = 0; build < grid->count; build++) {
            chart->series[build].name = grid->entrants[build].label;
            chart->series[build].values[index / stride] += cell->dpr[build] / (double)stride;
        }
    }
    chart->kind = grid->cell_count > 1 ? CHART_LINES : CHART_BARS;
    chart->title = grid->cell_count == 1 ? "Damage per round"
                   : by_level            ? "Damage per round by level"
                                         : "Damage per round by AC";
    chart->x_axis.title = !by_level    ? "AC"
                          : stride > 1 ? text_format(arena, "Level (the mean of AC %d to %d)",
                                                     grid->cells[0].ac, grid->cells[stride - 1].ac)
                                       : "Level";
    chart->y_axis.title = "Damage per round";
    return true;
}

/* It starts before the first round, and leaves out a last few fights that would stretch it. */
bool plot_encounter(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const double unseen = 0.002;
    const struct dnd_encounter_outcome *fights =
        &((const struct dnd_encounter_reply *)outcome->reply)->outcome;
    size_t rounds = 1;
    while (rounds < fights->round_count &&
           1 - fights->by_round[rounds - 1].win_chance - fights->by_round[rounds - 1].loss_chance >
               unseen) {
        rounds++;
    }
    if (!chart_reserve(arena, chart, rounds + 1, 2)) {
        return false;
    }
    for (size_t round = 1; round <= rounds; round++) {
        chart->xs[round] = (double)round;
        chart->series[0].values[round] = fights->by_round[round - 1].win_chance;
        chart->series[1].values[round] = fights->by_round[round - 1].loss_chance;
    }
    chart->kind = CHART_LINES;
    chart->title = "Who has won by each round";
    chart->series[0].name = "The party";
    chart->series[1].name = "The monsters";
    chart->x_axis.title = "Round";
    chart->y_axis = (struct chart_axis){"Share of fights", .is_chance = true, .reach = 1};
    return true;
}
