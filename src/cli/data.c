/* reckoner data export, list, backup and restore: the commands that take the entries as they are.
 */
#include <inttypes.h>
#include <signal.h>

#include "commands.h"
#include "reckoner/http/log.h"

const struct choice *data_read_kind(const char *typed)
{
    const struct choice *kind = choice_find(&catalog_kinds, typed, strlen(typed));
    if (!kind) {
        log_line("the kinds are species, moves, monsters, builds, rulesets, formats, sets and "
                 "spells, not "
                 "\"%s\"",
                 typed);
    }
    return kind;
}

enum exit_status command_data_export(const struct options *options)
{
    struct sources sources;
    sources_open(&sources, options);
    bool is_read = sources_add_database(&sources, options->database);
    if (is_read && sources.stored.is_blank) {
        log_line("warning: %s is an empty file", options->database);
    }
    if (is_read) {
        custom_export(&sources.data, stdout);
    }
    sources_close(&sources);
    return is_read ? EXIT_DONE : EXIT_REFUSED;
}

enum exit_status command_data_list(const struct options *options)
{
    const struct choice *kind =
        options->argument_count ? data_read_kind(options->arguments[0]) : NULL;
    if (options->argument_count && !kind) {
        return EXIT_MISUSED;
    }
    struct sources sources;
    sources_open(&sources, options);
    bool is_read = sources_add_database(&sources, options->database);
    for (size_t index = 0; is_read && index < sources.data.count; index++) {
        const struct custom_entry *entry = &sources.data.entries[index];
        if (!kind || (int)entry->kind == kind->value) {
            puts(custom_label(&sources.scratch, entry));
            arena_release(&sources.scratch);
        }
    }
    sources_close(&sources);
    return is_read ? EXIT_DONE : EXIT_REFUSED;
}

/* A copy takes moments, and one that is left to end leaves no partial file behind. */
static void ignore_interruptions(void)
{
    const int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        signal(signals[index], SIG_IGN);
    }
}

enum exit_status command_data_backup(const struct options *options)
{
    ignore_interruptions();
    struct catalog_error error;
    if (!store_backup(options->database, options->arguments[0], &error)) {
        log_line("%s", error.message);
        return EXIT_REFUSED;
    }
    return EXIT_DONE;
}

enum exit_status command_data_restore(const struct options *options)
{
    ignore_interruptions();
    struct restoration restoration;
    struct catalog_error error;
    if (!store_restore(options->database, options->arguments[0], &restoration, &error)) {
        log_line("%s%s", error.message,
                 error.cause == CAUSE_DAMAGE ? "; it must be a whole file of data backup's, and a "
                                               "data file goes to data import"
                                             : "");
        log_line("nothing was changed");
        return EXIT_REFUSED;
    }
    printf("restored %" PRId64 " %s to %s\n", restoration.entry_count,
           restoration.entry_count == 1 ? "entry" : "entries", options->database);
    if (*restoration.kept_in) {
        printf("what it held before is kept in %s\n", restoration.kept_in);
    }
    return EXIT_DONE;
}
