/* Damage against the HP bar, the odds of a KO by turn, and team against team. */
#include <limits.h>

#include "plots.h"
#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/matrix.h"
#include "reckoner/api/pokemon/odds.h"

enum {
    NEVER = TURNS_MAX + 1
};

/* No bar could be true, so the chart is one cell that says so. */
static bool plot_varying(struct arena *arena, const struct fighter *fighters, struct chart *chart)
{
    chart->kind = CHART_GRID;
    chart->row_count = 1;
    chart->count = 1;
    chart->row_names = ARENA_NEW(arena, const char *);
    chart->column_names = ARENA_NEW(arena, const char *);
    chart->cells = ARENA_NEW(arena, struct chart_cell);
    if (arena->failed) {
        return false;
    }
    chart->row_names[0] = fighters[ATTACKER].set->species->name;
    chart->column_names[0] = fighters[DEFENDER].set->species->name;
    chart->cells[0].text = "varies";
    chart->x_axis.title = "Luck or the battle so far decides the damage.";
    return true;
}

static bool plot_rolls(struct arena *arena, const struct damage_reply *reply, struct chart *chart)
{
    const struct damage_result *result = &reply->result;
    const struct fighter *defender = &result->first.fighters[DEFENDER];
    size_t count = 1;
    for (size_t hit = 0; hit < result->hit_count; hit++) {
        count = MAX(count, result->hits[hit].count);
    }
    if (!chart_reserve(arena, chart, count, 1)) {
        return false;
    }
    chart->x_axis.title =
        result->hit_count > 1 ? "Roll, if every hit has the same one" : "Roll, each equally likely";
    chart->y_axis.title = "Damage";
    /* A Focus Sash, or a berry between hits, may keep even the highest roll from taking all. */
    bool may_faint = reply->knockout.hits == result->uses && reply->knockout.chance > 0 &&
                     !(reply->knockout.savior && result->hit_count == 1);
    int most_lost = may_faint ? INT_MAX : MAX(reply->start_hp - 1, 0);
    int cost = damage_shield_cost(result);
    chart->gauge =
        (struct chart_gauge){defender->max_hp, reply->start_hp, MIN(result->min + cost, most_lost),
                             MIN(result->max + cost, most_lost)};
    double *damage = chart->series[0].values;
    for (size_t roll = 0; roll < count; roll++) {
        chart->xs[roll] = (double)roll + 1;
        for (size_t hit = 0; hit < result->hit_count; hit++) {
            const struct rolls *rolls = &result->hits[hit];
            damage[roll] += rolls->values[MIN(roll, rolls->count - 1U)];
        }
        chart->first_marked += damage[roll] + cost < reply->start_hp || !may_faint;
    }
    if (chart->first_marked < count) {
        chart->mark = "red takes all its HP";
        chart->x_axis.title = text_format(arena, "%s; %s", chart->x_axis.title, chart->mark);
    }
    return true;
}

bool plot_damage(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct damage_reply *reply = outcome->reply;
    const struct battle *battle = &reply->result.first;
    chart->title =
        text_format(arena, "%s's %s on %s", battle->fighters[ATTACKER].set->species->name,
                    battle->move.record->name, battle->fighters[DEFENDER].set->species->name);
    return reply->result.has_figure ? plot_rolls(arena, reply, chart)
                                    : plot_varying(arena, battle->fighters, chart);
}

bool plot_odds(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct odds_request *request = outcome->request;
    const struct odds *odds = &((const struct odds_reply *)outcome->reply)->odds;
    if (!chart_reserve(arena, chart, odds->turn_count, 1)) {
        return false;
    }
    for (size_t turn = 0; turn < odds->turn_count; turn++) {
        chart->xs[turn] = (double)turn + 1;
        chart->series[0].values[turn] = odds->turns[turn].ko_chance;
    }
    chart->title =
        text_format(arena, "The odds of a KO on %s", request->assault.defender.species->name);
    chart->x_axis.title = "Turn";
    chart->y_axis = (struct chart_axis){"Chance of a KO", .is_chance = true, .reach = 1};
    return true;
}

static int fewest_hits(const struct blows *blows)
{
    int fewest = NEVER;
    for (size_t index = 0; index < blows->count; index++) {
        int hits = blows->items[index].knockout.hits;
        fewest = hits > 0 ? MIN(fewest, hits) : fewest;
    }
    return fewest;
}

static const char *count_text(struct arena *arena, int hits)
{
    return hits == NEVER ? "–" : text_format(arena, "%d", hits);
}

/* With as many hits each, the faster lands its last one first. */
static struct chart_cell describe_pairing(struct arena *arena, const struct pairing *pairing)
{
    int dealt = fewest_hits(&pairing->by[ATTACKER]);
    int taken = fewest_hits(&pairing->by[DEFENDER]);
    double lean = CLAMP(0.5 * (taken - dealt), -1, 1);
    if (dealt == taken && dealt != NEVER && pairing->faster != FIRST_TIE) {
        lean = pairing->faster == FIRST_ATTACKER ? 0.5 : -0.5;
    }
    return (struct chart_cell){
        text_format(arena, "%s / %s", count_text(arena, dealt), count_text(arena, taken)), lean};
}

static const char **name_roster(struct arena *arena, const struct roster *roster)
{
    const char **names = ARENA_ARRAY(arena, const char *, roster->count);
    for (size_t index = 0; names && index < roster->count; index++) {
        names[index] = roster->members[index].species->name;
    }
    return names;
}

bool plot_matrix(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct matrix *matrix = &((const struct matrix_reply *)outcome->reply)->matrix;
    chart->kind = CHART_GRID;
    chart->title = "Fewest hits that can KO: row / column";
    chart->x_axis.title = "Blue: the row is first, by hits and then Speed. Orange: the column is.";
    chart->row_count = matrix->rosters[ATTACKER].count;
    chart->count = matrix->rosters[DEFENDER].count;
    chart->row_names = name_roster(arena, &matrix->rosters[ATTACKER]);
    chart->column_names = name_roster(arena, &matrix->rosters[DEFENDER]);
    chart->cells = ARENA_ARRAY(arena, struct chart_cell, chart->row_count * chart->count);
    for (size_t index = 0; chart->cells && index < chart->row_count * chart->count; index++) {
        const struct matrix_row *row = &matrix->rows[index / chart->count];
        chart->cells[index] = describe_pairing(arena, &row->cells[index % chart->count]);
    }
    return !arena->failed;
}
