/* Species and moves as their reference routes give them, with the bounds that an import needs. */
#include "checking.h"
#include "reckoner/api/pokemon/fields.h"

enum {
    LONGEST_NAME = 60,
    MOST_LISTED = 2000,
};

/* The keys that a reference route works out. They are accepted, so that its reply can be sent. */
struct derived {
    const char *id;
    const char **formes;
    size_t forme_count;
};

struct species_record {
    int generation;
    struct species species;
    struct derived derived;
    double weight_kg;
    const struct pokemon_move **learnset;
    size_t learnset_count;
};

struct move_record {
    int generation;
    struct pokemon_move move;
    struct derived derived;
    const char *effect;
    bool can_miss;
    bool has_z_power;
    bool has_max_power;
    bool has_recoil;
    bool has_drain;
};

static bool never(const void *object)
{
    (void)object;
    return false;
}

static bool has_pp(const void *record)
{
    return ((const struct move_record *)record)->move.pp > 0;
}

static void finish_species(struct decoder *decoder, void *object)
{
    const struct species_record *record = object;
    const struct species *species = &record->species;
    if (species->type_count == 2 && species->types[0] == species->types[1]) {
        decoder_refuse(decoder, "types", ERROR_CONFLICT, "The two types are the same.");
    }
    if (record->generation == 1 && species->base_stats[STAT_SPA] != species->base_stats[STAT_SPD]) {
        decoder_refuse(decoder, "baseStats", ERROR_CONFLICT,
                       "Gen 1 has one Special: `spa` must equal `spd`.");
    }
}

#define AS_CHOICE(name) {#name, MOVE_##name},

static bool is_effect(const char *name)
{
    static const struct choice names[] = {MOVE_EFFECTS(AS_CHOICE)};
    static const struct choices effects = CHOICES("effect", names);
    return choice_find(&effects, name, strlen(name)) != NULL;
}

static void check_share(struct decoder *decoder, const char *key, const struct share *share)
{
    if (share->parts[0] > share->parts[1]) {
        decoder_refuse(decoder, key, ERROR_OUT_OF_RANGE, "A share is at most the whole.");
    }
}

static void finish_move(struct decoder *decoder, void *object)
{
    const struct move_record *record = object;
    if (record->move.min_hits > record->move.max_hits) {
        decoder_refuse(decoder, "hits", ERROR_CONFLICT, "`min` is above `max`.");
    }
    check_share(decoder, "recoil", &record->move.recoil);
    check_share(decoder, "drain", &record->move.drain);
    if (record->effect && !is_effect(record->effect)) {
        decoder_refuse(decoder, "effect", ERROR_UNKNOWN_NAME,
                       "%s has no special rules to follow. Use the `effect` of a move's record.",
                       text_quoted(decoder->arena, record->effect));
    }
}

// clang-format off
#define BASE_STAT(stat, key) \
    INT(struct species, base_stats[stat], key, .required = true, .min = 1, .max = 255)
static const struct field base_stat_fields[] = {
    BASE_STAT(STAT_HP, "hp"), BASE_STAT(STAT_ATK, "atk"), BASE_STAT(STAT_DEF, "def"),
    BASE_STAT(STAT_SPA, "spa"), BASE_STAT(STAT_SPD, "spd"), BASE_STAT(STAT_SPE, "spe"),
};
static const struct schema base_stats_schema = {
    SCHEMA("CustomBaseStats", struct species, base_stat_fields)};

#define SPECIES struct species_record
static const struct field species_fields[] = {
    GEN_FIELD(SPECIES, generation),
    TEXT(SPECIES, derived.id, "id", .max = FOLDED_CAPACITY, .shown = never),
    TEXT(SPECIES, species.name, "name", .required = true, .min = 1, .max = LONGEST_NAME),
    INT(SPECIES, species.number, "number", .min = -30000, .max = 30000),
    ARRAY(SPECIES, species.types, species.type_count, "types", ITEM_CHOICE(uint8_t, &type_choices),
          .required = true, .min = 1),
    OBJECT(SPECIES, species, "baseStats", &base_stats_schema, .required = true),
    REAL(SPECIES, weight_kg, "weightkg", .required = true, .min = 0, .max = 1000),
    CHOICE(SPECIES, species.gender, "gender", &gender_choices, .nullable = true),
    ARRAY(SPECIES, species.abilities, species.ability_count, "abilities",
          ITEM_NAME(&ability_names), .min = 0),
    TEXT(SPECIES, species.base_species, "baseSpecies", .max = LONGEST_NAME, .optional = true),
    TEXT(SPECIES, species.required_item, "requiredItem", .max = LONGEST_NAME, .optional = true),
    TEXT(SPECIES, species.gigantamax_move, "gigantamaxMove", .max = LONGEST_NAME, .optional = true),
    BOOL(SPECIES, species.can_evolve, "canEvolve", .fallback = false),
    BOOL(SPECIES, species.is_nonstandard, "nonstandard", .fallback = false),
    LIST(SPECIES, derived.formes, derived.forme_count, "formes", ITEM_TEXT(.max = LONGEST_NAME),
         .max = MOST_LISTED, .shown = never),
    LIST(SPECIES, learnset, learnset_count, "learnset", ITEM_NAME(&move_names), .max = MOST_LISTED),
};
const struct schema custom_species_schema = {
    SCHEMA("CustomSpecies", SPECIES, species_fields), .finish = finish_species};

static const struct field hit_fields[] = {
    INT(struct pokemon_move, min_hits, "min", .min = 1, .max = 10, .fallback = 1),
    INT(struct pokemon_move, max_hits, "max", .min = 1, .max = 10, .fallback = 1),
};
static const struct schema hits_schema = {SCHEMA("CustomHits", struct pokemon_move, hit_fields)};

struct stage_changes {
    int8_t of[STAGED_STAT_COUNT];
};
#define STAGE(stat, key) INT(struct stage_changes, of[stat], key, .min = -6, .max = 6)
static const struct field stage_fields[] = {
    STAGE(STAT_ATK, "atk"), STAGE(STAT_DEF, "def"), STAGE(STAT_SPA, "spa"), STAGE(STAT_SPD, "spd"),
    STAGE(STAT_SPE, "spe"), STAGE(STAT_ACCURACY, "accuracy"), STAGE(STAT_EVASION, "evasion"),
};
static const struct schema stages_schema = {
    SCHEMA("CustomStages", struct stage_changes, stage_fields)};

#define MOVE struct move_record
static const struct field move_fields[] = {
    GEN_FIELD(MOVE, generation),
    TEXT(MOVE, derived.id, "id", .max = FOLDED_CAPACITY, .shown = never),
    TEXT(MOVE, move.name, "name", .required = true, .min = 1, .max = LONGEST_NAME),
    CHOICE(MOVE, move.type, "type", &move_type_choices, .required = true),
    CHOICE(MOVE, move.category, "category", &category_choices, .required = true),
    INT(MOVE, move.power, "basePower", .required = true, .min = 0, .max = 999),
    INT(MOVE, move.accuracy, "accuracy", GIVEN(MOVE, can_miss), .min = 1, .max = 100,
        .nullable = true),
    INT(MOVE, move.pp, "pp", .min = 0, .max = 99, .shown = has_pp),
    INT(MOVE, move.priority, "priority", .min = -7, .max = 5),
    CHOICE(MOVE, move.target, "target", &move_target_choices, .fallback = TARGET_NORMAL),
    OBJECT(MOVE, move, "hits", &hits_schema, .required = false),
    INT(MOVE, move.crit_stage, "critStage", .min = 0, .max = 4),
    CHOICE_SET(MOVE, move.flags, "flags", &move_flag_choices, .required = false),
    TUPLE(MOVE, move.recoil.parts, "recoil", ITEM_INT(int, .min = 1, .max = 100),
          GIVEN(MOVE, has_recoil)),
    TUPLE(MOVE, move.drain.parts, "drain", ITEM_INT(int, .min = 1, .max = 100),
          GIVEN(MOVE, has_drain)),
    INT(MOVE, move.z_power, "zPower", GIVEN(MOVE, has_z_power), .min = 1, .max = 999),
    INT(MOVE, move.max_power, "maxPower", GIVEN(MOVE, has_max_power), .min = 1, .max = 999),
    TEXT(MOVE, effect, "effect", .max = LONGEST_NAME, .optional = true),
    OBJECT(MOVE, move.user_stages, "userStages", &stages_schema, .terse = true),
    OBJECT(MOVE, move.target_stages, "targetStages", &stages_schema, .terse = true),
    CHOICE(MOVE, move.inflicts, "inflicts", &ailment_choices, .optional = true),
};
const struct schema custom_move_schema = {
    SCHEMA("CustomMove", MOVE, move_fields), .finish = finish_move};
// clang-format on
