#include "reckoner/http/server.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>

#include "exchange.h"
#include "outlet.h"
#include "reckoner/http/address.h"
#include "reckoner/http/clock.h"
#include "reckoner/http/log.h"

enum {
    PROBE_CONNECTIONS = 32,
    PROBE_ROOM = 8 * 1024 * 1024,
    ROOM_PER_WORKER = 32 * 1024 * 1024,
    SPARE_FILES = 64 + PROBE_CONNECTIONS,
    FILES_PER_THREAD = 2,
    STACK_SIZE = 2 * 1024 * 1024,
    MOST_UNSENT = 32 * 1024,
};

#define SWEEP_PERIOD (100 * MILLISECOND)
#define CHECK_PERIOD (5 * MILLISECOND)

struct server {
    struct shared shared;
    struct listener public;
    struct listener probes;
    pthread_t sweeper;
    atomic_bool is_sweeping;
};

static bool is_ready(void *server)
{
    return !((struct server *)server)->shared.is_stopping;
}

static void write_metrics(void *context, struct text *out)
{
    struct server *server = context;
    struct shared *shared = &server->shared;
    struct server_load load = {workers_load(shared->workers), server->public.room.held};
    metrics_write(&shared->metrics, load, shared->shelf, out);
}

static void follow_connection(void *context, struct MHD_Connection *connection, void **client,
                              enum MHD_ConnectionNotificationCode code)
{
    struct listener *listener = context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *client = clients_add(&listener->clients, socket);
        listener->shared->metrics.connections++;
        return;
    }
    if (*client) {
        clients_remove(&listener->clients, *client);
    }
    listener->shared->metrics.connections--;
}

static void sweep_listener(struct listener *listener)
{
    uint64_t patience = listener->shared->settings->body_timeout * SECOND;
    clients_sweep(&listener->clients, patience, room_tidy(&listener->room));
}

/* libmicrohttpd calls us only when a client acts, so deadlines need a thread of their own. */
static void *sweep(void *context)
{
    struct server *server = context;
    while (server->is_sweeping) {
        workers_sweep(server->shared.workers);
        sweep_listener(&server->public);
        sweep_listener(&server->probes);
        clock_sleep(SWEEP_PERIOD);
    }
    return NULL;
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

static bool start_listener(struct listener *listener, const char *address, unsigned threads)
{
    const char *cause = "";
    int socket = address_listen(address, &cause);
    if (socket < 0) {
        log_line("cannot listen on %s: %s", address, cause);
        return false;
    }
    /* Or the kernel would take megabytes of each unread reply, which count against a container. */
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MOST_UNSENT}, sizeof(int));
    /* One more than the limit, since it takes a newcomer to put a silent client out. */
    unsigned connections = (unsigned)listener->clients.limit + 1;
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
        MHD_OPTION_NOTIFY_CONNECTION, follow_connection, listener,
        MHD_OPTION_END);
    // clang-format on
    if (!listener->daemon) {
        log_line("cannot start the threads that serve %s", address);
        return false;
    }
    log_line("%s on http://%s", listener->only_probes ? "metrics" : "listening", bound);
    return true;
}

/* The largest body or reply that the limits allow always fits an empty room. */
static size_t public_room(const struct server_settings *settings, const struct api_limits *limits)
{
    uint64_t usual = settings->workers * ROOM_PER_WORKER;
    uint64_t largest = MAX(limits->reply, MAX(limits->body, limits->batch_body));
    return MAX(settings->max_in_flight ? settings->max_in_flight : usual, 3 * largest);
}

static void prepare_listener(struct server *server, struct listener *listener,
                             const struct api_service *service)
{
    listener->shared = &server->shared;
    listener->service = *service;
    listener->service.server = server;
    listener->service.is_ready = is_ready;
    listener->service.write_metrics = write_metrics;
    pthread_mutex_init(&listener->clients.mutex, NULL);
}

static bool start_listeners(struct server *server, const struct api_service *service)
{
    const struct server_settings *settings = server->shared.settings;
    prepare_listener(server, &server->public, service);
    room_start(&server->public.room, public_room(settings, &service->limits));
    server->public.clients.limit = allow_connections(settings);
    server->public.clients.grace = SECOND;

    prepare_listener(server, &server->probes, service);
    room_start(&server->probes.room, PROBE_ROOM);
    server->probes.clients.limit = PROBE_CONNECTIONS;
    server->probes.only_probes = true;
    if (settings->metrics_listen) {
        server->public.service.write_metrics = NULL;
        if (!start_listener(&server->probes, settings->metrics_listen, 1)) {
            return false;
        }
    }
    return start_listener(&server->public, settings->listen, (unsigned)settings->threads);
}

static bool start_sweeper(struct server *server)
{
    server->is_sweeping = true;
    if (pthread_create(&server->sweeper, NULL, sweep, server) != 0) {
        server->is_sweeping = false;
        log_line("cannot start: the system is short of threads or memory");
    }
    return server->is_sweeping;
}

static void wait_for_none(const atomic_size_t *count, uint64_t patience)
{
    uint64_t deadline = clock_now() + patience;
    do {
        clock_sleep(CHECK_PERIOD);
    } while (*count > 0 && clock_now() < deadline);
}

/* The workers go first: libmicrohttpd aborts if it is stopped with a connection suspended. */
static void free_server(struct server *server)
{
    struct shared *shared = &server->shared;
    if (atomic_exchange(&server->is_sweeping, false)) {
        pthread_join(server->sweeper, NULL);
    }
    if (shared->workers) {
        workers_close(shared->workers);
        wait_for_none(&shared->replies_owed, SECOND);
    }
    MHD_stop_daemon(server->public.daemon);
    MHD_stop_daemon(server->probes.daemon);
    if (shared->workers) {
        workers_free(shared->workers);
    }
    metrics_free(&shared->metrics);
    free(server);
    outlets_flush();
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
    if (!shared->workers || !metrics_start(&shared->metrics, service->routes) || !outlets_start() ||
        getrandom(&shared->id_prefix, sizeof shared->id_prefix, 0) < 0) {
        log_line("cannot start: the system is short of threads or memory");
    } else if (start_listeners(server, service) && start_sweeper(server)) {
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
    wait_for_none(&shared->metrics.in_flight, shared->settings->shutdown_timeout * SECOND);
    free_server(server);
}
