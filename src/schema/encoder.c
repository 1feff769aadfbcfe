/* JSON's syntax: one value at a time. */
#include "reckoner/schema/encoder.h"

#include <math.h>
#include <utf8proc.h>

static void separate(struct encoder *encoder)
{
    if (encoder->needs_comma) {
        text_add_char(encoder->out, ',');
    }
    encoder->needs_comma = true;
}

static inline void encode_raw(struct encoder *encoder, const char *json, size_t length)
{
    separate(encoder);
    text_add_bytes(encoder->out, json, length);
}

void encode_open(struct encoder *encoder, char bracket)
{
    encode_raw(encoder, &bracket, 1);
    encoder->needs_comma = false;
}

void encode_close(struct encoder *encoder, char bracket)
{
    text_add_char(encoder->out, bracket);
    encoder->needs_comma = true;
}

void encode_key(struct encoder *encoder, const char *key)
{
    encode_string(encoder, key);
    text_add_char(encoder->out, ':');
    encoder->needs_comma = false;
}

void encode_null(struct encoder *encoder)
{
    encode_raw(encoder, "null", strlen("null"));
}

void encode_bool(struct encoder *encoder, bool value)
{
    const char *word = value ? "true" : "false";
    encode_raw(encoder, word, strlen(word));
}

void encode_integer(struct encoder *encoder, int64_t value)
{
    separate(encoder);
    text_add_integer(encoder->out, value);
}

void encode_real(struct encoder *encoder, double value)
{
    if (!isfinite(value)) {
        encoder->faulty = true;
        encode_null(encoder);
        return;
    }
    separate(encoder);
    text_add_real(encoder->out, value);
}

static bool is_plain(unsigned char byte)
{
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

/* Tells whether eight bytes are all plain: each sum sets the top bit of a byte that is not. */
static bool are_plain(const unsigned char *bytes)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    uint64_t out_of_range = (word - each * ' ') | (word + each);
    uint64_t escaped = ((word ^ each * '"') - each) | ((word ^ each * '\\') - each);
    return !((out_of_range | escaped) & each * 0x80);
}

/* Returns how many of `length` bytes are plain, from the start. The byte after them all is not. */
static size_t count_plain(const unsigned char *bytes, size_t length)
{
    size_t count = 0;
    for (; length - count >= 8 && are_plain(bytes + count); count += 8) {
        if (length - count <= 16 && are_plain(bytes + length - 8)) {
            return length;
        }
    }
    while (is_plain(bytes[count])) {
        count++;
    }
    return count;
}

/* Writes the character at `bytes`, which is not plain, and returns its length. */
OUT_OF_LINE static size_t add_special(struct text *out, const unsigned char *bytes)
{
    if (*bytes == '"' || *bytes == '\\' || *bytes == '\n') {
        text_add_char(out, '\\');
        text_add_char(out, (char)(*bytes == '\n' ? 'n' : *bytes));
        return 1;
    }
    if (*bytes < 0x80) {
        text_add_format(out, "\\u%04x", *bytes);
        return 1;
    }
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t room = (utf8proc_ssize_t)strnlen((const char *)bytes, 4);
    utf8proc_ssize_t length = utf8proc_iterate(bytes, room, &character);
    if (length < 0) {
        text_add(out, "\xEF\xBF\xBD");
        return 1;
    }
    text_add_bytes(out, (const char *)bytes, (size_t)length);
    return (size_t)length;
}

void encode_string(struct encoder *encoder, const char *string)
{
    separate(encoder);
    text_add_char(encoder->out, '"');
    const unsigned char *rest = (const unsigned char *)string;
    const unsigned char *end = rest + strlen(string);
    while (*rest) {
        size_t length = count_plain(rest, (size_t)(end - rest));
        text_add_bytes(encoder->out, (const char *)rest, length);
        rest += length;
        if (*rest) {
            rest += add_special(encoder->out, rest);
        }
    }
    text_add_char(encoder->out, '"');
}

void encode_json(struct encoder *encoder, json_t *value)
{
    if (json_is_object(value)) {
        encode_open(encoder, '{');
        for (void *pair = json_object_iter(value); pair;
             pair = json_object_iter_next(value, pair)) {
            encode_key(encoder, json_object_iter_key(pair));
            encode_json(encoder, json_object_iter_value(pair));
        }
        encode_close(encoder, '}');
    } else if (json_is_array(value)) {
        encode_open(encoder, '[');
        for (size_t index = 0; index < json_array_size(value); index++) {
            encode_json(encoder, json_array_get(value, index));
        }
        encode_close(encoder, ']');
    } else if (json_is_string(value)) {
        encode_string(encoder, json_string_value(value));
    } else if (json_is_integer(value)) {
        encode_integer(encoder, json_integer_value(value));
    } else if (json_is_real(value)) {
        encode_real(encoder, json_real_value(value));
    } else if (json_is_boolean(value)) {
        encode_bool(encoder, json_is_true(value));
    } else {
        encode_null(encoder);
    }
}
