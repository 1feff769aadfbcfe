/* Writes a struct by its field table. */
#include "member.h"
#include "reckoner/schema/encoder.h"

static int64_t integer_of(const struct field *field, const char *base)
{
    return load_integer(base + field->offset, field->size, field->is_signed);
}

static size_t count_of(const struct field *list, const char *base)
{
    if (!list->count_size) {
        return (size_t)list->max;
    }
    return (size_t)load_integer(base + list->count_offset, list->count_size, false);
}

/* Returns a field's object or its first item. */
static const char *contents_of(const struct field *field, const char *base)
{
    return field->by_pointer ? load_pointer(base + field->offset) : base + field->offset;
}

/* Returns the string of a text, a name or a choice, or NULL if it has none. */
static const char *string_of(const struct field *field, const char *base)
{
    if (field->kind == FIELD_CHOICE) {
        return choice_name(field->choices, (int)integer_of(field, base));
    }
    const char *pointer = load_pointer(base + field->offset);
    return pointer && field->kind == FIELD_NAME ? load_pointer(pointer) : pointer;
}

static bool is_empty(const struct field *field, const char *base)
{
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_CHOICE:
        return !string_of(field, base);
    case FIELD_CHOICE_SET:
        return integer_of(field, base) == 0;
    case FIELD_OBJECT:
        return !contents_of(field, base);
    case FIELD_LIST:
        return count_of(field, base) == 0;
    default:
        return false;
    }
}

static bool is_present(const struct field *field, const char *base)
{
    if (field->given && !*(const bool *)(base + field->given - 1)) {
        return false;
    }
    if (field->shown && !field->shown(base)) {
        return false;
    }
    return !(field->optional || field->nullable) || !is_empty(field, base);
}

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
    if (!is_present(field, base) || (!field->required && !field->given && is_empty(field, base))) {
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
        return (double)integer_of(field, base) == field->fallback;
    case FIELD_REAL:
        return *(const double *)(base + field->offset) == field->fallback;
    case FIELD_TEXT:
    case FIELD_NAME:
        return field->fallback_text && strcmp(string_of(field, base), field->fallback_text) == 0;
    case FIELD_OBJECT:
    case FIELD_INLINE:
        return !field->by_pointer && has_only_defaults(field->schema, base + field->offset);
    default:
        return false;
    }
}

/* A table's keys need no escaping. */
static void write_key(struct encoder *encoder, const struct field *field)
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

static void write_rows(struct encoder *encoder, const struct schema *schema, const char *object)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            write_rows(encoder, field->schema, contents_of(field, object));
        } else if (encoder->terse ? !is_default(field, object) : is_present(field, object)) {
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

static void write_string(struct encoder *encoder, const struct field *field, const char *base)
{
    const char *string = string_of(field, base);
    if (string) {
        encode_string(encoder, string);
    } else {
        write_nothing(encoder, field);
    }
}

static void write_nested(struct encoder *encoder, const struct field *field, const char *base)
{
    const char *object = contents_of(field, base);
    if (!object) {
        write_nothing(encoder, field);
        return;
    }
    bool was_terse = encoder->terse;
    encoder->terse |= field->terse;
    encode_object(encoder, field->schema, object);
    encoder->terse = was_terse;
}

static void write_choice_set(struct encoder *encoder, const struct field *field, const char *base)
{
    uint64_t left = (uint64_t)integer_of(field, base);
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

static void write_list(struct encoder *encoder, const struct field *field, const char *base)
{
    const char *items = contents_of(field, base);
    size_t count = count_of(field, base);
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
        encode_integer(encoder, integer_of(field, base));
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
