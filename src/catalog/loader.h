/* Reads rows into a snapshot. The first failure stays set, and is reported once. */
#pragma once

#include <sqlite3.h>

#include "reckoner/base/choice.h"
#include "reckoner/base/names.h"
#include "reckoner/catalog/catalog.h"

struct loader {
    sqlite3 *database;
    struct arena *arena;
    struct catalog_error *error;
    bool failed;
};

/* Takes one row; it reports a fault with loader_fail, and need not report a full arena. */
typedef void row_reader(struct loader *loader, sqlite3_stmt *row, void *context);

/* Calls `read` for each row of `query` while nothing has failed, and tells whether all is well. */
bool loader_each(struct loader *loader, const char *query, row_reader *read, void *context);

/* Records why loading failed, unless it already has. */
void loader_fail(struct loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns a copy of a text column in the snapshot; NULL for SQL's NULL, "" if the arena is full. */
const char *loader_text(struct loader *loader, sqlite3_stmt *row, int column);

/* Returns the value that a text column names, `absent` for NULL; an unknown name is a failure. */
int loader_choice(struct loader *loader, sqlite3_stmt *row, int column,
                  const struct choices *choices, int absent);

/* Returns the record that a text column names; NULL if the column is, or if it names none. */
const void *loader_find(const struct name_index *index, sqlite3_stmt *row, int column);

/*
 * Each adds the loader's database to its game's data, which it creates if `*data` is NULL. A row
 * takes the place of an earlier database's row with the same edition and folded name.
 */
void load_pokemon(struct loader *loader, struct pokemon_data **data);
void load_dnd(struct loader *loader, struct dnd_data **data);
void load_openfront(struct loader *loader, struct openfront_data **data);
