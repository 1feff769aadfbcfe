#include "reckoner/schema/describe.h"

#include <math.h>

#include "reckoner/base/number.h"
#include "reckoner/base/text.h"
#include "reckoner/schema/parse.h"

struct components components_make(struct arena *arena)
{
    return (struct components){arena, json_object(), json_object()};
}

static json_t *number(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *typed(const char *type)
{
    return json_pack("{ss}", "type", type);
}

static json_t *bounded(json_t *value, const struct field *field, const char *low, const char *high)
{
    bool is_count = field->kind != FIELD_INT && field->kind != FIELD_REAL;
    if (field->min == 0 && field->max == 0) {
        return value;
    }
    if (!is_count || field->min > 0) {
        json_object_set_new(value, low, number(field->min));
    }
    if (field->max >= field->min) {
        json_object_set_new(value, high, number(field->max));
    }
    return value;
}

/* In a request, a choice that is called "9" or "true" is as well given as 9 or true. */
static json_t *bare_form(const char *name)
{
    double value = 0;
    if (number_parse(name, &value)) {
        return number(value);
    }
    bool is_true = strcmp(name, "true") == 0;
    return is_true || strcmp(name, "false") == 0 ? json_boolean(is_true) : NULL;
}

static json_t *describe_choices(const struct choices *choices, enum direction direction)
{
    json_t *names = json_array();
    bool has_bare_forms = false;
    for (size_t index = 0; index < choices->count; index++) {
        const char *name = choices->items[index].name;
        if (choice_is_alias(choices, index)) {
            continue;
        }
        json_t *bare = direction == DIRECTION_REQUEST ? bare_form(name) : NULL;
        if (bare) {
            json_array_append_new(names, bare);
            has_bare_forms = true;
        }
        json_array_append_new(names, json_string(name));
    }
    json_t *value = has_bare_forms ? json_object() : typed("string");
    json_object_set_new(value, "enum", names);
    return value;
}

const struct field *schema_find_field(const struct schema *schema, const char *key)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        const struct field *found = field->key ? field : schema_find_field(field->schema, key);
        if (found && strcmp(found->key, key) == 0) {
            return found;
        }
    }
    return NULL;
}

static json_t *describe_object(struct components *components, const struct field *field,
                               enum direction direction)
{
    const struct schema *schema = field->schema;
    json_t *reference =
        describe_schema(components, schema, field->terse ? DIRECTION_REQUEST : direction);
    if (!schema->shorthand || direction == DIRECTION_REPLY) {
        return reference;
    }
    json_t *bare =
        describe_field(components, schema_find_field(schema, schema->shorthand), direction);
    return json_pack("{s[oo]}", "anyOf", bare, reference);
}

static json_t *describe_custom(struct components *components, const struct custom *custom,
                               enum direction direction)
{
    if (custom->json_schema) {
        return parse_load(custom->json_schema, strlen(custom->json_schema), 0, NULL);
    }
    json_t *forms = json_array();
    for (size_t index = 0; index < custom->form_count; index++) {
        json_array_append_new(forms, describe_field(components, custom->forms[index], direction));
    }
    return custom->form_count == 1 ? json_array_get(forms, 0) : json_pack("{so}", "anyOf", forms);
}

static json_t *list_of(json_t *items)
{
    return json_pack("{ssso}", "type", "array", "items", items);
}

static json_t *describe_kind(struct components *components, const struct field *field,
                             enum direction direction)
{
    switch (field->kind) {
    case FIELD_BOOL:
        return typed("boolean");
    case FIELD_INT:
        return bounded(typed("integer"), field, "minimum", "maximum");
    case FIELD_REAL:
        return bounded(typed("number"), field, "minimum", "maximum");
    case FIELD_TEXT:
        return bounded(typed("string"), field, "minLength", "maxLength");
    case FIELD_NAME:
        return typed("string");
    case FIELD_CHOICE:
        return describe_choices(field->choices, direction);
    case FIELD_CHOICE_SET:
        return list_of(describe_choices(field->choices, direction));
    case FIELD_LIST:
        return bounded(list_of(describe_field(components, field->item, direction)), field,
                       "minItems", "maxItems");
    case FIELD_CUSTOM:
        return describe_custom(components, field->custom, direction);
    default:
        return describe_object(components, field, direction);
    }
}

static json_t *describe_default(const struct field *field)
{
    if (!field->key || field->required || field->no_default || field->given) {
        return NULL;
    }
    bool is_in_range = field->fallback >= field->min && field->fallback <= field->max;
    switch (field->kind) {
    case FIELD_BOOL:
        return json_boolean(field->fallback != 0);
    case FIELD_INT:
    case FIELD_REAL:
        return is_in_range ? number(field->fallback) : NULL;
    case FIELD_CHOICE:
        return json_string(choice_name(field->choices, (int)field->fallback));
    default:
        return json_string(field->fallback_text);
    }
}

unsigned describe_editions(const struct field *field)
{
    unsigned of_values = 0;
    for (size_t index = 0; field->choices && index < field->choices->count; index++) {
        unsigned editions = field->choices->items[index].editions;
        if (!editions) {
            return field->editions;
        }
        of_values |= editions;
    }
    return field->editions ? field->editions : of_values;
}

json_t *describe_edition_names(const struct choices *names, unsigned editions)
{
    json_t *list = json_array();
    for (size_t index = 0; index < names->count; index++) {
        if ((editions >> names->items[index].value & 1U) && !choice_is_alias(names, index)) {
            json_array_append_new(list, json_string(names->items[index].name));
        }
    }
    return list;
}

/* Says which editions have a key, and each of its values that fewer have. */
static void add_editions(struct components *components, const struct field *field, json_t *value)
{
    components->editions = field->sets_edition ? field->choices : components->editions;
    const struct choices *names = components->editions;
    unsigned editions = describe_editions(field);
    if (names && editions) {
        json_object_set_new(value, "x-editions", describe_edition_names(names, editions));
    }
    json_t *by_value = json_object();
    for (size_t index = 0; names && field->choices && index < field->choices->count; index++) {
        const struct choice *choice = &field->choices->items[index];
        unsigned shared = editions ? choice->editions & editions : choice->editions;
        if (choice->editions && shared != editions && !choice_is_alias(field->choices, index)) {
            json_object_set_new(by_value, choice->name, describe_edition_names(names, shared));
        }
    }
    if (json_object_size(by_value) > 0) {
        json_object_set(value, "x-value-editions", by_value);
    }
}

json_t *describe_field(struct components *components, const struct field *field,
                       enum direction direction)
{
    json_t *value = describe_kind(components, field, direction);
    if (field->nullable && (direction == DIRECTION_REPLY || !field->key)) {
        value = json_pack("{s[oo]}", "anyOf", value, typed("null"));
    }
    json_t *described = json_pack("{ss*}", "description", field->doc);
    json_object_update(described, value);
    if (direction == DIRECTION_REQUEST) {
        json_object_set_new(described, "default", describe_default(field));
        add_editions(components, field, described);
    }
    return described;
}

static bool is_always_there(const struct field *field, enum direction direction)
{
    if (direction == DIRECTION_REQUEST) {
        return field->required;
    }
    return field->nullable || !(field->optional || field->given || field->shown);
}

static void describe_rows(struct components *components, const struct schema *schema,
                          enum direction direction, json_t *properties, json_t *required)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            describe_rows(components, field->schema, direction, properties, required);
            continue;
        }
        json_object_set_new(properties, field->key, describe_field(components, field, direction));
        if (is_always_there(field, direction)) {
            json_array_append_new(required, json_string(field->key));
        }
    }
}

/* Only requests are closed: a later release may add keys to a reply. */
static void add_component(struct components *components, const char *name,
                          const struct schema *schema, enum direction direction)
{
    json_t *object = typed("object");
    json_t *properties = json_object();
    json_t *required = json_array();
    json_object_set(components->schemas, name, object);
    describe_rows(components, schema, direction, properties, required);
    if (json_array_size(required) > 0) {
        json_object_set(object, "required", required);
    }
    if (direction == DIRECTION_REQUEST) {
        json_object_set(object, "additionalProperties", json_false());
        json_object_set(components->of_requests, name, json_true());
    }
    json_object_set(object, "properties", properties);
}

json_t *describe_schema(struct components *components, const struct schema *schema,
                        enum direction direction)
{
    const char *name = schema->name;
    if (direction == DIRECTION_REPLY && json_object_get(components->of_requests, name)) {
        name = text_format(components->arena, "%sReply", name);
    }
    if (!json_object_get(components->schemas, name) && !components->arena->failed) {
        add_component(components, name, schema, direction);
    }
    return json_pack("{ss+}", "$ref", "#/components/schemas/", name);
}
