/* Opening, checking and copying the operator's file. */
#pragma once

#include "database.h"

extern const struct embedded_files operator_migrations;

/* Puts `path` and `why` in `error`, and returns false. */
bool store_refuse(const char *path, const char *why, struct catalog_error *error);

/* Opens a file with SQLite's `flags`. The caller closes `*file`, even after a failure. */
bool store_open(const char *path, int flags, sqlite3 **file, struct catalog_error *error);

/* Admits a sound file of ours, or a blank one, and gives its format, which is 0 if it is blank. */
bool store_check(sqlite3 *file, const char *path, int64_t *format, struct catalog_error *error);

/* Replaces all of `to` by `from`, in one transaction; `path` starts the message of a failure. */
bool store_copy(sqlite3 *from, sqlite3 *to, const char *path, struct catalog_error *error);
