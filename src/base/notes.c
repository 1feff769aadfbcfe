#include "reckoner/base/notes.h"

#include "reckoner/base/text.h"

void notes_add(struct notes *notes, struct arena *arena, const char *code, const char *format, ...)
{
    if (!notes) {
        return;
    }
    struct text text = text_make(arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);

    struct note note = {code, text_string(&text)};
    for (size_t index = 0; index < notes->count; index++) {
        const struct note *earlier = &notes->items[index];
        if (strcmp(earlier->code, code) == 0 && strcmp(earlier->text, note.text) == 0) {
            return;
        }
    }
    struct note *items = arena_extend(arena, notes->items, notes->count, sizeof *items);
    if (items) {
        items[notes->count++] = note;
        notes->items = items;
    }
}
