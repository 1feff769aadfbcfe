/*
 * Where a field table's keys are in SQL. A key is the column of its name in snake case, unless its
 * row names another `column`. An object's keys follow its own name (`hits_min`). A list is a child
 * table (`pokemon_move_flags`), whose rows have a `parent` and an object's keys, or one `value`.
 * An object that is `rare`, or held by pointer, is such a table too, with one row or none.
 * Every table's `id` counts from 1, in the order of the records and of their items.
 */
#pragma once

#include "kinds.h"
#include "reckoner/base/text.h"

struct sqlite3_stmt;

/* A row of a field table, and where its struct starts within a table's record or item. */
struct place {
    const struct field *field;
    size_t base;
};

struct layout {
    const char *table;
    struct text names; /* of the columns, each followed by a comma */
    struct place *columns;
    size_t column_count;
    struct layout *children;
    size_t child_count;
    struct place list;           /* of a child table, within its parent; else it has no field */
    struct sqlite3_stmt *insert; /* the storer's */
};

/* Returns the tables of a kind; it is whole unless the arena has failed. */
struct layout layout_make(struct arena *arena, const struct record_kind *kind);
