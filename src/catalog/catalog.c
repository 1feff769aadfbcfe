#include "reckoner/catalog/catalog.h"

#include <stdio.h>
#include <stdlib.h>

#include "database.h"
#include "loader.h"

enum {
    SNAPSHOT_LIMIT = 1024 * 1024 * 1024
};

extern const struct embedded_files builtin_database;
extern const struct embedded_files store_scripts; /* one a kind, in order, then one for learnsets */

static const struct choice kind_names[] = {
    {"moves", KIND_MOVES},      {"species", KIND_SPECIES},   {"monsters", KIND_MONSTERS},
    {"builds", KIND_BUILDS},    {"rulesets", KIND_RULESETS}, {"move", KIND_MOVES},
    {"monster", KIND_MONSTERS}, {"build", KIND_BUILDS},      {"ruleset", KIND_RULESETS},
};
const struct choices catalog_kinds = CHOICES("kind", kind_names);

/* SQLite reads the program's own bytes in place; mapping them spares it a page cache. */
static bool open_builtin(sqlite3 **database, struct catalog_error *error)
{
    const char *doing = "opening the built-in data";
    const struct embedded_file *file = &builtin_database.files[0];
    sqlite3_int64 size = (sqlite3_int64)file->size;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(":memory:", database, flags, NULL) != SQLITE_OK ||
        sqlite3_deserialize(*database, "main", (unsigned char *)file->bytes, size, size,
                            SQLITE_DESERIALIZE_READONLY) != SQLITE_OK) {
        return database_fail(*database, doing, error);
    }
    return database_run(*database, "PRAGMA mmap_size = 268435456; PRAGMA temp_store = MEMORY",
                        doing, error);
}

static bool add_database(struct catalog *catalog, sqlite3 *database, struct catalog_error *error)
{
    struct loader loader = {.database = database, .arena = &catalog->arena, .error = error};
    load_pokemon(&loader, &catalog->pokemon);
    load_dnd(&loader, &catalog->dnd);
    load_openfront(&loader, &catalog->openfront);
    if (catalog->arena.failed) {
        loader_fail(&loader, "the data does not fit in memory");
    }
    return !loader.failed;
}

struct catalog *catalog_load(struct catalog_error *error)
{
    struct catalog *catalog = calloc(1, sizeof *catalog);
    if (!catalog) {
        snprintf(error->message, sizeof error->message, "out of memory");
        return NULL;
    }
    catalog->arena = arena_make(SNAPSHOT_LIMIT);

    sqlite3 *builtin = NULL;
    bool loaded = open_builtin(&builtin, error) && add_database(catalog, builtin, error);
    sqlite3_close(builtin);
    if (!loaded) {
        catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

bool catalog_add(struct catalog *catalog, enum catalog_kind kind, const char *lines, size_t length,
                 struct catalog_error *error)
{
    const char *doing = "loading your data";
    const struct embedded_file *scripts = store_scripts.files;
    sqlite3 *database = NULL;
    bool added =
        (sqlite3_open(":memory:", &database) == SQLITE_OK ||
         database_fail(database, doing, error)) &&
        database_run(database, "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; BEGIN", doing,
                     error) &&
        database_migrate(database, &reference_migrations, error) &&
        database_store(database, scripts[kind].bytes, lines, length, error) &&
        (kind != KIND_SPECIES ||
         database_store(database, scripts[KIND_COUNT].bytes, lines, length, error)) &&
        add_database(catalog, database, error);
    sqlite3_close(database);
    return added;
}

void catalog_free(struct catalog *catalog)
{
    if (catalog) {
        arena_release(&catalog->arena);
        free(catalog);
    }
}
