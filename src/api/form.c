#include "reckoner/api/form.h"

#include <ctype.h>
#include <stdlib.h>

#include "reckoner/schema/decoder.h"

enum {
    UNITS_PER_BYTE = 35
};

/* Returns a JSON string. A percent sign that starts no escape stands for itself, as in browsers. */
static json_t *unescape(struct call *call, const char *bytes, size_t length, bool plus_is_space)
{
    struct text text = text_make(call->arena);
    for (size_t index = 0; index < length; index++) {
        char byte = bytes[index];
        if (byte == '%' && index + 2 < length && isxdigit((unsigned char)bytes[index + 1]) &&
            isxdigit((unsigned char)bytes[index + 2])) {
            byte = (char)strtol((char[]){bytes[index + 1], bytes[index + 2], '\0'}, NULL, 16);
            index += 2;
        } else if (byte == '+' && plus_is_space) {
            byte = ' ';
        }
        text_add_char(&text, byte);
    }
    const char *string = text_string(&text);
    json_t *value = strlen(string) == text.length ? json_string(string) : NULL;
    if (!value) {
        problem_set(call->problem, STATUS_BAD_REQUEST,
                    "Percent-encoded text must be UTF-8, with no NUL.");
    }
    return value;
}

static bool add(struct call *call, json_t *object, const char *key, json_t *value)
{
    if (!json_object_get(object, key)) {
        return json_object_set_new(object, key, value) == 0;
    }
    struct decoder_step step = {.key = key};
    struct decoder decoder = {.arena = call->arena, .problem = call->problem, .step = &step};
    decoder_refuse(&decoder, NULL, ERROR_CONFLICT, "%s is given twice.",
                   text_quoted(call->arena, key));
    return false;
}

static bool add_pair(struct call *call, json_t *object, const char *pair, size_t length)
{
    const char *equals = memchr(pair, '=', length);
    size_t key_length = equals ? (size_t)(equals - pair) : length;
    size_t value_start = equals ? key_length + 1 : length;
    json_t *key = unescape(call, pair, key_length, true);
    json_t *value = unescape(call, pair + value_start, length - value_start, true);
    return key && value && add(call, object, json_string_value(key), value);
}

bool form_read(struct call *call, const char *form, size_t length, json_t *object)
{
    if (!budget_charge(call->budget, length * UNITS_PER_BYTE)) {
        return false;
    }
    for (size_t start = 0; start < length;) {
        const char *ampersand = memchr(form + start, '&', length - start);
        size_t end = ampersand ? (size_t)(ampersand - form) : length;
        if (end > start && !add_pair(call, object, form + start, end - start)) {
            return false;
        }
        start = end + 1;
    }
    return true;
}

bool form_read_target(struct call *call, const struct target *target, json_t *object)
{
    if (target->name) {
        json_t *name = unescape(call, target->name, target->name_length, false);
        if (!name || !add(call, object, "name", name)) {
            return false;
        }
    }
    return form_read(call, target->query, strlen(target->query), object);
}
