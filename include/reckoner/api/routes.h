/* The table of routes, which dispatch, batches, metrics and the OpenAPI document all read. */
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

/* Returns the number of routes. */
size_t route_count(void);

/* Returns the route at `index`. */
const struct route *route_at(size_t index);
