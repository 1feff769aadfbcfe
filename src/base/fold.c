#include "reckoner/base/fold.h"

#include <string.h>
#include <utf8proc.h>

enum {
    FEMALE_SIGN = 0x2640,
    MALE_SIGN = 0x2642,
    LONGEST_CHARACTER = 4,
};

/* By ASCII code, each letter and digit as it is folded; a space for what is dropped. */
static const char folded_ascii[] = "                                "
                                   "                0123456789      "
                                   " abcdefghijklmnopqrstuvwxyz     "
                                   " abcdefghijklmnopqrstuvwxyz     ";

/* Most names are ASCII and need no library. Returns false at the first byte that is not. */
static bool fold_ascii(const char *name, size_t length, struct folded *folded)
{
    size_t kept = 0;
    for (size_t index = 0; index < length; index++) {
        unsigned char byte = (unsigned char)name[index];
        if (byte >= 0x80) {
            return false;
        }
        if (folded_ascii[byte] != ' ') {
            folded->bytes[kept++] = folded_ascii[byte];
        }
    }
    folded->length = kept;
    return true;
}

/* Modifier letters are left out, as one of them is an apostrophe. */
static bool is_letter_or_digit(utf8proc_int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LU ||
           category == UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_ND;
}

static bool fold_unicode(const char *name, size_t length, struct folded *folded)
{
    utf8proc_int32_t characters[FOLDED_CAPACITY];
    utf8proc_ssize_t count = utf8proc_decompose(
        (const utf8proc_uint8_t *)name, (utf8proc_ssize_t)length, characters, FOLDED_CAPACITY,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
            UTF8PROC_IGNORE);
    if (count < 0 || count > FOLDED_CAPACITY) {
        return false;
    }
    for (utf8proc_ssize_t index = 0; index < count; index++) {
        utf8proc_int32_t character = characters[index];
        if (character == FEMALE_SIGN || character == MALE_SIGN) {
            character = character == FEMALE_SIGN ? 'f' : 'm';
        }
        if (folded->length + LONGEST_CHARACTER >= FOLDED_CAPACITY) {
            return false;
        }
        if (is_letter_or_digit(character)) {
            utf8proc_uint8_t *end = (utf8proc_uint8_t *)folded->bytes + folded->length;
            folded->length += (size_t)utf8proc_encode_char(character, end);
        }
    }
    return true;
}

bool fold_name(const char *name, size_t length, struct folded *folded)
{
    folded->length = 0;
    bool is_name = length < FOLDED_CAPACITY &&
                   (fold_ascii(name, length, folded) || fold_unicode(name, length, folded));
    if (!is_name) {
        folded->length = 0;
    } else if (folded->length == 0) {
        memcpy(folded->bytes, name, length);
        folded->length = length;
    }
    folded->bytes[folded->length] = '\0';
    return is_name;
}
