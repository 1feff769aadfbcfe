/* One request and its reply, from the request line until libmicrohttpd is done with it. */
#pragma once

#include <microhttpd.h>

#include "metrics.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/http/server.h"
#include "workers.h"

/* What all the exchanges of a server share. */
struct shared {
    const struct server_settings *settings;
    struct shelf *shelf;
    struct workers *workers;
    struct metrics metrics;
    atomic_bool is_stopping;
    uint64_t id_prefix; /* random, so that replicas make different ids */
    atomic_uint_fast64_t id_count;
};

/* One port. */
struct listener {
    struct shared *shared;
    struct api_service service;
    bool only_probes;
    struct MHD_Daemon *daemon;
};

enum exchange_stage {
    STAGE_HEADERS,
    STAGE_BODY,
    STAGE_HANDED_OFF,
    STAGE_SENT,
};

enum {
    REQUEST_ID_CAPACITY = 129
};

struct exchange {
    struct arena arena; /* holds this struct too */
    const struct listener *listener;
    struct MHD_Connection *connection;
    enum exchange_stage stage;
    uint64_t start; /* nanoseconds */
    const char *url;
    const char *method;
    char id[REQUEST_ID_CAPACITY];
    struct text body;
    uint64_t received; /* bytes of the body, kept or not */
    struct api_request request;
    struct api_response response;
    struct job job;
};

/* libmicrohttpd's callbacks for a request's line, its parts and its end; `listener` is their first.
 */
void *exchange_begin(void *listener, const char *url, struct MHD_Connection *connection);
enum MHD_Result exchange_continue(void *listener, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *upload, size_t *upload_size, void **state);
void exchange_end(void *listener, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode code);

/* Returns a header of the request, or NULL. */
static inline const char *exchange_header(const struct exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* Queues the exchange's response with its headers (reply.c). */
enum MHD_Result reply_send(struct exchange *exchange);

/* Adds a header, unless `value` is NULL; false if that fails (reply.c). */
bool reply_add(struct MHD_Response *response, const char *name, const char *value);

/* Adds the headers that let a page on another origin read the reply (cors.c). */
bool cors_add_headers(const struct exchange *exchange, struct MHD_Response *response);

/* Writes the exchange as one line of JSON on standard output (access_log.c). */
void access_log_write(const struct exchange *exchange, uint64_t nanoseconds, bool was_delivered);
