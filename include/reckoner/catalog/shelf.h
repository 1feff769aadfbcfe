/* Holds the present snapshot for many threads, so that it can be replaced while requests run. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "reckoner/catalog/catalog.h"

struct shelf {
    pthread_mutex_t mutex;
    struct catalog *catalog;
    /* Kept by whoever reloads, for the metrics. */
    atomic_size_t reloads;
    atomic_size_t failed_reloads;
    atomic_bool is_stale; /* the last reload failed */
};

#define EMPTY_SHELF                        \
    {                                      \
        .mutex = PTHREAD_MUTEX_INITIALIZER \
    }

/* Takes over `catalog` (NULL: none). The last one is freed as soon as nothing has it pinned. */
void shelf_put(struct shelf *shelf, struct catalog *catalog);

/* Returns the present snapshot, which stays whole until shelf_unpin. */
struct catalog *shelf_pin(struct shelf *shelf);

/* Gives up a snapshot that shelf_pin returned. */
void shelf_unpin(struct shelf *shelf, struct catalog *catalog);
