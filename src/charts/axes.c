/* Bars and lines between two axes, under a legend or an HP bar. */
#include <math.h>

#include "canvas.h"

enum {
    ROW_HEIGHT = 28,
    SWATCH = 16,
    VALUE_SIZE = 17,
};

/* These stay apart for the colour-blind. */
static const unsigned palette[CHART_SERIES_MAX] = {
    COLOUR_BLUE, COLOUR_ORANGE, COLOUR_GREEN, 0xDD88BB, 0xEEEE44, COLOUR_RED, 0xAA99FF, 0xEEEEEE,
};

struct frame {
    const struct canvas *canvas;
    const struct chart *chart;
    struct box box;
    double least_x;
    double most_x;
    double most_y;
    double bar_step; /* in xs */
};

static double x_at(const struct frame *frame, double x)
{
    double share = (x - frame->least_x) / (frame->most_x - frame->least_x);
    return frame->box.left + share * (frame->box.right - frame->box.left);
}

static double y_at(const struct frame *frame, double y)
{
    return frame->box.bottom - y / frame->most_y * (frame->box.bottom - frame->box.top);
}

/* Returns the least of 1, 2, 5, 10, 20 and so on, down or up, that is at least `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double rest = least / power;
    return power * (rest <= 1 ? 1 : rest <= 2 ? 2 : rest <= 5 ? 5 : 10);
}

static void draw_key(struct canvas *canvas, double *x, unsigned colour, const char *name)
{
    struct box *free = &canvas->free;
    canvas_pen(canvas, LABEL_SIZE, COLOUR_TEXT);
    name = canvas_fit(canvas, name, (free->right - free->left) / 2 - 3 * SWATCH);
    double width = SWATCH + 8 + canvas_measure(canvas, name);
    if (*x + width > free->right) {
        *x = free->left;
        free->top += ROW_HEIGHT;
    }
    canvas_write(canvas, *x + SWATCH + 8, free->top + SWATCH / 2.0, ANCHOR_LEFT, name);
    canvas_fill(canvas, (struct box){*x, free->top, *x + SWATCH, free->top + SWATCH}, colour);
    *x += width + 22;
}

static const char *range_text(struct arena *arena, int least, int most)
{
    return least == most ? text_format(arena, "%d", least)
                         : text_format(arena, "%d-%d", least, most);
}

/* Green is left for certain, orange depends on the roll, and red is lost for certain. */
static void draw_gauge(struct canvas *canvas, const struct chart_gauge *gauge)
{
    static const unsigned colours[] = {COLOUR_GRID, COLOUR_RED, COLOUR_ORANGE, COLOUR_GREEN};
    struct box *free = &canvas->free;
    const int ends[] = {gauge->max_hp, gauge->hp, MAX(gauge->hp - gauge->least_damage, 0),
                        MAX(gauge->hp - gauge->most_damage, 0)};
    for (size_t index = 0; index < COUNT_OF(ends); index++) {
        double width = (free->right - free->left) * ends[index] / gauge->max_hp;
        canvas_fill(canvas, (struct box){free->left, free->top, free->left + width, free->top + 30},
                    colours[index]);
    }
    free->top += 40;
    double x = free->left;
    draw_key(canvas, &x, COLOUR_GREEN,
             text_format(canvas->arena, "%s of %d HP left",
                         range_text(canvas->arena, ends[3], ends[2]), gauge->max_hp));
    draw_key(canvas, &x, COLOUR_ORANGE, "depends on the roll");
    draw_key(canvas, &x, COLOUR_RED, "lost");
    free->top += ROW_HEIGHT + 6;
}

static void draw_legend(struct canvas *canvas, const struct chart *chart)
{
    double x = canvas->free.left;
    for (size_t index = 0; index < chart->series_count && chart->series[index].name; index++) {
        draw_key(canvas, &x, palette[index], chart->series[index].name);
    }
    if (chart->mark && !chart->gauge.max_hp) {
        draw_key(canvas, &x, COLOUR_ORANGE, chart->mark);
    }
    canvas->free.top += x > canvas->free.left ? ROW_HEIGHT : 0;
}

/* Sets the frame's top value and its left edge, and draws the labels and their rules. */
static void draw_y_axis(struct frame *frame)
{
    const struct canvas *canvas = frame->canvas;
    const struct chart *chart = frame->chart;
    double most = chart->y_axis.reach;
    for (size_t series = 0; series < chart->series_count; series++) {
        for (size_t index = 0; index < chart->count; index++) {
            most = MAX(most, chart->series[series].values[index]);
        }
    }
    double least_step = chart->y_axis.is_chance ? 0.001 : chart->gauge.max_hp ? 1 : 0.01;
    double step = round_step(MAX(most * 42 / (frame->box.bottom - frame->box.top), least_step));
    int steps = (int)MAX(ceil(most / step - 1e-9), 1);
    frame->most_y = steps * step;

    canvas_pen(canvas, LABEL_SIZE, COLOUR_MUTED);
    double width = 0;
    for (int tick = 0; tick <= steps; tick++) {
        const char *label = chart_label(canvas->arena, &chart->y_axis, tick * step);
        width = MAX(width, canvas_measure(canvas, label));
    }
    frame->box.left += width + 10;
    for (int tick = 0; tick <= steps; tick++) {
        double y = y_at(frame, tick * step);
        canvas_fill(canvas, (struct box){frame->box.left, y, frame->box.right, y + 1}, COLOUR_GRID);
        canvas_colour(canvas, COLOUR_MUTED);
        canvas_write(canvas, frame->box.left - 10, y, ANCHOR_RIGHT,
                     chart_label(canvas->arena, &chart->y_axis, tick * step));
    }
}

static void draw_x_axis(const struct frame *frame)
{
    const struct canvas *canvas = frame->canvas;
    const struct chart *chart = frame->chart;
    const struct box *box = &frame->box;
    double range = frame->most_x - frame->least_x;
    double widest = MAX(canvas_measure(canvas, text_format(canvas->arena, "%.0f", frame->most_x)),
                        canvas_measure(canvas, text_format(canvas->arena, "%.0f", frame->least_x)));
    double step = round_step(MAX(range * (widest + 16) / (box->right - box->left), 1));
    double first = ceil(frame->least_x / step);
    for (int tick = 0; (first + tick) * step <= frame->most_x; tick++) {
        double x = (first + tick) * step;
        canvas_write(canvas, x_at(frame, x), box->bottom + 18, ANCHOR_MIDDLE,
                     text_format(canvas->arena, "%.0f", x + 0.0));
    }
    canvas_write(canvas, (box->left + box->right) / 2, box->bottom + 48, ANCHOR_MIDDLE,
                 chart->x_axis.title);
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, canvas->free.left + 8, round((box->top + box->bottom) / 2));
    cairo_rotate(canvas->cairo, -acos(0));
    canvas_write(canvas, 0, 0, ANCHOR_MIDDLE, chart->y_axis.title);
    cairo_restore(canvas->cairo);
}

/* Bars have their values written on them only if all of them have room. */
static bool values_fit(const struct frame *frame, double width)
{
    const struct chart *chart = frame->chart;
    bool fit = true;
    for (size_t index = 0; fit && index < chart->count * chart->series_count; index++) {
        double value = chart->series[index / chart->count].values[index % chart->count];
        const char *label = chart_label(frame->canvas->arena, &chart->y_axis, value);
        fit = canvas_measure(frame->canvas, label) <= width - 3;
    }
    return fit;
}

static void draw_bars(const struct frame *frame)
{
    const struct canvas *canvas = frame->canvas;
    const struct chart *chart = frame->chart;
    double slot = x_at(frame, frame->least_x + frame->bar_step) - frame->box.left;
    double width = MIN(slot / (double)chart->series_count, 150);
    double gap = MAX(width * 0.08, 0.5);
    canvas_pen(canvas, VALUE_SIZE, COLOUR_TEXT);
    bool has_values = values_fit(frame, width);
    for (size_t index = 0; index < chart->count * chart->series_count; index++) {
        size_t series = index / chart->count;
        size_t bar = index % chart->count;
        double value = chart->series[series].values[bar];
        double left = frame->box.left + ((double)bar + 0.5) * slot +
                      ((double)series - (double)chart->series_count / 2) * width;
        bool is_marked = chart->mark && bar >= chart->first_marked;
        canvas_fill(
            canvas,
            (struct box){left + gap, y_at(frame, value), left + width - gap, frame->box.bottom},
            !is_marked            ? palette[series]
            : chart->gauge.max_hp ? COLOUR_RED
                                  : COLOUR_ORANGE);
        if (has_values) {
            canvas_colour(canvas, COLOUR_TEXT);
            canvas_write(canvas, left + width / 2, y_at(frame, value) - 12, ANCHOR_MIDDLE,
                         chart_label(canvas->arena, &chart->y_axis, value));
        }
    }
}

static void draw_lines(const struct frame *frame)
{
    cairo_t *cairo = frame->canvas->cairo;
    const struct chart *chart = frame->chart;
    cairo_set_line_width(cairo, 4);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (size_t series = 0; series < chart->series_count; series++) {
        const double *values = chart->series[series].values;
        cairo_move_to(cairo, x_at(frame, chart->xs[0]), y_at(frame, values[0]));
        for (size_t index = 0; index < chart->count; index++) {
            cairo_line_to(cairo, x_at(frame, chart->xs[index]), y_at(frame, values[index]));
        }
        canvas_colour(frame->canvas, palette[series]);
        cairo_stroke(cairo);
    }
}

void chart_draw_axes(struct canvas *canvas, const struct chart *chart)
{
    if (chart->gauge.max_hp > 0) {
        draw_gauge(canvas, &chart->gauge);
    }
    draw_legend(canvas, chart);
    const struct box *free = &canvas->free;
    struct frame frame = {
        .canvas = canvas,
        .chart = chart,
        .box = {free->left + ROW_HEIGHT, free->top + 18, free->right - 12, free->bottom - 54},
        .least_x = chart->xs[0],
        .most_x = chart->xs[chart->count - 1],
        .bar_step = MAX(chart->span, 1),
    };
    if (chart->kind == CHART_BARS) {
        frame.least_x -= 0.5;
        frame.most_x += frame.bar_step - 0.5;
    } else {
        frame.most_x = MAX(frame.most_x, frame.least_x + 1);
    }
    draw_y_axis(&frame);
    draw_x_axis(&frame);
    if (chart->kind == CHART_BARS) {
        draw_bars(&frame);
    } else {
        draw_lines(&frame);
    }
}
