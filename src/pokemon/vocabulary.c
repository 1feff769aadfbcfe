#include "reckoner/pokemon/vocabulary.h"

static const struct choice generations[] = {
    {"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"5", 5},
    {"6", 6}, {"7", 7}, {"8", 8}, {"9", 9}, {"champions", GENERATION_CHAMPIONS},
};

/* "???" comes last, so that the choices of a request can leave it out. */
static const struct choice types[] = {
    {"Normal", TYPE_NORMAL},
    {"Fire", TYPE_FIRE},
    {"Water", TYPE_WATER},
    {"Electric", TYPE_ELECTRIC},
    {"Grass", TYPE_GRASS},
    {"Ice", TYPE_ICE},
    {"Fighting", TYPE_FIGHTING},
    {"Poison", TYPE_POISON},
    {"Ground", TYPE_GROUND},
    {"Flying", TYPE_FLYING},
    {"Psychic", TYPE_PSYCHIC},
    {"Bug", TYPE_BUG},
    {"Rock", TYPE_ROCK},
    {"Ghost", TYPE_GHOST},
    {"Dragon", TYPE_DRAGON},
    {"Dark", TYPE_DARK, SINCE(2)},
    {"Steel", TYPE_STEEL, SINCE(2)},
    {"Fairy", TYPE_FAIRY, SINCE(6)},
    {"Stellar", TYPE_STELLAR, GEN(9)},
    {"???", TYPE_TYPELESS},
};

static const struct choice stats[] = {
    {"hp", STAT_HP},   {"atk", STAT_ATK}, {"def", STAT_DEF},           {"spa", STAT_SPA},
    {"spd", STAT_SPD}, {"spe", STAT_SPE}, {"accuracy", STAT_ACCURACY}, {"evasion", STAT_EVASION},
};

static const struct choice categories[] = {
    {"Physical", CATEGORY_PHYSICAL},
    {"Special", CATEGORY_SPECIAL},
    {"Status", CATEGORY_STATUS},
};

static const struct choice targets[] = {
    {"normal", TARGET_NORMAL},
    {"allAdjacent", TARGET_ALL_ADJACENT},
    {"allAdjacentFoes", TARGET_ALL_ADJACENT_FOES},
    {"adjacentAlly", TARGET_ADJACENT_ALLY},
    {"adjacentAllyOrSelf", TARGET_ADJACENT_ALLY_OR_SELF},
    {"adjacentFoe", TARGET_ADJACENT_FOE},
    {"all", TARGET_ALL},
    {"allies", TARGET_ALLIES},
    {"allySide", TARGET_ALLY_SIDE},
    {"allyTeam", TARGET_ALLY_TEAM},
    {"any", TARGET_ANY},
    {"foeSide", TARGET_FOE_SIDE},
    {"randomNormal", TARGET_RANDOM_NORMAL},
    {"scripted", TARGET_SCRIPTED},
    {"self", TARGET_SELF},
};

static const struct choice flags[] = {
    {"alwaysCrits", FLAG_ALWAYS_CRITS},
    {"binds", FLAG_BINDS},
    {"bite", FLAG_BITE},
    {"breaksProtect", FLAG_BREAKS_PROTECT},
    {"bullet", FLAG_BULLET},
    {"contact", FLAG_CONTACT},
    {"costsHalfHP", FLAG_COSTS_HALF_HP},
    {"costsQuarterHP", FLAG_COSTS_QUARTER_HP},
    {"crashes", FLAG_CRASHES},
    {"gigantamax", FLAG_GIGANTAMAX},
    {"heals", FLAG_HEALS},
    {"hiddenPower", FLAG_HIDDEN_POWER},
    {"hitsDefense", FLAG_HITS_DEFENSE},
    {"ignoresAbility", FLAG_IGNORES_ABILITY},
    {"ignoresDefenseStages", FLAG_IGNORES_DEFENSE_STAGES},
    {"ignoresEvasion", FLAG_IGNORES_EVASION},
    {"incalculable", FLAG_INCALCULABLE},
    {"inheritsPower", FLAG_INHERITS_POWER},
    {"maxMove", FLAG_MAX_MOVE},
    {"multiAccuracy", FLAG_MULTI_ACCURACY},
    {"needsHistory", FLAG_NEEDS_HISTORY},
    {"needsSereneGrace", FLAG_NEEDS_SERENE_GRACE},
    {"oneHitKO", FLAG_ONE_HIT_KO},
    {"onlyStages", FLAG_ONLY_STAGES},
    {"pledge", FLAG_PLEDGE},
    {"pulse", FLAG_PULSE},
    {"punch", FLAG_PUNCH},
    {"secondary", FLAG_SECONDARY},
    {"slicing", FLAG_SLICING},
    {"sound", FLAG_SOUND},
    {"stagesAfterUse", FLAG_STAGES_AFTER_USE},
    {"strikesOnce", FLAG_STRIKES_ONCE},
    {"typeless", FLAG_TYPELESS},
    {"wind", FLAG_WIND},
    {"zMove", FLAG_Z_MOVE},
};

static const struct choice genders[] = {
    {"M", GENDER_MALE},    {"F", GENDER_FEMALE},      {"N", GENDER_GENDERLESS},
    {"male", GENDER_MALE}, {"female", GENDER_FEMALE}, {"genderless", GENDER_GENDERLESS},
};

static const struct choice ailments[] = {
    {"brn", AILMENT_BURN},    {"par", AILMENT_PARALYSIS},       {"psn", AILMENT_POISON},
    {"tox", AILMENT_TOXIC},   {"slp", AILMENT_SLEEP},           {"frz", AILMENT_FREEZE},
    {"burned", AILMENT_BURN}, {"paralyzed", AILMENT_PARALYSIS}, {"poisoned", AILMENT_POISON},
    {"toxic", AILMENT_TOXIC}, {"asleep", AILMENT_SLEEP},        {"frozen", AILMENT_FREEZE},
};

static const struct choice weathers[] = {
    {"Sun", WEATHER_SUN, SINCE(2)},
    {"Rain", WEATHER_RAIN, SINCE(2)},
    {"Sand", WEATHER_SAND, SINCE(2)},
    {"Hail", WEATHER_HAIL, GENS(3, 8)},
    {"Snow", WEATHER_SNOW, SINCE(9)},
    {"Harsh Sunshine", WEATHER_HARSH_SUNSHINE, GENS(6, 9)},
    {"Heavy Rain", WEATHER_HEAVY_RAIN, GENS(6, 9)},
    {"Strong Winds", WEATHER_STRONG_WINDS, GENS(6, 9)},
    {"Sandstorm", WEATHER_SAND, SINCE(2)},
    {"SunnyDay", WEATHER_SUN, SINCE(2)},
    {"RainDance", WEATHER_RAIN, SINCE(2)},
    {"Snowscape", WEATHER_SNOW, SINCE(9)},
    {"DesolateLand", WEATHER_HARSH_SUNSHINE, GENS(6, 9)},
    {"PrimordialSea", WEATHER_HEAVY_RAIN, GENS(6, 9)},
    {"DeltaStream", WEATHER_STRONG_WINDS, GENS(6, 9)},
};

static const struct choice terrains[] = {
    {"Electric", TERRAIN_ELECTRIC, SINCE(6)},
    {"Grassy", TERRAIN_GRASSY, SINCE(6)},
    {"Misty", TERRAIN_MISTY, SINCE(6)},
    {"Psychic", TERRAIN_PSYCHIC, SINCE(7)},
    {"Electric Terrain", TERRAIN_ELECTRIC, SINCE(6)},
    {"Grassy Terrain", TERRAIN_GRASSY, SINCE(6)},
    {"Misty Terrain", TERRAIN_MISTY, SINCE(6)},
    {"Psychic Terrain", TERRAIN_PSYCHIC, SINCE(7)},
};

const struct choices generation_choices = CHOICES("generation", generations);
const struct choices type_choices = {"type", types, COUNT_OF(types) - 1};
const struct choices move_type_choices = CHOICES("type", types);
const struct choices stat_choices = CHOICES("stat", stats);
const struct choices category_choices = CHOICES("category", categories);
const struct choices move_target_choices = CHOICES("target", targets);
const struct choices move_flag_choices = CHOICES("flag", flags);
const struct choices gender_choices = CHOICES("gender", genders);
const struct choices ailment_choices = CHOICES("status", ailments);
const struct choices weather_choices = CHOICES("weather", weathers);
const struct choices terrain_choices = CHOICES("terrain", terrains);

const char *stat_label(enum battle_stat stat)
{
    static const char *const labels[STAT_COUNT] = {"HP", "Atk", "Def", "SpA", "SpD", "Spe"};
    return labels[stat];
}
