/* A result as a picture: typed replies become a `struct chart`, which is then drawn. */
#pragma once

#include "reckoner/api/call.h"

enum chart_kind {
    CHART_BARS,
    CHART_LINES,
    CHART_GRID,
};

enum {
    CHART_SERIES_MAX = 8,
    CHART_UNITS = 25 * 1000 * 1000, /* of work, to draw one */
};

struct chart_series {
    const char *name; /* NULL if it is the only one */
    double *values;   /* one for each x */
};

struct chart_axis {
    const char *title;
    bool is_chance; /* its values are from 0 to 1, and are shown in percent */
    double reach;   /* it goes at least this far, whatever the values */
};

/* What a hit leaves of a Pokémon's HP. */
struct chart_gauge {
    int max_hp; /* 0 if there is no gauge */
    int hp;
    int least_damage;
    int most_damage;
};

struct chart_cell {
    const char *text;
    double lean; /* from -1, for the column, to 1, for the row */
};

struct chart {
    enum chart_kind kind;
    const char *title;
    const char *subtitle;
    struct chart_axis x_axis;
    struct chart_axis y_axis;

    /* Bars and lines. The xs rise; those of bars are evenly spaced. */
    size_t count;
    double *xs;
    struct chart_series series[CHART_SERIES_MAX];
    size_t series_count;

    /* Bars. */
    int span;            /* in a distribution, how many whole values each sums, from its x on */
    size_t first_marked; /* this bar and those after it stand out, if `mark` says why */
    const char *mark;
    struct chart_gauge gauge;

    /* A grid has `count` columns. */
    size_t row_count;
    const char **row_names;
    const char **column_names;
    struct chart_cell *cells;
};

enum chart_format {
    CHART_PNG,
    CHART_SVG,
};

/* Tells whether an operation's replies have a chart. */
bool chart_exists(const struct operation *operation);

/* Asks, in a request for `route`, for what its chart needs and its reply lacks by default. */
void chart_amend_request(struct call *call, const char *route, json_t *request);

/* Fills the chart of an outcome whose operation has one; false if the arena has failed. */
bool chart_plot(struct arena *arena, const struct outcome *outcome, struct chart *chart);

/* Appends the picture, charging for it; false means that the call has failed. */
bool chart_draw(struct call *call, const struct chart *chart, enum chart_format format,
                struct text *out);

/* Appends the chart as a few rows of text bars, for a fixed-width font; nothing for a grid. */
void chart_write_bars(const struct chart *chart, struct text *out);

/* Returns a value as an axis shows it: 12.5%, 1,250 or 80k. */
const char *chart_label(struct arena *arena, const struct chart_axis *axis, double value);
