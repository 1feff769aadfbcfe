#include "reckoner/catalog/store.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "database.h"
#include "loader.h"

enum {
    APPLICATION_ID = 0x52434B4E,
    PATIENCE_MILLISECONDS = 5000,
};

extern const struct embedded_files operator_migrations;

/* Even a reader asks to write: it may have to roll back what a killed import left half done. */
static bool open_file(const char *path, int flags, sqlite3 **database, struct catalog_error *error)
{
    if (sqlite3_open_v2(path, database, SQLITE_OPEN_READWRITE | flags, NULL) != SQLITE_OK) {
        return database_fail(*database, path, error);
    }
    sqlite3_busy_timeout(*database, PATIENCE_MILLISECONDS);
    return database_run(*database, "PRAGMA temp_store = MEMORY; PRAGMA synchronous = FULL", path,
                        error);
}

static bool refuse(const char *path, const char *why, struct catalog_error *error)
{
    snprintf(error->message, sizeof error->message, "%s: %s", path, why);
    return false;
}

/* Admits a sound file of ours, or an empty one, and gives its format. */
static bool check_file(sqlite3 *database, const char *path, int64_t *format,
                       struct catalog_error *error)
{
    int64_t is_ours = 0;
    int64_t is_sound = 0;
    char query[160];
    snprintf(query, sizeof query,
             "SELECT application_id = %d OR NOT EXISTS (SELECT * FROM sqlite_schema)"
             " FROM pragma_application_id",
             APPLICATION_ID);
    if (!database_read_integer(database, query, &is_ours, path, error) ||
        !database_read_integer(database, "PRAGMA user_version", format, path, error)) {
        return false;
    }
    if (!is_ours || *format < 0) {
        return refuse(path, "this is not a Reckoner database; it is left unchanged", error);
    }
    if ((size_t)*format > operator_migrations.count) {
        return refuse(path, "a newer release of Reckoner wrote this; it is left unchanged", error);
    }
    return database_read_integer(database,
                                 "SELECT integrity_check = 'ok' FROM pragma_integrity_check",
                                 &is_sound, path, error) &&
           (is_sound || refuse(path, "the database is damaged; restore a backup", error));
}

static void read_entry(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct stored_entries *entries = context;
    struct stored_entry *items =
        arena_extend(loader->arena, entries->items, entries->count, sizeof *items);
    if (items) {
        items[entries->count++] = (struct stored_entry){
            loader_text(loader, row, 0), loader_text(loader, row, 1), loader_text(loader, row, 2),
            loader_text(loader, row, 3), loader_text(loader, row, 4),
        };
        entries->items = items;
    }
}

static bool migrate_copy(sqlite3 *file, sqlite3 **copy, const char *path,
                         struct catalog_error *error)
{
    if (sqlite3_open(":memory:", copy) != SQLITE_OK) {
        return database_fail(*copy, path, error);
    }
    sqlite3_backup *backup = sqlite3_backup_init(*copy, "main", file, "main");
    bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return is_copied ? database_migrate(*copy, &operator_migrations, error)
                     : database_fail(*copy, path, error);
}

bool store_read(const char *path, struct arena *arena, struct stored_entries *entries,
                struct catalog_error *error)
{
    sqlite3 *file = NULL;
    sqlite3 *copy = NULL;
    int64_t format = 0;
    bool is_read =
        open_file(path, 0, &file, error) && database_run(file, "BEGIN", path, error) &&
        check_file(file, path, &format, error) &&
        ((size_t)format == operator_migrations.count || migrate_copy(file, &copy, path, error));
    struct loader loader = {.database = copy ? copy : file, .arena = arena, .error = error};
    is_read = is_read && loader_each(&loader,
                                     "SELECT kind, edition, id, name, record FROM entry"
                                     " ORDER BY kind, id, edition",
                                     read_entry, entries);
    sqlite3_close(copy);
    sqlite3_close(file);
    return is_read;
}

static bool apply(sqlite3 *database, const struct stored_entry *change, const char *path,
                  struct catalog_error *error)
{
    const char *sql = change->record ? "REPLACE INTO entry VALUES (?, ?, ?, ?, ?)"
                                     : "DELETE FROM entry WHERE (kind, edition, id) = (?, ?, ?)";
    const char *values[] = {change->kind, change->edition, change->id, change->name,
                            change->record};
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    for (int index = 0; result == SQLITE_OK && index < sqlite3_bind_parameter_count(statement);
         index++) {
        result = sqlite3_bind_text(statement, index + 1, values[index], -1, SQLITE_STATIC);
    }
    bool is_applied = (result == SQLITE_OK && sqlite3_step(statement) == SQLITE_DONE) ||
                      database_fail(database, path, error);
    sqlite3_finalize(statement);
    return is_applied;
}

/* Closing rolls back whatever was not committed. */
bool store_write(const char *path, const struct stored_entries *changes,
                 struct catalog_error *error)
{
    sqlite3 *file = NULL;
    int64_t format = 0;
    bool is_written = open_file(path, SQLITE_OPEN_CREATE, &file, error) &&
                      database_run(file, "BEGIN IMMEDIATE", path, error) &&
                      check_file(file, path, &format, error) &&
                      database_migrate(file, &operator_migrations, error);
    for (size_t index = 0; is_written && index < changes->count; index++) {
        is_written = apply(file, &changes->items[index], path, error);
    }
    is_written = is_written && database_run(file, "COMMIT", path, error);
    sqlite3_close(file);
    return is_written;
}

bool store_backup(const char *path, const char *destination, struct catalog_error *error)
{
    if (access(destination, F_OK) == 0) {
        return refuse(destination, "it exists, and a backup replaces nothing", error);
    }
    sqlite3 *file = NULL;
    int64_t format = 0;
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", destination);
    bool is_copied = (sql || refuse(path, "out of memory", error)) &&
                     open_file(path, 0, &file, error) && check_file(file, path, &format, error) &&
                     database_run(file, sql, destination, error);
    if (!is_copied) {
        remove(destination);
    }
    sqlite3_free(sql);
    sqlite3_close(file);
    return is_copied;
}
