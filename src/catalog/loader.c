#include "loader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "reckoner/dnd/data.h"
#include "reckoner/openfront/ruleset.h"
#include "reckoner/pokemon/dex.h"

enum {
    SNAPSHOT_LIMIT = 1024 * 1024 * 1024
};

struct catalog *catalog_make(struct catalog_error *error)
{
    struct catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog) {
        catalog->arena = arena_make(SNAPSHOT_LIMIT);
        catalog->pokemon = pokemon_data_make(&catalog->arena);
        catalog->dnd = ARENA_NEW(&catalog->arena, struct dnd_data);
        catalog->openfront = ARENA_NEW(&catalog->arena, struct openfront_data);
    }
    if (!catalog || !catalog->pokemon || catalog->arena.failed) {
        *error = (struct catalog_error){"out of memory"};
        catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

void catalog_free(struct catalog *catalog)
{
    if (catalog) {
        arena_release(&catalog->arena);
        free(catalog);
    }
}

void loader_fail(struct loader *loader, const char *format, ...)
{
    if (loader->failed) {
        return;
    }
    loader->failed = true;
    loader->error->cause = CAUSE_OTHER;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loader->error->message, sizeof loader->error->message, format, arguments);
    va_end(arguments);
}

static bool is_well(struct loader *loader)
{
    if (loader->arena->failed) {
        loader_fail(loader, "the data does not fit in memory");
    }
    return !loader->failed;
}

bool catalog_load_kind(struct catalog *catalog, sqlite3 *database, const struct record_kind *kind,
                       struct catalog_error *error)
{
    struct loader loader = {database, catalog, &catalog->arena, error};
    kind->load(&loader);
    return is_well(&loader);
}

bool loader_each(struct loader *loader, const char *query, row_reader *read, void *context)
{
    sqlite3_stmt *row = NULL;
    int result = sqlite3_prepare_v2(loader->database, query, -1, &row, NULL);
    if (result == SQLITE_OK) {
        while (is_well(loader) && (result = sqlite3_step(row)) == SQLITE_ROW) {
            read(loader, row, context);
        }
    }
    if (result != SQLITE_DONE && !loader->failed) {
        database_fail(loader->database, "reading the data", loader->error);
        loader->failed = true;
    }
    sqlite3_finalize(row);
    return is_well(loader);
}

const char *loader_text(struct loader *loader, sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    size_t length = (size_t)sqlite3_column_bytes(row, column);
    const char *copy = text ? arena_copy(loader->arena, text, length) : NULL;
    loader->arena->failed |= !copy;
    return copy ? copy : "";
}

static void read_count(struct loader *loader, sqlite3_stmt *row, void *count)
{
    (void)loader;
    *(size_t *)count = (size_t)sqlite3_column_int64(row, 0);
}

size_t loader_count(struct loader *loader, const char *table)
{
    char query[256];
    snprintf(query, sizeof query, "SELECT max(id) FROM %s", table);
    size_t count = 0;
    loader_each(loader, query, read_count, &count);
    return count;
}

void loader_index(struct loader *loader, struct name_index *index, const char *name,
                  const void *record)
{
    if (!name_index_add(index, loader->arena, name, record) && is_well(loader)) {
        loader_fail(loader, "cannot index the name \"%s\"", name);
    }
}
