#include "store_file.h"

#include <stdio.h>

enum {
    APPLICATION_ID = 0x52434B4E,
    PATIENCE_MILLISECONDS = 5000,
};

bool store_refuse(const char *path, const char *why, struct catalog_error *error)
{
    snprintf(error->message, sizeof error->message, "%s: %s", path, why);
    error->cause = CAUSE_OTHER;
    return false;
}

bool store_open(const char *path, int flags, sqlite3 **file, struct catalog_error *error)
{
    /* SQLite would take "", ":memory:" or "file:..." for something that is no such file. */
    char *plain_path = sqlite3_mprintf("%s%s", *path == '/' ? "" : "./", path);
    bool is_open = plain_path && sqlite3_open_v2(plain_path, file, flags, NULL) == SQLITE_OK;
    sqlite3_free(plain_path);
    if (!is_open) {
        return database_fail(*file, path, error);
    }
    sqlite3_busy_timeout(*file, PATIENCE_MILLISECONDS);
    return database_run(*file, "PRAGMA temp_store = MEMORY; PRAGMA synchronous = FULL", path,
                        error);
}

static bool check_format(sqlite3 *file, const char *path, int64_t *format,
                         struct catalog_error *error)
{
    int64_t is_ours = 0;
    char query[160];
    snprintf(query, sizeof query,
             "SELECT application_id = %d OR NOT EXISTS (SELECT * FROM sqlite_schema)"
             " FROM pragma_application_id",
             APPLICATION_ID);
    if (!database_read_integer(file, query, &is_ours, path, error) ||
        !database_read_integer(file, "PRAGMA user_version", format, path, error)) {
        return false;
    }
    if (!is_ours || *format < 0) {
        return store_refuse(path, "this is not a Reckoner database; it is left unchanged", error);
    }
    if ((size_t)*format > operator_migrations.count) {
        store_refuse(path, "a newer release of Reckoner wrote this; it is left unchanged", error);
        error->cause = CAUSE_NEWER_FORMAT;
        return false;
    }
    return true;
}

bool store_check(sqlite3 *file, const char *path, int64_t *format, struct catalog_error *error)
{
    int64_t is_sound = 0;
    if (!check_format(file, path, format, error) ||
        !database_read_integer(file, "SELECT integrity_check = 'ok' FROM pragma_integrity_check",
                               &is_sound, path, error)) {
        return false;
    }
    if (!is_sound) {
        store_refuse(path, "the database is damaged", error);
        error->cause = CAUSE_DAMAGE;
    }
    return is_sound;
}

bool store_copy(sqlite3 *from, sqlite3 *to, const char *path, struct catalog_error *error)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return is_copied || database_fail(to, path, error);
}
