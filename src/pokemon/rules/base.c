/* Modifiers of the damage before the random roll. */
#include "conditions.h"
#include "effectiveness.h"

/* Sun and rain act on a move unless its target keeps them off. */
static enum weather weather_on_hit(const struct scene *scene)
{
    if (scene->target->item == ITEM_UTILITY_UMBRELLA) {
        return WEATHER_NONE;
    }
    return scene->user->ability == ABILITY_MEGA_SOL ? WEATHER_SUN : scene->field->weather;
}

static bool steams(const struct scene *scene)
{
    return scene->move->effect == MOVE_HYDRO_STEAM && weather_for_move(scene) == WEATHER_SUN;
}

static bool weather_favours(const struct scene *scene)
{
    enum weather weather = weather_on_hit(scene);
    return (is_sun(weather) && fire_move(scene)) || (is_rain(weather) && water_move(scene)) ||
           steams(scene);
}

static bool weather_hinders(const struct scene *scene)
{
    enum weather weather = weather_on_hit(scene);
    return !steams(scene) &&
           ((is_sun(weather) && water_move(scene)) || (is_rain(weather) && fire_move(scene)));
}

static bool weather_matters(const struct scene *scene)
{
    return weather_favours(scene) || weather_hinders(scene);
}

static bool real_weather_matters(const struct scene *scene)
{
    return scene->field->weather && scene->user->ability != ABILITY_MEGA_SOL &&
           weather_matters(scene);
}

static struct factor by_weather(const struct scene *scene)
{
    return (struct factor){weather_favours(scene) ? 6144 : 2048, Q12_ONE};
}

static bool any_weather(const struct scene *scene)
{
    return scene->field->weather != WEATHER_NONE;
}

static bool screened_physical(const struct scene *scene)
{
    return screens_hold(scene) && physical(scene);
}

static bool screened_special(const struct scene *scene)
{
    return screens_hold(scene) && special(scene);
}

static struct factor by_screen(const struct scene *scene)
{
    return scene->field->is_doubles ? (struct factor){2, 3} : (struct factor){1, 2};
}

static bool hits_both_foes(const struct scene *scene)
{
    return scene->move->target == TARGET_ALL_ADJACENT_FOES;
}

static bool plain_critical(const struct scene *scene)
{
    return scene->critical && scene->user->ability != ABILITY_SNIPER;
}

/* The convention describes this as doubled power. */
static void double_weather_ball(struct scene *scene)
{
    scene->value *= 2;
    if (scene->description) {
        scene->description->power = 2 * scene->move->power;
    }
}

// clang-format off
static const struct rule base_gen1_rules[] = {
    {GEN(2), ANYONE,                 critical_hit,         RATIO(2, 1),           SAY_CRITICAL, "Critical hit"},
    {GEN(2), MOVE(PURSUIT),          target_leaving,       RATIO(2, 1),           SAY_SWITCHING},
    {GEN(2), ATK_ITEM(TYPE_BOOSTER), boosts_move_type,     RATIO(11, 10),         SAY_ATK_ITEM},
    {ALL,    ANYONE,                 ALWAYS,               AT_MOST(997),          .label = "At most 997"},
    {ALL,    ANYONE,                 ALWAYS,               ADD(2),                .label = "Plus 2"},
    {GEN(2), ANYONE,                 real_weather_matters, SCALE(by_weather),     SAY_WEATHER},
    {GEN(2), MOVE(SOLAR_BEAM),       raining,              RATIO(1, 2),           SAY_WEATHER},
    {ALL,    ANYONE,                 same_type,            RATIO(3, 2),           .label = "Same-type bonus"},
    {GEN(1), ANYONE,                 ALWAYS,               SCALE(by_first_type),  .label = "Type effectiveness"},
    {GEN(1), ANYONE,                 ALWAYS,               SCALE(by_second_type), .label = "Type effectiveness"},
    {GEN(2), ANYONE,                 ALWAYS,               SCALE(by_both_types),  .label = "Type effectiveness"},
};
// clang-format on

const struct stage base_gen1_stage = {ROWS(base_gen1_rules), "base"};

// clang-format off
static const struct rule base_gen3_rules[] = {
    {ALL,    ANYONE,                  weakened_by_burn,     RATIO(1, 2),           SAY_BURN, "Burn"},
    {ALL,    DEF_SIDE(reflect),       screened_physical,    SCALE(by_screen),      SAY_REFLECT, "Reflect"},
    {ALL,    DEF_SIDE(light_screen),  screened_special,     SCALE(by_screen),      SAY_LIGHT_SCREEN, "Light Screen"},
    {GEN(3), FIELD(is_doubles),       hits_both_foes,       RATIO(1, 2),           .label = "Spread move"},
    {GEN(4), FIELD(is_doubles),       is_spread,            RATIO(3, 4),           .label = "Spread move"},
    {ALL,    ANYONE,                  real_weather_matters, SCALE(by_weather),     SAY_WEATHER},
    {ALL,    MOVE(SOLAR_BEAM),        dims_solar_beam,      RATIO(1, 2),           SAY_WEATHER},
    {ALL,    ATK_ABILITY(FLASH_FIRE), flash_fire_lit,       RATIO(3, 2),           SAY_ATK_ABILITY},
    {GEN(3), ANYONE,                  physical,             AT_LEAST(1),           .label = "At least 1"},
    {ALL,    ANYONE,                  ALWAYS,               ADD(2),                .label = "Plus 2"},
    {ALL,    ANYONE,                  plain_critical,       RATIO(2, 1),           SAY_CRITICAL, "Critical hit"},
    {GEN(4), ATK_ABILITY(SNIPER),     critical_hit,         RATIO(3, 1),           SAY_CRITICAL | SAY_ATK_ABILITY},
    {GEN(4), ATK_ITEM(LIFE_ORB),      ALWAYS,               RATIO(13, 10),         SAY_ATK_ITEM},
    {GEN(3), MOVE(PURSUIT),           target_leaving,       RATIO(2, 1),           SAY_SWITCHING},
    {GEN(3), MOVE(WEATHER_BALL),      any_weather,          DO(double_weather_ball)},
    {GEN(3), ATK_SIDE(charge),        electric_move,        RATIO(2, 1),           SAY_CHARGE, "Charge"},
    {GEN(3), ATK_SIDE(helping_hand),  ALWAYS,               RATIO(3, 2),           SAY_HELPING_HAND, "Helping Hand"},
    {GEN(3), ANYONE,                  same_type,            RATIO(3, 2),           .label = "Same-type bonus"},
    {GEN(3), ANYONE,                  ALWAYS,               SCALE(by_first_type),  .label = "Type effectiveness"},
    {GEN(3), ANYONE,                  ALWAYS,               SCALE(by_second_type), .label = "Type effectiveness"},
};
// clang-format on

const struct stage base_gen3_stage = {ROWS(base_gen3_rules), "base"};

// clang-format off
static const struct rule base_gen5_rules[] = {
    {ALL,      FIELD(is_doubles),     is_spread,            Q12(3072),         .label = "Spread move"},
    {GEN(6),   ANYONE,                bonded_hit,           Q12(2048),         .label = "Parental Bond"},
    {SINCE(7), ANYONE,                bonded_hit,           Q12(1024),         .label = "Parental Bond"},
    {ALL,      ANYONE,                real_weather_matters, SCALE(by_weather), SAY_WEATHER},
    {SINCE(9), ATK_ABILITY(MEGA_SOL), weather_matters,      SCALE(by_weather), SAY_ATK_ABILITY},
    {GEN(5),   ANYONE,                critical_hit,         Q12(8192),         SAY_CRITICAL, "Critical hit"},
    {SINCE(6), ANYONE,                critical_hit,         Q12(6144),         SAY_CRITICAL, "Critical hit"},
};
// clang-format on

const struct stage base_gen5_stage = {ROWS(base_gen5_rules), "base", ROUND_HALF_DOWN};
