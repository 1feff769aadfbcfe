#include "reckoner/pokemon/dex.h"

#include <string.h>

const struct species *dex_species(const struct dex *dex, const char *name)
{
    return name_index_find(&dex->species, name, strlen(name));
}

const struct pokemon_move *dex_move(const struct dex *dex, const char *name)
{
    return name_index_find(&dex->moves, name, strlen(name));
}

bool dex_learns(const struct dex *dex, const struct species *species,
                const struct pokemon_move *move)
{
    for (const struct learnset *learnset = species->learnset; learnset;
         learnset = learnset->inherits) {
        for (size_t index = 0; index < learnset->count; index++) {
            const struct learned_move *learned = &learnset->moves[index];
            if (learned->serial == move->serial && (learned->generations & GEN(dex->generation))) {
                return true;
            }
        }
    }
    return false;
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
