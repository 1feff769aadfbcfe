/* One request and its reply, from the request line until libmicrohttpd is done with it. */
#pragma once

#include <microhttpd.h>

#include "metrics.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/http/server.h"
#include "room.h"
#include "workers.h"

/* What all the exchanges of a server share. */
struct shared {
    const struct server_settings *settings;
    struct shelf *shelf;
    struct workers *workers;
    struct metrics metrics;
    atomic_bool is_stopping;
    atomic_size_t replies_owed; /* exchanges that went to the workers and have not ended */
    uint64_t id_prefix;         /* random, so that replicas make different ids */
    atomic_uint_fast64_t id_count;
};

/* One port. It has its own room and places, so that a full public port leaves the probes alone. */
struct listener {
    struct shared *shared;
    struct api_service service;
    bool only_probes;
    struct room room;
    struct clients clients;
    struct MHD_Daemon *daemon;
};

enum exchange_stage {
    STAGE_HEADERS,
    STAGE_BODY,
    STAGE_NOT_QUICK,
    STAGE_HANDED_OFF,
    STAGE_SENT,
};

enum {
    REQUEST_ID_CAPACITY = 129,
    METHOD_CAPACITY = 21,
    MEDIA_TYPE_CAPACITY = 80,
};

/* A response, copied out of the arena that it was worked out in. */
struct reply {
    enum status status; /* 0 if there is none, and the connection is to be closed */
    char media_type[MEDIA_TYPE_CAPACITY];
    char etag[ETAG_CAPACITY];
    const char *content_policy;
    struct held body;
};

struct exchange {
    struct listener *listener;
    struct MHD_Connection *connection;
    struct client *client;
    enum exchange_stage stage;
    uint64_t start;
    char method[METHOD_CAPACITY];
    char id[REQUEST_ID_CAPACITY];
    struct held url;
    struct held body;
    uint64_t body_bound; /* the length that was declared, or else the limit */
    uint64_t received;   /* bytes of the body, kept or not */
    bool lacks_room;     /* for the URL or the body */
    bool is_too_large;
    bool is_compressed;
    struct api_request request;
    struct reply reply;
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

/* Makes the reply to a whole request, or returns false if that is not quick (respond.c). */
bool respond_quickly(struct exchange *exchange);

/* Suspends the connection, for the workers to make the reply and resume it. */
void respond_later(struct exchange *exchange);

/* Makes the reply a problem with `status`; a NULL `detail` is that of a body too large. */
void respond_with_refusal(struct exchange *exchange, enum status status, const char *detail);

/* Makes the reply the 503 for a server that holds all the bytes that it may. */
void respond_without_room(struct exchange *exchange);

/* Queues the exchange's reply with its headers (reply.c). */
enum MHD_Result reply_send(struct exchange *exchange);

/* Adds a header, unless `value` is NULL or empty; false if that fails (reply.c). */
bool reply_add(struct MHD_Response *response, const char *name, const char *value);

/* Tells whether the request is from a page that its path does not trust (cors.c). */
bool cors_forbids(const struct exchange *exchange);

/* Adds the headers that let a page on another origin read the reply (cors.c). */
bool cors_add_headers(const struct exchange *exchange, struct MHD_Response *response);

/* Writes the exchange as one line of JSON on standard output (access_log.c). */
void access_log_write(const struct exchange *exchange, uint64_t nanoseconds, bool was_delivered);
