#include "surroundings.h"

enum type type_of_weather(enum weather weather)
{
    static const uint8_t types[] = {
        [WEATHER_NONE] = TYPE_NORMAL,
        [WEATHER_SUN] = TYPE_FIRE,
        [WEATHER_RAIN] = TYPE_WATER,
        [WEATHER_SAND] = TYPE_ROCK,
        [WEATHER_HAIL] = TYPE_ICE,
        [WEATHER_SNOW] = TYPE_ICE,
        [WEATHER_HARSH_SUNSHINE] = TYPE_FIRE,
        [WEATHER_HEAVY_RAIN] = TYPE_WATER,
        [WEATHER_STRONG_WINDS] = TYPE_NORMAL,
    };
    return types[weather];
}

enum type type_of_terrain(enum terrain terrain)
{
    static const uint8_t types[] = {
        [TERRAIN_NONE] = TYPE_NORMAL,     [TERRAIN_ELECTRIC] = TYPE_ELECTRIC,
        [TERRAIN_GRASSY] = TYPE_GRASS,    [TERRAIN_MISTY] = TYPE_FAIRY,
        [TERRAIN_PSYCHIC] = TYPE_PSYCHIC,
    };
    return types[terrain];
}

bool is_castform(const struct scene *scene)
{
    return user_is(scene, SPECIES_CASTFORM);
}

void take_weathers_type(struct scene *scene)
{
    enum weather weather = weather_on(scene, scene->user);
    fighter_become(scene->user, weather == WEATHER_SAND ? TYPE_NORMAL : type_of_weather(weather));
}

bool mimics_terrain(const struct scene *scene)
{
    return !scene->user->set->overrides.type_count;
}

void take_terrains_type(struct scene *scene)
{
    struct fighter *user = scene->user;
    if (scene->field->terrain) {
        fighter_become(user, type_of_terrain(scene->field->terrain));
    } else {
        user->types[0] = user->species->types[0];
        user->types[1] = user->species->types[1];
    }
}

bool seed_matches(const struct scene *scene)
{
    static const uint8_t seeds[] = {
        [TERRAIN_ELECTRIC] = ITEM_ELECTRIC_SEED,
        [TERRAIN_GRASSY] = ITEM_GRASSY_SEED,
        [TERRAIN_MISTY] = ITEM_MISTY_SEED,
        [TERRAIN_PSYCHIC] = ITEM_PSYCHIC_SEED,
    };
    return scene->field->terrain && scene->user->item == seeds[scene->field->terrain];
}

void use_seed(struct scene *scene)
{
    bool is_physical = electric_terrain(scene) || scene->field->terrain == TERRAIN_GRASSY;
    battle_change_stage(scene->battle, scene->user->role, is_physical ? STAT_DEF : STAT_SPD, 1);
    fighter_lose_item(scene->user);
}

static bool freezes_over(const struct scene *scene)
{
    return snowing(scene) && user_is(scene, SPECIES_EISCUE_NOICE);
}

/* The hit that brought the weather must not break the new face: aftermath.c puts it to use. */
static void restore_face(struct scene *scene)
{
    scene->user->marks.is_unmasked = true;
    fighter_change_forme(scene->user, scene->battle->dex, "Eiscue");
}

// clang-format off
static const struct rule new_weather_rules[] = {
    {SINCE(8), ATK_ABILITY(FORECAST), is_castform,  DO(take_weathers_type)},
    {SINCE(8), ATK_ABILITY(ICE_FACE), freezes_over, DO(restore_face)},
};

static const struct rule new_terrain_rules[] = {
    {SINCE(8), ATK_ABILITY(MIMICRY), mimics_terrain, DO(take_terrains_type)},
    {SINCE(7), ANYONE,               seed_matches,   DO(use_seed)},
};
// clang-format on

const struct stage new_weather_stage = {ROWS(new_weather_rules)};
const struct stage new_terrain_stage = {ROWS(new_terrain_rules)};

static bool calms_weather(const struct fighter *fighter)
{
    return fighter->ability == ABILITY_AIR_LOCK || fighter->ability == ABILITY_CLOUD_NINE;
}

void bring_weather(struct scene *scene)
{
    enum weather weather = scene->field->weather;
    bool is_primal = weather >= WEATHER_HARSH_SUNSHINE;
    bool is_calmed = calms_weather(scene->user) || calms_weather(scene->target) ||
                     calms_weather(&scene->battle->ally);
    if (!is_primal && !is_calmed && (int)weather != argument(scene)) {
        scene->field->weather = argument(scene);
        stage_run_for_all(scene, &new_weather_stage);
    }
}

void bring_terrain(struct scene *scene)
{
    if (scene->field->terrain != argument(scene)) {
        scene->field->terrain = argument(scene);
        stage_run_for_all(scene, &new_terrain_stage);
    }
}
