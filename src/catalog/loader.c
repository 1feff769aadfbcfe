#include "loader.h"

#include <stdarg.h>
#include <stdio.h>

#include "database.h"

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
    if (sqlite3_column_type(row, column) == SQLITE_NULL) {
        return NULL;
    }
    const char *text = (const char *)sqlite3_column_text(row, column);
    size_t length = (size_t)sqlite3_column_bytes(row, column);
    const char *copy = text ? arena_copy(loader->arena, text, length) : NULL;
    if (!copy) {
        loader->arena->failed = true;
    }
    return copy ? copy : "";
}

int loader_choice(struct loader *loader, sqlite3_stmt *row, int column,
                  const struct choices *choices, int absent)
{
    const char *name = (const char *)sqlite3_column_text(row, column);
    if (!name) {
        return absent;
    }
    size_t length = (size_t)sqlite3_column_bytes(row, column);
    const struct choice *choice = choice_find(choices, name, length);
    if (!choice) {
        loader_fail(loader, "unknown %s \"%.60s\"", choices->noun, name);
        return absent;
    }
    return choice->value;
}

const void *loader_find(const struct name_index *index, sqlite3_stmt *row, int column)
{
    const char *name = (const char *)sqlite3_column_text(row, column);
    return name ? name_index_find(index, name, (size_t)sqlite3_column_bytes(row, column)) : NULL;
}
