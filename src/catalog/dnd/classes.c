/* Classes, and the weapons and cantrips with which they attack. */
#include "loading.h"

static void read_weapon(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_data *data = context;
    struct dnd_weapon *weapon = ARENA_NEW(loader->arena, struct dnd_weapon);
    if (!weapon) {
        return;
    }
    weapon->rules = dnd_row_rules(loader, row);
    weapon->name = loader_text(loader, row, 1);
    weapon->category = loader_choice(loader, row, 2, &dnd_weapon_category_names, DND_SIMPLE);
    weapon->ranged = sqlite3_column_int(row, 3);
    weapon->damage.count = sqlite3_column_int(row, 4);
    weapon->damage.sides = sqlite3_column_int(row, 5);
    weapon->versatile_damage = (struct dnd_dice){1, sqlite3_column_int(row, 6)};
    weapon->damage_type = loader_choice(loader, row, 7, &dnd_damage_type_names, DND_UNTYPED);
    weapon->mastery = loader_choice(loader, row, 8, &dnd_mastery_names, DND_NO_MASTERY);
    weapon->group = loader_choice(loader, row, 9, &dnd_weapon_group_names, DND_NO_GROUP);
    struct dnd_edition *edition = &data->editions[weapon->rules];
    name_index_add(&edition->weapons, loader->arena, weapon->name, weapon);
    name_index_add(&edition->wieldables, loader->arena, weapon->name, weapon);
}

static void read_weapon_property(struct loader *loader, sqlite3_stmt *row, void *context)
{
    const struct dnd_data *data = context;
    struct dnd_weapon *weapon =
        dnd_row_parent(&data->editions[dnd_row_rules(loader, row)].weapons, row, 1);
    if (weapon) {
        weapon->properties |= DND_BIT(loader_choice(loader, row, 2, &dnd_weapon_property_names, 0));
    }
}

static void read_cantrip(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_data *data = context;
    struct dnd_cantrip *cantrip = ARENA_NEW(loader->arena, struct dnd_cantrip);
    if (!cantrip) {
        return;
    }
    cantrip->name = loader_text(loader, row, 1);
    cantrip->sides = sqlite3_column_int(row, 2);
    cantrip->damage_type = loader_choice(loader, row, 3, &dnd_damage_type_names, DND_UNTYPED);
    cantrip->has_save = sqlite3_column_type(row, 4) != SQLITE_NULL;
    cantrip->save = loader_choice(loader, row, 4, &dnd_ability_names, DND_STR);
    cantrip->beams = sqlite3_column_int(row, 5);
    cantrip->evocation = sqlite3_column_int(row, 6);
    name_index_add(&data->editions[dnd_row_rules(loader, row)].cantrips, loader->arena,
                   cantrip->name, cantrip);
}

static void read_cantrip_class(struct loader *loader, sqlite3_stmt *row, void *context)
{
    const struct dnd_data *data = context;
    struct dnd_cantrip *cantrip =
        dnd_row_parent(&data->editions[dnd_row_rules(loader, row)].cantrips, row, 1);
    if (cantrip) {
        cantrip->classes |= DND_BIT(loader_choice(loader, row, 2, &dnd_class_names, DND_NO_CLASS));
    }
}

/* A class has a record for each set of rules, since its attack and its features differ. */
static void read_class(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct dnd_data *data = context;
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        struct dnd_edition *edition = &data->editions[rules];
        struct dnd_class *class = ARENA_NEW(loader->arena, struct dnd_class);
        if (!class) {
            return;
        }
        class->name = loader_text(loader, row, 0);
        class->id = loader_choice(loader, row, 0, &dnd_class_names, DND_NO_CLASS);
        class->default_attack = loader_text(loader, row, 1);
        class->weapon = loader_find(&edition->weapons, row, 1);
        class->cantrip = loader_find(&edition->cantrips, row, 1);
        class->cantrip_ability = loader_choice(loader, row, 2, &dnd_ability_names, DND_INT);
        if (!class->weapon && !class->cantrip) {
            loader_fail(loader, "the default attack of the class %s is unknown", class->name);
        }
        dnd_class_list_features(class, rules, loader->arena);
        name_index_add(&edition->classes, loader->arena, class->name, class);
    }
}

static void read_subclass(struct loader *loader, sqlite3_stmt *row, void *context)
{
    const struct dnd_data *data = context;
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        struct dnd_class *class = dnd_row_parent(&data->editions[rules].classes, row, 0);
        if (class) {
            class->subclasses |= DND_BIT(loader_choice(loader, row, 1, &dnd_subclass_names, 0));
        }
    }
}

static void add_other_names(struct arena *arena, struct dnd_edition *edition)
{
    static const char *const aliases[][2] = {
        {"Unarmed", "Unarmed Strike"},
        {"Crossbow, hand", "Hand Crossbow"},
        {"Crossbow, heavy", "Heavy Crossbow"},
        {"Crossbow, light", "Light Crossbow"},
    };
    name_index_add(&edition->wieldables, arena, dnd_unarmed_strike.name, &dnd_unarmed_strike);
    for (size_t index = 0; index < COUNT_OF(aliases); index++) {
        name_index_alias(&edition->weapons, arena, aliases[index][0], aliases[index][1]);
        name_index_alias(&edition->wieldables, arena, aliases[index][0], aliases[index][1]);
    }
}

void load_dnd_classes(struct loader *loader, struct dnd_data *data)
{
    loader_each(loader,
                "SELECT rules, name, category, ranged, dice, sides, versatile_sides, damage_type, "
                "mastery, weapon_group FROM dnd_weapon ORDER BY rules, name",
                read_weapon, data);
    loader_each(loader, "SELECT rules, weapon, property FROM dnd_weapon_property",
                read_weapon_property, data);
    loader_each(loader,
                "SELECT rules, name, sides, damage_type, save, beams, evocation "
                "FROM dnd_cantrip ORDER BY rules, name",
                read_cantrip, data);
    loader_each(loader, "SELECT rules, cantrip, class FROM dnd_cantrip_class", read_cantrip_class,
                data);
    loader_each(loader, "SELECT name, default_attack, cantrip_ability FROM dnd_class ORDER BY name",
                read_class, data);
    loader_each(loader, "SELECT class, name FROM dnd_subclass", read_subclass, data);
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        add_other_names(loader->arena, &data->editions[rules]);
    }
}
