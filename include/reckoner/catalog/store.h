/* The operator's SQLite file. Each function opens it, does one transaction, and closes it. */
#pragma once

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

/* Reads every entry into the arena. An older file is migrated in memory, and not touched. */
bool store_read(const char *path, struct arena *arena, struct stored_entries *entries,
                struct catalog_error *error);

/* Makes all the changes or none, first creating or migrating the file if need be. */
bool store_write(const char *path, const struct stored_entries *changes,
                 struct catalog_error *error);

/* Writes a consistent copy to `destination`, which must not exist, even while others write. */
bool store_backup(const char *path, const char *destination, struct catalog_error *error);
