/* The operator's SQLite file. Each function opens it, does one transaction, and closes it. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "reckoner/catalog/catalog.h"

struct stored_entry {
    const char *kind;
    const char *edition;
    const char *id;
    const char *name;
    const char *record; /* JSON; in a change, NULL deletes the entry */
};

struct stored_entries {
    struct stored_entry *items;
    size_t count;
};

/* What a file held when it was read. Zeroed, it stands for one with no entries. */
struct store_contents {
    struct stored_entries entries; /* by kind, id and edition */
    uint64_t digest;               /* of the entries */
    bool is_blank;                 /* nothing was ever written to it, or it has been emptied */
};

/* Reads every entry into the arena. An older file is migrated in memory, and not touched. */
bool store_read(const char *path, struct arena *arena, struct store_contents *contents,
                struct catalog_error *error);

enum store_outcome {
    STORE_WRITTEN,
    STORE_OVERTAKEN, /* another writer came first, so the changes must be checked again */
    STORE_FAILED,
};

/*
 * Makes all the changes or none, first creating or migrating the file if need be. `digest` is that
 * of the entries against which they were checked.
 */
enum store_outcome store_write(const char *path, uint64_t digest,
                               const struct stored_entries *changes, struct catalog_error *error);

/*
 * Makes a consistent copy, even while others write, with the file's mode and, where that is
 * allowed, its owner. `destination` must not exist, and appears whole or not at all.
 */
bool store_backup(const char *path, const char *destination, struct catalog_error *error);

struct restoration {
    int64_t entry_count;
    char kept_in[PATH_MAX]; /* the file that has what was replaced; empty if that was nothing */
};

/*
 * Gives the file the contents of a sound backup, which is only read. The file may be missing,
 * damaged or of a newer format; it keeps its owner and mode.
 */
bool store_restore(const char *path, const char *backup, struct restoration *restoration,
                   struct catalog_error *error);
