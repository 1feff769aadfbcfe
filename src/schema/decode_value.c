/* Reads one JSON value as the kind that its row states. */
#include <math.h>
#include <strings.h>

#include "decoding.h"
#include "reckoner/base/number.h"
#include "reckoner/schema/member.h"

enum {
    MOST_CHOICES_LISTED = 12
};

bool decode_as_number(const json_t *value, double *number)
{
    if (json_is_number(value)) {
        *number = json_number_value(value);
        return true;
    }
    return json_is_string(value) && number_parse(json_string_value(value), number);
}

bool decode_as_bool(const json_t *value, bool *flag)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    bool is_true = json_is_true(value) || strcasecmp(text, "true") == 0;
    if (!is_true && !json_is_false(value) && strcasecmp(text, "false") != 0) {
        return false;
    }
    *flag = is_true;
    return true;
}

static void decode_number(struct decoder *decoder, const struct field *field, const json_t *value,
                          void *member)
{
    bool is_whole = field->kind == FIELD_INT;
    double number = 0;
    if (!decode_as_number(value, &number) ||
        (is_whole && !json_is_integer(value) && number != floor(number))) {
        refuse_type(decoder, is_whole ? "a whole number" : "a number", value);
    } else if (number < field->min || number > field->max) {
        decoder_refuse(decoder, NULL, ERROR_OUT_OF_RANGE, "Must be from %.15g to %.15g, not %.15g.",
                       field->min, field->max, number);
    } else if (is_whole) {
        store_integer(member, field->size, (int64_t)number);
    } else {
        *(double *)member = number;
    }
}

/* Checks how many `units`, such as "items", a value has. */
static bool check_length(struct decoder *decoder, const struct field *field, size_t length,
                         const char *units)
{
    if ((double)length >= field->min && (double)length <= field->max) {
        return true;
    }
    if (field->min == field->max) {
        decoder_refuse(decoder, NULL, ERROR_OUT_OF_RANGE, "Must have %.0f %s, not %zu.", field->max,
                       units, length);
    } else {
        decoder_refuse(decoder, NULL, ERROR_OUT_OF_RANGE,
                       "Must have from %.0f to %.0f %s, not %zu.", field->min, field->max, units,
                       length);
    }
    return false;
}

/* A number is taken as its digits, since damage may be 5 as well as "1d8". */
static const char *read_text(struct decoder *decoder, const json_t *value)
{
    if (!json_is_number(value)) {
        return json_string_value(value);
    }
    return text_format(decoder->arena, "%.15g", json_number_value(value));
}

OUT_OF_LINE static void decode_text(struct decoder *decoder, const struct field *field,
                                    const json_t *value, void *member)
{
    const char *text = read_text(decoder, value);
    if (!text) {
        refuse_type(decoder, "text", value);
    } else if (check_length(decoder, field, text_count_characters(text, strlen(text)),
                            "characters")) {
        store_pointer(member, text);
    }
}

static void refuse_choice(struct decoder *decoder, const struct choices *choices, const char *typed,
                          bool is_of_another_edition)
{
    struct text detail = text_make(decoder->arena);
    text_add_format(&detail, "Unknown %s %s", choices->noun, text_quoted(decoder->arena, typed));
    if (is_of_another_edition) {
        text_add_format(&detail, " in %s", edition_label(decoder));
    }
    size_t listed = 0;
    size_t without_list = detail.length;
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        if (edition_has(decoder, choice->editions) && !choice_is_alias(choices, index)) {
            text_add(&detail, listed++ ? ", " : "; expected one of ");
            text_add(&detail, choice->name);
        }
    }
    if (listed > MOST_CHOICES_LISTED) {
        text_truncate(&detail, without_list);
    }
    struct error *error =
        decoder_refuse(decoder, NULL, ERROR_UNKNOWN_NAME, "%s.", text_string(&detail));
    if (!is_of_another_edition) {
        error->suggestions = choice_suggest(choices, typed, strlen(typed));
    }
}

static const struct choice *read_choice(struct decoder *decoder, const struct choices *choices,
                                        const json_t *value)
{
    char digits[NUMBER_CAPACITY + 1] = {0};
    const char *typed = json_string_value(value);
    double number = 0;
    bool is_number = decode_as_number(value, &number);
    if (is_number) {
        number_format_real(digits, number);
        typed = digits;
    } else if (json_is_boolean(value)) {
        typed = json_is_true(value) ? "true" : "false";
    } else if (!typed) {
        refuse_type(decoder, "a name", value);
        return NULL;
    }
    const struct choice *choice = choice_find(choices, typed, strlen(typed));
    /* Folding drops signs and points, but -9 and 0.9 are not 9. */
    if (choice && is_number && strcmp(choice->name, typed) != 0) {
        choice = NULL;
    }
    if (!choice || !edition_has(decoder, choice->editions)) {
        refuse_choice(decoder, choices, typed, choice != NULL);
        return NULL;
    }
    return choice;
}

OUT_OF_LINE static void decode_choice(struct decoder *decoder, const struct field *field,
                                      const json_t *value, void *member)
{
    const struct choice *choice = read_choice(decoder, field->choices, value);
    if (choice) {
        store_integer(member, field->size, choice->value);
    }
}

OUT_OF_LINE static void decode_choice_set(struct decoder *decoder, const struct field *field,
                                          const json_t *value, void *member)
{
    if (!json_is_array(value)) {
        refuse_type(decoder, "a list", value);
        return;
    }
    uint64_t bits = 0;
    for (size_t index = 0; index < json_array_size(value) && !has_errors_enough(decoder); index++) {
        struct decoder_step step;
        decoder_enter(decoder, &step, NULL, index);
        const struct choice *choice =
            read_choice(decoder, field->choices, json_array_get(value, index));
        bits |= choice ? UINT64_C(1) << choice->value : 0;
        decoder_leave(decoder);
    }
    store_integer(member, field->size, (int64_t)bits);
}

OUT_OF_LINE static void decode_name(struct decoder *decoder, const struct field *field,
                                    const json_t *value, void *member)
{
    const char *name = read_text(decoder, value);
    if (name) {
        store_pointer(member, decoder_find_name(decoder, field->names, name, strlen(name)));
    } else {
        refuse_type(decoder, "a name", value);
    }
}

/* Returns where `count` of the field's objects or items go, or NULL if the arena is full. */
static char *storage_for(struct decoder *decoder, const struct field *field, size_t count,
                         void *member)
{
    if (!field->by_pointer) {
        return member;
    }
    char *storage = arena_alloc(decoder->arena, count, field->size);
    store_pointer(member, storage);
    return storage;
}

static void decode_nested(struct decoder *decoder, const struct field *field, json_t *value,
                          void *member)
{
    char *object = storage_for(decoder, field, 1, member);
    if (object) {
        decode_object(decoder, field->schema, value, object);
    }
}

OUT_OF_LINE static void decode_list(struct decoder *decoder, const struct field *field,
                                    const json_t *value, char *base)
{
    if (!json_is_array(value)) {
        refuse_type(decoder, "a list", value);
        return;
    }
    size_t count = json_array_size(value);
    if (!check_length(decoder, field, count, "items")) {
        return;
    }
    char *items = storage_for(decoder, field, count, base + field->offset);
    if (!items) {
        return;
    }
    if (field->count_size) {
        store_integer(base + field->count_offset, field->count_size, (int64_t)count);
    }
    for (size_t index = 0; index < count && !has_errors_enough(decoder); index++) {
        struct decoder_step step;
        decoder_enter(decoder, &step, NULL, index);
        decode_value(decoder, field->item, json_array_get(value, index),
                     items + index * field->size);
        decoder_leave(decoder);
    }
}

static void decode_kind(struct decoder *decoder, const struct field *field, json_t *value,
                        char *base)
{
    char *member = base + field->offset;
    switch (field->kind) {
    case FIELD_BOOL:
        if (!decode_as_bool(value, (bool *)member)) {
            refuse_type(decoder, "true or false", value);
        }
        break;
    case FIELD_INT:
    case FIELD_REAL:
        decode_number(decoder, field, value, member);
        break;
    case FIELD_TEXT:
        decode_text(decoder, field, value, member);
        break;
    case FIELD_CHOICE:
        decode_choice(decoder, field, value, member);
        break;
    case FIELD_CHOICE_SET:
        decode_choice_set(decoder, field, value, member);
        break;
    case FIELD_NAME:
        decode_name(decoder, field, value, member);
        break;
    case FIELD_OBJECT:
    case FIELD_INLINE:
        decode_nested(decoder, field, value, member);
        break;
    case FIELD_LIST:
        decode_list(decoder, field, value, base);
        break;
    case FIELD_CUSTOM:
        field->custom->decode(decoder, field, value, member);
        break;
    }
}

bool decode_value(struct decoder *decoder, const struct field *field, json_t *value, void *base)
{
    if (!json_is_null(value)) {
        decode_kind(decoder, field, value, base);
    } else if (!field->nullable) {
        refuse_type(decoder, "a value", value);
    }
    return is_well(decoder);
}

void decode_verbatim(struct decoder *decoder, const struct field *field, json_t *value,
                     void *member)
{
    (void)decoder;
    (void)field;
    *(json_t **)member = value;
}

const struct custom any_object = {
    .decode = decode_verbatim,
    .json_schema = ANY_OBJECT,
};
