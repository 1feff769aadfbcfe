/* reckoner data: the only commands that change anything. */
#include <unistd.h>

#include "commands.h"
#include "reckoner/http/log.h"
#include "sources.h"

/* What is printed for an entry in each state that a command can bring about. */
static const char *const verbs[][2] = {
    [CUSTOM_ADDED] = {"added", "would add"},
    [CUSTOM_CHANGED] = {"changed", "would change"},
    [CUSTOM_DELETED] = {"deleted", "would delete"},
};

static bool is_change(const struct custom_entry *entry)
{
    return verbs[entry->state][0] != NULL;
}

static bool write_changes(const struct custom_data *data, const char *path)
{
    struct stored_entries changes = {ARENA_ARRAY(data->arena, struct stored_entry, data->count)};
    for (size_t index = 0; changes.items && index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        if (is_change(entry)) {
            changes.items[changes.count] = entry->row;
            changes.items[changes.count++].record =
                entry->state == CUSTOM_DELETED ? NULL : entry->row.record;
        }
    }
    struct catalog_error error = {"out of memory"};
    bool is_written = changes.items && store_write(path, &changes, &error);
    if (!is_written) {
        log_line("%s", error.message);
    }
    return is_written;
}

static void print_changes(const struct custom_data *data, bool is_dry_run)
{
    size_t counts[COUNT_OF(verbs)] = {0};
    for (size_t index = 0; index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        counts[entry->state]++;
        if (is_change(entry)) {
            printf("%s %s\n", verbs[entry->state][is_dry_run], custom_label(data, entry));
        }
    }
    printf("%s%zu added, %zu changed, %zu deleted, %zu unchanged\n", is_dry_run ? "dry run: " : "",
           counts[CUSTOM_ADDED], counts[CUSTOM_CHANGED], counts[CUSTOM_DELETED],
           counts[CUSTOM_UNCHANGED]);
}

/* Loads the entries as a server would; returns how many it would skip, or -1 for any fault. */
static long rehearse(struct sources *sources)
{
    struct catalog *catalog = sources_build(sources);
    long skipped = catalog ? (long)catalog->skipped_count : -1;
    catalog_free(catalog);
    return skipped;
}

static enum exit_status conclude(struct sources *sources, const struct options *options,
                                 bool is_sound)
{
    bool is_done =
        is_sound && (options->is_dry_run || write_changes(&sources->data, options->database));
    if (is_done) {
        print_changes(&sources->data, options->is_dry_run);
    } else {
        log_line("nothing was changed");
    }
    sources_close(sources);
    return is_done ? EXIT_DONE : EXIT_REFUSED;
}

enum exit_status command_data_import(const struct options *options)
{
    struct sources sources;
    sources_open(&sources, options);
    bool is_new = access(options->database, F_OK) != 0;
    if (!is_new && !sources_add_database(&sources, options->database)) {
        return conclude(&sources, options, false);
    }
    for (size_t index = 0; index < options->argument_count; index++) {
        sources_add_path(&sources, options->arguments[index]);
    }
    return conclude(&sources, options, rehearse(&sources) >= 0);
}

static const struct choice *read_kind(const char *typed)
{
    const struct choice *kind = choice_find(&catalog_kinds, typed, strlen(typed));
    if (!kind) {
        log_line("the kinds are species, moves, monsters, builds and rulesets, not \"%s\"", typed);
    }
    return kind;
}

static long count_skipped(const struct custom_data *data)
{
    long count = 0;
    for (size_t index = 0; index < data->count; index++) {
        count += data->entries[index].state == CUSTOM_SKIPPED;
    }
    return count;
}

/* A deletion is refused if another entry needs what it deletes, as a species needs its moves. */
enum exit_status command_data_delete(const struct options *options)
{
    const struct choice *kind = read_kind(options->arguments[0]);
    if (!kind) {
        return EXIT_MISUSED;
    }
    struct sources sources;
    sources_open(&sources, options);
    struct custom_data *data = &sources.data;
    if (!sources_add_database(&sources, options->database)) {
        return conclude(&sources, options, false);
    }
    /* What is already wrong must not stand in the way of the deletion that mends it. */
    rehearse(&sources);
    data->fault_count = 0;
    for (size_t index = 1; index < options->argument_count; index++) {
        custom_delete(data, kind->value, options->arguments[index]);
    }
    long skipped = count_skipped(data);
    return conclude(&sources, options, data->fault_count == 0 && rehearse(&sources) <= skipped);
}

enum exit_status command_data_export(const struct options *options)
{
    struct sources sources;
    sources_open(&sources, options);
    struct text file = text_make(&sources.arena);
    bool is_read = sources_add_database(&sources, options->database);
    if (is_read) {
        custom_export(&sources.data, &file);
        fputs(text_string(&file), stdout);
    }
    sources_close(&sources);
    return is_read && !file.failed ? EXIT_DONE : EXIT_REFUSED;
}

enum exit_status command_data_list(const struct options *options)
{
    const struct choice *kind = options->argument_count ? read_kind(options->arguments[0]) : NULL;
    if (options->argument_count && !kind) {
        return EXIT_MISUSED;
    }
    struct sources sources;
    sources_open(&sources, options);
    bool is_read = sources_add_database(&sources, options->database);
    for (size_t index = 0; is_read && index < sources.data.count; index++) {
        const struct custom_entry *entry = &sources.data.entries[index];
        if (!kind || (int)entry->kind == kind->value) {
            puts(custom_label(&sources.data, entry));
        }
    }
    sources_close(&sources);
    return is_read ? EXIT_DONE : EXIT_REFUSED;
}

enum exit_status command_data_backup(const struct options *options)
{
    struct catalog_error error;
    if (!store_backup(options->database, options->arguments[0], &error)) {
        log_line("%s", error.message);
        return EXIT_REFUSED;
    }
    return EXIT_DONE;
}
