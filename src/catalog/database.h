/* Making a database: the same steps for the built-in data as for any other. */
#pragma once

#include <sqlite3.h>
#include <stdint.h>

#include "reckoner/base/embedded.h"
#include "reckoner/catalog/catalog.h"

extern const struct embedded_files reference_migrations;

/* Puts the database's last error, after `doing`, in `error`, and returns false. */
bool database_fail(sqlite3 *database, const char *doing, struct catalog_error *error);

/* Runs statements that return nothing of interest; `doing` starts the message of a failure. */
bool database_run(sqlite3 *database, const char *sql, const char *doing,
                  struct catalog_error *error);

/* Runs a query that gives one integer. */
bool database_read_integer(sqlite3 *database, const char *sql, int64_t *value, const char *doing,
                           struct catalog_error *error);

/* Applies the migrations that the database lacks, in the caller's transaction. */
bool database_migrate(sqlite3 *database, const struct embedded_files *migrations,
                      struct catalog_error *error);
