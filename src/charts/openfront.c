/* Troops over time, as the game's screen shows them, and prices. */
#include "plots.h"
#include "reckoner/api/openfront/operations.h"

static const struct openfront_constants *start_timeline(const struct openfront_heading *heading,
                                                        const char *title, struct chart *chart)
{
    chart->kind = CHART_LINES;
    chart->title = title;
    chart->x_axis.title = "Seconds";
    chart->y_axis.title = "Troops on screen";
    return &heading->basis.ruleset->constants;
}

bool plot_troops(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct openfront_troops_reply *reply = outcome->reply;
    const struct openfront_growth *growth = &reply->growth;
    const struct openfront_constants *game =
        start_timeline(&reply->heading, "Troops over time", chart);
    if (!chart_reserve(arena, chart, growth->series_length, 1)) {
        return false;
    }
    for (size_t index = 0; index < chart->count; index++) {
        chart->xs[index] = (double)growth->series[index].tick / game->ticks_per_second;
        chart->series[0].values[index] = growth->series[index].troops / game->troop_display_divisor;
    }
    return true;
}

bool plot_battle(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct openfront_battle_request *request = outcome->request;
    const struct openfront_battle_reply *reply = outcome->reply;
    const struct openfront_constants *game =
        start_timeline(&reply->heading, "Troops during the attack", chart);
    if (!chart_reserve(arena, chart, reply->battle.series_length, 2)) {
        return false;
    }
    for (size_t index = 0; index < chart->count; index++) {
        const struct openfront_battle_point *point = &reply->battle.series[index];
        chart->xs[index] = (double)point->tick / game->ticks_per_second;
        chart->series[0].values[index] = point->attacker_left / game->troop_display_divisor;
        chart->series[1].values[index] = point->defender_left / game->troop_display_divisor;
    }
    chart->series[0].name = "Attacker";
    chart->series[1].name = "Defender";
    chart->series_count = request->query.attack.has_defender ? 2 : 1;
    return true;
}

bool plot_prices(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct openfront_cost_request *request = outcome->request;
    const struct openfront_bill *bill =
        &((const struct openfront_cost_reply *)outcome->reply)->bill;
    if (!chart_reserve(arena, chart, bill->count, 1)) {
        return false;
    }
    for (size_t index = 0; index < bill->count; index++) {
        chart->xs[index] = request->purchase.owned + 1 + (double)index;
        chart->series[0].values[index] = (double)bill->prices[index];
    }
    chart->title = "The price of each";
    chart->x_axis.title = "Number owned once it is bought";
    chart->y_axis.title = "Gold";
    return true;
}
