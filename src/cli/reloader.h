/* Keeps a server's snapshot up with its files, and keeps the last good one while they are not. */
#pragma once

#include <time.h>

#include "commands.h"
#include "reckoner/catalog/shelf.h"

struct reloader {
    /* Set by the caller. */
    const struct options *options;
    struct shelf *shelf;

    uint64_t stamp;  /* taken before the files were last read, so that no change slips between */
    bool is_blank;   /* the snapshot on the shelf is of a blank database */
    time_t pause;    /* between the last failure and the next try; 0 if none is due */
    time_t retry_at; /* by the monotonic clock */
};

/* Creates the database if it is missing, puts the first snapshot on the shelf, and logs both. */
enum exit_status reloader_start(struct reloader *reloader);

/* Reloads if that is demanded, if a file has changed, or if it is time to try again. */
void reloader_look(struct reloader *reloader, bool is_demanded);
