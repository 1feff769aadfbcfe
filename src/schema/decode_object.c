/* Matches an object's keys to its table, and fills in what is absent. */
#include <stdatomic.h>

#include "decoding.h"
#include "reckoner/schema/member.h"

/* What a JSON object gave, by slot: the rows of its table, with inlined tables laid flat. */
struct decoder_frame {
    const struct schema *schema;
    json_t **values; /* NULL for an object that is absent */
    const struct decoder_frame *outer;
};

struct layout {
    uint32_t quiet_rows; /* a bit a row: it needs nothing done while its key is absent */
    uint16_t slot_count;
    bool is_quiet; /* every row is */
    bool is_known;
};

_Static_assert(sizeof(struct layout) == sizeof(uint64_t), "a layout is kept in a schema's memo");

/* Advances `slot` to the row of `key`, or past the table if it has none. */
static bool find_slot(const struct schema *schema, const char *key, size_t length, size_t *slot)
{
    const struct field *end = schema->fields + schema->field_count;
    size_t next = *slot;
    for (const struct field *field = schema->fields; field < end; field++) {
        if (field->kind == FIELD_INLINE) {
            *slot = next;
            if (find_slot(field->schema, key, length, slot)) {
                return true;
            }
            next = *slot;
        } else if (field->key_length == length && field->key[0] == key[0] &&
                   memcmp(field->key, key, length) == 0) {
            *slot = next;
            return true;
        } else {
            next++;
        }
    }
    *slot = next;
    return false;
}

/* Most keys of most requests are absent, and leave their zeroed member as it is. */
static bool stays_zero(const struct field *field)
{
    return field->fallback == 0 && !field->fallback_text && !field->required &&
           !field->sets_edition && field->kind != FIELD_OBJECT && field->kind != FIELD_INLINE;
}

OUT_OF_LINE static struct layout work_layout_out(const struct schema *schema)
{
    struct layout layout = {.is_quiet = true, .is_known = true};
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        bool is_quiet = index < 8 * sizeof layout.quiet_rows && stays_zero(field);
        layout.quiet_rows |= is_quiet ? 1U << index : 0;
        layout.is_quiet &= is_quiet;
        layout.slot_count +=
            field->kind == FIELD_INLINE ? work_layout_out(field->schema).slot_count : 1;
    }
    return layout;
}

/* Threads that meet a table at once all store the same. */
static inline struct layout layout_of(const struct schema *schema)
{
    union {
        uint64_t bits;
        struct layout layout;
    } memo = {atomic_load_explicit(&schema->memo->layout, memory_order_relaxed)};
    if (!memo.layout.is_known) {
        memo.layout = work_layout_out(schema);
        atomic_store_explicit(&schema->memo->layout, memo.bits, memory_order_relaxed);
    }
    return memo.layout;
}

static bool is_blank(const json_t *value)
{
    return json_is_string(value) && json_string_length(value) == 0;
}

static json_t *given_in(const struct decoder_frame *frame, const char *key)
{
    size_t slot = 0;
    if (!frame->values || !find_slot(frame->schema, key, strlen(key), &slot)) {
        return NULL;
    }
    json_t *value = frame->values[slot];
    return is_blank(value) ? NULL : value;
}

json_t *decoder_given(const struct decoder *decoder, const char *key)
{
    return given_in(decoder->frame, key);
}

json_t *decoder_given_around(const struct decoder *decoder, const char *key)
{
    json_t *value = NULL;
    for (const struct decoder_frame *frame = decoder->frame->outer; frame && !value;
         frame = frame->outer) {
        value = given_in(frame, key);
    }
    return value;
}

static void offer_keys(struct suggester *suggester, const struct schema *schema)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            offer_keys(suggester, field->schema);
        } else {
            suggester_offer(suggester, field->key);
        }
    }
}

OUT_OF_LINE static void refuse_key(struct decoder *decoder, const struct schema *schema,
                                   const char *key)
{
    struct suggester suggester;
    suggester_start(&suggester, key, strlen(key));
    offer_keys(&suggester, schema);

    struct decoder_step step;
    decoder_enter(decoder, &step, key, 0);
    struct error *error = decoder_refuse(decoder, NULL, ERROR_UNKNOWN_KEY, "Unknown key %s.",
                                         text_quoted(decoder->arena, key));
    error->suggestions = suggester.best;
    decoder_leave(decoder);
}

static void collect(struct decoder *decoder, struct decoder_frame *frame, json_t *object)
{
    for (void *pair = json_object_iter(object); pair && !has_errors_enough(decoder);
         pair = json_object_iter_next(object, pair)) {
        const char *key = json_object_iter_key(pair);
        json_t *value = json_object_iter_value(pair);
        size_t slot = 0;
        if (!find_slot(frame->schema, key, json_object_iter_key_len(pair), &slot)) {
            refuse_key(decoder, frame->schema, key);
        } else if (!json_is_null(value)) {
            frame->values[slot] = value;
        }
    }
}

/* Fills the frame from an object or a shorthand; false if `value` is neither. */
static bool read_keys(struct decoder *decoder, struct decoder_frame *frame, json_t *value)
{
    const struct schema *schema = frame->schema;
    size_t slot = 0;
    frame->values = ARENA_ARRAY(decoder->arena, json_t *, layout_of(schema).slot_count);
    if (!frame->values) {
        return false;
    }
    if (json_is_object(value)) {
        collect(decoder, frame, value);
    } else if (schema->shorthand && !json_is_null(value) &&
               find_slot(schema, schema->shorthand, strlen(schema->shorthand), &slot)) {
        frame->values[slot] = value;
    } else {
        refuse_type(decoder, "an object", value);
        return false;
    }
    return true;
}

static void store_default(struct decoder *decoder, const struct field *field, char *object)
{
    char *member = object + field->offset;
    const char *text = field->fallback_text;
    switch (field->kind) {
    case FIELD_BOOL:
        *(bool *)member = field->fallback != 0;
        break;
    case FIELD_INT:
    case FIELD_CHOICE:
    case FIELD_CHOICE_SET:
        store_integer(member, field->size, (int64_t)field->fallback);
        break;
    case FIELD_REAL:
        *(double *)member = field->fallback;
        break;
    case FIELD_TEXT:
        store_pointer(member, text);
        break;
    case FIELD_NAME:
        store_pointer(member,
                      text ? decoder_find_name(decoder, field->names, text, strlen(text)) : NULL);
        break;
    case FIELD_OBJECT:
        if (!field->by_pointer && !field->given) {
            decode_object(decoder, field->schema, NULL, member);
        }
        break;
    default:
        break;
    }
}

/* A form may send every switch, so a key that the edition lacks passes while it is off. */
OUT_OF_LINE static void refuse_unless_off(struct decoder *decoder, const struct field *field,
                                          json_t *value)
{
    bool flag = true;
    double number = 1;
    if ((decode_as_bool(value, &flag) && !flag) ||
        (decode_as_number(value, &number) && number == 0) ||
        (field->names && json_is_string(value) &&
         names_nothing(field->names, json_string_value(value), json_string_length(value)))) {
        return;
    }
    decoder_refuse(decoder, NULL, ERROR_UNSUPPORTED, "There is no \"%s\" in %s.", field->key,
                   edition_label(decoder));
}

static void decode_key(struct decoder *decoder, const struct field *field, json_t **value,
                       char *object)
{
    if (!field->required && is_blank(*value)) {
        *value = NULL;
    }
    if (*value && !edition_has(decoder, field->editions)) {
        refuse_unless_off(decoder, field, *value);
        *value = NULL;
    }
    if (field->given) {
        *(bool *)(object + field->given - 1) = *value != NULL;
    }
    if (*value) {
        decode_value(decoder, field, *value, object);
    } else if (field->required) {
        decoder_refuse(decoder, NULL, ERROR_REQUIRED, "\"%s\" is required.", field->key);
    } else {
        store_default(decoder, field, object);
    }
}

/* An edition that was refused leaves the default, so that later keys can still be checked. */
static void decode_edition(struct decoder *decoder, const struct field *field, json_t **value,
                           char *object)
{
    store_default(decoder, field, object);
    decode_key(decoder, field, value, object);
    decoder->edition = field_edition(field, object);
    decoder->edition_field = field;
}

/* `is_bare` keeps a shorthand's errors at its own pointer. */
static void decode_row(struct decoder *decoder, const struct field *field, json_t **value,
                       bool is_bare, char *object)
{
    const struct decoder_step *outer = decoder->step;
    struct decoder_step step = {outer, field->key, 0};
    decoder->step = is_bare && *value ? outer : &step;
    if (field->sets_edition) {
        decode_edition(decoder, field, value, object);
    } else {
        decode_key(decoder, field, value, object);
    }
    decoder->step = outer;
}

/* Decodes one table from `values` on, which is NULL for an absent object. */
static void decode_rows(struct decoder *decoder, const struct schema *schema, json_t **values,
                        bool is_bare, char *object)
{
    struct layout layout = layout_of(schema);
    size_t count = values || !layout.is_quiet ? schema->field_count : 0;
    uint32_t quiet = layout.quiet_rows;
    for (size_t index = 0, slot = 0; index < count; index++, slot++, quiet >>= 1) {
        if ((quiet & 1) && !(values && values[slot])) {
            continue;
        }
        const struct field *field = &schema->fields[index];
        json_t **value = values ? &values[slot] : NULL;
        if (field->kind == FIELD_INLINE) {
            decode_rows(decoder, field->schema, value, is_bare, object + field->offset);
            slot += layout_of(field->schema).slot_count - 1;
        } else {
            json_t *absent = NULL;
            decode_row(decoder, field, value ? value : &absent, is_bare, object);
        }
    }
    if (schema->finish && is_well(decoder)) {
        schema->finish(decoder, object);
    }
}

bool decode_object(struct decoder *decoder, const struct schema *schema, json_t *value,
                   void *object)
{
    struct decoder_frame frame = {schema, .outer = decoder->frame};
    if (value && schema->respell) {
        value = schema->respell(decoder, value, object);
    }
    bool is_bare = value && !json_is_object(value);
    if (value && !read_keys(decoder, &frame, value)) {
        return false;
    }
    decoder->frame = &frame;
    decode_rows(decoder, schema, frame.values, is_bare, object);
    decoder->frame = frame.outer;
    return is_well(decoder);
}
