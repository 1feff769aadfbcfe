/* A table of routes, which dispatch, batches, metrics and the OpenAPI document all read. */
#pragma once

#include "reckoner/api/call.h"

enum method {
    METHOD_GET,
    METHOD_POST,
    METHOD_OTHER,
};

struct route {
    enum method method;
    const char *path; /* may end in /{name} */
    const struct operation *operation;
};

struct route_table {
    const struct route *routes;
    size_t count;
};

/* Where a request is going. Its strings are still percent-encoded, and point into the URL. */
struct target {
    const struct route *route; /* NULL if there is none for this path and method */
    size_t route_index;        /* its place in the table; the table's count if there is none */
    unsigned methods;          /* bit n: the path has a route for method n */
    const char *path;
    size_t path_length;
    const char *name; /* what stands for {name}, or NULL */
    size_t name_length;
    const char *query; /* after the question mark; never NULL */
};

/* Finds the route for a method and a URL, such as "/v1/dnd/monsters/?q=gob". */
struct target target_find(const struct route_table *table, enum method method, const char *url);

/* The same where no method is stated: POST, or GET if there is a query. "/v1/" may be left out. */
struct target target_find_any(const struct route_table *table, struct arena *arena,
                              const char *url);

/* Returns a target, reached by no URL, whose body is one entry of a batch: {"route","request"}. */
struct target target_of_entries(const struct route_table *table);

/*
 * Runs the typed operation at `target` on `request` (NULL for none) and on the target's own query.
 * Returns false if the call has failed.
 */
bool target_run(const struct target *target, struct call *call, json_t *request,
                struct outcome *outcome);

/* Returns the methods of a target's path, as the Allow header lists them. */
const char *target_allow(const struct target *target);

/* Sets the 404, with suggestions, or the 405 of a target with no route, and returns false. */
bool target_refuse(const struct target *target, struct call *call);
