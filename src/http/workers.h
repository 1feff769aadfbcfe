/* Threads behind a bounded queue, for work that would stall a connection's thread. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct workers;

struct job {
    /* Called once, on a worker; `is_abandoned` asks it to end at once, as the server is stopping.
     */
    void (*run)(void *context, bool is_abandoned);
    void *context;
    struct job *next;
};

/* Starts `count` threads, for which at most `queue_limit` jobs may wait; NULL on failure. */
struct workers *workers_start(size_t count, size_t queue_limit);

/* Queues a job, which must last until it has run; false if the queue is full or closed. */
bool workers_submit(struct workers *workers, struct job *job);

/* Returns how many jobs are waiting or running. */
size_t workers_load(struct workers *workers);

/* Closes the queue, abandons the jobs that wait, and returns when all have run. */
void workers_close(struct workers *workers);

/* Frees closed workers. */
void workers_free(struct workers *workers);
