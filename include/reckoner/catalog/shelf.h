/* Holds the present snapshot for many threads, so that it can be replaced while requests run. */
#pragma once

#include <pthread.h>

#include "reckoner/catalog/catalog.h"

struct shelf {
    pthread_mutex_t mutex;
    struct catalog *catalog;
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
