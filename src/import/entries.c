/* The set of entries: finding, adding, deleting and exporting them. */
#include "checking.h"
#include "reckoner/schema/parse.h"

enum {
    KEY_CAPACITY = FOLDED_CAPACITY + 32,
    EXPORT_BYTES_AROUND = 200, /* the version and the names of the lists */
};

static const char export_separator[] = ",\n    ";

static void write_key(struct custom_key key, char out[KEY_CAPACITY])
{
    struct folded folded;
    fold_name(key.name, strlen(key.name), &folded);
    snprintf(out, KEY_CAPACITY, "%d/%.16s/%s", (int)key.kind, key.edition, folded.bytes);
}

void positions_add(struct arena *arena, json_t **positions, struct custom_key key, size_t position)
{
    char text[KEY_CAPACITY];
    write_key(key, text);
    struct arena *outer = parse_use_arena(arena);
    *positions = *positions ? *positions : json_object();
    if (!json_object_get(*positions, text)) {
        json_object_set_new(*positions, text, json_integer((json_int_t)position));
    }
    parse_use_arena(outer);
}

bool positions_find(const json_t *positions, struct custom_key key, size_t *position)
{
    char text[KEY_CAPACITY];
    write_key(key, text);
    const json_t *found = json_object_get(positions, text);
    *position = (size_t)json_integer_value(found);
    return found != NULL;
}

struct custom_entry *custom_find(const struct custom_data *data, struct custom_key key)
{
    size_t position = 0;
    return positions_find(data->positions, key, &position) ? &data->entries[position] : NULL;
}

void custom_append(struct custom_data *data, struct custom_entry entry)
{
    struct custom_entry *entries =
        arena_extend(data->arena, data->entries, data->count, sizeof entry);
    if (!entries || data->arena->failed) {
        return;
    }
    struct custom_key key = {entry.kind, entry.row.edition, entry.row.id};
    positions_add(data->arena, &data->positions, key, data->count);
    data->record_size += strlen(entry.row.record);
    data->entries = entries;
    entries[data->count++] = entry;
}

bool custom_fits(const struct custom_data *data)
{
    size_t size = data->record_size + data->count * strlen(export_separator) + EXPORT_BYTES_AROUND;
    return data->count <= CUSTOM_MOST_ENTRIES && size <= CUSTOM_MOST_BYTES;
}

void custom_add_stored(struct custom_data *data, const struct stored_entries *stored)
{
    for (size_t index = 0; index < stored->count; index++) {
        const struct stored_entry *row = &stored->items[index];
        const struct choice *kind = choice_find(&catalog_kinds, row->kind, strlen(row->kind));
        if (!kind) {
            custom_fault(data, "the database has an entry of the unknown kind \"%s\"", row->kind);
            continue;
        }
        struct custom_entry entry = {kind->value, CUSTOM_STORED, *row};
        entry.was_default = custom_claims_default(&entry);
        custom_append(data, entry);
    }
    data->stored_count += stored->count;
}

/* A record is written with no spaces, and a quote within a text of it is escaped. */
bool custom_claims_default(const struct custom_entry *entry)
{
    return entry->kind == KIND_RULESETS && strstr(entry->row.record, "\"default\":true");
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

/* `goblin-tank` will do for "Goblin Tank", but `Orc -1` must not delete "Orc +1". */
static bool is_loosely_named(const char *name, const char *typed)
{
    return !name_has_signs(name) && !name_has_signs(typed);
}

/* Deletes the entries that the typed name finds and that `is_meant` accepts, and counts them. */
static size_t delete_where(struct custom_data *data, enum catalog_kind kind, const char *typed,
                           bool (*is_meant)(const char *name, const char *typed))
{
    size_t count = 0;
    for (size_t index = 0; index < data->count; index++) {
        struct custom_entry *entry = &data->entries[index];
        if (entry->kind == kind && names_fold_alike(entry->row.name, typed) &&
            is_of_chosen_edition(data, entry) && is_meant(entry->row.name, typed)) {
            entry->state = CUSTOM_DELETED;
            count++;
        }
    }
    return count;
}

static const char *suggest(const struct custom_data *data, enum catalog_kind kind,
                           const char *typed)
{
    struct suggester suggester;
    suggester_start(&suggester, typed, strlen(typed));
    for (size_t index = 0; index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        if (entry->kind == kind && is_of_chosen_edition(data, entry)) {
            suggester_offer(&suggester, entry->row.name);
        }
    }
    return suggester.best.count
               ? text_format(data->scratch, "; did you mean \"%s\"?", suggester.best.names[0])
               : "";
}

bool custom_delete(struct custom_data *data, enum catalog_kind kind, const char *name)
{
    bool is_found = delete_where(data, kind, name, names_are_spelt_alike) ||
                    delete_where(data, kind, name, is_loosely_named);
    if (!is_found) {
        custom_fault(data, "you have no %s %s%s", custom_kinds[kind].noun,
                     text_quoted(data->scratch, name), suggest(data, kind, name));
    }
    return is_found;
}

static bool has_kind(const struct custom_data *data, int kind)
{
    bool has = false;
    for (size_t index = 0; index < data->count && !has; index++) {
        has = (int)data->entries[index].kind == kind;
    }
    return has;
}

/* An entry a line, so that two exports compare well. */
void custom_export(const struct custom_data *data, FILE *out)
{
    fprintf(out, "{\n  \"version\": %d", CUSTOM_FORMAT_VERSION);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (kind >= FIRST_RELEASES_KINDS && !has_kind(data, kind)) {
            continue;
        }
        fprintf(out, ",\n  \"%s\": [", choice_name(&catalog_kinds, kind));
        size_t written = 0;
        for (size_t index = 0; index < data->count; index++) {
            if ((int)data->entries[index].kind == kind) {
                fputs(written++ ? export_separator : export_separator + strlen(","), out);
                fputs(data->entries[index].row.record, out);
            }
        }
        fputs(written ? "\n  ]" : "]", out);
    }
    fputs("\n}\n", out);
}
