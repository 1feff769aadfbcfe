/* The surface, the font, and the heading that all charts share. */
#include "canvas.h"

#include <cairo-ft.h>
#include <cairo-svg.h>
#include <math.h>
#include <pthread.h>
#include <utf8proc.h>

#include "reckoner/base/embedded.h"

enum {
    SUBTITLE_LINES = 3,
    LINE_HEIGHT = 26,
    LONGEST_LINE = 400, /* in bytes; far more than fits */
};

extern const struct embedded_files chart_fonts;

/* Cairo locks a face while it uses it, so all threads share one, for as long as the process. */
static pthread_once_t font_once = PTHREAD_ONCE_INIT;
static FT_Library font_library;
static cairo_font_face_t *font;

static void load_font(void)
{
    const struct embedded_file *file = &chart_fonts.files[0];
    FT_Face face = NULL;
    if (FT_Init_FreeType(&font_library) == 0 &&
        FT_New_Memory_Face(font_library, (const FT_Byte *)file->bytes, (FT_Long)file->size, 0,
                           &face) == 0) {
        font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
    }
}

void canvas_colour(const struct canvas *canvas, unsigned colour)
{
    cairo_set_source_rgb(canvas->cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

void canvas_pen(const struct canvas *canvas, double size, unsigned colour)
{
    cairo_set_font_size(canvas->cairo, size);
    canvas_colour(canvas, colour);
}

void canvas_fill(const struct canvas *canvas, struct box box, unsigned colour)
{
    canvas_colour(canvas, colour);
    cairo_rectangle(canvas->cairo, round(box.left), round(box.top),
                    round(box.right) - round(box.left), round(box.bottom) - round(box.top));
    cairo_fill(canvas->cairo);
}

/* A name may be the user's own, and cairo fails for good on a code point such as U+FFFF. */
static const char *printable(const struct canvas *canvas, const char *text)
{
    struct text kept = text_make(canvas->arena);
    while (*text) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        utf8proc_category_t category = utf8proc_category(character);
        bool is_sound =
            size > 0 && category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_CC;
        text_add_bytes(&kept, is_sound ? text : " ", is_sound ? (size_t)size : 1);
        text += MAX(size, 1);
    }
    return text_string(&kept);
}

double canvas_measure(const struct canvas *canvas, const char *text)
{
    cairo_text_extents_t extents = {0};
    cairo_text_extents(canvas->cairo, printable(canvas, text), &extents);
    return extents.x_advance;
}

/* Returns how many bytes of `text`, in whole characters, fit in `width`. */
static size_t count_fitting(const struct canvas *canvas, const char *text, double width)
{
    size_t length = 0;
    while (text[length] && length < LONGEST_LINE) {
        char character[5] = {text[length]};
        size_t size = 1;
        for (; size < 4 && (text[length + size] & 0xC0) == 0x80; size++) {
            character[size] = text[length + size];
        }
        width -= canvas_measure(canvas, character);
        if (width < 0) {
            break;
        }
        length += size;
    }
    return length;
}

const char *canvas_fit(const struct canvas *canvas, const char *text, double width)
{
    if (!text[count_fitting(canvas, text, width + 0.5)]) {
        return text;
    }
    size_t length = count_fitting(canvas, text, width - canvas_measure(canvas, "…"));
    return text_format(canvas->arena, "%.*s…", (int)length, text);
}

void canvas_write(const struct canvas *canvas, double x, double y, enum anchor anchor,
                  const char *text)
{
    cairo_matrix_t size;
    cairo_get_font_matrix(canvas->cairo, &size);
    cairo_move_to(canvas->cairo, round(x - canvas_measure(canvas, text) * anchor / 2),
                  round(y + 0.36 * size.yy));
    cairo_show_text(canvas->cairo, printable(canvas, text));
    cairo_new_path(canvas->cairo);
}

static void draw_heading(struct canvas *canvas, const struct chart *chart)
{
    struct box *free = &canvas->free;
    double width = free->right - free->left;
    canvas_pen(canvas, TITLE_SIZE, COLOUR_TEXT);
    double scale = CLAMP(width / (canvas_measure(canvas, chart->title) + 1), 0.75, 1);
    canvas_pen(canvas, floor(TITLE_SIZE * scale), COLOUR_TEXT);
    canvas_write(canvas, free->left, free->top + 12, ANCHOR_LEFT,
                 canvas_fit(canvas, chart->title, width));
    free->top += 38;

    canvas_pen(canvas, LABEL_SIZE, COLOUR_MUTED);
    const char *rest = chart->subtitle;
    for (int line = 1; line <= SUBTITLE_LINES && *rest; line++) {
        size_t length = count_fitting(canvas, rest, width);
        size_t cut = length;
        while (cut > 0 && rest[cut] && rest[cut] != ' ') {
            cut--;
        }
        length = cut > 0 ? cut : length;
        canvas_write(canvas, free->left, free->top + LINE_HEIGHT / 2.0, ANCHOR_LEFT,
                     line == SUBTITLE_LINES
                         ? canvas_fit(canvas, rest, width)
                         : text_format(canvas->arena, "%.*s", (int)length, rest));
        rest += length + strspn(rest + length, " ");
        free->top += LINE_HEIGHT;
    }
    free->top += 12;
}

static cairo_status_t paint(cairo_surface_t *surface, struct arena *arena,
                            const struct chart *chart)
{
    struct canvas canvas = {
        cairo_create(surface),
        arena,
        {CANVAS_MARGIN, CANVAS_MARGIN, CANVAS_WIDTH - CANVAS_MARGIN, CANVAS_HEIGHT - CANVAS_MARGIN},
    };
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(canvas.cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_font_face(canvas.cairo, font);

    canvas_fill(&canvas, (struct box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, COLOUR_BACKGROUND);
    draw_heading(&canvas, chart);
    if (chart->kind == CHART_GRID) {
        chart_draw_grid(&canvas, chart);
    } else {
        chart_draw_axes(&canvas, chart);
    }
    cairo_status_t status = cairo_status(canvas.cairo);
    cairo_destroy(canvas.cairo);
    return status;
}

static cairo_status_t append(void *closure, const unsigned char *bytes, unsigned length)
{
    struct text *out = closure;
    text_add_bytes(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Sixteen levels a channel smooth an edge as well as 256, and take about half the bytes. */
static cairo_status_t write_png(cairo_surface_t *surface, struct text *out)
{
    cairo_surface_flush(surface);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    size_t count = CANVAS_HEIGHT * (size_t)cairo_image_surface_get_stride(surface) / sizeof *pixels;
    for (size_t index = 0; index < count; index++) {
        uint32_t high = pixels[index] & 0xF0F0F0F0;
        pixels[index] = high | high >> 4;
    }
    cairo_surface_mark_dirty(surface);
    return cairo_surface_write_to_png_stream(surface, append, out);
}

/* Cairo names an SVG's drawing by a count of all surfaces, which would change its bytes. */
static void drop_serial_number(struct text *out, size_t start)
{
    const char *name = strstr(text_string(out) + (out->failed ? 0 : start), "id=\"surface");
    if (name) {
        size_t digits = (size_t)(name - out->bytes) + strlen("id=\"surface");
        size_t count = strspn(out->bytes + digits, "0123456789");
        memmove(out->bytes + digits, out->bytes + digits + count, out->length - digits - count);
        text_truncate(out, out->length - count);
    }
}

bool chart_draw(struct call *call, const struct chart *chart, enum chart_format format,
                struct text *out)
{
    if (!budget_charge(call->budget, CHART_UNITS)) {
        return false;
    }
    if (pthread_once(&font_once, load_font) != 0 || !font) {
        return problem_set(call->problem, STATUS_INTERNAL_ERROR, "The font could not be read.");
    }
    size_t start = out->length;
    cairo_surface_t *surface =
        format == CHART_PNG
            ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, CANVAS_WIDTH, CANVAS_HEIGHT)
            : cairo_svg_surface_create_for_stream(append, out, CANVAS_WIDTH, CANVAS_HEIGHT);
    cairo_status_t status = paint(surface, call->arena, chart);
    if (status == CAIRO_STATUS_SUCCESS && format == CHART_PNG) {
        status = write_png(surface, out);
    }
    cairo_surface_finish(surface);
    status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status;
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        return problem_set(call->problem, STATUS_INTERNAL_ERROR,
                           "The chart could not be drawn: %s.", cairo_status_to_string(status));
    }
    if (format == CHART_SVG) {
        drop_serial_number(out, start);
    }
    return !out->failed && !call->arena->failed;
}
