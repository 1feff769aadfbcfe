/* Troops, as the game's screen shows them, and gold. */
#include "plots.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/openfront/series.h"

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
    chart->series_count = reply->sides.has_defender ? 2 : 1;
    return true;
}

/* A width on which no army conquers has no point; if none has one, the largest army is drawn. */
static void plot_demands(const struct openfront_conquest *conquest, double divisor,
                         struct chart *chart)
{
    bool is_possible = false;
    for (size_t index = 0; index < conquest->series_length; index++) {
        is_possible |= conquest->series[index].least_troops != OPENFRONT_NONE;
    }
    chart->series[0].name = is_possible ? "Needed" : "Still too few";
    chart->count = 0;
    for (size_t index = 0; index < conquest->series_length; index++) {
        const struct openfront_demand *demand = &conquest->series[index];
        double troops = is_possible ? demand->least_troops : OPENFRONT_MAX_TROOPS;
        if (troops != OPENFRONT_NONE) {
            chart->xs[chart->count] = demand->front_width;
            chart->series[0].values[chart->count++] = troops / divisor;
        }
    }
}

bool plot_conquest(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct openfront_conquest_reply *reply = outcome->reply;
    const struct openfront_conquest *conquest = &reply->conquest;
    double divisor = reply->heading.basis.ruleset->constants.troop_display_divisor;
    if (!chart_reserve(arena, chart, conquest->series_length, 2)) {
        return false;
    }
    plot_demands(conquest, divisor, chart);
    for (size_t index = 0; index < chart->count; index++) {
        chart->series[1].values[index] = reply->sides.attacker.troops / divisor;
    }
    chart->series[1].name = "Your army";
    chart->series_count = conquest->has_army ? 2 : 1;
    chart->kind = CHART_LINES;
    chart->title = "The least troops that conquer";
    chart->x_axis.title = "Width of the front in tiles";
    chart->y_axis.title = "Troops on screen";
    return true;
}

bool plot_economy(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    static const char *const names[] = {
        [OPENFRONT_BUY_NOTHING] = "Buy nothing",         [OPENFRONT_BUY_PORT] = "Port",
        [OPENFRONT_BUY_PORT_LEVEL] = "Port level",       [OPENFRONT_BUY_FACTORY] = "Factory",
        [OPENFRONT_BUY_FACTORY_LEVEL] = "Factory level",
    };
    const struct openfront_economy_request *request = outcome->request;
    const struct openfront_economy_reply *reply = outcome->reply;
    const struct openfront_economy *economy = &reply->economy;
    int last_tick = request->query.ticks;
    const struct openfront_constants *game =
        start_timeline(&reply->heading, "Gold, by what you buy next", chart);
    chart->y_axis.title = "Gold";
    if (!chart_reserve(arena, chart, openfront_series_length(last_tick),
                       economy->option_count + 1)) {
        return false;
    }
    for (size_t line = 0; line < chart->series_count; line++) {
        const struct openfront_option *option =
            line < economy->option_count ? &economy->options[line] : NULL;
        chart->series[line].name = names[option ? option->buy : OPENFRONT_BUY_NOTHING];
        for (size_t index = 0; index < chart->count; index++) {
            double tick = openfront_series_tick(last_tick, index);
            chart->xs[index] = tick / game->ticks_per_second;
            chart->series[line].values[index] =
                openfront_gold_at(&request->query, economy, option, tick);
        }
    }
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
