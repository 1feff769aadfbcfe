#include <signal.h>

#include "commands.h"
#include "reckoner/http/log.h"

enum exit_status command_serve(const struct options *options)
{
    /* Blocked before any thread starts, so that only sigwait sees them. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    /* A log pipe that closes must not end the service. */
    signal(SIGPIPE, SIG_IGN);

    struct catalog_error error;
    struct catalog *catalog = catalog_load(&error);
    if (!catalog) {
        log_line("%s", error.message);
        return EXIT_REFUSED;
    }
    struct shelf shelf = EMPTY_SHELF;
    shelf_put(&shelf, catalog);
    struct server *server = server_start(&options->server, &options->service, &shelf);
    if (server) {
        int received = 0;
        sigwait(&signals, &received);
        log_line("stopping");
        server_stop(server);
        clearerr(stdout);
    }
    shelf_put(&shelf, NULL);
    return server ? EXIT_DONE : EXIT_REFUSED;
}
