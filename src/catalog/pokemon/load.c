/* Pokémon's reference data, from the database into one dex a generation. */
#include <string.h>

#include "loading.h"

static struct pokemon_data *make_data(struct arena *arena)
{
    const struct rule_index *rules = rule_index_make(arena);
    struct pokemon_data *data = rules ? ARENA_NEW(arena, struct pokemon_data) : NULL;
    for (int generation = 1; data && generation < GENERATION_LIMIT; generation++) {
        struct dex *dex = &data->dexes[generation];
        dex->generation = generation;
        dex->rules = rules;
        memset(dex->chart, CHART_NEUTRAL, sizeof dex->chart);
    }
    return data;
}

static void read_alias(struct loader *loader, sqlite3_stmt *row, void *context)
{
    static const struct choice kinds[] = {
        {"species", offsetof(struct dex, species)},
        {"move", offsetof(struct dex, moves)},
        {"ability", offsetof(struct dex, abilities)},
        {"item", offsetof(struct dex, items)},
    };
    static const struct choices indexes = CHOICES("kind", kinds);
    struct pokemon_data *data = context;
    int offset = loader_choice(loader, row, 0, &indexes, 0);
    const char *alias = (const char *)sqlite3_column_text(row, 1);
    const char *name = (const char *)sqlite3_column_text(row, 2);
    for (int generation = 1; generation < GENERATION_LIMIT && !loader->failed; generation++) {
        struct name_index *index = (struct name_index *)((char *)&data->dexes[generation] + offset);
        if (!alias || !name || !name_index_alias(index, loader->arena, alias, name)) {
            loader_fail(loader, "cannot index an alias");
        }
    }
}

void load_pokemon(struct loader *loader, struct pokemon_data **data)
{
    if (!*data) {
        *data = make_data(loader->arena);
    }
    if (!*data) {
        loader_fail(loader, "the Pokémon rules do not fit");
        return;
    }
    struct loading loading = {.data = *data};
    load_traits(loader, &loading);
    load_moves(loader, &loading);
    load_learnsets(loader, &loading);
    load_species(loader, &loading);
    loader_each(loader, "SELECT kind, alias, name FROM pokemon_alias", read_alias, *data);
}
