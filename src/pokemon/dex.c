#include "reckoner/pokemon/dex.h"

#include <string.h>

struct pokemon_data *pokemon_data_make(struct arena *arena)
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

const struct species *dex_species(const struct dex *dex, const char *name)
{
    return name_index_find(&dex->species, name, strlen(name));
}

const struct pokemon_move *dex_move(const struct dex *dex, const char *name)
{
    return name_index_find(&dex->moves, name, strlen(name));
}

const struct pokemon_item *dex_item(const struct dex *dex, const char *name)
{
    return name_index_find(&dex->items, name, strlen(name));
}

void repertoire_gather(struct repertoire *repertoire, const struct dex *dex,
                       const struct species *species)
{
    *repertoire = (struct repertoire){0};
    for (const struct learnset *learnset = species->learnset; learnset;
         learnset = learnset->inherits) {
        for (size_t index = 0; index < learnset->count; index++) {
            const struct learned_move *learned = &learnset->moves[index];
            if (learned->generations & GEN(dex->generation)) {
                repertoire->bits[learned->serial / 8] |= 1U << learned->serial % 8;
            }
        }
    }
}

bool repertoire_has(const struct repertoire *repertoire, const struct pokemon_move *move)
{
    return repertoire->bits[move->serial / 8] >> move->serial % 8 & 1;
}

bool species_learns(const struct species *species, const struct dex *dex,
                    const struct pokemon_move *move)
{
    for (const struct learnset *learnset = species->learnset; learnset;
         learnset = learnset->inherits) {
        for (size_t index = 0; index < learnset->count; index++) {
            const struct learned_move *learned = &learnset->moves[index];
            if (learned->serial == move->serial && learned->generations & GEN(dex->generation)) {
                return true;
            }
        }
    }
    return false;
}

bool species_share_stats(const struct species *one, const struct species *other)
{
    return memcmp(one->base_stats, other->base_stats, sizeof one->base_stats) == 0;
}

const struct item_bond *item_bond(const struct pokemon_item *item, const struct species *species)
{
    for (size_t index = 0; index < item->bond_count; index++) {
        if (strcmp(item->bonds[index].species, species->name) == 0) {
            return &item->bonds[index];
        }
    }
    return NULL;
}
