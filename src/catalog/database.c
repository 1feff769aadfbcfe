#include "database.h"

#include <stdio.h>
#include <string.h>

static enum catalog_cause cause_of(int code)
{
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_READONLY:
        return CAUSE_PASSING;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return CAUSE_DAMAGE;
    default:
        return CAUSE_OTHER;
    }
}

bool database_fail(sqlite3 *database, const char *doing, struct catalog_error *error)
{
    int code = sqlite3_errcode(database);
    int number =
        code == SQLITE_CANTOPEN || code == SQLITE_IOERR ? sqlite3_system_errno(database) : 0;
    const char *why = sqlite3_extended_errcode(database) == SQLITE_READONLY_ROLLBACK
                          ? "a write to it was cut short, and its -journal is not yet played back"
                          : sqlite3_errmsg(database);
    snprintf(error->message, sizeof error->message, "%s: %s%s%s", doing, why, number ? ": " : "",
             number ? strerror(number) : "");
    error->cause = cause_of(code);
    return false;
}

bool database_run(sqlite3 *database, const char *sql, const char *doing,
                  struct catalog_error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, doing, error);
}

bool database_read_integer(sqlite3 *database, const char *sql, int64_t *value, const char *doing,
                           struct catalog_error *error)
{
    sqlite3_stmt *query = NULL;
    bool found = sqlite3_prepare_v2(database, sql, -1, &query, NULL) == SQLITE_OK &&
                 sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        *value = sqlite3_column_int64(query, 0);
    } else {
        database_fail(database, doing, error);
    }
    sqlite3_finalize(query);
    return found;
}

bool database_migrate(sqlite3 *database, const struct embedded_files *migrations,
                      struct catalog_error *error)
{
    int64_t present = 0;
    if (!database_read_integer(database, "PRAGMA user_version", &present, "migrating", error)) {
        return false;
    }
    for (size_t format = (size_t)present; format < migrations->count; format++) {
        const struct embedded_file *migration = &migrations->files[format];
        char stamp[64];
        snprintf(stamp, sizeof stamp, "PRAGMA user_version = %zu", format + 1);
        if (!database_run(database, migration->bytes, migration->name, error) ||
            !database_run(database, stamp, migration->name, error)) {
            return false;
        }
    }
    return true;
}
