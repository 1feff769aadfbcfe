/* Whether a valid record may have its name, and which entry it then replaces. */
#include "checking.h"

static const char *clash_with(struct arena *arena, const char *rival)
{
    return text_format(arena,
                       "requests could not tell it from %s, since only a name's letters and digits "
                       "count. Rename it, or spell it the same to replace that one.",
                       rival);
}

static const char *clash_with_builtin(struct arena *arena, const struct catalog *catalog,
                                      struct custom_key key)
{
    const char *name = custom_builtin_name(catalog, key);
    if (!name || !names_fold_alike(name, key.name) || names_are_spelt_alike(name, key.name)) {
        return NULL;
    }
    return clash_with(arena, text_format(arena, "the built-in %s %s", custom_kinds[key.kind].noun,
                                         custom_quoted(arena, name)));
}

static const char *clash_in_edition(const struct custom_data *data, struct custom_key key,
                                    const char *edition)
{
    const struct custom_entry *rival =
        editions_overlap(key.edition, edition)
            ? custom_find(data, (struct custom_key){key.kind, edition, key.name})
            : NULL;
    if (!rival || names_are_spelt_alike(rival->row.name, key.name)) {
        return NULL;
    }
    struct arena *arena = data->scratch;
    return clash_with(arena, text_format(arena, "your %s", custom_label(arena, rival)));
}

static const char *clash_with_own(const struct custom_data *data, struct custom_key key)
{
    const struct editions *editions = custom_kinds[key.kind].editions;
    const char *clash = clash_in_edition(data, key, "");
    for (size_t index = 0; !clash && editions && index < editions->names->count; index++) {
        clash = clash_in_edition(data, key, editions->names->items[index].name);
    }
    return clash;
}

static const char *control_in_text(struct arena *arena, const char *key, const char *text)
{
    bool is_prose = strcmp(key, "description") == 0 || strcmp(key, "text") == 0;
    struct control control = control_find(text);
    while (control.start && is_prose && strchr("\t\r\n", *control.start)) {
        control = control_find(control.start + 1);
    }
    if (!control.start) {
        return NULL;
    }
    return text_format(arena, "`%s` must be %s, with no control character such as its U+%04X.", key,
                       is_prose ? "plain text" : "one short line of text", control.code);
}

/* Any text of a record, such as the name of an attack, may end up in a terminal or a chat. */
static const char *control_in(struct arena *arena, const char *key, json_t *value)
{
    if (json_is_string(value)) {
        return control_in_text(arena, key, json_string_value(value));
    }
    const char *found = NULL;
    for (size_t index = 0; !found && index < json_array_size(value); index++) {
        found = control_in(arena, key, json_array_get(value, index));
    }
    for (void *pair = json_object_iter(value); pair && !found;
         pair = json_object_iter_next(value, pair)) {
        found = control_in(arena, json_object_iter_key(pair), json_object_iter_value(pair));
    }
    return found;
}

/*
 * An earlier release stored names that are now refused, and its exports must come back whole. So
 * an export that is imported where nothing is stored gets a warning, and any other a fault.
 */
static bool tolerate(struct custom_data *data, const struct custom_draft *draft,
                     const char *objection)
{
    if (!objection) {
        return true;
    }
    if (draft->is_exported && data->stored_count == 0) {
        custom_warn(data, "%s is kept as it was exported, but %s", draft->place, objection);
        return true;
    }
    custom_reject(data, "%s: %s", draft->place, objection);
    return false;
}

static const char *keep(struct custom_data *data, const char *text)
{
    const char *copy = arena_copy(data->arena, text, strlen(text));
    return copy ? copy : "";
}

/* An exported record is settled already, and need not be held twice. */
static const char *keep_record(struct custom_data *data, const struct candidate *candidate)
{
    const char *drafted = candidate->draft->record;
    return strcmp(drafted, candidate->text) == 0 ? drafted : keep(data, candidate->text);
}

static bool add(struct custom_data *data, const struct catalog *catalog,
                const struct candidate *candidate, const char *id)
{
    const struct custom_draft *draft = candidate->draft;
    struct custom_key key = candidate->key;
    if (!tolerate(data, draft, control_in(data->scratch, "", candidate->record)) ||
        !tolerate(data, draft, clash_with_own(data, key)) ||
        !tolerate(data, draft, clash_with_builtin(data->scratch, catalog, key))) {
        return false;
    }
    struct stored_entry row = {
        .kind = choice_name(&catalog_kinds, (int)key.kind),
        .edition = key.edition,
        .id = keep(data, id),
        .name = keep(data, key.name),
        .record = keep_record(data, candidate),
    };
    custom_append(data, (struct custom_entry){key.kind, CUSTOM_ADDED, row});
    return true;
}

static bool replace(struct custom_data *data, struct custom_entry *entry,
                    const struct candidate *candidate)
{
    const struct custom_draft *draft = candidate->draft;
    if (strcmp(entry->row.record, candidate->text) == 0) {
        entry->state = entry->state == CUSTOM_STORED ? CUSTOM_UNCHANGED : entry->state;
        return true;
    }
    const char *clash = clash_in_edition(data, candidate->key, candidate->key.edition);
    if (clash) {
        custom_reject(data, "%s: %s", draft->place, clash);
        return false;
    }
    if (entry->state != CUSTOM_STORED) {
        custom_reject(data, "%s: this import already has a different %s.", draft->place,
                      custom_label(data->scratch, entry));
        return false;
    }
    if (!tolerate(data, draft, control_in(data->scratch, "", candidate->record))) {
        return false;
    }
    data->record_size += strlen(candidate->text) - strlen(entry->row.record);
    entry->state = CUSTOM_CHANGED;
    entry->row.name = keep(data, candidate->key.name);
    entry->row.record = keep_record(data, candidate);
    return true;
}

bool custom_admit(struct custom_data *data, const struct catalog *catalog,
                  const struct candidate *candidate)
{
    const char *name = candidate->key.name;
    struct folded id;
    if (!fold_name(name, strlen(name), &id) || !name[strspn(name, " ")]) {
        custom_reject(data, "%s: a name must be one short line of text.", candidate->draft->place);
        return false;
    }
    struct custom_entry *entry = custom_find(data, candidate->key);
    bool is_admitted =
        entry ? replace(data, entry, candidate) : add(data, catalog, candidate, id.bytes);
    if (is_admitted && !custom_fits(data)) {
        custom_fault_full(data, candidate->draft->place);
        return false;
    }
    return is_admitted;
}
