#include "reckoner/base/steps.h"

#include "reckoner/base/text.h"

PRINTF_LIKE(3, 0)
static void record(struct steps *steps, struct step step, const char *format, va_list arguments)
{
    if (!steps) {
        return;
    }
    struct text text = text_make(steps->arena);
    text_add_vformat(&text, format, arguments);
    step.text = text_string(&text);
    struct step *items = arena_extend(steps->arena, steps->items, steps->count, sizeof *items);
    if (items) {
        items[steps->count++] = step;
        steps->items = items;
    }
}

void steps_add(struct steps *steps, const char *code, double value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    record(steps, (struct step){.code = code, .value = value}, format, arguments);
    va_end(arguments);
}

void steps_add_factor(struct steps *steps, const char *code, double factor, double value,
                      const char *format, ...)
{
    struct step step = {.code = code, .has_factor = true, .factor = factor, .value = value};
    va_list arguments;
    va_start(arguments, format);
    record(steps, step, format, arguments);
    va_end(arguments);
}
