#include "editions.h"

#include "reckoner/api/routes.h"
#include "reckoner/api/service.h"
#include "reckoner/pokemon/vocabulary.h"
#include "reckoner/schema/describe.h"
#include "reckoner/schema/encoder.h"

static const char route_prefix[] = "/v1/pokemon/";

/* Keys of one name in several objects count as one, which a generation has if it has any of them.
 */
static void note(json_t *masks, const char *name, unsigned generations)
{
    json_int_t known = json_integer_value(json_object_get(masks, name));
    json_object_set_new(masks, name, json_integer(known | (generations ? generations : SINCE(1))));
}

static void note_rows(struct arena *arena, json_t *masks, const struct schema *schema);

static void note_field(struct arena *arena, json_t *masks, const struct field *field)
{
    if (field->key) {
        note(masks, field->key, describe_editions(field));
    }
    for (size_t index = 0; field->key && field->choices && index < field->choices->count; index++) {
        const struct choice *choice = &field->choices->items[index];
        if (choice->editions && !choice_is_alias(field->choices, index)) {
            note(masks, text_format(arena, "%s/%s", field->key, choice->name), choice->editions);
        }
    }
    if (field->schema) {
        note_rows(arena, masks, field->schema);
    }
    if (field->item) {
        note_field(arena, masks, field->item);
    }
    for (size_t index = 0; field->custom && index < field->custom->form_count; index++) {
        note_field(arena, masks, field->custom->forms[index]);
    }
}

static void note_rows(struct arena *arena, json_t *masks, const struct schema *schema)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        note_field(arena, masks, &schema->fields[index]);
    }
}

bool editions_write_module(struct call *call, struct text *out)
{
    const struct route_table *table = call->service->routes;
    json_t *masks = json_object();
    for (size_t index = 0; index < table->count; index++) {
        const struct route *route = &table->routes[index];
        if (route->operation->request &&
            !strncmp(route->path, route_prefix, strlen(route_prefix))) {
            note_rows(call->arena, masks, route->operation->request);
        }
    }
    json_t *lists = json_object();
    for (void *pair = json_object_iter(masks); pair; pair = json_object_iter_next(masks, pair)) {
        unsigned generations = (unsigned)json_integer_value(json_object_iter_value(pair));
        if (generations != SINCE(1)) {
            json_object_set_new(lists, json_object_iter_key(pair),
                                describe_edition_names(&generation_choices, generations));
        }
    }
    if (call->arena->failed) {
        return false;
    }
    text_add(out, "export const EDITIONS = ");
    encode_json(&(struct encoder){.out = out}, lists);
    text_add(out, ";\n");
    return true;
}
