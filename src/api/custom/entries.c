/* The set of entries: finding, deleting, naming and printing them. */
#include "custom.h"

enum {
    MOST_FAULTS_TOLD = 50
};

void custom_fault(struct custom_data *data, const char *format, ...)
{
    struct text line = text_make(data->arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&line, format, arguments);
    va_end(arguments);
    if (++data->fault_count <= MOST_FAULTS_TOLD) {
        data->tell(line.failed ? "the data does not fit in memory" : text_string(&line));
    }
}

void custom_warn(struct custom_data *data, const char *format, ...)
{
    struct text line = text_make(data->arena);
    text_add(&line, "warning: ");
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&line, format, arguments);
    va_end(arguments);
    data->tell(text_string(&line));
}

static const char *id_of(struct arena *arena, const char *name)
{
    struct folded folded;
    fold_name(name, strlen(name), &folded);
    return text_format(arena, "%s", folded.bytes);
}

static const char *key_of(struct arena *arena, enum catalog_kind kind, const char *edition,
                          const char *id)
{
    return text_format(arena, "%d/%s/%s", (int)kind, edition, id);
}

struct custom_entry *custom_find(const struct custom_data *data, enum catalog_kind kind,
                                 const char *edition, const char *name)
{
    const char *key = key_of(data->arena, kind, edition, id_of(data->arena, name));
    const json_t *position = json_object_get(data->positions, key);
    return position ? &data->entries[json_integer_value(position)] : NULL;
}

struct custom_entry *custom_append(struct custom_data *data, struct custom_entry entry)
{
    struct custom_entry *entries =
        arena_extend(data->arena, data->entries, data->count, sizeof entry);
    if (!entries) {
        return NULL;
    }
    entry.row.kind = choice_name(&catalog_kinds, (int)entry.kind);
    entry.row.id = entry.row.id ? entry.row.id : id_of(data->arena, entry.row.name);
    data->positions = data->positions ? data->positions : json_object();
    json_object_set_new(data->positions,
                        key_of(data->arena, entry.kind, entry.row.edition, entry.row.id),
                        json_integer((json_int_t)data->count));
    data->entries = entries;
    entries[data->count] = entry;
    return &entries[data->count++];
}

void custom_add_stored(struct custom_data *data, const struct stored_entries *stored)
{
    for (size_t index = 0; index < stored->count; index++) {
        const struct stored_entry *row = &stored->items[index];
        const struct choice *kind = choice_find(&catalog_kinds, row->kind, strlen(row->kind));
        if (kind) {
            custom_append(data, (struct custom_entry){kind->value, CUSTOM_STORED, *row});
        } else {
            custom_fault(data, "the database has an entry of the unknown kind \"%s\"", row->kind);
        }
    }
}

static bool is_of_chosen_edition(const struct custom_data *data, const struct custom_entry *entry)
{
    const struct editions *editions = custom_kinds[entry->kind].editions;
    if (!editions || !editions->chosen(data)) {
        return true;
    }
    const char *edition = editions_find(editions, editions->chosen(data));
    return edition && strcmp(edition, entry->row.edition) == 0;
}

bool custom_delete(struct custom_data *data, enum catalog_kind kind, const char *name)
{
    const char *id = id_of(data->arena, name);
    struct suggester suggester;
    suggester_start(&suggester, name, strlen(name));
    bool is_found = false;
    for (size_t index = 0; index < data->count; index++) {
        struct custom_entry *entry = &data->entries[index];
        if (entry->kind != kind || !is_of_chosen_edition(data, entry)) {
            continue;
        }
        suggester_offer(&suggester, entry->row.name);
        if (strcmp(entry->row.id, id) == 0) {
            entry->state = CUSTOM_DELETED;
            is_found = true;
        }
    }
    if (!is_found) {
        const char *hint = suggester.best.count ? text_format(data->arena, "; did you mean \"%s\"?",
                                                              suggester.best.names[0])
                                                : "";
        custom_fault(data, "you have no %s %s%s", custom_kinds[kind].noun,
                     text_quoted(data->arena, name), hint);
    }
    return is_found;
}

const char *custom_label(const struct custom_data *data, const struct custom_entry *entry)
{
    const struct kind *kind = &custom_kinds[entry->kind];
    struct text label = text_make(data->arena);
    text_add_format(&label, "%s %s", kind->noun, text_quoted(data->arena, entry->row.name));
    if (*entry->row.edition && kind->editions) {
        text_add_format(&label, " (%s %s)", kind->editions->key, entry->row.edition);
    }
    return text_string(&label);
}

/* An entry a line, so that two exports compare well. */
void custom_export(const struct custom_data *data, struct text *out)
{
    text_add(out, "{\n  \"version\": 1");
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        text_add_format(out, ",\n  \"%s\": [", choice_name(&catalog_kinds, kind));
        size_t written = 0;
        for (size_t index = 0; index < data->count; index++) {
            if ((int)data->entries[index].kind == kind) {
                text_add(out, written++ ? ",\n    " : "\n    ");
                text_add(out, data->entries[index].row.record);
            }
        }
        text_add(out, written ? "\n  ]" : "]");
    }
    text_add(out, "\n}\n");
}
