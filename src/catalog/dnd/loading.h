/* What the loaders of D&D's tables share. */
#pragma once

#include "catalog/loader.h"
#include "reckoner/dnd/data.h"

/* Each adds one kind of record to `data`. Builds refer to classes, and classes to attacks. */
void load_dnd_monsters(struct loader *loader, struct dnd_data *data);
void load_dnd_classes(struct loader *loader, struct dnd_data *data);
void load_dnd_builds(struct loader *loader, struct dnd_data *data);

/* Returns the rules that a row's first column names. */
enum dnd_rules dnd_row_rules(struct loader *loader, sqlite3_stmt *row);

/*
 * Returns the record, still being loaded, that a child row's column names; or NULL if a namesake
 * with other punctuation has displaced it, so that the row is of no use.
 */
void *dnd_row_parent(const struct name_index *index, sqlite3_stmt *row, int column);
