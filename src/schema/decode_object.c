/* Matches an object's keys to its table, and fills in what is absent. */
#include "decoding.h"
#include "reckoner/schema/member.h"
#include "slots.h"

/* What a JSON object gave. */
struct decoder_frame {
    const struct slots *slots;
    json_t **values;     /* by slot; NULL for an object that is absent */
    struct slot_set due; /* the slots that were given, and the busy ones */
    const struct decoder_frame *outer;
};

static bool is_blank(const json_t *value)
{
    return json_is_string(value) && json_string_length(value) == 0;
}

static json_t *given_in(const struct decoder_frame *frame, const char *key)
{
    int slot = frame->values ? slots_find(frame->slots, key, strlen(key)) : NO_SLOT;
    return slot == NO_SLOT || is_blank(frame->values[slot]) ? NULL : frame->values[slot];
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

OUT_OF_LINE static void refuse_key(struct decoder *decoder, const struct slots *slots,
                                   const char *key)
{
    struct suggester suggester;
    suggester_start(&suggester, key, strlen(key));
    for (const struct slot *slot = slots->items; slot < slots->items + slots->count; slot++) {
        if (slot->field) {
            suggester_offer(&suggester, slot->field->key);
        }
    }

    struct decoder_step step;
    decoder_enter(decoder, &step, key, 0);
    struct error *error = decoder_refuse(decoder, NULL, ERROR_UNKNOWN_KEY, "Unknown key %s.",
                                         text_quoted(decoder->arena, key));
    error->suggestions = suggester.best;
    decoder_leave(decoder);
}

static void give(struct decoder_frame *frame, int slot, json_t *value)
{
    frame->values[slot] = value;
    slot_set_add(&frame->due, (size_t)slot);
}

static void collect(struct decoder *decoder, struct decoder_frame *frame, json_t *object)
{
    for (void *pair = json_object_iter(object); pair && !has_errors_enough(decoder);
         pair = json_object_iter_next(object, pair)) {
        const char *key = json_object_iter_key(pair);
        int slot = slots_find(frame->slots, key, json_object_iter_key_len(pair));
        json_t *value = json_object_iter_value(pair);
        if (slot == NO_SLOT) {
            refuse_key(decoder, frame->slots, key);
        } else if (!json_is_null(value)) {
            give(frame, slot, value);
        }
    }
}

/* Fills the frame from an object, or from the bare value of `shorthand`; false if it is neither. */
static bool read_keys(struct decoder *decoder, struct decoder_frame *frame, json_t *value,
                      const char *shorthand)
{
    frame->values = ARENA_ARRAY(decoder->arena, json_t *, frame->slots->count);
    if (!frame->values) {
        return false;
    }
    if (json_is_object(value)) {
        collect(decoder, frame, value);
        return true;
    }
    int slot = shorthand ? slots_find(frame->slots, shorthand, strlen(shorthand)) : NO_SLOT;
    if (slot == NO_SLOT || json_is_null(value)) {
        refuse_type(decoder, "an object", value);
        return false;
    }
    give(frame, slot, value);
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

static IN_LINE void decode_key(struct decoder *decoder, const struct field *field, json_t **value,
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
OUT_OF_LINE static void decode_edition(struct decoder *decoder, const struct field *field,
                                       json_t **value, char *object)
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

static void decode_slot(struct decoder *decoder, const struct decoder_frame *frame, size_t index,
                        bool is_bare, char *object)
{
    const struct slot *slot = &frame->slots->items[index];
    json_t *absent = NULL;
    if (slot->field) {
        decode_row(decoder, slot->field, frame->values ? &frame->values[index] : &absent, is_bare,
                   object + slot->offset);
    } else if (is_well(decoder)) {
        slot->finish(decoder, object + slot->offset);
    }
}

bool decode_object(struct decoder *decoder, const struct schema *schema, json_t *value,
                   void *object)
{
    const struct slots *slots = slots_of(schema);
    if (!slots) {
        decoder->arena->failed = true;
        return false;
    }
    struct decoder_frame frame = {slots, .due = slots->busy, .outer = decoder->frame};
    if (value && schema->respell) {
        value = schema->respell(decoder, value, object);
    }
    bool is_bare = value && !json_is_object(value);
    if (value && !read_keys(decoder, &frame, value, schema->shorthand)) {
        return false;
    }
    decoder->frame = &frame;
    for (size_t word = 0; 64 * word < slots->count; word++) {
        for (uint64_t left = frame.due.words[word]; left; left &= left - 1) {
            decode_slot(decoder, &frame, 64 * word + __builtin_ctzll(left), is_bare, object);
        }
    }
    decoder->frame = frame.outer;
    return is_well(decoder);
}
