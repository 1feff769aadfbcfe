/* How names are compared as they are written, and which characters they may not have. */
#include <utf8proc.h>

#include "checking.h"

enum {
    SPELLING_CAPACITY = 4 * FOLDED_CAPACITY,
    ARABIC_LETTER_MARK = 0x061C,
    LEFT_TO_RIGHT_MARK = 0x200E,
    RIGHT_TO_LEFT_MARK = 0x200F,
    LINE_SEPARATOR = 0x2028, /* then that of paragraphs, the embeddings and the overrides */
    RIGHT_TO_LEFT_OVERRIDE = 0x202E,
    FIRST_ISOLATE = 0x2066,
    LAST_ISOLATE = 0x2069,
};

struct spelling {
    utf8proc_ssize_t count; /* negative if the name is too long, or not UTF-8 */
    utf8proc_int32_t characters[SPELLING_CAPACITY];
};

static void spell(const char *name, struct spelling *spelling)
{
    utf8proc_ssize_t count = utf8proc_decompose(
        (const utf8proc_uint8_t *)name, 0, spelling->characters, SPELLING_CAPACITY,
        UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_LUMP);
    spelling->count = count > SPELLING_CAPACITY ? -1 : count;
}

bool names_fold_alike(const char *one, const char *other)
{
    struct folded first;
    struct folded second;
    return fold_name(one, strlen(one), &first) && fold_name(other, strlen(other), &second) &&
           strcmp(first.bytes, second.bytes) == 0;
}

bool names_are_spelt_alike(const char *one, const char *other)
{
    struct spelling first;
    struct spelling second;
    spell(one, &first);
    spell(other, &second);
    return first.count >= 0 && first.count == second.count &&
           memcmp(first.characters, second.characters,
                  (size_t)first.count * sizeof *first.characters) == 0;
}

bool name_has_signs(const char *name)
{
    struct spelling spelling;
    spell(name, &spelling);
    for (utf8proc_ssize_t index = 0; index < spelling.count; index++) {
        char major_category = *utf8proc_category_string(spelling.characters[index]);
        if (strchr("PS", major_category) && spelling.characters[index] != '-') {
            return true;
        }
    }
    return false;
}

static bool is_control(utf8proc_int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || code == ARABIC_LETTER_MARK ||
           code == LEFT_TO_RIGHT_MARK || code == RIGHT_TO_LEFT_MARK ||
           (code >= LINE_SEPARATOR && code <= RIGHT_TO_LEFT_OVERRIDE) ||
           (code >= FIRST_ISOLATE && code <= LAST_ISOLATE);
}

struct control control_find(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &code);
        if (length < 0) {
            return (struct control){text, 1, (unsigned char)*text};
        }
        if (is_control(code)) {
            return (struct control){text, (size_t)length, (unsigned)code};
        }
        text += length;
    }
    return (struct control){0};
}
