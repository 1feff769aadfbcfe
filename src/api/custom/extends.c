/* An entry that starts from another is a copy of that one, as it is at the time of the import. */
#include "custom.h"

static json_t *parse_string(struct call *call, const char *json)
{
    return call_parse(call, json, strlen(json));
}

/* The reference route knows aliases and suggests names, and what it gives is a valid entry. */
static json_t *builtin_record(struct call *call, const struct kind *kind, const json_t *record,
                              const char *name)
{
    json_t *request = json_pack("{ss}", "name", name);
    if (kind->editions) {
        json_object_set(request, kind->editions->key, json_object_get(record, kind->editions->key));
    }
    struct outcome outcome;
    struct text text = text_make(call->arena);
    if (call_run(call, kind->reference, request, &outcome) &&
        call_write(call, kind->reference->reply, outcome.reply, &text)) {
        return parse_string(call, text_string(&text));
    }
    for (size_t index = 0; index < call->problem->error_count; index++) {
        struct error *error = &call->problem->errors[index];
        error->pointer = strcmp(error->pointer, "/name") == 0 ? "/extends" : error->pointer;
    }
    return NULL;
}

/* An entry that extends its own name means the built-in one, so importing it twice is the same. */
static json_t *parent_of(const struct custom_data *data, struct call *call,
                         const struct custom_draft *draft, const char *own_name, const char *name)
{
    const char *edition = custom_edition(data->arena, draft->kind, draft->record);
    const struct custom_entry *parent =
        edition ? custom_find(data, draft->kind, edition, name) : NULL;
    if (edition && !parent) {
        parent = custom_find(data, draft->kind, "", name);
    }
    if (parent && parent != custom_find(data, draft->kind, parent->row.edition, own_name)) {
        return parse_string(call, parent->row.record);
    }
    return builtin_record(call, &custom_kinds[draft->kind], draft->record, name);
}

json_t *custom_extend(const struct custom_data *data, struct call *call,
                      const struct custom_draft *draft)
{
    const struct kind *kind = &custom_kinds[draft->kind];
    json_t *record = json_copy(draft->record);
    json_t *own_name = json_object_get(record, kind->name_key);
    /* A ruleset is known by its `id`, but every entry may say `name`. */
    if (!own_name && (own_name = json_object_get(record, "name"))) {
        json_object_set(record, kind->name_key, own_name);
        json_object_del(record, "name");
    }
    const json_t *extends = json_object_get(draft->record, "extends");
    json_object_del(record, "extends");
    if (!extends || json_is_null(extends)) {
        return record;
    }
    if (!json_is_string(extends)) {
        call_refuse(call, ERROR_WRONG_TYPE, "/extends", "Expected a name.");
        return NULL;
    }
    if (!json_is_string(own_name)) {
        call_refuse(call, ERROR_REQUIRED, "/name", "An entry needs a name of its own.");
        return NULL;
    }
    json_t *parent =
        parent_of(data, call, draft, json_string_value(own_name), json_string_value(extends));
    if (parent && kind->inherit) {
        kind->inherit(parent, record);
    }
    return json_object_update_recursive(parent, record) == 0 ? parent : NULL;
}
