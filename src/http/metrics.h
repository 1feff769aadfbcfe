/* What /metrics counts. Labels come from the table of routes, never from a request. */
#pragma once

#include <stdatomic.h>

#include "reckoner/base/text.h"
#include "reckoner/catalog/shelf.h"

struct route_metrics;
struct route_table;

struct metrics {
    const struct route_table *table;
    struct route_metrics *routes; /* by index, then one for requests with no route */
    atomic_size_t connections;
    atomic_size_t in_flight;
    atomic_uint_fast64_t handed_off;
    atomic_uint_fast64_t dropped;
    atomic_uint_fast64_t work; /* in units */
    int64_t start_time;
};

/* What the server has in hand now. */
struct server_load {
    size_t jobs;
    size_t bytes;
};

/* Prepares zeroed metrics; false if there is no memory. */
bool metrics_start(struct metrics *metrics, const struct route_table *table);

/* Frees what metrics_start took. */
void metrics_free(struct metrics *metrics);

/* Counts one answered request. */
void metrics_count(struct metrics *metrics, size_t route_index, int status, uint64_t nanoseconds);

/* Appends everything in Prometheus's text format. */
void metrics_write(struct metrics *metrics, struct server_load load, struct shelf *shelf,
                   struct text *out);
