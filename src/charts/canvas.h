/* Cairo, with the colours and the one font that every chart has. */
#pragma once

#include <cairo.h>

#include "reckoner/charts/chart.h"

/* In pixels. A phone shows a chart at about half of this, hence the large type. */
enum {
    CANVAS_WIDTH = 800,
    CANVAS_HEIGHT = 520,
    CANVAS_MARGIN = 20,
    TITLE_SIZE = 30,
    LABEL_SIZE = 20,
};

/* Each is one of the 4,096 colours that a PNG keeps exactly. */
enum colour {
    COLOUR_BACKGROUND = 0x222222,
    COLOUR_GRID = 0x444444,
    COLOUR_TEXT = 0xFFFFFF,
    COLOUR_MUTED = 0xCCCCCC,
    COLOUR_BLUE = 0x55BBEE,
    COLOUR_ORANGE = 0xEEAA33,
    COLOUR_GREEN = 0x33CC99,
    COLOUR_RED = 0xEE6644,
};

enum anchor {
    ANCHOR_LEFT,
    ANCHOR_MIDDLE,
    ANCHOR_RIGHT,
};

struct box {
    double left;
    double top;
    double right;
    double bottom;
};

struct canvas {
    cairo_t *cairo;
    struct arena *arena;
    struct box free; /* what has not been drawn in yet */
};

/* Sets the colour, as 0xRRGGBB, of what is drawn next. */
void canvas_colour(const struct canvas *canvas, unsigned colour);

/* Sets the size and the colour of the text that is drawn next. */
void canvas_pen(const struct canvas *canvas, double size, unsigned colour);

/* Fills a box, to whole pixels. */
void canvas_fill(const struct canvas *canvas, struct box box, unsigned colour);

/* Returns the width of a text in the present size. */
double canvas_measure(const struct canvas *canvas, const char *text);

/* Returns the text, cut short with an ellipsis if it is wider than `width`. */
const char *canvas_fit(const struct canvas *canvas, const char *text, double width);

/* Writes one line, with its middle at the height `y`. */
void canvas_write(const struct canvas *canvas, double x, double y, enum anchor anchor,
                  const char *text);

/* Each draws one kind of chart in what is free of the canvas. */
void chart_draw_axes(struct canvas *canvas, const struct chart *chart);
void chart_draw_grid(struct canvas *canvas, const struct chart *chart);
