/* Cutting text up, and looking it up. */
#include "reader.h"

#include <math.h>

#include "reckoner/base/number.h"
#include "reckoner/base/text.h"

/* With ASCII's own: no-break, zero-width and ideographic spaces, and the byte order mark. */
static const char *const spaces[] = {" ", "\t", "\f", "\v", "\u00a0", "\u200b", "\u3000", "\ufeff"};

void reader_fail(struct reader *reader, enum paste_fault fault, const char *format, ...)
{
    if (reader->failed) {
        return;
    }
    struct text detail = text_make(reader->arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&detail, format, arguments);
    va_end(arguments);
    reader->paste->error = (struct paste_error){fault, reader->line, text_string(&detail)};
    reader->failed = true;
}

/* Returns the length of the space that `length` bytes of text start with, or end with. */
static size_t space_at(const char *text, size_t length, bool at_end)
{
    for (size_t index = 0; index < COUNT_OF(spaces); index++) {
        size_t size = strlen(spaces[index]);
        if (size <= length &&
            memcmp(at_end ? text + length - size : text, spaces[index], size) == 0) {
            return size;
        }
    }
    return 0;
}

char *reader_trim(char *text)
{
    size_t length = strlen(text);
    for (size_t size = 1; size > 0; length -= size) {
        size = space_at(text, length, false);
        text += size;
    }
    for (size_t size = 1; size > 0; length -= size) {
        size = space_at(text, length, true);
    }
    text[length] = '\0';
    return text;
}

char *reader_next_part(char **rest, char separator)
{
    char *part = *rest;
    char *end = strchr(part, separator);
    *rest = end ? end + 1 : NULL;
    if (end) {
        *end = '\0';
    }
    return reader_trim(part);
}

bool reader_spells(const char *text, const char *folded)
{
    struct folded own;
    return fold_name(text, strlen(text), &own) && strcmp(own.bytes, folded) == 0;
}

const void *reader_find(struct reader *reader, const struct name_index *index, const char *noun,
                        char *name)
{
    if (reader->failed) {
        return NULL;
    }
    char *others = name;
    name = reader_next_part(&others, '/');
    const char *const *record = name_index_find(index, name, strlen(name));
    if (!record) {
        reader_fail(reader, PASTE_UNKNOWN_NAME, "Unknown %s %s in gen %s.", noun,
                    text_quoted(reader->arena, name),
                    choice_name(&generation_choices, reader->dex->generation));
        reader->paste->error.suggestions = name_index_suggest(index, name, strlen(name));
    } else if (others) {
        notes_add(reader->notes, reader->arena, "assumed",
                  "Where a line offers a choice, the first is taken: %s.", *record);
    }
    return record;
}

int reader_number(struct reader *reader, const char *text, const char *noun, int least, int most)
{
    double number = 0;
    if (!number_parse(text, &number) || number != floor(number)) {
        reader_fail(reader, PASTE_SYNTAX, "%s must be a whole number, not %s.", noun,
                    text_quoted(reader->arena, text));
        return least;
    }
    if (number < least || number > most) {
        reader_fail(reader, PASTE_OUT_OF_RANGE, "%s must be from %d to %d, not %.15g.", noun, least,
                    most, number);
        return least;
    }
    return (int)number;
}
