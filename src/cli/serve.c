/* The main thread of a server: it starts the others, reloads data, and waits for a signal. */
#include <signal.h>

#include "commands.h"
#include "reckoner/http/log.h"
#include "reloader.h"

enum {
    WATCH_NANOSECONDS = 250 * 1000 * 1000,
};

static void watch(struct reloader *reloader, const sigset_t *signals)
{
    const struct timespec period = {.tv_nsec = WATCH_NANOSECONDS};
    for (;;) {
        int received = sigtimedwait(signals, NULL, &period);
        if (received == SIGTERM || received == SIGINT) {
            return;
        }
        reloader_look(reloader, received == SIGHUP);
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

    struct shelf shelf = EMPTY_SHELF;
    struct reloader reloader = {options, &shelf};
    enum exit_status status = reloader_start(&reloader);
    if (status != EXIT_DONE) {
        return status;
    }
    struct server *server = server_start(&options->server, &options->service, &shelf);
    if (server) {
        watch(&reloader, &signals);
        log_line("stopping");
        server_stop(server);
    }
    shelf_put(&shelf, NULL);
    return server ? EXIT_DONE : EXIT_REFUSED;
}
