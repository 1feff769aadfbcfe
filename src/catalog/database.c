#include "database.h"

#include <stdio.h>
#include <string.h>

#include "reckoner/base/embedded.h"

extern const struct embedded_files migrations;

bool database_fail(sqlite3 *database, const char *doing, struct catalog_error *error)
{
    snprintf(error->message, sizeof error->message, "%s: %s", doing, sqlite3_errmsg(database));
    return false;
}

bool database_run(sqlite3 *database, const char *sql, const char *doing,
                  struct catalog_error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, doing, error);
}

static bool read_format(sqlite3 *database, size_t *format, struct catalog_error *error)
{
    sqlite3_stmt *query = NULL;
    bool found =
        sqlite3_prepare_v2(database, "PRAGMA user_version", -1, &query, NULL) == SQLITE_OK &&
        sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        *format = (size_t)sqlite3_column_int64(query, 0);
    } else {
        database_fail(database, "reading the format", error);
    }
    sqlite3_finalize(query);
    return found;
}

bool database_migrate(sqlite3 *database, struct catalog_error *error)
{
    size_t format = 0;
    if (!read_format(database, &format, error)) {
        return false;
    }
    for (; format < migrations.count; format++) {
        const struct embedded_file *migration = &migrations.files[format];
        char stamp[64];
        snprintf(stamp, sizeof stamp, "PRAGMA user_version = %zu", format + 1);
        if (!database_run(database, migration->bytes, migration->name, error) ||
            !database_run(database, stamp, migration->name, error)) {
            return false;
        }
    }
    return true;
}

static bool insert_lines(sqlite3 *database, const char *lines, size_t length,
                         struct catalog_error *error)
{
    sqlite3_stmt *insert = NULL;
    bool stored = sqlite3_prepare_v2(database, "INSERT INTO incoming VALUES (?)", -1, &insert,
                                     NULL) == SQLITE_OK;
    const char *end = lines + length;
    for (const char *line = lines; stored && line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const char *line_end = newline ? newline : end;
        stored = sqlite3_bind_text(insert, 1, line, (int)(line_end - line), SQLITE_STATIC) ==
                     SQLITE_OK &&
                 sqlite3_step(insert) == SQLITE_DONE && sqlite3_reset(insert) == SQLITE_OK;
        line = line_end + 1;
    }
    if (!stored) {
        database_fail(database, "reading records", error);
    }
    sqlite3_finalize(insert);
    return stored;
}

bool database_store(sqlite3 *database, const char *store_sql, const char *lines, size_t length,
                    struct catalog_error *error)
{
    const char *doing = "storing records";
    return database_run(database, "CREATE TEMP TABLE incoming (record TEXT NOT NULL)", doing,
                        error) &&
           insert_lines(database, lines, length, error) &&
           database_run(database, store_sql, doing, error) &&
           database_run(database, "DROP TABLE incoming", doing, error);
}
