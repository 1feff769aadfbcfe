/* A table of short texts, each cell coloured by the side that it favours. */
#include <math.h>

#include "canvas.h"

enum {
    NAME_WIDTH = 170,
    HEADER_HEIGHT = 30,
    SMALLEST_TEXT = 12,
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

void draw_grid_chart(struct canvas *canvas, const struct chart *chart)
{
    const struct box *free = &canvas->free;
    double left = free->left + NAME_WIDTH;
    double top = free->top + HEADER_HEIGHT;
    double width = (free->right - left) / (double)chart->count;
    double height = MIN((free->bottom - HEADER_HEIGHT - top) / (double)chart->row_count, 80);
    double size = floor(MIN(MIN(LABEL_SIZE, height * 0.8), width / 3.2));
    canvas_pen(canvas, LABEL_SIZE - 2, COLOUR_MUTED);
    canvas_write(canvas, CANVAS_WIDTH / 2.0, free->bottom - 6, ANCHOR_MIDDLE, chart->x_axis.title);
    canvas_pen(canvas, MIN(size, 17), COLOUR_TEXT);
    for (size_t column = 0; column < chart->count; column++) {
        canvas_write(canvas, left + ((double)column + 0.5) * width, top - HEADER_HEIGHT / 2.0,
                     ANCHOR_MIDDLE, canvas_fit(canvas, chart->column_names[column], width - 4));
    }
    for (size_t row = 0; row < chart->row_count; row++) {
        double y = top + (double)row * height;
        canvas_pen(canvas, floor(MIN(LABEL_SIZE, height * 0.8)), COLOUR_TEXT);
        canvas_write(canvas, left - 10, y + height / 2, ANCHOR_RIGHT,
                     canvas_fit(canvas, chart->row_names[row], NAME_WIDTH - 10));
        for (size_t column = 0; column < chart->count; column++) {
            double x = left + (double)column * width;
            draw_cell(canvas, (struct box){x, y, x + width, y + height},
                      &chart->cells[row * chart->count + column], size);
        }
    }
}
