#include "reloader.h"

#include <unistd.h>

#include "reckoner/http/clock.h"
#include "reckoner/http/log.h"

enum {
    LONGEST_PAUSE_SECONDS = 8
};

/* The path may be mistyped, so this is never done in silence. */
static bool create_database(const char *path)
{
    if (!path || access(path, F_OK) == 0) {
        return true;
    }
    struct catalog_error error;
    if (store_write(path, 0, &(struct stored_entries){0}, &error) == STORE_FAILED) {
        log_line("%s", error.message);
        return false;
    }
    log_line("created the new database %s", path);
    return true;
}

enum exit_status reloader_start(struct reloader *reloader)
{
    const struct options *options = reloader->options;
    if (!create_database(options->database)) {
        return EXIT_REFUSED;
    }
    reloader->stamp = sources_stamp(options);
    struct load load;
    enum exit_status status = load_for_answering(options, &load);
    if (status != EXIT_DONE) {
        return status;
    }
    if (load.is_blank) {
        log_line("warning: %s is an empty file", options->database);
    }
    log_line("%s", load.summary);
    reloader->is_blank = load.is_blank;
    shelf_put(reloader->shelf, load.catalog);
    arena_trim_heap();
    return EXIT_DONE;
}

/* No command of ours empties the file or spoils an entry, so neither may drop one that is in use.
 */
static bool is_good(const struct reloader *reloader, const struct load *load)
{
    if (load->is_blank && !reloader->is_blank) {
        log_line("%s: the file has been emptied", reloader->options->database);
        return false;
    }
    return load->catalog && load->catalog->skipped_count <= reloader->shelf->catalog->skipped_count;
}

static time_t seconds_now(void)
{
    return (time_t)(clock_now() / SECOND);
}

static void reload(struct reloader *reloader)
{
    struct shelf *shelf = reloader->shelf;
    struct load load = sources_load(reloader->options);
    reloader->pause =
        load.is_worth_retrying ? CLAMP(2 * reloader->pause, 1, (time_t)LONGEST_PAUSE_SECONDS) : 0;
    reloader->retry_at = seconds_now() + reloader->pause;
    if (!is_good(reloader, &load)) {
        log_line("the data was not reloaded; the last good data is still served");
        catalog_free(load.catalog);
        shelf->is_stale = true;
        shelf->failed_reloads++;
        return;
    }
    log_line("reloaded the data; %s", load.summary);
    reloader->is_blank = load.is_blank;
    shelf_put(shelf, load.catalog);
    shelf->is_stale = false;
    shelf->reloads++;
}

void reloader_look(struct reloader *reloader, bool is_demanded)
{
    uint64_t stamp = sources_stamp(reloader->options);
    bool has_changed = stamp != reloader->stamp || stamp == 0;
    bool is_due = reloader->pause > 0 && seconds_now() >= reloader->retry_at;
    if (is_demanded || has_changed || is_due) {
        reloader->stamp = stamp;
        reload(reloader);
        arena_trim_heap();
    }
}
