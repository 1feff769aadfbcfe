/* Where the decoder is, and how it reports an error there. */
#include "decoding.h"

void decoder_enter(struct decoder *decoder, struct decoder_step *step, const char *key,
                   size_t index)
{
    *step = (struct decoder_step){decoder->step, key, index};
    decoder->step = step;
}

void decoder_leave(struct decoder *decoder)
{
    decoder->step = decoder->step->parent;
}

static void add_steps(struct text *pointer, const struct decoder_step *step)
{
    if (!step) {
        return;
    }
    add_steps(pointer, step->parent);
    text_add_char(pointer, '/');
    if (!step->key) {
        text_add_integer(pointer, (int64_t)step->index);
        return;
    }
    for (const char *byte = step->key; *byte; byte++) {
        if (*byte == '~' || *byte == '/') {
            text_add(pointer, *byte == '~' ? "~0" : "~1");
        } else {
            text_add_char(pointer, *byte);
        }
    }
}

const char *decoder_pointer(const struct decoder *decoder)
{
    struct text pointer = text_make(decoder->arena);
    add_steps(&pointer, decoder->step);
    return text_string(&pointer);
}

struct error *decoder_refuse(struct decoder *decoder, const char *path, enum error_code code,
                             const char *format, ...)
{
    const char *pointer = decoder_pointer(decoder);
    if (path) {
        pointer = text_format(decoder->arena, "%s/%s", pointer, path);
    }
    va_list arguments;
    va_start(arguments, format);
    struct error *error = problem_vadd(decoder->problem, code, pointer, format, arguments);
    va_end(arguments);
    return error;
}

static const char *describe_given(struct arena *arena, const json_t *value)
{
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        return "an object";
    case JSON_ARRAY:
        return "a list";
    case JSON_STRING:
        return text_quoted(arena, json_string_value(value));
    case JSON_INTEGER:
    case JSON_REAL:
        return text_format(arena, "%.15g", json_number_value(value));
    case JSON_TRUE:
        return "true";
    case JSON_FALSE:
        return "false";
    default:
        return "null";
    }
}

void refuse_type(struct decoder *decoder, const char *expected, const json_t *value)
{
    decoder_refuse(decoder, NULL, ERROR_WRONG_TYPE, "Expected %s, not %s.", expected,
                   describe_given(decoder->arena, value));
}

const char *edition_label(const struct decoder *decoder)
{
    const struct field *field = decoder->edition_field;
    return text_format(decoder->arena, "%s %s", field->key,
                       choice_name(field->choices, decoder->edition));
}

bool names_nothing(const struct name_source *source, const char *name, size_t length)
{
    struct folded folded;
    return source->nothing && fold_name(name, length, &folded) &&
           strcmp(folded.bytes, source->nothing) == 0;
}

const void *decoder_find_name(struct decoder *decoder, const struct name_source *source,
                              const char *name, size_t length)
{
    const struct name_index *index = source->index(decoder);
    const void *record = name_index_find(index, name, length);
    if (record || names_nothing(source, name, length)) {
        return record;
    }
    struct text detail = text_make(decoder->arena);
    text_add_format(&detail, "Unknown %s ", source->noun);
    text_add_quoted(&detail, name, length);
    if (source->per_edition && decoder->edition_field) {
        text_add_format(&detail, " in %s", edition_label(decoder));
    }
    text_add(&detail, ".");
    if (source->advice) {
        text_add_format(&detail, " %s", source->advice);
    }
    bool is_kept = !has_errors_enough(decoder);
    struct error *error =
        decoder_refuse(decoder, NULL, ERROR_UNKNOWN_NAME, "%s", text_string(&detail));
    if (is_kept && budget_charge(decoder->budget, index->count * SUGGEST_UNITS_PER_CANDIDATE)) {
        error->suggestions = name_index_suggest(index, name, length);
    }
    return NULL;
}
