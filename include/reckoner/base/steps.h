/* The working of a calculation, recorded as it runs. A NULL list records nothing. */
#pragma once

#include "reckoner/base/arena.h"
#include "reckoner/base/macros.h"

struct step {
    const char *code;
    const char *text;
    bool has_factor;
    double factor;
    double value; /* the running value after this step */
};

/* Set `arena` and leave the rest zero to start a list. */
struct steps {
    struct arena *arena;
    struct step *items;
    size_t count;
};

/* Records a term, or any step that is not a multiplication. */
void steps_add(struct steps *steps, const char *code, double value, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Records a multiplication by `factor` that gave `value`. */
void steps_add_factor(struct steps *steps, const char *code, double factor, double value,
                      const char *format, ...) PRINTF_LIKE(5, 6);
