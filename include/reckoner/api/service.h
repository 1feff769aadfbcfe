/* What stays the same from one request to the next: limits, settings and the server's state. */
#pragma once

#include <stdint.h>

#include "reckoner/base/text.h"

struct api_limits {
    uint64_t body; /* bytes, as are the next three */
    uint64_t batch_body;
    uint64_t reply;
    uint64_t memory;
    uint64_t batch_entries;
    uint64_t depth;
    uint64_t errors;
    uint64_t work; /* units of a budget */
};

enum {
    DEFAULT_BODY_LIMIT = 64 * 1024,
    DEFAULT_BATCH_BODY_LIMIT = 1024 * 1024,
    DEFAULT_REPLY_LIMIT = 8 * 1024 * 1024,
    DEFAULT_MEMORY_LIMIT = 64 * 1024 * 1024,
    DEFAULT_BATCH_ENTRIES_LIMIT = 1000,
    DEFAULT_DEPTH_LIMIT = 32,
    DEFAULT_ERRORS_LIMIT = 20,
    DEFAULT_WORK_LIMIT = 250 * 1000 * 1000,
};

struct route_table;

struct api_service {
    const struct route_table *routes;
    struct api_limits limits;

    /* Each may be NULL. A chat route is off without its key. */
    const char *public_url;
    const char *query_defaults;
    const char *discord_public_key;
    const char *slack_signing_secret;

    /* Set by a running server; without one the service is ready and has no metrics. */
    void *server;
    bool (*is_ready)(void *server);
    void (*write_metrics)(void *server, struct text *out);
};

/* Returns a service of those routes, with the default limits and no server. */
struct api_service api_service_make(const struct route_table *routes);
