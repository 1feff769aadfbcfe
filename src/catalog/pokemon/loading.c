#include "loading.h"

#include <string.h>

void loading_start(struct loader *loader, struct loading *loading, const char *const *effects,
                   size_t effect_count)
{
    *loading = (struct loading){.data = loading->data};
    uint8_t *values = ARENA_ARRAY(loader->arena, uint8_t, effect_count);
    for (size_t index = 0; values && index < effect_count; index++) {
        values[index] = index + 1;
        name_index_add(&loading->effects, loader->arena, effects[index], &values[index]);
    }
}

uint8_t loading_effect(const struct loading *loading, const char *name)
{
    const uint8_t *effect = name_index_find(&loading->effects, name, strlen(name));
    return effect ? *effect : 0;
}

void *loading_record(struct loader *loader, struct loading *loading, sqlite3_int64 id, size_t size)
{
    struct parent *parents =
        arena_extend(loader->arena, loading->parents, loading->parent_count, sizeof *parents);
    void *record = arena_alloc(loader->arena, 1, size);
    if (!parents || !record) {
        return NULL;
    }
    parents[loading->parent_count++] = (struct parent){id, record};
    loading->parents = parents;
    return record;
}

void *loading_parent(struct loader *loader, struct loading *loading, sqlite3_stmt *row)
{
    sqlite3_int64 id = sqlite3_column_int64(row, 0);
    for (size_t tried = 0; tried < loading->parent_count; tried++) {
        const struct parent *parent = &loading->parents[loading->next_parent];
        if (parent->id == id) {
            return parent->record;
        }
        loading->next_parent = (loading->next_parent + 1) % loading->parent_count;
    }
    loader_fail(loader, "a row of Pokémon data belongs to the missing row %lld", id);
    return NULL;
}

void loading_index(struct loader *loader, struct loading *loading, size_t offset,
                   unsigned generations, const char *name, const void *record)
{
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        char *dex = (char *)&loading->data->dexes[generation];
        if ((generations & GEN(generation)) &&
            !name_index_add((struct name_index *)(dex + offset), loader->arena, name, record)) {
            loader_fail(loader, "cannot index the name \"%s\"", name);
        }
    }
}
