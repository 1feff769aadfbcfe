/* A table of short texts, each cell coloured by the side that it favours. */
#include <math.h>

#include "canvas.h"

enum {
    NAME_WIDTH = 170,
    HEADER_HEIGHT = 42,
    CAPTION_HEIGHT = 28,
    SMALLEST_TEXT = 12,
    PHRASE_MARGIN = 12,
};

static unsigned blend(unsigned from, unsigned to, double share)
{
    unsigned colour = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        double part = (from >> shift & 255) * (1 - share) + (to >> shift & 255) * share;
        colour |= (unsigned)lround(part) << shift;
    }
    return colour;
}

static void draw_cell(const struct canvas *canvas, struct box box, const struct chart_cell *cell,
                      double size)
{
    unsigned colour =
        blend(COLOUR_GRID, cell->lean > 0 ? COLOUR_BLUE : COLOUR_ORANGE, 0.55 * fabs(cell->lean));
    canvas_fill(canvas, (struct box){box.left, box.top, box.right - 2, box.bottom - 2}, colour);
    canvas_pen(canvas, size, COLOUR_TEXT);
    if (size >= SMALLEST_TEXT && canvas_measure(canvas, cell->text) < box.right - box.left - 4) {
        canvas_write(canvas, (box.left + box.right) / 2 - 1, (box.top + box.bottom) / 2 - 1,
                     ANCHOR_MIDDLE, cell->text);
    }
}

/* A forme is told by the end of its name, so a long name takes two lines where there is room. */
static void draw_name(const struct canvas *canvas, struct box box, enum anchor anchor,
                      const char *name, double size)
{
    double width = box.right - box.left;
    double x = box.left + width * anchor / 2;
    double y = (box.top + box.bottom) / 2;
    int first = (int)strcspn(name, "- ");
    canvas_pen(canvas, size, COLOUR_TEXT);
    if (name[first] && canvas_measure(canvas, name) > width && box.bottom - box.top >= 2.1 * size) {
        const char *start = text_format(canvas->arena, "%.*s", first, name);
        canvas_write(canvas, x, y - 0.55 * size, anchor, canvas_fit(canvas, start, width));
        name += first + 1;
        y += 0.55 * size;
    }
    canvas_write(canvas, x, y, anchor, canvas_fit(canvas, name, width));
}

/* A lone column may hold whole phrases, so its text shrinks until all of them fit. */
static double fit_phrases(const struct canvas *canvas, const struct chart *chart, double width,
                          double size)
{
    for (size_t row = 0; row < chart->row_count; row++) {
        canvas_pen(canvas, size, COLOUR_TEXT);
        while (size > SMALLEST_TEXT && canvas_measure(canvas, chart->cells[row].text) > width) {
            canvas_pen(canvas, --size, COLOUR_TEXT);
        }
    }
    return size;
}

void chart_draw_grid(struct canvas *canvas, const struct chart *chart)
{
    const struct box *free = &canvas->free;
    double left = free->left + NAME_WIDTH;
    double top = free->top + HEADER_HEIGHT;
    double width = (free->right - left) / (double)chart->count;
    double height = MIN((free->bottom - CAPTION_HEIGHT - top) / (double)chart->row_count, 80);
    double size = floor(MIN(MIN(LABEL_SIZE, height * 0.8), width / 3.2));
    bool has_phrases = chart->count == 1;
    double cell_size = has_phrases ? fit_phrases(canvas, chart, width - PHRASE_MARGIN, size) : size;
    canvas_pen(canvas, LABEL_SIZE - 2, COLOUR_MUTED);
    canvas_write(canvas, CANVAS_WIDTH / 2.0, free->bottom - 6, ANCHOR_MIDDLE, chart->x_axis.title);
    for (size_t column = 0; column < chart->count; column++) {
        double x = left + (double)column * width;
        draw_name(canvas, (struct box){x, free->top - 4, x + width - 3, top - 2}, ANCHOR_MIDDLE,
                  chart->column_names[column], MIN(size, 17));
    }
    for (size_t row = 0; row < chart->row_count; row++) {
        double y = top + (double)row * height;
        draw_name(canvas, (struct box){free->left, y, left - 10, y + height - 2}, ANCHOR_RIGHT,
                  chart->row_names[row], floor(MIN(LABEL_SIZE, height * 0.8)));
        for (size_t column = 0; column < chart->count; column++) {
            double x = left + (double)column * width;
            struct chart_cell cell = chart->cells[row * chart->count + column];
            canvas_pen(canvas, cell_size, COLOUR_TEXT);
            cell.text =
                has_phrases ? canvas_fit(canvas, cell.text, width - PHRASE_MARGIN) : cell.text;
            draw_cell(canvas, (struct box){x, y, x + width, y + height}, &cell, cell_size);
        }
    }
}
