/* The one way in: HTTP, the command line and the tests all turn a request into a response here. */
#pragma once

#include "reckoner/api/routes.h"
#include "reckoner/api/service.h"

#define MEDIA_JSON "application/json"
#define MEDIA_PROBLEM "application/problem+json"

enum {
    ETAG_CAPACITY = 24,
    SHORT_UNITS = 50 * 1000 * 1000, /* the budget of EFFORT_SHORT */
};

struct api_request {
    struct target target;
    const char *body;
    size_t body_length;
    /* Returns a header's value or NULL; itself NULL where there are no headers. */
    const char *(*header)(void *source, const char *name);
    void *header_source;
    bool has_keys_in_body; /* for a GET too, beside its query's, as in a batch; never over HTTP */
};

struct api_response {
    enum status status;
    const char *media_type;
    struct text body;
    char etag[ETAG_CAPACITY];   /* empty if it has none */
    const char *content_policy; /* for what a browser renders; otherwise NULL */
    uint64_t work;              /* the units that it took */
};

/* All that a dispatch needs. The response lives in the arena, and owes nothing to the catalog. */
struct api_context {
    const struct api_service *service;
    const struct catalog *catalog;
    struct arena *arena;
};

/* Answers a request, with the whole budget. */
void api_dispatch(const struct api_context *context, const struct api_request *request,
                  struct api_response *response);

/*
 * Answers a request with that effort, and returns whether more would have changed nothing. If not,
 * the response is a refusal, or for chat the best that there was time for.
 */
bool api_try(const struct api_context *context, const struct api_request *request,
             enum effort effort, struct api_response *response);

/* Makes the response a problem with `status`, for what fails before dispatch. */
void api_refuse(struct arena *arena, struct api_response *response, enum status status,
                const char *detail);

/* Makes the response the 413 for a body over `limit` bytes. */
void api_refuse_body(struct arena *arena, struct api_response *response, uint64_t limit);

/* Returns the most bytes that a body may have on its way to `target`. */
uint64_t api_body_limit(const struct api_service *service, const struct target *target);

/* Returns a request's header, or NULL. */
const char *api_header(const struct api_request *request, const char *name);
