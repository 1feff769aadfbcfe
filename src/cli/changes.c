/* reckoner data import and delete: each is rehearsed as a server would load it, then written. */
#include <strings.h>
#include <unistd.h>

#include "commands.h"
#include "reckoner/http/log.h"

enum {
    MOST_ATTEMPTS = 100
};

/* What is printed for an entry in each state that a command can bring about. */
static const char *const verbs[][2] = {
    [CUSTOM_ADDED] = {"added", "would add"},
    [CUSTOM_CHANGED] = {"changed", "would change"},
    [CUSTOM_DELETED] = {"deleted", "would delete"},
};

/* Reads the database and gives each entry its new state, or returns false after saying why not. */
typedef bool planner(struct sources *sources, const struct options *options);

static bool is_change(const struct custom_entry *entry)
{
    return verbs[entry->state][0] != NULL;
}

static enum store_outcome write_changes(struct sources *sources, const char *path)
{
    const struct custom_data *data = &sources->data;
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
    enum store_outcome outcome =
        changes.items ? store_write(path, sources->stored.digest, &changes, &error) : STORE_FAILED;
    if (outcome != STORE_WRITTEN) {
        log_line("%s%s", error.message, outcome == STORE_OVERTAKEN ? "; checking again" : "");
    }
    return outcome;
}

static void print_change(struct arena *scratch, const struct custom_entry *entry, bool is_dry_run)
{
    printf("%s %s", verbs[entry->state][is_dry_run], custom_label(scratch, entry));
    if (entry->hidden_name && entry->state != CUSTOM_DELETED) {
        printf(entry->is_replacement ? ", which replaces the built-in %s"
                                     : ", which replaces a built-in nickname of %s",
               custom_quoted(scratch, entry->hidden_name));
    }
    putchar('\n');
    arena_release(scratch);
}

static void print_changes(const struct custom_data *data, bool is_dry_run)
{
    size_t counts[COUNT_OF(verbs)] = {0};
    for (size_t index = 0; index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        counts[entry->state]++;
        if (is_change(entry)) {
            print_change(data->scratch, entry, is_dry_run);
        }
    }
    if (strcasecmp(data->old_default, data->new_default) != 0) {
        printf("%s %s the default ruleset, in place of %s\n",
               custom_quoted(data->scratch, data->new_default),
               is_dry_run ? "would become" : "becomes",
               custom_quoted(data->scratch, data->old_default));
    }
    if (data->invalid_count > 0) {
        printf("%s %zu that %s not valid\n", is_dry_run ? "would skip" : "skipped",
               data->invalid_count, data->invalid_count == 1 ? "is" : "are");
    }
    printf("%s%zu added, %zu changed, %zu deleted, %zu unchanged\n", is_dry_run ? "dry run: " : "",
           counts[CUSTOM_ADDED], counts[CUSTOM_CHANGED], counts[CUSTOM_DELETED],
           counts[CUSTOM_UNCHANGED]);
}

/* No lock is held while it plans, so it starts again from the files if another command wrote. */
static bool plan_and_write(struct sources *sources, const struct options *options, planner *plan)
{
    const struct custom_data files_alone = sources->data;
    const struct arena_mark mark = arena_mark(&sources->arena);
    enum store_outcome outcome = STORE_OVERTAKEN;
    for (int attempt = 0; outcome == STORE_OVERTAKEN && attempt < MOST_ATTEMPTS; attempt++) {
        sources->data = files_alone;
        sources->stored = (struct store_contents){0};
        arena_rewind(&sources->arena, mark);
        if (!plan(sources, options)) {
            return false;
        }
        outcome = options->is_dry_run ? STORE_WRITTEN : write_changes(sources, options->database);
    }
    return outcome == STORE_WRITTEN;
}

static enum exit_status carry_out(struct sources *sources, const struct options *options,
                                  planner *plan)
{
    bool is_new = access(options->database, F_OK) != 0;
    bool is_done = plan_and_write(sources, options, plan);
    if (is_done && (is_new || sources->stored.is_blank)) {
        printf("%s the new database %s\n", options->is_dry_run ? "would create" : "created",
               options->database);
    }
    if (is_done) {
        print_changes(&sources->data, options->is_dry_run);
    } else {
        log_line("nothing was changed");
    }
    sources_close(sources);
    return is_done ? EXIT_DONE : EXIT_REFUSED;
}

/* Loads the entries as a server would, and tells whether it could. */
static bool rehearse(struct sources *sources)
{
    struct catalog *catalog = sources_build(sources);
    bool is_loaded = catalog != NULL;
    catalog_free(catalog);
    return is_loaded;
}

static bool plan_import(struct sources *sources, const struct options *options)
{
    bool is_new = access(options->database, F_OK) != 0;
    return (is_new || sources_add_database(sources, options->database)) && rehearse(sources);
}

enum exit_status command_data_import(const struct options *options)
{
    struct sources sources;
    sources_open(&sources, options);
    for (size_t index = 0; index < options->argument_count; index++) {
        sources_add_path(&sources, options->arguments[index]);
    }
    return carry_out(&sources, options, plan_import);
}

static size_t count_skipped(const struct custom_data *data)
{
    size_t count = 0;
    for (size_t index = 0; index < data->count; index++) {
        count += data->entries[index].state == CUSTOM_SKIPPED;
    }
    return count;
}

/* A deletion is refused if another entry needs what it deletes, as a species needs its moves. */
static bool plan_deletion(struct sources *sources, const struct options *options)
{
    struct custom_data *data = &sources->data;
    if (!sources_add_database(sources, options->database)) {
        return false;
    }
    /* What is already wrong must not stand in the way of the deletion that mends it. */
    rehearse(sources);
    data->fault_count = 0;
    const struct choice *kind = data_read_kind(options->arguments[0]);
    for (size_t index = 1; index < options->argument_count; index++) {
        custom_delete(data, kind->value, options->arguments[index]);
    }
    size_t skipped = count_skipped(data);
    return data->fault_count == 0 && rehearse(sources) && count_skipped(data) == skipped;
}

enum exit_status command_data_delete(const struct options *options)
{
    if (!data_read_kind(options->arguments[0])) {
        return EXIT_MISUSED;
    }
    struct sources sources;
    sources_open(&sources, options);
    return carry_out(&sources, options, plan_deletion);
}
