#include "reckoner/http/server.h"

#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "exchange.h"
#include "reckoner/http/address.h"
#include "reckoner/http/log.h"

enum {
    PROBE_CONNECTIONS = 32,
    SPARE_FILES = 64 + PROBE_CONNECTIONS,
    FILES_PER_THREAD = 2,
    STACK_SIZE = 2 * 1024 * 1024,
    CHECKS_PER_SECOND = 200,
};

struct server {
    struct shared shared;
    struct listener public;
    struct listener probes;
};

static bool is_ready(void *shared)
{
    return !((struct shared *)shared)->is_stopping;
}

static void write_metrics(void *context, struct text *out)
{
    struct shared *shared = context;
    metrics_write(&shared->metrics, workers_load(shared->workers), shared->shelf, out);
}

static void count_connection(void *context, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode code)
{
    (void)connection;
    (void)state;
    struct metrics *metrics = context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        metrics->connections++;
    } else {
        metrics->connections--;
    }
}

/* Returns how many connections the limit on open files allows, after raising it if need be. */
static unsigned allow_connections(const struct server_settings *settings)
{
    rlim_t spare = SPARE_FILES + FILES_PER_THREAD * settings->threads;
    rlim_t wanted = settings->max_connections + spare;
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur < wanted) {
        files.rlim_cur = MIN(wanted, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
    rlim_t allowed = MIN(wanted, MAX(files.rlim_cur, spare + 1)) - spare;
    if (allowed < settings->max_connections) {
        log_line("the limit on open files allows only %lu connections", (unsigned long)allowed);
    }
    return (unsigned)MAX(allowed, settings->threads);
}

static bool start_listener(struct listener *listener, const char *address, unsigned threads,
                           unsigned connections)
{
    const char *cause = "";
    int socket = address_listen(address, &cause);
    if (socket < 0) {
        log_line("cannot listen on %s: %s", address, cause);
        return false;
    }
    char bound[ADDRESS_CAPACITY];
    address_of(socket, bound);
    struct shared *shared = listener->shared;
    // clang-format off
    listener->daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        exchange_continue, listener,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_SIZE,
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)shared->settings->idle_timeout,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, listener,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, listener,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, &shared->metrics,
        MHD_OPTION_END);
    // clang-format on
    if (!listener->daemon) {
        log_line("cannot start the threads that serve %s", address);
        return false;
    }
    log_line("%s on http://%s", listener->only_probes ? "metrics" : "listening", bound);
    return true;
}

static bool start_listeners(struct server *server, const struct api_service *service)
{
    const struct server_settings *settings = server->shared.settings;
    server->public = (struct listener){&server->shared, *service};
    server->public.service.server = &server->shared;
    server->public.service.is_ready = is_ready;
    server->public.service.write_metrics = write_metrics;
    if (settings->metrics_listen) {
        server->probes = server->public;
        server->probes.only_probes = true;
        server->public.service.write_metrics = NULL;
        if (!start_listener(&server->probes, settings->metrics_listen, 1, PROBE_CONNECTIONS)) {
            return false;
        }
    }
    return start_listener(&server->public, settings->listen, (unsigned)settings->threads,
                          allow_connections(settings));
}

/* The workers go first: libmicrohttpd aborts if it is stopped with a connection suspended. */
static void free_server(struct server *server)
{
    if (server->shared.workers) {
        workers_close(server->shared.workers);
    }
    MHD_stop_daemon(server->public.daemon);
    MHD_stop_daemon(server->probes.daemon);
    if (server->shared.workers) {
        workers_free(server->shared.workers);
    }
    metrics_free(&server->shared.metrics);
    free(server);
}

struct server *server_start(const struct server_settings *settings,
                            const struct api_service *service, struct shelf *shelf)
{
    struct server *server = calloc(1, sizeof *server);
    if (!server) {
        log_line("out of memory");
        return NULL;
    }
    struct shared *shared = &server->shared;
    shared->settings = settings;
    shared->shelf = shelf;
    shared->workers = workers_start(settings->workers, settings->max_queue);
    if (!shared->workers || !metrics_start(&shared->metrics) ||
        getentropy(&shared->id_prefix, sizeof shared->id_prefix) != 0) {
        log_line("cannot start: the system is short of threads or memory");
    } else if (start_listeners(server, service)) {
        return server;
    }
    free_server(server);
    return NULL;
}

/*
 * The port stays open to the end, as MHD_quiesce_daemon can abort an epoll pool. Replies carry
 * "Connection: close" meanwhile, so that clients move on.
 */
void server_stop(struct server *server)
{
    struct shared *shared = &server->shared;
    shared->is_stopping = true;
    sleep((unsigned)shared->settings->shutdown_delay);
    const struct timespec pause = {.tv_nsec = 1000000000 / CHECKS_PER_SECOND};
    uint64_t checks = shared->settings->shutdown_timeout * CHECKS_PER_SECOND;
    do {
        nanosleep(&pause, NULL);
    } while (shared->metrics.in_flight > 0 && checks-- > 0);
    free_server(server);
}
