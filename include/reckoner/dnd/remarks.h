/* What a translation into a routine says beside it, or in place of it. */
#pragma once

#include "reckoner/base/notes.h"

/* Why something is refused; `key` is NULL if it is not. */
struct dnd_objection {
    const char *key; /* a path below what was checked, such as "smite/perTurn" */
    const char *message;
};

/* What a translation took for granted, and what it left out. A zeroed one is empty. */
struct dnd_remarks {
    const char **assumptions;
    size_t assumption_count;
    struct notes notes;
};

/* Adds a sentence to the assumptions, unless it is there or `remarks` is NULL. */
void dnd_assume(struct dnd_remarks *remarks, struct arena *arena, const char *format, ...)
    PRINTF_LIKE(3, 4);
