/* The HTTP server: libmicrohttpd's epoll pool for quick requests, and workers for the rest. */
#pragma once

#include "reckoner/api/service.h"
#include "reckoner/catalog/shelf.h"

struct server;

struct server_settings {
    const char *listen;
    const char *metrics_listen; /* NULL to serve /metrics with the rest */
    const char *cors_origins;   /* "*", or origins with commas or spaces between */
    bool access_log;
    uint64_t threads;
    uint64_t workers;
    uint64_t max_queue;
    uint64_t max_connections;
    uint64_t max_in_flight; /* bytes; 0 for an amount that follows the workers */
    uint64_t idle_timeout;  /* seconds, as are the rest */
    uint64_t body_timeout;
    uint64_t queue_timeout;
    uint64_t shutdown_delay;
    uint64_t shutdown_timeout;
};

/* Starts serving, or returns NULL after logging why not. The arguments must outlive the server. */
struct server *server_start(const struct server_settings *settings,
                            const struct api_service *service, struct shelf *shelf);

/* Fails readiness, serves on for the delay, finishes the requests in flight, and frees it all. */
void server_stop(struct server *server);
