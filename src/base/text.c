#include "reckoner/base/text.h"

#include <math.h>
#include <stdio.h>

#include "reckoner/base/number.h"

enum {
    FIRST_CAPACITY = 127,
    LONGEST_QUOTE = 60,
    USUAL_FORMATTED_LENGTH = 256, /* what is longer is formatted twice */
};

struct text text_make(struct arena *arena)
{
    return (struct text){.arena = arena, .limit = SIZE_MAX / 2};
}

void text_set_limit(struct text *text, size_t limit)
{
    text->limit = limit;
    text->end = text->length;
}

/* With no room left, every later append comes back to text_reserve and is refused. */
static bool fail(struct text *text)
{
    text->failed = true;
    text->end = text->length;
    return false;
}

bool text_reserve(struct text *text, size_t extra)
{
    if (text->failed || text->length > text->limit || extra > text->limit - text->length) {
        return fail(text);
    }
    size_t needed = text->length + extra;
    if (!text->bytes || needed > text->capacity) {
        size_t doubled = MAX(2 * text->capacity + 1, (size_t)FIRST_CAPACITY);
        size_t capacity = CLAMP(doubled, needed, text->limit);
        char *bytes = arena_grow(text->arena, text->bytes, text->capacity + 1, capacity + 1);
        if (!bytes) {
            return fail(text);
        }
        text->bytes = bytes;
        text->capacity = capacity;
    }
    text->end = MIN(text->capacity, text->limit);
    return true;
}

/* Replies are mostly numbers, so these are written in place wherever there is room. */
static bool has_room_for_number(const struct text *text)
{
    return text->end - text->length > NUMBER_CAPACITY;
}

OUT_OF_LINE static void add_integer_by_copy(struct text *text, int64_t value)
{
    char digits[NUMBER_CAPACITY];
    text_add_bytes(text, digits, number_format_integer(digits, value));
}

void text_add_integer(struct text *text, int64_t value)
{
    if (has_room_for_number(text)) {
        text->length += number_format_integer(text->bytes + text->length, value);
    } else {
        add_integer_by_copy(text, value);
    }
}

void text_add_grouped(struct text *text, int64_t value)
{
    char digits[NUMBER_CAPACITY];
    size_t length = number_format_integer(digits, value);
    for (size_t index = 0; index < length; index++) {
        if (index > 0 && digits[index - 1] != '-' && (length - index) % 3 == 0) {
            text_add_char(text, ',');
        }
        text_add_char(text, digits[index]);
    }
}

void text_add_real(struct text *text, double value)
{
    char digits[NUMBER_CAPACITY];
    if (has_room_for_number(text)) {
        text->length += number_format_real(text->bytes + text->length, value);
    } else {
        text_add_bytes(text, digits, number_format_real(digits, value));
    }
}

void text_add_rounded(struct text *text, double value, int decimals)
{
    double unit = pow(10, decimals);
    /* A half that sums left a hair short rounds up, as the reply's own figure would. */
    double scaled = round(value * unit + copysign(1e-9, value));
    text_add_real(text, isfinite(scaled) ? scaled / unit : value);
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

void text_add_quoted(struct text *text, const char *typed, size_t length)
{
    size_t kept = MIN(length, (size_t)LONGEST_QUOTE);
    while (kept > 0 && kept < length && is_continuation(typed[kept])) {
        kept--;
    }
    text_add_char(text, '"');
    for (size_t index = 0; index < kept; index++) {
        bool is_control = (unsigned char)typed[index] < ' ' || typed[index] == '\x7f';
        text_add_char(text, (char)(is_control ? ' ' : typed[index]));
    }
    text_add(text, kept < length ? "...\"" : "\"");
}

void text_add_vformat(struct text *text, const char *format, va_list arguments)
{
    char usual[USUAL_FORMATTED_LENGTH];
    va_list first;
    va_copy(first, arguments);
    int length = vsnprintf(usual, sizeof usual, format, first);
    va_end(first);
    if (length >= 0 && (size_t)length < sizeof usual) {
        text_add_bytes(text, usual, (size_t)length);
    } else if (length >= 0 && text_reserve(text, (size_t)length)) {
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
        text->length += (size_t)length;
    }
}

void text_add_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(text, format, arguments);
    va_end(arguments);
}

void text_truncate(struct text *text, size_t length)
{
    text->length = MIN(length, text->length);
    text->failed = false;
}

const char *text_string(struct text *text)
{
    if (text->failed || !text->bytes) {
        return "";
    }
    text->bytes[text->length] = '\0';
    return text->bytes;
}

const char *text_format(struct arena *arena, const char *format, ...)
{
    struct text text = text_make(arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    return text_string(&text);
}

const char *text_rounded(struct arena *arena, double value, int decimals)
{
    struct text text = text_make(arena);
    text_add_rounded(&text, value, decimals);
    return text_string(&text);
}

const char *text_quoted(struct arena *arena, const char *typed)
{
    struct text text = text_make(arena);
    text_add_quoted(&text, typed, strlen(typed));
    return text_string(&text);
}

size_t text_count_characters(const char *bytes, size_t length)
{
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        count += !is_continuation(bytes[index]);
    }
    return count;
}

size_t text_byte_order_mark(const char *bytes, size_t length)
{
    static const char mark[3] = "\xEF\xBB\xBF";
    return length >= sizeof mark && memcmp(bytes, mark, sizeof mark) == 0 ? sizeof mark : 0;
}
