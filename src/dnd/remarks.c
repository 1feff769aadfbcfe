#include "reckoner/dnd/remarks.h"

#include "reckoner/base/text.h"

void dnd_assume(struct dnd_remarks *remarks, struct arena *arena, const char *format, ...)
{
    if (!remarks) {
        return;
    }
    struct text text = text_make(arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);

    const char *sentence = text_string(&text);
    for (size_t index = 0; index < remarks->assumption_count; index++) {
        if (strcmp(remarks->assumptions[index], sentence) == 0) {
            return;
        }
    }
    const char **assumptions =
        arena_extend(arena, remarks->assumptions, remarks->assumption_count, sizeof *assumptions);
    if (assumptions) {
        assumptions[remarks->assumption_count++] = sentence;
        remarks->assumptions = assumptions;
    }
}
