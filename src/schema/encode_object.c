/* Writes a struct by its field table. */
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/member.h"

static bool is_default(const struct field *field, const char *base);

static bool has_only_defaults(const struct schema *schema, const char *object)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        if (!is_default(&schema->fields[index], object)) {
            return false;
        }
    }
    return true;
}

/* Tells whether a request without this key would mean the same. */
static bool is_default(const struct field *field, const char *base)
{
    if (!field_is_present(field, base) ||
        (!field->required && !field->given && field_is_empty(field, base))) {
        return true;
    }
    if (field->required || field->given || field->no_default) {
        return false;
    }
    switch (field->kind) {
    case FIELD_BOOL:
        return *(const bool *)(base + field->offset) == (field->fallback != 0);
    case FIELD_INT:
    case FIELD_CHOICE:
        return (double)field_integer(field, base) == field->fallback;
    case FIELD_REAL:
        return *(const double *)(base + field->offset) == field->fallback;
    case FIELD_TEXT:
    case FIELD_NAME:
        return field->fallback_text && strcmp(field_string(field, base), field->fallback_text) == 0;
    case FIELD_OBJECT:
    case FIELD_INLINE:
        return !field->by_pointer && has_only_defaults(field->schema, base + field->offset);
    default:
        return false;
    }
}

/* A table's keys need no escaping. */
static IN_LINE void write_key(struct encoder *encoder, const struct field *field)
{
    size_t comma = encoder->needs_comma;
    size_t length = field->key_length;
    encoder->needs_comma = false;
    char *room = text_extend(encoder->out, comma + length + strlen("\"\":"));
    if (!room) {
        return;
    }
    room[0] = ',';
    room += comma;
    room[0] = '"';
    room[length + 1] = '"';
    room[length + 2] = ':';
    memcpy(room + 1, field->key, length);
}

static bool is_left_out_of_entry(const struct field *field, const char *base)
{
    bool is_usual =
        (field->kind == FIELD_INT && (double)field_integer(field, base) == field->fallback) ||
        (field->kind == FIELD_REAL && *(const double *)(base + field->offset) == field->fallback);
    return field->derived || (field->sparse && (is_usual || field_is_empty(field, base) ||
                                                !field_is_present(field, base)));
}

/* Tells whether a list is left out for its length, and notes its key if so. */
OUT_OF_LINE static bool omit(struct omissions *omissions, const struct field *field,
                             const char *base)
{
    if (!omissions || !field_is_present(field, base) ||
        field_count(field, base) < field->long_from) {
        return false;
    }
    for (size_t index = 0; index < omissions->count; index++) {
        if (strcmp(omissions->keys[index], field->key) == 0) {
            return true;
        }
    }
    if (omissions->count == OMISSIONS_MAX) {
        return false;
    }
    omissions->keys[omissions->count++] = field->key;
    return true;
}

static void write_rows(struct encoder *encoder, const struct schema *schema, const char *object)
{
    const struct field *end = schema->fields + schema->field_count;
    for (const struct field *field = schema->fields; field < end; field++) {
        if (encoder->is_entry && is_left_out_of_entry(field, object)) {
            continue;
        }
        if (field->long_from && omit(encoder->omissions, field, object)) {
            continue;
        }
        if (field->kind == FIELD_INLINE) {
            write_rows(encoder, field->schema, field_contents(field, object));
        } else if (encoder->terse ? !is_default(field, object) : field_is_present(field, object)) {
            write_key(encoder, field);
            encode_value(encoder, field, object);
        } else if (field->nullable && !encoder->terse) {
            write_key(encoder, field);
            encode_null(encoder);
        }
    }
}

void encode_object(struct encoder *encoder, const struct schema *schema, const void *object)
{
    encode_open(encoder, '{');
    write_rows(encoder, schema, object);
    encode_close(encoder, '}');
}

static void write_nothing(struct encoder *encoder, const struct field *field)
{
    encoder->faulty |= !field->nullable;
    encode_null(encoder);
}

OUT_OF_LINE static void write_string(struct encoder *encoder, const struct field *field,
                                     const char *base)
{
    const char *string = field_string(field, base);
    if (string) {
        encode_string(encoder, string);
    } else {
        write_nothing(encoder, field);
    }
}

OUT_OF_LINE static void write_nested(struct encoder *encoder, const struct field *field,
                                     const char *base)
{
    const char *object = field_contents(field, base);
    if (!object) {
        write_nothing(encoder, field);
        return;
    }
    bool was_terse = encoder->terse;
    encoder->terse |= field->terse;
    encode_object(encoder, field->schema, object);
    encoder->terse = was_terse;
}

OUT_OF_LINE static void write_choice_set(struct encoder *encoder, const struct field *field,
                                         const char *base)
{
    uint64_t left = (uint64_t)field_integer(field, base);
    encode_open(encoder, '[');
    for (size_t index = 0; left && index < field->choices->count; index++) {
        const struct choice *choice = &field->choices->items[index];
        uint64_t bit = UINT64_C(1) << choice->value;
        if (left & bit) {
            encode_string(encoder, choice->name);
            left &= ~bit;
        }
    }
    encode_close(encoder, ']');
}

OUT_OF_LINE static void write_list(struct encoder *encoder, const struct field *field,
                                   const char *base)
{
    const char *items = field_contents(field, base);
    size_t count = field_count(field, base);
    encode_open(encoder, '[');
    for (size_t index = 0; index < count && !encoder->out->failed; index++) {
        encode_value(encoder, field->item, items + index * field->size);
    }
    encode_close(encoder, ']');
}

void encode_value(struct encoder *encoder, const struct field *field, const void *base)
{
    const char *member = (const char *)base + field->offset;
    switch (field->kind) {
    case FIELD_BOOL:
        encode_bool(encoder, *(const bool *)member);
        break;
    case FIELD_INT:
        encode_integer(encoder, field_integer(field, base));
        break;
    case FIELD_REAL:
        encode_real(encoder, *(const double *)member);
        break;
    case FIELD_TEXT:
    case FIELD_CHOICE:
    case FIELD_NAME:
        write_string(encoder, field, base);
        break;
    case FIELD_CHOICE_SET:
        write_choice_set(encoder, field, base);
        break;
    case FIELD_OBJECT:
    case FIELD_INLINE:
        write_nested(encoder, field, base);
        break;
    case FIELD_LIST:
        write_list(encoder, field, base);
        break;
    case FIELD_CUSTOM:
        field->custom->encode(encoder, field, member);
        break;
    }
}
