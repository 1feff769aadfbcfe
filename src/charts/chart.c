/* Which replies have a chart, and a chart's figures as text. */
#include <math.h>

#include "plots.h"
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/routes.h"
#include "reckoner/api/service.h"

enum {
    TEXT_ROWS_MAX = 12,
    TEXT_BAR_WIDTH = 16,
};

static const struct plot {
    const struct operation *operation;
    plot_function *fill;
    const char *flag; /* of the request, that puts the chart's data in the reply */
} plots[] = {
    {&pokemon_damage_operation, plot_damage},
    {&pokemon_odds_operation, plot_odds},
    {&pokemon_matrix_operation, plot_matrix},
    {&pokemon_threats_operation, plot_threats},
    {&pokemon_speeds_operation, plot_speeds},
    {&dnd_dice_operation, plot_dice},
    {&dnd_dpr_operation, plot_dpr},
    {&dnd_character_operation, plot_character},
    {&dnd_casting_operation, plot_translated},
    {&dnd_monster_turn_operation, plot_translated},
    {&dnd_encounter_operation, plot_encounter},
    {&dnd_compare_operation, plot_comparison},
    {&dnd_optimize_operation, plot_best_builds},
    {&openfront_troops_operation, plot_troops, "series"},
    {&openfront_battle_operation, plot_battle, "series"},
    {&openfront_conquest_operation, plot_conquest, "series"},
    {&openfront_economy_operation, plot_economy},
    {&openfront_cost_operation, plot_prices},
};

static const struct plot *plot_of(const struct operation *operation)
{
    for (size_t index = 0; index < COUNT_OF(plots); index++) {
        if (plots[index].operation == operation) {
            return &plots[index];
        }
    }
    return NULL;
}

bool chart_exists(const struct operation *operation)
{
    return plot_of(operation) != NULL;
}

void chart_amend_request(struct call *call, const char *route, json_t *request)
{
    struct target target = target_find_any(call->service->routes, call->arena, route);
    const struct plot *plot = target.route ? plot_of(target.route->operation) : NULL;
    if (plot && plot->flag) {
        json_object_set(request, plot->flag, json_true());
    }
}

bool chart_plot(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    *chart = (struct chart){.subtitle = outcome_gist(outcome).summary};
    return plot_of(outcome->operation)->fill(arena, outcome, chart) && !arena->failed;
}

bool chart_reserve(struct arena *arena, struct chart *chart, size_t count, size_t series_count)
{
    chart->count = count;
    chart->series_count = series_count;
    chart->xs = ARENA_ARRAY(arena, double, count);
    for (size_t index = 0; index < series_count; index++) {
        chart->series[index].values = ARENA_ARRAY(arena, double, count);
    }
    return !arena->failed;
}

const char *chart_label(struct arena *arena, const struct chart_axis *axis, double value)
{
    struct text text = text_make(arena);
    double size = fabs(value);
    if (axis->is_chance) {
        dnd_add_percentage(&text, value);
    } else if (size >= 1e4) {
        text_add_rounded(&text, value / (size >= 1e6 ? 1e6 : 1e3), size >= 1e6 ? 3 : 1);
        text_add(&text, size >= 1e6 ? "M" : "k");
    } else {
        text_add_rounded(&text, value, size >= 100 ? 0 : 2);
    }
    return text_string(&text);
}

static void add_text_bar(struct text *out, const char *label, double share, const char *value)
{
    text_add_format(out, "%11s ", label);
    for (long block = 0; block < TEXT_BAR_WIDTH; block++) {
        text_add(out, block < lround(share * TEXT_BAR_WIDTH) ? "█" : "·");
    }
    text_add_format(out, " %s\n", value);
}

static void write_gauge(const struct chart_gauge *gauge, struct text *out)
{
    const int left[] = {gauge->hp, gauge->hp - gauge->least_damage, gauge->hp - gauge->most_damage};
    static const char *const labels[] = {"before", "lowest roll", "top roll"};
    text_add(out, "HP left\n");
    for (size_t index = 0; index < COUNT_OF(left); index++) {
        int hp = MAX(left[index], 0);
        add_text_bar(out, labels[index], (double)hp / gauge->max_hp,
                     text_format(out->arena, "%d / %d", hp, gauge->max_hp));
    }
}

/* The chances of a distribution add up, so its rows take in every bar; others are sampled. */
static void write_series(const struct chart *chart, const double *values, struct text *out)
{
    size_t stride = (chart->count + TEXT_ROWS_MAX - 1) / TEXT_ROWS_MAX;
    size_t rows = (chart->count + stride - 1) / stride;
    double sums[TEXT_ROWS_MAX] = {0};
    size_t places[TEXT_ROWS_MAX];
    double most = chart->y_axis.reach;
    for (size_t row = 0; row < rows; row++) {
        places[row] =
            chart->span || rows == 1 ? row * stride : row * (chart->count - 1) / (rows - 1);
        size_t end = chart->span ? MIN(places[row] + stride, chart->count) : places[row] + 1;
        for (size_t index = places[row]; index < end; index++) {
            sums[row] += values[index];
        }
        most = MAX(most, sums[row]);
    }
    for (size_t row = 0; row < rows; row++) {
        double x = chart->xs[places[row]];
        size_t width = chart->span * MIN(stride, chart->count - places[row]);
        const char *label = width > 1
                                ? text_format(out->arena, "%.0f..%.0f", x, x + (double)width - 1)
                                : chart_label(out->arena, &chart->x_axis, x);
        add_text_bar(out, label, most > 0 ? sums[row] / most : 0,
                     chart_label(out->arena, &chart->y_axis, sums[row]));
    }
}

void chart_write_bars(const struct chart *chart, struct text *out)
{
    if (chart->gauge.max_hp > 0) {
        write_gauge(&chart->gauge, out);
    } else if (chart->kind != CHART_GRID && chart->series_count <= 2) {
        for (size_t index = 0; index < chart->series_count; index++) {
            const char *name = chart->series[index].name;
            text_add_format(out, "%s%s%s, by %s\n", name ? name : "", name ? ": " : "",
                            chart->y_axis.title, chart->x_axis.title);
            write_series(chart, chart->series[index].values, out);
        }
    }
}
