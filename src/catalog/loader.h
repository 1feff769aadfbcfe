/* Reads a database into a snapshot. The first failure stays set, and is reported once. */
#pragma once

#include "database.h"
#include "kinds.h"

struct loader {
    sqlite3 *database;
    struct catalog *catalog;
    struct arena *arena; /* the snapshot's */
    struct catalog_error *error;
    bool failed;
};

/* Structs of a kind's schema, in the snapshot. */
struct records {
    void *items;
    size_t count;
};

/* Returns a snapshot with no record, or NULL with the reason in `error`. */
struct catalog *catalog_make(struct catalog_error *error);

/* Adds a database's records of one kind to a snapshot. */
bool catalog_load_kind(struct catalog *catalog, sqlite3 *database, const struct record_kind *kind,
                       struct catalog_error *error);

/* Returns all the records of a kind, in the order stored; none if loading has failed. */
struct records loader_read(struct loader *loader, const struct record_kind *kind);

/* Points each name in a record at what it now finds in `edition`; false if one finds nothing. */
bool loader_rebind(const struct loader *loader, const struct schema *schema, int edition,
                   void *record);

/* Takes one row; it reports a fault with loader_fail, and need not report a full arena. */
typedef void row_reader(struct loader *loader, sqlite3_stmt *row, void *context);

/* Calls `read` for each row of `query` while nothing has failed, and tells whether all is well. */
bool loader_each(struct loader *loader, const char *query, row_reader *read, void *context);

/* Returns a copy of a column of text that is not NULL; "" if memory has run out. */
const char *loader_text(struct loader *loader, sqlite3_stmt *row, int column);

/* Returns the number of rows of a table whose `id` counts from 1. */
size_t loader_count(struct loader *loader, const char *table);

/* Adds a record to an index, or fails. */
void loader_index(struct loader *loader, struct name_index *index, const char *name,
                  const void *record);

/* Records why loading failed, unless it already has. */
void loader_fail(struct loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);
