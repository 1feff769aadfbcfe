/* Checks entries by the field tables, kind by kind, and adds the valid ones to a snapshot. */
#include "custom.h"
#include "reckoner/api/service.h"

/* A call with the means to fail, for one entry. It points into itself. */
struct check {
    struct api_service service;
    struct budget budget;
    struct problem problem;
    struct call call;
};

static void start_check(struct check *check, const struct custom_data *data,
                        const struct catalog *catalog)
{
    check->service = api_service_make();
    check->budget = (struct budget){.left = check->service.limits.work};
    check->problem = problem_make(data->arena, check->service.limits.errors);
    check->call =
        (struct call){data->arena, &check->budget, &check->problem, catalog, &check->service};
}

/* Returns a record as its table writes it, with every default and spelling settled, or NULL. */
static const char *settle(struct call *call, enum catalog_kind kind, json_t *record)
{
    const struct schema *schema = custom_kinds[kind].record;
    const void *decoded = record ? call_decode(call, schema, record) : NULL;
    struct text text = text_make(call->arena);
    if (decoded && call_write(call, schema, decoded, &text)) {
        return text_string(&text);
    }
    call_explain_failure(call, &text);
    return NULL;
}

static void report(struct custom_data *data, const char *place, const struct problem *problem)
{
    for (size_t index = 0; index < MAX(problem->error_count, 1); index++) {
        struct problem one = *problem;
        if (problem->error_count > 0) {
            one.errors += index;
            one.error_count = 1;
        }
        custom_fault(data, "%s: %s", place, problem_detail(&one));
    }
}

static void admit(struct custom_data *data, const struct custom_draft *draft,
                  struct stored_entry row)
{
    struct custom_entry *entry = custom_find(data, draft->kind, row.edition, row.name);
    if (!entry) {
        custom_append(data, (struct custom_entry){draft->kind, CUSTOM_ADDED, row});
        return;
    }
    bool is_same = strcmp(entry->row.record, row.record) == 0;
    if (entry->state == CUSTOM_STORED) {
        entry->state = is_same ? CUSTOM_UNCHANGED : CUSTOM_CHANGED;
        entry->row.name = row.name;
        entry->row.record = row.record;
    } else if (!is_same) {
        custom_fault(data, "%s: this import already has a different %s.", draft->place,
                     custom_label(data, entry));
    }
}

static bool is_one_line(const char *name)
{
    while ((unsigned char)*name >= ' ') {
        name++;
    }
    return *name == '\0';
}

static void warn_of_effect(struct custom_data *data, const struct custom_draft *draft,
                           const json_t *record)
{
    const char *effect = json_string_value(json_object_get(record, "effect"));
    if (effect && json_object_get(draft->record, "extends") &&
        json_object_get(draft->record, "basePower")) {
        custom_warn(data,
                    "%s: it keeps the rules of %s, which may set the power themselves. Say "
                    "\"effect\":null for a plain move.",
                    draft->place, effect);
    }
}

static void check_draft(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft)
{
    struct check check;
    start_check(&check, data, catalog);
    const char *text = settle(&check.call, draft->kind, custom_extend(data, &check.call, draft));
    json_t *record = text ? call_parse(&check.call, text, strlen(text)) : NULL;
    const char *name =
        json_string_value(json_object_get(record, custom_kinds[draft->kind].name_key));
    struct folded folded;
    if (!text || !name) {
        report(data, draft->place, &check.problem);
    } else if (!fold_name(name, strlen(name), &folded) || !is_one_line(name) ||
               !name[strspn(name, " ")]) {
        custom_fault(data, "%s: a name must be one short line of text.", draft->place);
    } else {
        const char *edition = custom_edition(data->arena, draft->kind, record);
        warn_of_effect(data, draft, record);
        admit(data, draft, (struct stored_entry){.edition = edition, .name = name, .record = text});
    }
}

/* Returns a stored entry's record, or NULL after marking the entry skipped. */
static const char *check_stored(struct custom_data *data, const struct catalog *catalog,
                                struct custom_entry *entry)
{
    struct check check;
    start_check(&check, data, catalog);
    const char *stored = entry->row.record;
    const char *text =
        settle(&check.call, entry->kind, call_parse(&check.call, stored, strlen(stored)));
    if (!text) {
        entry->state = CUSTOM_SKIPPED;
        custom_warn(data, "the stored %s is left out: %s", custom_label(data, entry),
                    problem_detail(&check.problem));
    }
    return text;
}

static void add_kind(struct custom_data *data, struct catalog *catalog, enum catalog_kind kind)
{
    for (size_t index = 0; index < data->draft_count && !data->arena->failed; index++) {
        if (data->drafts[index].kind == kind) {
            check_draft(data, catalog, &data->drafts[index]);
        }
    }
    struct text lines = text_make(data->arena);
    for (size_t index = 0; index < data->count && !data->arena->failed; index++) {
        struct custom_entry *entry = &data->entries[index];
        if (entry->kind != kind || entry->state == CUSTOM_DELETED) {
            continue;
        }
        bool is_checked = entry->state != CUSTOM_STORED && entry->state != CUSTOM_SKIPPED;
        const char *record = is_checked ? entry->row.record : check_stored(data, catalog, entry);
        if (record) {
            text_add_format(&lines, "%s\n", record);
        }
        catalog->custom_count += record != NULL;
        catalog->skipped_count += record == NULL;
    }
    struct catalog_error error;
    if (data->arena->failed) {
        custom_fault(data, "the data does not fit in memory");
    } else if (lines.length > 0 && !catalog_add(catalog, kind, lines.bytes, lines.length, &error)) {
        custom_fault(data, "%s: %s", choice_name(&catalog_kinds, (int)kind), error.message);
    }
}

bool custom_apply(struct custom_data *data, struct catalog *catalog)
{
    for (enum catalog_kind kind = 0; kind < KIND_COUNT; kind++) {
        add_kind(data, catalog, kind);
    }
    return data->fault_count == 0;
}
