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

/* Adds a note, unless the same one is there or `notes` is NULL; `code` must outlive the list. */
void notes_add(struct notes *notes, struct arena *arena, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds each note of another list, which may be NULL. */
static inline void notes_add_all(struct notes *notes, struct arena *arena, const struct notes *more)
{
    for (size_t index = 0; more && index < more->count; index++) {
        notes_add(notes, arena, more->items[index].code, "%s", more->items[index].text);
    }
}
