/* Remarks on a result that would otherwise mislead. */
#pragma once

#include "reckoner/base/arena.h"
#include "reckoner/base/macros.h"

struct note {
    const char *code;
    const char *text;
};

/* A zeroed list is empty. */
struct notes {
    struct note *items;
    size_t count;
};

/* Adds a note, unless the same one is there; `code` must outlive the list. */
void notes_add(struct notes *notes, struct arena *arena, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
