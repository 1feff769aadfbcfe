#include "keys.h"

#include "reckoner/schema/encoder.h"

static const char *string_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void add_json(struct text *out, json_t *value)
{
    encode_json(&(struct encoder){.out = out}, value);
}

static void add_choices(struct text *out, const json_t *choices)
{
    for (size_t index = 0; index < json_array_size(choices); index++) {
        const char *name = json_string_value(json_array_get(choices, index));
        /* A bare 9 only repeats the "9" that follows it. */
        if (name) {
            text_add(out, name);
            text_add(out, index + 1 < json_array_size(choices) ? "|" : "");
        }
    }
}

static void add_bounds(struct text *out, json_t *low, json_t *high)
{
    if (low && high) {
        text_add_char(out, ' ');
        add_json(out, low);
        text_add(out, "..");
        add_json(out, high);
    } else if (low || high) {
        text_add(out, low ? " from " : " up to ");
        add_json(out, low ? low : high);
    }
}

static void add_type(struct text *out, json_t *value)
{
    const json_t *forms = json_object_get(value, "anyOf");
    if (string_at(value, "$ref")) {
        text_add(out, strrchr(string_at(value, "$ref"), '/') + 1);
    } else if (forms) {
        for (size_t index = 0; index < json_array_size(forms); index++) {
            text_add(out, index > 0 ? " or " : "");
            add_type(out, json_array_get(forms, index));
        }
    } else if (json_object_get(value, "enum")) {
        add_choices(out, json_object_get(value, "enum"));
    } else if (json_object_get(value, "items")) {
        text_add_char(out, '[');
        add_type(out, json_object_get(value, "items"));
        text_add_char(out, ']');
        add_bounds(out, json_object_get(value, "minItems"), json_object_get(value, "maxItems"));
    } else if (string_at(value, "type") && !json_is_object(json_object_get(value, "properties")) &&
               !json_is_object(json_object_get(value, "additionalProperties"))) {
        text_add(out, string_at(value, "type"));
        add_bounds(out, json_object_get(value, "minimum"), json_object_get(value, "maximum"));
    } else {
        add_json(out, value);
    }
}

static bool is_required(const json_t *object, const char *key)
{
    const json_t *required = json_object_get(object, "required");
    for (size_t index = 0; index < json_array_size(required); index++) {
        const char *listed = json_string_value(json_array_get(required, index));
        if (listed && strcmp(listed, key) == 0) {
            return true;
        }
    }
    return false;
}

static void add_key(struct text *out, const char *key, json_t *value, bool must_be_given)
{
    text_add_format(out, "\n- %s (", key);
    add_type(out, value);
    text_add(out, must_be_given ? "; required" : "");
    json_t *fallback = json_object_get(value, "default");
    if (fallback && !json_is_false(fallback)) {
        text_add(out, "; default ");
        add_json(out, fallback);
    }
    if (json_object_get(value, "x-editions")) {
        text_add(out, "; only in ");
        add_choices(out, json_object_get(value, "x-editions"));
    }
    const char *description = string_at(value, "description");
    text_add_format(out, "): %s", description ? description : "");
}

void keys_write(struct text *out, const struct schema *schema, enum direction direction)
{
    struct components components = components_make(out->arena);
    describe_schema(&components, schema, direction);
    for (void *named = json_object_iter(components.schemas); named;
         named = json_object_iter_next(components.schemas, named)) {
        json_t *object = json_object_iter_value(named);
        json_t *properties = json_object_get(object, "properties");
        text_add_format(out, "\n%s:", json_object_iter_key(named));
        for (void *pair = json_object_iter(properties); pair;
             pair = json_object_iter_next(properties, pair)) {
            const char *key = json_object_iter_key(pair);
            add_key(out, key, json_object_iter_value(pair),
                    direction == DIRECTION_REQUEST && is_required(object, key));
        }
    }
}
