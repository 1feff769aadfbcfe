/* The closed sets of words that Pokémon data, requests and rules share. Zero is always "none". */
#pragma once

#include "reckoner/base/choice.h"

/* Generations are 1 to 9 and this. Test them with the masks below, never by comparison. */
enum {
    GENERATION_CHAMPIONS = 10,
    GENERATION_LIMIT,
};

#define GEN(number) (1U << (number))
#define GENS(first, last) (GEN((last) + 1) - GEN(first))
#define CHAMPIONS GEN(GENERATION_CHAMPIONS)
#define SINCE(first) (GENS(first, 9) | CHAMPIONS)

/* In the order in which gens 3-4 apply a defender's two types. */
enum type {
    TYPE_NONE,
    TYPE_NORMAL,
    TYPE_FIRE,
    TYPE_WATER,
    TYPE_ELECTRIC,
    TYPE_GRASS,
    TYPE_ICE,
    TYPE_FIGHTING,
    TYPE_POISON,
    TYPE_GROUND,
    TYPE_FLYING,
    TYPE_PSYCHIC,
    TYPE_BUG,
    TYPE_ROCK,
    TYPE_GHOST,
    TYPE_DRAGON,
    TYPE_DARK,
    TYPE_STEEL,
    TYPE_FAIRY,
    TYPE_STELLAR,
    TYPE_TYPELESS,
    TYPE_COUNT,
};

/* Accuracy and evasion have stages but no value. */
enum battle_stat {
    STAT_HP,
    STAT_ATK,
    STAT_DEF,
    STAT_SPA,
    STAT_SPD,
    STAT_SPE,
    STAT_COUNT,
    STAT_ACCURACY = STAT_COUNT,
    STAT_EVASION,
    STAGED_STAT_COUNT,
};

enum category {
    CATEGORY_NONE,
    CATEGORY_PHYSICAL,
    CATEGORY_SPECIAL,
    CATEGORY_STATUS,
};

enum move_target {
    TARGET_NONE,
    TARGET_NORMAL,
    TARGET_ALL_ADJACENT,
    TARGET_ALL_ADJACENT_FOES,
    TARGET_ADJACENT_ALLY,
    TARGET_ADJACENT_ALLY_OR_SELF,
    TARGET_ADJACENT_FOE,
    TARGET_ALL,
    TARGET_ALLIES,
    TARGET_ALLY_SIDE,
    TARGET_ALLY_TEAM,
    TARGET_ANY,
    TARGET_FOE_SIDE,
    TARGET_RANDOM_NORMAL,
    TARGET_SCRIPTED,
    TARGET_SELF,
};

/* Bit positions in a move's flags; the table pokemon_flag says what each means. */
enum move_flag {
    FLAG_ALWAYS_CRITS,
    FLAG_BINDS,
    FLAG_BITE,
    FLAG_BREAKS_PROTECT,
    FLAG_BULLET,
    FLAG_CONTACT,
    FLAG_COSTS_HALF_HP,
    FLAG_COSTS_QUARTER_HP,
    FLAG_CRASHES,
    FLAG_GIGANTAMAX,
    FLAG_HEALS,
    FLAG_HIDDEN_POWER,
    FLAG_HITS_DEFENSE,
    FLAG_IGNORES_ABILITY,
    FLAG_IGNORES_DEFENSE_STAGES,
    FLAG_IGNORES_EVASION,
    FLAG_INCALCULABLE,
    FLAG_INHERITS_POWER,
    FLAG_MAX_MOVE,
    FLAG_MULTI_ACCURACY,
    FLAG_NEEDS_HISTORY,
    FLAG_NEEDS_SERENE_GRACE,
    FLAG_ONE_HIT_KO,
    FLAG_ONLY_STAGES,
    FLAG_PLEDGE,
    FLAG_PULSE,
    FLAG_PUNCH,
    FLAG_SECONDARY,
    FLAG_SLICING,
    FLAG_SOUND,
    FLAG_STAGES_AFTER_USE,
    FLAG_STRIKES_ONCE,
    FLAG_TYPELESS,
    FLAG_WIND,
    FLAG_Z_MOVE,
};

#define FLAG(name) (1ULL << FLAG_##name)

enum gender {
    GENDER_NONE,
    GENDER_MALE,
    GENDER_FEMALE,
    GENDER_GENDERLESS,
};

enum ailment {
    AILMENT_NONE,
    AILMENT_BURN,
    AILMENT_PARALYSIS,
    AILMENT_POISON,
    AILMENT_TOXIC,
    AILMENT_SLEEP,
    AILMENT_FREEZE,
};

enum weather {
    WEATHER_NONE,
    WEATHER_SUN,
    WEATHER_RAIN,
    WEATHER_SAND,
    WEATHER_HAIL,
    WEATHER_SNOW,
    WEATHER_HARSH_SUNSHINE,
    WEATHER_HEAVY_RAIN,
    WEATHER_STRONG_WINDS,
};

enum terrain {
    TERRAIN_NONE,
    TERRAIN_ELECTRIC,
    TERRAIN_GRASSY,
    TERRAIN_MISTY,
    TERRAIN_PSYCHIC,
};

extern const struct choices generation_choices;
extern const struct choices type_choices;      /* those that a request may name */
extern const struct choices move_type_choices; /* those and "???" */
extern const struct choices stat_choices;      /* with accuracy and evasion */
extern const struct choices category_choices;
extern const struct choices move_target_choices;
extern const struct choices move_flag_choices;
extern const struct choices gender_choices;
extern const struct choices ailment_choices;
extern const struct choices weather_choices;
extern const struct choices terrain_choices;

/* Returns a stat's name as players write it, such as "SpA". */
const char *stat_label(enum battle_stat stat);
