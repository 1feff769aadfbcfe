/* What differs between the kinds of entry. */
#include "../dnd/operations.h"
#include "../dnd/reference.h"
#include "../openfront/operations.h"
#include "../pokemon/fields.h"
#include "../pokemon/operations.h"
#include "custom.h"

/* A save follows a changed score, keeping any proficiency, unless the entry states that too. */
static void inherit_monster(json_t *parent, const json_t *entry)
{
    json_t *saves = json_object_get(parent, "saveBonuses");
    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        const char *key = choice_name(&dnd_ability_names, ability);
        double score = 0;
        if (!decode_as_number(json_object_get(json_object_get(entry, "abilities"), key), &score)) {
            continue;
        }
        int old =
            (int)json_integer_value(json_object_get(json_object_get(parent, "abilities"), key));
        int change = dnd_modifier((int)CLAMP(score, 1, 30)) - dnd_modifier(old);
        json_t *save = json_object_get(saves, key);
        json_integer_set(save, json_integer_value(save) + change);
    }
}

/* Changed rules are those of no commit, and are the default only if they ask to be. */
static void inherit_ruleset(json_t *parent, const json_t *entry)
{
    (void)entry;
    json_object_del(parent, "commit");
    json_object_del(parent, "default");
    json_object_del(parent, "description");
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
    [KIND_MOVES] = {"move", &custom_move_schema, &pokemon_move_operation,
        .name_key = "name", .telltale = "basePower",
        .editions = &by_generation, .usual_edition = "9"},
    [KIND_SPECIES] = {"species", &custom_species_schema, &pokemon_species_operation,
        .name_key = "name", .telltale = "baseStats",
        .editions = &by_generation, .usual_edition = "9"},
    [KIND_MONSTERS] = {"monster", &dnd_monster_schema, &dnd_monster_operation,
        .name_key = "name", .telltale = "ac",
        .editions = &by_rules, .usual_edition = "2014", .inherit = inherit_monster},
    [KIND_BUILDS] = {"build", &dnd_build_schema, &dnd_build_operation,
        .name_key = "name", .telltale = "character", .editions = &by_rules},
    [KIND_RULESETS] = {"ruleset", &openfront_ruleset_schema, &openfront_ruleset_operation,
        .name_key = "id", .telltale = "constants", .inherit = inherit_ruleset},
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
