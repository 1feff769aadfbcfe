/* The main thread of a server: it starts the others, reloads data, and waits for a signal. */
#include <malloc.h>
#include <signal.h>
#include <unistd.h>

#include "commands.h"
#include "reckoner/http/log.h"
#include "sources.h"

enum {
    WATCH_NANOSECONDS = 250 * 1000 * 1000,
    MEMORY_KEPT = 8 * 1024 * 1024, /* by each thread; about what a full batch takes */
};

static bool create_database(const char *path)
{
    struct catalog_error error;
    if (!path || access(path, F_OK) == 0 ||
        store_write(path, &(struct stored_entries){0}, &error)) {
        return true;
    }
    log_line("%s", error.message);
    return false;
}

/* An entry that was in use is not dropped because it has been spoilt: the old snapshot stays. */
static void reload(const struct options *options, struct shelf *shelf)
{
    struct catalog *catalog = sources_load(options);
    bool is_good = catalog && catalog->skipped_count <= shelf->catalog->skipped_count;
    shelf->is_stale = !is_good;
    if (!is_good) {
        log_line("the data was not reloaded; the last good data is still served");
        catalog_free(catalog);
        shelf->failed_reloads++;
        return;
    }
    log_line("reloaded the data; %zu entries are your own", catalog->custom_count);
    shelf_put(shelf, catalog);
    shelf->reloads++;
}

/* `stamp` was taken before the data was read, so that no change can slip between the two. */
static void watch(const struct options *options, struct shelf *shelf, const sigset_t *signals,
                  uint64_t stamp)
{
    const struct timespec period = {.tv_nsec = WATCH_NANOSECONDS};
    for (;;) {
        int received = sigtimedwait(signals, NULL, &period);
        if (received == SIGTERM || received == SIGINT) {
            return;
        }
        uint64_t present = sources_stamp(options);
        if (received == SIGHUP || present != stamp || present == 0) {
            stamp = present;
            reload(options, shelf);
        }
    }
}

enum exit_status command_serve(const struct options *options)
{
    /* Blocked before any thread starts, so that only this one sees them. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    /* A log pipe that closes must not end the service. */
    signal(SIGPIPE, SIG_IGN);
    /* Giving its pages back and faulting them in again would be a third of a large batch's cost. */
    mallopt(M_TRIM_THRESHOLD, MEMORY_KEPT);
    mallopt(M_MMAP_THRESHOLD, MEMORY_KEPT / 4);

    if (!create_database(options->database)) {
        return EXIT_REFUSED;
    }
    uint64_t stamp = sources_stamp(options);
    struct catalog *catalog = NULL;
    enum exit_status status = load_for_answering(options, &catalog);
    if (status != EXIT_DONE) {
        return status;
    }
    struct shelf shelf = EMPTY_SHELF;
    shelf_put(&shelf, catalog);
    struct server *server = server_start(&options->server, &options->service, &shelf);
    if (server) {
        watch(options, &shelf, &signals, stamp);
        log_line("stopping");
        server_stop(server);
        clearerr(stdout);
    }
    shelf_put(&shelf, NULL);
    return server ? EXIT_DONE : EXIT_REFUSED;
}
