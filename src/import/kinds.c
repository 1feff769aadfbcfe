/* What differs between the kinds of entry. */
#include "checking.h"
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/reference.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"

/* Moves a bonus by as much as an entry changes the modifier of one of its parent's scores. */
static void follow_score(json_t *bonus, const json_t *parent, const json_t *entry, const char *key)
{
    double score = 0;
    if (!decode_as_number(json_object_get(json_object_get(entry, "abilities"), key), &score)) {
        return;
    }
    int old = (int)json_integer_value(json_object_get(json_object_get(parent, "abilities"), key));
    int change = dnd_modifier((int)CLAMP(score, 1, 30)) - dnd_modifier(old);
    json_integer_set(bonus, json_integer_value(bonus) + change);
}

/*
 * What follows from a changed key goes with it, unless the entry states that too: a save or
 * initiative from a score, keeping any proficiency; `xp` from `cr`; and the turn from `attacks`.
 */
static void inherit_monster(json_t *parent, const json_t *entry)
{
    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        const char *key = choice_name(&dnd_ability_names, ability);
        json_t *save = json_object_get(json_object_get(parent, "saveBonuses"), key);
        follow_score(save, parent, entry, key);
    }
    follow_score(json_object_get(parent, "initiative"), parent, entry, "dex");
    if (json_object_get(entry, "cr")) {
        json_object_del(parent, "xp");
    }
    if (json_object_get(entry, "actions")) {
        json_object_del(parent, "attacks");
    } else if (json_object_get(entry, "attacks")) {
        json_object_del(parent, "actions");
        json_object_del(parent, "multiattack");
        json_object_del(parent, "legendaryActions");
    }
}

/* A spell has an area or a number of targets, so a given one takes the place of the other. */
static void inherit_spell(json_t *parent, const json_t *entry)
{
    if (json_object_get(entry, "area")) {
        json_object_del(parent, "maxTargets");
        json_object_del(parent, "targetsPerSlot");
    } else if (json_object_get(entry, "maxTargets")) {
        json_object_del(parent, "area");
    }
}

/* Changed rules are those of no commit, and are the default only if they ask to be. */
static void inherit_ruleset(json_t *parent, const json_t *entry)
{
    (void)entry;
    json_object_del(parent, "commit");
    json_object_del(parent, "source");
    json_object_del(parent, "default");
    json_object_del(parent, "description");
}

/* The record has all that it took from that build, and must not take back what it turned off. */
static void detach_build(json_t *record)
{
    json_object_del(json_object_get(record, "character"), "build");
}

static const char *name_set(struct arena *arena, const json_t *record)
{
    const char *name = json_string_value(json_object_get(record, "name"));
    const char *species = json_string_value(json_object_get(record, "species"));
    return name && species ? named_set_key(species, name, arena) : NULL;
}

static const char *chosen_generation(const struct custom_data *data)
{
    return data->generation;
}

static const char *chosen_rules(const struct custom_data *data)
{
    return data->rules;
}

static const struct editions by_generation = {"gen", &generation_choices, chosen_generation};
static const struct editions by_rules = {"rules", &dnd_rules_names, chosen_rules};

// clang-format off
const struct kind custom_kinds[KIND_COUNT] = {
    [KIND_MOVES] = {"move", &pokemon_move_operation,
        .names = &move_names, .name_key = "name", .telltale = "basePower",
        .mark_of_export = "target", .editions = &by_generation, .usual_edition = "9"},
    [KIND_SPECIES] = {"species", &pokemon_species_operation,
        .names = &species_names, .name_key = "name", .telltale = "baseStats",
        .mark_of_export = "nonstandard", .editions = &by_generation, .usual_edition = "9"},
    [KIND_MONSTERS] = {"monster", &dnd_monster_operation,
        .names = &dnd_monster_names, .name_key = "name", .telltale = "ac",
        .mark_of_export = "legendaryResistance", .editions = &by_rules, .usual_edition = "2014",
        .inherit = inherit_monster},
    [KIND_BUILDS] = {"build", &dnd_build_operation,
        .names = &dnd_build_names, .name_key = "name", .telltale = "character",
        .mark_of_export = "character", .editions = &by_rules, .detach = detach_build},
    [KIND_RULESETS] = {"ruleset", &openfront_ruleset_operation,
        .names = &openfront_ruleset_names, .name_key = "id", .telltale = "constants",
        .mark_of_export = "default", .inherit = inherit_ruleset},
    [KIND_FORMATS] = {"format",
        .names = &format_names, .name_key = "id", .telltale = "pokemon", .mark_of_export = "month"},
    [KIND_SETS] = {"set",
        .names = &named_set_names, .name_key = "name", .telltale = "species",
        .mark_of_export = "evs", .editions = &by_generation, .usual_edition = "9",
        .full_name = name_set},
    [KIND_SPELLS] = {"spell", &dnd_spell_operation,
        .names = &dnd_spell_names, .name_key = "name", .telltale = "parts",
        .mark_of_export = "notModelled", .editions = &by_rules, .usual_edition = "2014",
        .inherit = inherit_spell},
};
// clang-format on

const char *editions_find(const struct editions *editions, const char *typed)
{
    const struct choice *choice = choice_find(editions->names, typed, strlen(typed));
    return choice ? choice_name(editions->names, choice->value) : NULL;
}

const char *custom_edition(struct arena *arena, enum catalog_kind kind, const json_t *record)
{
    const struct kind *own = &custom_kinds[kind];
    const json_t *value = own->editions ? json_object_get(record, own->editions->key) : NULL;
    if (!own->editions || !value || json_is_null(value)) {
        return own->usual_edition ? own->usual_edition : "";
    }
    const char *typed = json_is_string(value) ? json_string_value(value)
                                              : text_format(arena, "%g", json_number_value(value));
    return editions_find(own->editions, typed);
}

const char *custom_name(struct arena *arena, enum catalog_kind kind, const json_t *record)
{
    const struct kind *own = &custom_kinds[kind];
    return own->full_name ? own->full_name(arena, record)
                          : json_string_value(json_object_get(record, own->name_key));
}

bool editions_overlap(const char *one, const char *other)
{
    return !*one || !*other || strcmp(one, other) == 0;
}

static const char *find_name(const struct catalog *catalog, enum catalog_kind kind, int edition,
                             const char *name)
{
    const struct decoder decoder = {.catalog = catalog, .edition = edition};
    const char *const *record =
        name_index_find(custom_kinds[kind].names->index(&decoder), name, strlen(name));
    return record ? *record : NULL;
}

const char *custom_builtin_name(const struct catalog *catalog, struct custom_key key)
{
    const struct editions *editions = custom_kinds[key.kind].editions;
    if (!editions) {
        return find_name(catalog, key.kind, 0, key.name);
    }
    const char *found = NULL;
    for (size_t index = 0; !found && index < editions->names->count; index++) {
        const struct choice *edition = &editions->names->items[index];
        if (editions_overlap(key.edition, edition->name)) {
            found = find_name(catalog, key.kind, edition->value, key.name);
        }
    }
    return found;
}
