/* The keys that would have been right where a request had an unknown one. */
#include "keys.h"

/* Returns the table of the object that has the pointer's last key; NULL if several might. */
static const struct schema *schema_around(struct arena *arena, const struct field *field,
                                          const char *pointer)
{
    if (field->kind == FIELD_CUSTOM) {
        const struct schema *found = NULL;
        size_t count = 0;
        for (size_t index = 0; index < field->custom->form_count; index++) {
            const struct schema *schema =
                schema_around(arena, field->custom->forms[index], pointer);
            found = schema ? schema : found;
            count += schema != NULL;
        }
        return count == 1 ? found : NULL;
    }
    const char *rest = strchr(pointer + 1, '/');
    if (!rest) {
        return field->schema;
    }
    const char *key = arena_copy(arena, pointer + 1, (size_t)(rest - pointer - 1));
    const struct field *inner =
        field->schema && key ? schema_find_field(field->schema, key) : field->item;
    return inner ? schema_around(arena, inner, rest) : NULL;
}

static void add_keys(struct text *out, const struct schema *schema, size_t start)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->key) {
            text_add(out, out->length > start ? ", " : "");
            text_add(out, field->key);
        } else {
            add_keys(out, field->schema, start);
        }
    }
}

static const struct schema *schema_of(struct arena *arena, const struct schema *request,
                                      const struct error *error)
{
    const struct field root = {.kind = FIELD_OBJECT, .schema = request};
    bool is_unknown_key = error->code == ERROR_UNKNOWN_KEY && *error->pointer;
    return is_unknown_key ? schema_around(arena, &root, error->pointer) : NULL;
}

void keys_write_known(struct text *out, const struct schema *request, const struct problem *problem)
{
    for (size_t index = 0; index < problem->error_count; index++) {
        const struct schema *schema = schema_of(out->arena, request, &problem->errors[index]);
        for (size_t earlier = 0; schema && earlier < index; earlier++) {
            schema =
                schema_of(out->arena, request, &problem->errors[earlier]) == schema ? NULL : schema;
        }
        if (!schema) {
            continue;
        }
        const char *pointer = problem->errors[index].pointer;
        int length = (int)(strrchr(pointer, '/') - pointer);
        text_add_format(out, "The keys of %s%.*s are: ", length > 0 ? "" : "the request", length,
                        pointer);
        add_keys(out, schema, out->length);
        text_add(out, ".\n");
    }
}
