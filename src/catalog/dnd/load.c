#include "loading.h"

enum dnd_rules dnd_row_rules(struct loader *loader, sqlite3_stmt *row)
{
    return loader_choice(loader, row, 0, &dnd_rules_names, DND_2014);
}

void *dnd_row_parent(const struct name_index *index, sqlite3_stmt *row, int column)
{
    const char *const *record = loader_find(index, row, column);
    const char *name = (const char *)sqlite3_column_text(row, column);
    return record && sqlite3_stricmp(*record, name) == 0 ? (void *)record : NULL;
}

void load_dnd(struct loader *loader, struct dnd_data **data)
{
    if (!*data) {
        *data = ARENA_NEW(loader->arena, struct dnd_data);
    }
    if (*data) {
        load_dnd_monsters(loader, *data);
        load_dnd_classes(loader, *data);
        load_dnd_builds(loader, *data);
    }
}
