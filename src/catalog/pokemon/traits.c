/* Types, natures, abilities and items. */
#include "loading.h"

static void read_type(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct type_record *record = ARENA_NEW(loader->arena, struct type_record);
    if (record) {
        record->name = loader_text(loader, row, 0);
        record->type = loader_choice(loader, row, 0, &type_choices, TYPE_NONE);
        loading_index(loader, context, offsetof(struct dex, types), sqlite3_column_int(row, 1),
                      record->name, record);
    }
}

static void read_matchup(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    int attacking = loader_choice(loader, row, 0, &type_choices, TYPE_NONE);
    int defending = loader_choice(loader, row, 1, &type_choices, TYPE_NONE);
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        if (sqlite3_column_int(row, 2) & GEN(generation)) {
            loading->data->dexes[generation].chart[attacking][defending] =
                (uint8_t)(sqlite3_column_double(row, 3) * CHART_NEUTRAL);
        }
    }
}

static void read_nature(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct nature *nature = ARENA_NEW(loader->arena, struct nature);
    if (nature) {
        nature->name = loader_text(loader, row, 0);
        nature->plus = loader_choice(loader, row, 2, &stat_choices, STAT_HP);
        nature->minus = loader_choice(loader, row, 3, &stat_choices, STAT_HP);
        loading_index(loader, context, offsetof(struct dex, natures), sqlite3_column_int(row, 1),
                      nature->name, nature);
    }
}

static void read_ability(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct pokemon_ability *ability = ARENA_NEW(loader->arena, struct pokemon_ability);
    if (!ability) {
        return;
    }
    ability->name = loader_text(loader, row, 0);
    ability->effect = loading_effect(loading, ability->name);
    ability->ignorable_in = sqlite3_column_int(row, 2);
    ability->is_unsuppressible = sqlite3_column_int(row, 3);
    ability->uses_ability_on = sqlite3_column_int(row, 4);
    name_index_add(&loading->data->abilities, loader->arena, ability->name, ability);
    loading_index(loader, loading, offsetof(struct dex, abilities), sqlite3_column_int(row, 1),
                  ability->name, ability);
}

static void read_item(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct pokemon_item *item =
        loading_record(loader, loading, sqlite3_column_int64(row, 0), sizeof *item);
    if (!item) {
        return;
    }
    const char *effect = loader_text(loader, row, 3);
    item->name = loader_text(loader, row, 1);
    item->effect = loading_effect(loading, effect ? effect : item->name);
    item->type = loader_choice(loader, row, 4, &type_choices, TYPE_NONE);
    item->is_berry = sqlite3_column_int(row, 5);
    item->is_mega_stone = sqlite3_column_int(row, 6);
    item->fling_power = sqlite3_column_int(row, 7);
    item->gift_type = loader_choice(loader, row, 8, &type_choices, TYPE_NONE);
    item->gift_power = sqlite3_column_int(row, 9);
    item->z_move_from = loader_text(loader, row, 10);
    item->z_move_to = loader_text(loader, row, 11);
    loading_index(loader, loading, offsetof(struct dex, items), sqlite3_column_int(row, 2),
                  item->name, item);
}

static void read_bond(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct pokemon_item *item = loading_parent(loader, context, row);
    struct item_bond *bonds =
        item ? arena_extend(loader->arena, item->bonds, item->bond_count, sizeof *bonds) : NULL;
    if (bonds) {
        item->bonds = bonds;
        bonds[item->bond_count++] =
            (struct item_bond){loader_text(loader, row, 1), loader_text(loader, row, 2)};
    }
}

void load_traits(struct loader *loader, struct loading *loading)
{
    static const char *const abilities[] = {ABILITY_EFFECTS(AS_SPELLING)};
    static const char *const items[] = {ITEM_EFFECTS(AS_SPELLING)};
    loader_each(loader, "SELECT attacking, generations FROM pokemon_type_chart ORDER BY id",
                read_type, loading);
    loader_each(loader,
                "SELECT attacking, defending, generations, multiplier"
                " FROM pokemon_type_chart JOIN pokemon_type_matchup ON chart_id = id",
                read_matchup, loading);
    loader_each(loader, "SELECT name, generations, plus, minus FROM pokemon_nature ORDER BY rowid",
                read_nature, loading);

    loading_start(loader, loading, abilities, COUNT_OF(abilities));
    loader_each(loader,
                "SELECT name, generations, ignorable_in, unsuppressible, uses_ability_on"
                " FROM pokemon_ability ORDER BY rowid",
                read_ability, loading);

    loading_start(loader, loading, items, COUNT_OF(items));
    loader_each(loader,
                "SELECT id, name, generations, effect, type, is_berry, is_mega_stone, fling_power,"
                " gift_type, gift_power, z_move_from, z_move_to FROM pokemon_item ORDER BY id",
                read_item, loading);
    loader_each(loader, "SELECT item_id, species, forme FROM pokemon_item_bond ORDER BY item_id",
                read_bond, loading);
}
