/* Puts records into a database by their field table. */
#pragma once

#include "database.h"
#include "kinds.h"

/* JSON Lines, and the table that decodes them: their kind's `schema`, or its `entry`. */
struct record_lines {
    const struct schema *schema;
    const char *bytes;
    size_t length;
};

/* Stores records in a kind's empty tables. The names in them are looked up in `catalog`. */
bool storer_store(sqlite3 *database, const struct catalog *catalog, const struct record_kind *kind,
                  struct record_lines lines, struct catalog_error *error);
