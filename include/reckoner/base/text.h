/* A string that grows in an arena. Once it fails it takes no more, so callers check it once. */
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include "reckoner/base/arena.h"
#include "reckoner/base/macros.h"

struct text {
    struct arena *arena;
    char *bytes; /* has room for a NUL after `capacity` bytes */
    size_t length;
    size_t capacity;
    size_t end; /* how far it may grow with no further check */
    size_t limit;
    bool failed; /* it met `limit`, or the arena failed */
};

/* Returns an empty text that only its arena limits. */
struct text text_make(struct arena *arena);

/* Has the text fail if it is to grow past `limit` bytes. */
void text_set_limit(struct text *text, size_t limit);

/* Makes room for `extra` more bytes, or returns false and leaves the text failed. */
bool text_reserve(struct text *text, size_t extra);

/* Appends `length` bytes for the caller to fill, and returns them, or NULL if the text failed. */
static inline char *text_extend(struct text *text, size_t length)
{
    if (length >= text->end - text->length && !text_reserve(text, length)) {
        return NULL;
    }
    text->length += length;
    return text->bytes + text->length - length;
}

/* Appends `length` bytes. */
static inline void text_add_bytes(struct text *text, const char *bytes, size_t length)
{
    char *room = text_extend(text, length);
    if (room) {
        memcpy(room, bytes, length);
    }
}

/* Appends a string. */
static inline void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

/* Appends one byte. */
static inline void text_add_char(struct text *text, char byte)
{
    if (text->length < text->end || text_reserve(text, 1)) {
        text->bytes[text->length++] = byte;
    }
}

/* Appends an integer in decimal. */
void text_add_integer(struct text *text, int64_t value);

/* Appends an integer with commas between its thousands. */
void text_add_grouped(struct text *text, int64_t value);

/* Appends a finite real with 12 significant digits at most. */
void text_add_real(struct text *text, double value);

/* Appends a finite real rounded to `decimals` places, with no trailing zeros. */
void text_add_rounded(struct text *text, double value, int decimals);

/* Appends what a user typed, in double quotes, cut short if long, with control bytes as spaces. */
void text_add_quoted(struct text *text, const char *typed, size_t length);

/* Appends as printf would; slower than the functions above. */
void text_add_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_vformat(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Cuts the text back to `length` bytes and clears its own failure. */
void text_truncate(struct text *text, size_t length);

/* Returns the text as a string, which is empty if the text failed. */
const char *text_string(struct text *text);

/* Returns a formatted string, which is empty if the arena failed. */
const char *text_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the string that text_add_rounded makes of `value`. */
const char *text_rounded(struct arena *arena, double value, int decimals);

/* Returns the string that text_add_quoted makes of `typed`. */
const char *text_quoted(struct arena *arena, const char *typed);

/* Tells whether a string starts with another. */
static inline bool text_starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

/* Returns how many characters `length` bytes of UTF-8 hold. */
size_t text_count_characters(const char *bytes, size_t length);

/* Returns the length of the byte order mark with which `length` bytes start, or 0. */
size_t text_byte_order_mark(const char *bytes, size_t length);
