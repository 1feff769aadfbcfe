/* Monsters, with their defences and attacks. */
#include "loading.h"

enum {
    FIRST_SCORE_COLUMN = 11,
    FIRST_SAVE_COLUMN = FIRST_SCORE_COLUMN + DND_ABILITY_COUNT,
};

static struct dnd_by_ability read_abilities(sqlite3_stmt *row, int first_column)
{
    struct dnd_by_ability abilities;
    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        abilities.of[ability] = sqlite3_column_int(row, first_column + ability);
        abilities.given[ability] = true;
    }
    return abilities;
}

static void read_monster(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_data *data = context;
    struct dnd_monster *monster = ARENA_NEW(loader->arena, struct dnd_monster);
    if (!monster) {
        return;
    }
    monster->rules = dnd_row_rules(loader, row);
    monster->name = loader_text(loader, row, 1);
    monster->size = loader_choice(loader, row, 2, &dnd_size_names, DND_MEDIUM);
    monster->type = loader_choice(loader, row, 3, &dnd_creature_type_names, DND_HUMANOID);
    monster->challenge_rating = sqlite3_column_double(row, 4);
    monster->toughness.ac = sqlite3_column_int(row, 5);
    monster->toughness.hp = sqlite3_column_int(row, 6);
    monster->hit_dice = loader_text(loader, row, 7);
    monster->toughness.magic_resistance = sqlite3_column_int(row, 8);
    monster->toughness.evasion = sqlite3_column_int(row, 9);
    monster->legendary_resistance = sqlite3_column_int(row, 10);
    monster->abilities = read_abilities(row, FIRST_SCORE_COLUMN);
    monster->toughness.save_bonuses = read_abilities(row, FIRST_SAVE_COLUMN);
    name_index_add(&data->editions[monster->rules].monsters, loader->arena, monster->name, monster);
}

static struct dnd_monster *parent_of(struct loader *loader, sqlite3_stmt *row,
                                     const struct dnd_data *data)
{
    return dnd_row_parent(&data->editions[dnd_row_rules(loader, row)].monsters, row, 1);
}

static void read_defence(struct loader *loader, sqlite3_stmt *row, void *context)
{
    static const struct choice kinds[] = {{"resistance", 0}, {"immunity", 1}, {"vulnerability", 2}};
    static const struct choices kind_names = CHOICES("kind of defence", kinds);
    struct dnd_monster *monster = parent_of(loader, row, context);
    if (!monster) {
        return;
    }
    struct dnd_toughness *toughness = &monster->toughness;
    struct dnd_defences *lists[] = {&toughness->resistances, &toughness->immunities,
                                    &toughness->vulnerabilities};
    struct dnd_defences *list = lists[loader_choice(loader, row, 2, &kind_names, 0)];
    list->items = arena_extend(loader->arena, list->items, list->count, sizeof *list->items);
    if (list->items) {
        struct dnd_defence *defence = &list->items[list->count++];
        defence->type = loader_choice(loader, row, 3, &dnd_damage_type_names, DND_UNTYPED);
        defence->nonmagical = sqlite3_column_int(row, 4);
        defence->unless = loader_choice(loader, row, 5, &dnd_material_names, DND_ORDINARY);
    }
}

static void read_condition_immunity(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_monster *monster = parent_of(loader, row, context);
    if (monster) {
        monster->toughness.condition_immunities |=
            DND_BIT(loader_choice(loader, row, 2, &dnd_condition_names, 0));
    }
}

static void read_attack(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_monster *monster = parent_of(loader, row, context);
    if (!monster) {
        return;
    }
    monster->attacks = arena_extend(loader->arena, monster->attacks, monster->attack_count,
                                    sizeof *monster->attacks);
    if (monster->attacks) {
        struct dnd_monster_attack *attack = &monster->attacks[monster->attack_count++];
        attack->name = loader_text(loader, row, 2);
        attack->to_hit = sqlite3_column_int(row, 3);
        attack->damage = loader_text(loader, row, 4);
    }
}

void load_dnd_monsters(struct loader *loader, struct dnd_data *data)
{
    loader_each(loader,
                "SELECT rules, name, size, type, cr, ac, hp, hit_dice, magic_resistance, evasion, "
                "legendary_resistance, str, dex, con, int, wis, cha, "
                "str_save, dex_save, con_save, int_save, wis_save, cha_save "
                "FROM dnd_monster ORDER BY rules, name",
                read_monster, data);
    loader_each(loader,
                "SELECT rules, monster, kind, damage_type, nonmagical, unless "
                "FROM dnd_monster_defence ORDER BY rules, monster, kind, position",
                read_defence, data);
    loader_each(loader, "SELECT rules, monster, condition FROM dnd_monster_condition_immunity",
                read_condition_immunity, data);
    loader_each(loader,
                "SELECT rules, monster, name, to_hit, damage "
                "FROM dnd_monster_attack ORDER BY rules, monster, position",
                read_attack, data);
}
