/* An entry that starts from another is a copy of that one, as it is at the time of the import. */
#include "checking.h"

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
        return call_parse(call, text.bytes, text.length);
    }
    for (size_t index = 0; index < call->problem->error_count; index++) {
        struct error *error = &call->problem->errors[index];
        error->pointer = strcmp(error->pointer, "/name") == 0 ? "/extends" : error->pointer;
    }
    return NULL;
}

/*
 * Tells whether an own entry may be a draft's parent, and gives its key. A nickname follows the
 * name that it stands for. An entry that extends its own name means the built-in one, so that
 * importing it twice is the same.
 */
static bool find_parent_key(const struct custom_data *data, const struct catalog *catalog,
                            const struct custom_draft *draft, struct custom_key *key)
{
    if (!draft->parent || !draft->key.edition || !draft->key.name) {
        return false;
    }
    *key = (struct custom_key){draft->key.kind, draft->key.edition, draft->parent};
    size_t position = 0;
    bool is_own =
        !names_fold_alike(key->name, draft->key.name) &&
        (custom_find(data, *key) || positions_find(data->draft_positions, *key, &position));
    const char *builtin_name = is_own ? NULL : custom_builtin_name(catalog, *key);
    key->name = builtin_name ? builtin_name : key->name;
    return !names_fold_alike(key->name, draft->key.name);
}

static struct custom_draft *pending_draft(const struct custom_data *data, struct custom_key key)
{
    size_t position = 0;
    bool is_pending = positions_find(data->draft_positions, key, &position) &&
                      data->drafts[position].progress != DRAFT_ADMITTED;
    return is_pending ? &data->drafts[position] : NULL;
}

static struct custom_key in_all_editions(struct custom_key key)
{
    return (struct custom_key){key.kind, "", key.name};
}

struct custom_draft *custom_pending_parent(const struct custom_data *data,
                                           const struct catalog *catalog,
                                           const struct custom_draft *draft)
{
    struct custom_key key;
    if (!find_parent_key(data, catalog, draft, &key)) {
        return NULL;
    }
    struct custom_draft *parent = pending_draft(data, key);
    return parent ? parent : pending_draft(data, in_all_editions(key));
}

static json_t *parent_of(const struct custom_data *data, struct call *call,
                         const struct custom_draft *draft, const json_t *entry)
{
    const struct custom_entry *parent = NULL;
    struct custom_key key;
    if (find_parent_key(data, call->catalog, draft, &key)) {
        parent = custom_find(data, key);
        parent = parent ? parent : custom_find(data, in_all_editions(key));
    }
    return parent ? call_parse(call, parent->row.record, strlen(parent->row.record))
                  : builtin_record(call, &custom_kinds[draft->key.kind], entry, draft->parent);
}

json_t *custom_extend(const struct custom_data *data, struct call *call,
                      const struct custom_draft *draft, json_t *entry)
{
    const struct kind *kind = &custom_kinds[draft->key.kind];
    const json_t *extends = json_object_get(entry, "extends");
    if (extends && !json_is_null(extends) && !draft->parent) {
        call_refuse(call, ERROR_WRONG_TYPE, "/extends", "Expected a name.");
        return NULL;
    }
    json_object_del(entry, "extends");
    if (!draft->parent) {
        return entry;
    }
    if (!kind->reference) {
        call_refuse(call, ERROR_UNSUPPORTED, "/extends", "A %s cannot extend another.", kind->noun);
        return NULL;
    }
    if (!draft->key.name) {
        call_refuse(call, ERROR_REQUIRED, "/name", "An entry needs a name of its own.");
        return NULL;
    }
    json_t *parent = parent_of(data, call, draft, entry);
    if (parent && kind->inherit) {
        kind->inherit(parent, entry);
    }
    return json_object_update_recursive(parent, entry) == 0 ? parent : NULL;
}
