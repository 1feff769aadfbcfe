#include "reckoner/pokemon/conditions.h"

#define SET .is_set = true
#define PRIMAL SET, .is_primal = true
#define SPEED .is_for_speed = true

static const struct ability_condition conditions[] = {
    {SINCE(3), ABILITY_DROUGHT, WEATHER_SUN, SET},
    {SINCE(3), ABILITY_DRIZZLE, WEATHER_RAIN, SET},
    {SINCE(3), ABILITY_SAND_STREAM, WEATHER_SAND, SET},
    {GENS(4, 8), ABILITY_SNOW_WARNING, WEATHER_HAIL, SET},
    {SINCE(9), ABILITY_SNOW_WARNING, WEATHER_SNOW, SET},
    {GEN(9), ABILITY_ORICHALCUM_PULSE, WEATHER_SUN, SET},
    {GENS(6, 9), ABILITY_DESOLATE_LAND, WEATHER_HARSH_SUNSHINE, PRIMAL},
    {GENS(6, 9), ABILITY_PRIMORDIAL_SEA, WEATHER_HEAVY_RAIN, PRIMAL},
    {GENS(6, 9), ABILITY_DELTA_STREAM, WEATHER_STRONG_WINDS, PRIMAL},
    {SINCE(7), ABILITY_ELECTRIC_SURGE, .terrain = TERRAIN_ELECTRIC, SET},
    {SINCE(7), ABILITY_GRASSY_SURGE, .terrain = TERRAIN_GRASSY, SET},
    {SINCE(7), ABILITY_MISTY_SURGE, .terrain = TERRAIN_MISTY, SET},
    {SINCE(7), ABILITY_PSYCHIC_SURGE, .terrain = TERRAIN_PSYCHIC, SET},
    {GEN(9), ABILITY_HADRON_ENGINE, .terrain = TERRAIN_ELECTRIC, SET},

    {SINCE(4), ABILITY_SOLAR_POWER, WEATHER_SUN},
    {SINCE(3), ABILITY_RAIN_DISH, WEATHER_RAIN},
    {SINCE(5), ABILITY_SAND_FORCE, WEATHER_SAND},
    {GENS(4, 8), ABILITY_ICE_BODY, WEATHER_HAIL},
    {SINCE(9), ABILITY_ICE_BODY, WEATHER_SNOW},
    {SINCE(6), ABILITY_GRASS_PELT, .terrain = TERRAIN_GRASSY},
    {SINCE(3), ABILITY_GUTS, .status = AILMENT_BURN},
    {SINCE(3), ABILITY_MARVEL_SCALE, .status = AILMENT_BURN},
    {SINCE(5), ABILITY_FLARE_BOOST, .status = AILMENT_BURN},
    {SINCE(5), ABILITY_TOXIC_BOOST, .status = AILMENT_POISON},
    {SINCE(4), ABILITY_POISON_HEAL, .status = AILMENT_TOXIC},
    {SINCE(7), ABILITY_MERCILESS, .status = AILMENT_POISON, .is_of_foe = true},
    {SINCE(4), ABILITY_BAD_DREAMS, .status = AILMENT_SLEEP, .is_of_foe = true},
    {SINCE(3), ABILITY_BLAZE, .pinch = 3},
    {SINCE(3), ABILITY_TORRENT, .pinch = 3},
    {SINCE(3), ABILITY_SWARM, .pinch = 3},
    {SINCE(3), ABILITY_OVERGROW, .pinch = 3},
    {SINCE(5), ABILITY_DEFEATIST, .pinch = 2},

    {SINCE(3), ABILITY_CHLOROPHYLL, WEATHER_SUN, SPEED},
    {SINCE(3), ABILITY_SWIFT_SWIM, WEATHER_RAIN, SPEED},
    {SINCE(5), ABILITY_SAND_RUSH, WEATHER_SAND, SPEED},
    {GENS(7, 8), ABILITY_SLUSH_RUSH, WEATHER_HAIL, SPEED},
    {SINCE(9), ABILITY_SLUSH_RUSH, WEATHER_SNOW, SPEED},
    {SINCE(7), ABILITY_SURGE_SURFER, .terrain = TERRAIN_ELECTRIC, SPEED},
    {SINCE(4), ABILITY_QUICK_FEET, .status = AILMENT_POISON, SPEED},
};

const struct ability_condition *ability_condition(int generation, enum ability_effect ability)
{
    static const struct ability_condition none;
    /* Unrolled, this is one comparison with a constant a row. */
#pragma GCC unroll 64
    for (size_t index = 0; index < COUNT_OF(conditions); index++) {
        if (conditions[index].ability == ability &&
            conditions[index].generations & GEN(generation)) {
            return &conditions[index];
        }
    }
    return &none;
}

bool item_strengthens(const struct pokemon_item *item)
{
    return item->effect == ITEM_CHOICE_BAND || item->effect == ITEM_CHOICE_SPECS ||
           item->effect == ITEM_LIFE_ORB || item->effect == ITEM_EXPERT_BELT ||
           item->effect == ITEM_LOADED_DICE || item->effect == ITEM_TYPE_BOOSTER;
}
