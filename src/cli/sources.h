/* Where data comes from: the built-in database, the operator's, and files named by --import. */
#pragma once

#include "options.h"
#include "reckoner/import/custom.h"

/* The operator's entries while a command works on them. It points into itself. */
struct sources {
    struct arena arena;
    struct arena scratch;
    struct custom_data data;
    struct store_contents stored;
    bool is_unread; /* a file could not be read, for a reason that may pass */
};

/* Starts with no entries, and has jansson use the scratch arena until sources_close. */
void sources_open(struct sources *sources, const struct options *options);

/* Frees all but a catalog that was built. */
void sources_close(struct sources *sources);

/* Adds a database's entries, or returns false after logging why not. */
bool sources_add_database(struct sources *sources, const char *path);

/* Adds a file ("-": standard input) or each *.json of a folder; a fault is logged and counted. */
void sources_add_path(struct sources *sources, const char *path);

/* Returns the built-in data with the entries added, or NULL after logging why not. */
struct catalog *sources_build(struct sources *sources);

enum {
    SUMMARY_CAPACITY = 1900
};

/* What came of loading all that the options name. */
struct load {
    struct catalog *catalog; /* NULL if it failed, and why has been logged */
    bool is_worth_retrying;  /* it failed, but may not with the very same files */
    bool is_blank;           /* the database is a file with nothing in it, not even a table */
    char summary[SUMMARY_CAPACITY];
};

/* Makes a snapshot of all that the options name. */
struct load sources_load(const struct options *options);

/* Returns a value that changes when any of those files does; 0 if one is changing just now. */
uint64_t sources_stamp(const struct options *options);
