/* From drafts to entries, in an order that does not depend on the order in the files. */
#include "statistics.h"

static void report(struct custom_data *data, const char *place, const struct problem *problem)
{
    size_t told = data->skips_invalid ? 1 : MAX(problem->error_count, 1);
    for (size_t index = 0; index < told; index++) {
        struct problem one = *problem;
        if (problem->error_count > 0) {
            one.errors += index;
            one.error_count = 1;
        }
        custom_reject(data, "%s: %s", place, problem_detail(&one));
    }
}

static void warn_of_effect(struct custom_data *data, const struct candidate *candidate,
                           const json_t *entry)
{
    const char *effect = json_string_value(json_object_get(candidate->record, "effect"));
    if (effect && candidate->draft->parent && json_object_get(entry, "basePower")) {
        custom_warn(data,
                    "%s: it keeps the rules of %s, which may set the power themselves. Say "
                    "\"effect\":null for a plain move.",
                    candidate->draft->place, effect);
    }
}

/* Returns a settled record in a form that each later reading of it leaves the same, or NULL. */
static const char *make_stable(const struct custom_data *data, struct check *check,
                               enum catalog_kind kind, const char *text)
{
    if (!text || !custom_kinds[kind].detach) {
        return text;
    }
    struct check trial;
    check_start(&trial, data, check->call.catalog);
    const char *again = check_text(&trial, kind, text);
    if (again && strcmp(again, text) == 0) {
        return text;
    }
    json_t *record = call_parse(&check->call, text, strlen(text));
    custom_kinds[kind].detach(record);
    return check_record(check, kind, record);
}

/* Another program's "Seahorse" is our "Sea Horse", and the operator cannot well rename it. */
static void respell_as_builtin(struct custom_data *data, const struct catalog *catalog,
                               const struct custom_draft *draft, json_t *entry)
{
    const char *name = draft->key.name;
    bool is_foreign = draft->book && name && draft->key.edition && !name_has_signs(name);
    const char *builtin = is_foreign ? custom_builtin_name(catalog, draft->key) : NULL;
    if (builtin && names_fold_alike(builtin, name) && !names_are_spelt_alike(builtin, name)) {
        const struct custom_entry *own = custom_find(data, draft->key);
        json_object_set_new(entry, "name", json_string(own ? own->row.name : builtin));
    }
}

bool custom_check_draft(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft)
{
    enum catalog_kind kind = draft->key.kind;
    struct check check;
    check_start(&check, data, catalog);
    json_t *entry = call_parse(&check.call, draft->record, strlen(draft->record));
    if (entry && draft->form == DRAFT_STATISTICS &&
        !statistics_prune(data, catalog, draft, entry)) {
        return false;
    }
    respell_as_builtin(data, catalog, draft, entry);
    json_t *whole = entry ? custom_extend(data, &check.call, draft, entry) : NULL;
    const char *text = make_stable(data, &check, kind, check_record(&check, kind, whole));
    json_t *record = text ? call_parse(&check.call, text, strlen(text)) : NULL;
    const char *name = custom_name(data->scratch, kind, record);
    if (!text || !name) {
        report(data, draft->place, &check.problem);
        return false;
    }
    struct custom_key key = {kind, custom_edition(data->scratch, kind, record), name};
    struct candidate candidate = {draft, key, text, record};
    warn_of_effect(data, &candidate, entry);
    return custom_admit(data, catalog, &candidate);
}

/* `parent` is NULL, or what the draft has waited for in vain. One that failed has said why. */
static void conclude(struct custom_data *data, const struct catalog *catalog,
                     struct custom_draft *draft, const struct custom_draft *parent)
{
    if (parent && parent->progress == DRAFT_WAITING) {
        custom_reject(data, "%s: it extends %s, which in turn extends it.", draft->place,
                      custom_quoted(data->scratch, parent->key.name));
    } else if (parent && data->skips_invalid) {
        custom_reject(data, "%s: it extends %s, which was skipped.", draft->place,
                      custom_quoted(data->scratch, parent->key.name));
    }
    bool is_admitted =
        !parent && (draft->form == DRAFT_PASTE ? custom_check_paste(data, catalog, draft)
                                               : custom_check_draft(data, catalog, draft));
    draft->progress = is_admitted ? DRAFT_ADMITTED : DRAFT_REFUSED;
    arena_release(data->scratch);
}

/* A line of descent may be as long as a file, so its drafts are the stack. */
static void check_with_ancestors(struct custom_data *data, const struct catalog *catalog,
                                 struct custom_draft *draft)
{
    while (draft && !data->is_full && !data->arena->failed) {
        draft->progress = DRAFT_WAITING;
        struct custom_draft *parent = custom_pending_parent(data, catalog, draft);
        if (parent && parent->progress == DRAFT_UNCHECKED) {
            parent->heir = draft;
            draft = parent;
        } else {
            conclude(data, catalog, draft, parent);
            draft = draft->heir;
        }
    }
}

void custom_check_drafts(struct custom_data *data, const struct catalog *catalog,
                         enum catalog_kind kind)
{
    for (size_t index = 0; index < data->draft_count; index++) {
        data->drafts[index].progress = DRAFT_UNCHECKED;
        data->drafts[index].heir = NULL;
    }
    for (size_t index = 0; index < data->draft_count; index++) {
        struct custom_draft *draft = &data->drafts[index];
        if (draft->key.kind == kind && draft->progress == DRAFT_UNCHECKED) {
            check_with_ancestors(data, catalog, draft);
        }
    }
}
