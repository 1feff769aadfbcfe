/* Types, natures and abilities. */
#include "dexes.h"

struct matchup {
    uint8_t defending;
    double multiplier;
};

struct matchups {
    struct matchup items[TYPE_COUNT];
    size_t count;
};

struct stored_type {
    struct type_record record;
    unsigned generations;
    struct matchups attacking;
};

struct stored_nature {
    struct nature nature;
    unsigned generations;
};

struct stored_ability {
    struct pokemon_ability ability;
    unsigned generations;
};

static const struct field matchup_fields[] = {
    CHOICE(struct matchup, defending, "defending", &type_choices, .required = true),
    REAL(struct matchup, multiplier, "multiplier", .min = 0, .max = 2),
};
static const struct schema matchup_schema = {SCHEMA("Matchup", struct matchup, matchup_fields)};

/* The file has {"Grass":2}, where the table has [{"defending":"Grass","multiplier":2}]. */
static void decode_matchups(struct decoder *decoder, const struct field *field, json_t *value,
                            void *member)
{
    json_t *list = json_array();
    for (void *pair = json_object_iter(value); pair; pair = json_object_iter_next(value, pair)) {
        json_array_append_new(list, json_pack("{sssO}", "defending", json_object_iter_key(pair),
                                              "multiplier", json_object_iter_value(pair)));
    }
    if (list) {
        decode_value(decoder, field->custom->stored, list, member);
    }
}

static const struct custom matchups = {
    decode_matchups, .stored = ITEM_ARRAY(struct matchups, items, count,
                                          ITEM_OBJECT(struct matchup, &matchup_schema))};

static const struct field type_fields[] = {
    GENS_FIELD(struct stored_type, generations),
    CHOICE(struct stored_type, record.type, "name", &type_choices, .required = true),
    CUSTOM(struct stored_type, attacking, "attacking", &matchups, .required = true),
};
static const struct schema type_schema = {SCHEMA("StoredType", struct stored_type, type_fields)};

static void fill_chart(struct dex *dex, const struct stored_type *type)
{
    for (size_t index = 0; index < type->attacking.count; index++) {
        const struct matchup *matchup = &type->attacking.items[index];
        dex->chart[type->record.type][matchup->defending] =
            (uint8_t)(matchup->multiplier * CHART_NEUTRAL);
    }
}

static void load_types(struct loader *loader)
{
    struct records records = loader_read(loader, &pokemon_type_kind);
    struct stored_type *types = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct stored_type *type = &types[index];
        type->record.name = choice_name(&type_choices, type->record.type);
        dexes_index(loader, offsetof(struct dex, types), type->generations, type);
        for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
            if (type->generations & GEN(generation)) {
                fill_chart(&loader->catalog->pokemon->dexes[generation], type);
            }
        }
    }
}

const struct record_kind pokemon_type_kind = {"pokemon_type", "pokemon-types.jsonl", &type_schema,
                                              .load = load_types};

static bool changes_stats(const void *nature)
{
    return ((const struct nature *)nature)->plus != STAT_HP;
}

static const struct field nature_fields[] = {
    IDENTITY_FIELDS(struct nature),
    CHOICE(struct nature, plus, "plus", &stat_choices, .nullable = true, .shown = changes_stats,
           .doc = "The stat that it raises by a tenth; null if it is neutral."),
    CHOICE(struct nature, minus, "minus", &stat_choices, .nullable = true, .shown = changes_stats,
           .doc = "The stat that it lowers by a tenth."),
};
const struct schema pokemon_nature_schema = {SCHEMA("PokemonNature", struct nature, nature_fields)};

static const struct field stored_nature_fields[] = {
    GENS_FIELD(struct stored_nature, generations),
    INLINE(struct stored_nature, nature, &pokemon_nature_schema),
};
static const struct schema stored_nature_schema = {
    SCHEMA("StoredNature", struct stored_nature, stored_nature_fields)};

static void load_natures(struct loader *loader)
{
    struct records records = loader_read(loader, &pokemon_nature_kind);
    const struct stored_nature *natures = records.items;
    for (size_t index = 0; index < records.count; index++) {
        dexes_index(loader, offsetof(struct dex, natures), natures[index].generations,
                    &natures[index]);
    }
}

const struct record_kind pokemon_nature_kind = {"pokemon_nature", "pokemon-natures.jsonl",
                                                &stored_nature_schema, .load = load_natures};

static const struct field ability_fields[] = {
    IDENTITY_FIELDS(struct pokemon_ability),
    BOOL(struct pokemon_ability, uses_ability_on, "usesAbilityOn",
         .doc = "It waits for a Pokémon's `abilityOn`."),
};
const struct schema pokemon_ability_schema = {
    SCHEMA("PokemonAbility", struct pokemon_ability, ability_fields)};

static const struct field stored_ability_fields[] = {
    GENS_FIELD(struct stored_ability, generations),
    INLINE(struct stored_ability, ability, &pokemon_ability_schema),
    CHOICE_SET(struct stored_ability, ability.ignorable_in, "ignorableIn", &generation_choices,
               .packed = true, .doc = "Where Mold Breaker gets past it."),
    BOOL(struct stored_ability, ability.is_unsuppressible, "unsuppressible",
         .doc = "Neutralizing Gas leaves it alone."),
};
static const struct schema stored_ability_schema = {
    SCHEMA("StoredAbility", struct stored_ability, stored_ability_fields)};

static void load_abilities(struct loader *loader)
{
    static const char *const spellings[] = {ABILITY_EFFECTS(AS_SPELLING)};
    struct name_index effects = effects_make(loader, spellings, COUNT_OF(spellings));
    struct records records = loader_read(loader, &pokemon_ability_kind);
    struct stored_ability *stored = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct pokemon_ability *ability = &stored[index].ability;
        struct name_key key = dexes_index(loader, offsetof(struct dex, abilities),
                                          stored[index].generations, ability);
        ability->effect = effects_find(&effects, NULL, key);
        loader_index(loader, &loader->catalog->pokemon->abilities, ability->name, ability);
    }
}

const struct record_kind pokemon_ability_kind = {"pokemon_ability", "pokemon-abilities.jsonl",
                                                 &stored_ability_schema, .load = load_abilities};
