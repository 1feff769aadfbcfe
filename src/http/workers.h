/*
 * Threads behind a bounded queue, for work that would stall a connection's thread. Nobody knows a
 * job's length beforehand, so while others wait it is first tried as a short one.
 */
#pragma once

#include "clients.h"

struct workers;

/* The lanes take turns, so that a flood in one delays the others by a job at most. */
enum lane {
    LANE_CHAT,
    LANE_PICTURE,
    LANE_SINGLE,
    LANE_BATCH,
    LANE_COUNT,
};

enum job_end {
    JOB_DONE,
    JOB_CROWDED_OUT,
    JOB_OVERDUE,
    JOB_STOPPED,
    JOB_FORSAKEN, /* its client has gone */
};

struct job {
    /* Does the work, or returns false if it was to be short and is not. */
    bool (*run)(void *context, bool must_be_short);
    /* Called once, last, on any thread. */
    void (*end)(void *context, enum job_end how);
    void *context;
    const struct client *client;
    uint64_t deadline; /* for its start */
    enum lane lane;

    /* The workers' own. */
    bool is_long;
    bool is_doubtful;
    struct job *next;
};

/* Starts `count` threads, for which at most `queue_limit` jobs may wait; NULL on failure. */
struct workers *workers_start(size_t count, size_t queue_limit);

/* Takes a job, which must last until it has ended. A full queue ends its least pressing one. */
void workers_submit(struct workers *workers, struct job *job);

/* Ends the waiting jobs that are overdue or forsaken. */
void workers_sweep(struct workers *workers);

/* Returns how many jobs are waiting or running. */
size_t workers_load(struct workers *workers);

/* Closes the queue, ends the jobs that wait, and returns when the running ones have ended. */
void workers_close(struct workers *workers);

/* Frees closed workers. */
void workers_free(struct workers *workers);
