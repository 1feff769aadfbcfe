/* How each game's replies become charts. Each function returns false if the arena has failed. */
#pragma once

#include "reckoner/charts/chart.h"

/* Makes room in a chart for `count` xs, and as many values in each of `series_count` series. */
bool chart_reserve(struct arena *arena, struct chart *chart, size_t count, size_t series_count);

typedef bool plot_function(struct arena *arena, const struct outcome *outcome, struct chart *chart);

plot_function plot_damage;
plot_function plot_odds;
plot_function plot_matrix;
plot_function plot_threats;
plot_function plot_speeds;

plot_function plot_dice;
plot_function plot_dpr;
plot_function plot_translated;
plot_function plot_character;
plot_function plot_comparison;
plot_function plot_best_builds;
plot_function plot_encounter;

plot_function plot_troops;
plot_function plot_battle;
plot_function plot_conquest;
plot_function plot_economy;
plot_function plot_prices;
