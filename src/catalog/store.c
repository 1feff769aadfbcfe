/* Reading and changing the operator's entries. */
#include "reckoner/catalog/store.h"

#include <stdlib.h>
#include <string.h>

#include "loader.h"
#include "reckoner/base/hash.h"
#include "store_file.h"

/* A sum, so that the order of the rows does not matter. */
static void add_to_digest(struct loader *loader, sqlite3_stmt *row, void *context)
{
    (void)loader;
    uint64_t *digest = context;
    const char *record = (const char *)sqlite3_column_text(row, 0);
    *digest += hash_bytes(record, (size_t)sqlite3_column_bytes(row, 0));
}

static void read_entry(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct store_contents *contents = context;
    struct stored_entries *entries = &contents->entries;
    struct stored_entry *items =
        arena_extend(loader->arena, entries->items, entries->count, sizeof *items);
    if (items) {
        items[entries->count++] = (struct stored_entry){
            .record = loader_text(loader, row, 0),
            .kind = loader_text(loader, row, 1),
            .edition = loader_text(loader, row, 2),
            .id = loader_text(loader, row, 3),
            .name = loader_text(loader, row, 4),
        };
        entries->items = items;
    }
    add_to_digest(loader, row, &contents->digest);
}

static int compare_entries(const void *first, const void *second)
{
    const struct stored_entry *one = first;
    const struct stored_entry *other = second;
    int order = strcmp(one->kind, other->kind);
    order = order ? order : strcmp(one->id, other->id);
    return order ? order : strcmp(one->edition, other->edition);
}

/* To sort them itself, SQLite would hold a second copy of every record. */
static bool read_entries(sqlite3 *database, struct arena *arena, struct store_contents *contents,
                         struct catalog_error *error)
{
    struct loader loader = {.database = database, .arena = arena, .error = error};
    struct stored_entries *entries = &contents->entries;
    bool is_read = loader_each(&loader, "SELECT record, kind, edition, id, name FROM entry",
                               read_entry, contents);
    if (is_read && entries->count > 0) {
        qsort(entries->items, entries->count, sizeof *entries->items, compare_entries);
    }
    return is_read;
}

static bool migrate_copy(sqlite3 *file, sqlite3 **copy, const char *path,
                         struct catalog_error *error)
{
    if (sqlite3_open(":memory:", copy) != SQLITE_OK) {
        return database_fail(*copy, path, error);
    }
    return store_copy(file, *copy, path, error) &&
           database_migrate(*copy, &operator_migrations, error);
}

/* Even a reader asks to write: it may have to roll back what a killed import left half done. */
bool store_read(const char *path, struct arena *arena, struct store_contents *contents,
                struct catalog_error *error)
{
    sqlite3 *file = NULL;
    sqlite3 *copy = NULL;
    int64_t format = 0;
    *contents = (struct store_contents){0};
    bool is_read =
        store_open(path, SQLITE_OPEN_READWRITE, &file, error) &&
        database_run(file, "BEGIN", path, error) && store_check(file, path, &format, error) &&
        ((size_t)format == operator_migrations.count || migrate_copy(file, &copy, path, error)) &&
        read_entries(copy ? copy : file, arena, contents, error);
    contents->is_blank = is_read && format == 0;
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

static enum store_outcome write_changes(sqlite3 *file, const char *path, uint64_t digest,
                                        const struct stored_entries *changes,
                                        struct catalog_error *error)
{
    struct loader loader = {.database = file, .arena = &(struct arena){0}, .error = error};
    uint64_t present = 0;
    if (!loader_each(&loader, "SELECT record FROM entry", add_to_digest, &present)) {
        return STORE_FAILED;
    }
    if (present != digest) {
        store_refuse(path, "another command changed it meanwhile", error);
        return STORE_OVERTAKEN;
    }
    for (size_t index = 0; index < changes->count; index++) {
        if (!apply(file, &changes->items[index], path, error)) {
            return STORE_FAILED;
        }
    }
    return database_run(file, "COMMIT", path, error) ? STORE_WRITTEN : STORE_FAILED;
}

/* Closing rolls back whatever was not committed. */
enum store_outcome store_write(const char *path, uint64_t digest,
                               const struct stored_entries *changes, struct catalog_error *error)
{
    sqlite3 *file = NULL;
    int64_t format = 0;
    bool is_ready = store_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &file, error) &&
                    database_run(file, "BEGIN IMMEDIATE", path, error) &&
                    store_check(file, path, &format, error) &&
                    database_migrate(file, &operator_migrations, error);
    enum store_outcome outcome =
        is_ready ? write_changes(file, path, digest, changes, error) : STORE_FAILED;
    sqlite3_close(file);
    return outcome;
}
