/* Species and their abilities. */
#include <math.h>

#include "loading.h"

static void read_species(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct species *species =
        loading_record(loader, loading, sqlite3_column_int64(row, 0), sizeof *species);
    if (!species) {
        return;
    }
    const char *base_species = loader_text(loader, row, 14);
    species->name = loader_text(loader, row, 1);
    species->base_species = base_species ? base_species : species->name;
    species->effect = loading_effect(loading, species->name);
    species->family = base_species ? loading_effect(loading, base_species) : species->effect;
    species->learnset = loader_find(&loading->data->learnsets, row, 1);
    species->number = sqlite3_column_int(row, 3);
    species->types[0] = loader_choice(loader, row, 4, &type_choices, TYPE_NONE);
    species->types[1] = loader_choice(loader, row, 5, &type_choices, TYPE_NONE);
    species->type_count = species->types[1] ? 2 : 1;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        species->base_stats[stat] = sqlite3_column_int(row, 6 + stat);
    }
    species->weight = lround(10 * sqlite3_column_double(row, 12));
    species->gender = loader_choice(loader, row, 13, &gender_choices, GENDER_NONE);
    species->required_item = loader_text(loader, row, 15);
    species->gigantamax_move = loader_text(loader, row, 16);
    species->can_evolve = sqlite3_column_int(row, 17);
    species->is_nonstandard = sqlite3_column_int(row, 18);
    loading_index(loader, loading, offsetof(struct dex, species), sqlite3_column_int(row, 2),
                  species->name, species);
}

static void read_ability(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct species *species = loading_parent(loader, loading, row);
    if (!species) {
        return;
    }
    const struct pokemon_ability *ability = loader_find(&loading->data->abilities, row, 1);
    if (!ability || species->ability_count == SPECIES_ABILITIES_MAX) {
        loader_fail(loader, "%s cannot have the ability \"%s\"", species->name,
                    loader_text(loader, row, 1));
        return;
    }
    species->abilities[species->ability_count++] = ability;
}

void load_species(struct loader *loader, struct loading *loading)
{
    static const char *const effects[] = {SPECIES_EFFECTS(AS_SPELLING)};
    loading_start(loader, loading, effects, COUNT_OF(effects));
    loader_each(loader,
                "SELECT id, name, generations, number, type1, type2, hp, atk, def, spa, spd, spe,"
                " weight_kg, gender, base_species, required_item, gigantamax_move, can_evolve,"
                " nonstandard FROM pokemon_species ORDER BY id",
                read_species, loading);
    loader_each(loader,
                "SELECT species_id, ability FROM pokemon_species_ability ORDER BY species_id, slot",
                read_ability, loading);
}
