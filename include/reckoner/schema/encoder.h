/* Writes JSON straight to text, by field tables or value by value. Commas are seen to. */
#pragma once

#include "reckoner/base/text.h"
#include "reckoner/schema/field.h"

enum {
    OMISSIONS_MAX = 8
};

/* The keys of the long lists that an abridged reply left out, each once. */
struct omissions {
    const char *keys[OMISSIONS_MAX];
    size_t count;
};

/* Set `out` and `root` and leave the rest zero to start. */
struct encoder {
    struct text *out;
    const void *root;            /* the whole reply, for custom values that depend on it */
    struct omissions *omissions; /* if set, the reply is abridged */
    bool needs_comma;
    bool terse;
    bool is_entry; /* it writes a record as an operator's file has it, and not as a reply */
    bool faulty;   /* it was given NaN, infinity or no value for a key that is always there */
};

/* Writes `object` by its table. */
void encode_object(struct encoder *encoder, const struct schema *schema, const void *object);

/* Writes the value of `field`, usually an ITEM_ row, from `base` at the field's offset. */
void encode_value(struct encoder *encoder, const struct field *field, const void *base);

/* Open and close an object ('{', '}') or a list ('[', ']'). */
void encode_open(struct encoder *encoder, char bracket);
void encode_close(struct encoder *encoder, char bracket);

/* Writes an object's key, which may be any text. */
void encode_key(struct encoder *encoder, const char *key);

/* Each writes one value. Bytes that are not UTF-8 become U+FFFD. */
void encode_null(struct encoder *encoder);
void encode_bool(struct encoder *encoder, bool value);
void encode_integer(struct encoder *encoder, int64_t value);
void encode_real(struct encoder *encoder, double value);
void encode_string(struct encoder *encoder, const char *string);

/* Writes a parsed tree. */
void encode_json(struct encoder *encoder, json_t *value);
