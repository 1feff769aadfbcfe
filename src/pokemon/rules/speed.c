/* Final Speed. */
#include "conditions.h"
#include "pokemon/fighter.h"
#include "reading.h"

static bool user_in_rain(const struct scene *scene)
{
    return is_rain(weather_on(scene, scene->user));
}

static bool has_status(const struct scene *scene)
{
    return scene->user->status != AILMENT_NONE;
}

static bool paradox_speed(const struct scene *scene)
{
    enum ability_effect ability = scene->user->ability;
    return (ability == ABILITY_PROTOSYNTHESIS || ability == ABILITY_QUARK_DRIVE) &&
           paradox_boosts(scene, scene->user, STAT_SPE);
}

/* Unburden at work means that the item is gone. */
static bool still_held(const struct scene *scene)
{
    return !(scene->user->ability == ABILITY_UNBURDEN && switched_on(scene));
}

static bool scarf_works(const struct scene *scene)
{
    return still_held(scene) && !scene->user->set->dynamax;
}

static bool held_by_ditto(const struct scene *scene)
{
    return still_held(scene) && of_family(scene->user, SPECIES_DITTO);
}

static bool slowed(const struct scene *scene)
{
    return scene->user->status == AILMENT_PARALYSIS && scene->user->ability != ABILITY_QUICK_FEET;
}

// clang-format off
static const struct rule speed_rules[] = {
    {SINCE(4), ATK_SIDE(tailwind),        ALWAYS,           Q12(8192)},
    {SINCE(5), ATK_SIDE(swamp),           ALWAYS,           Q12(1024)},
    {SINCE(4), ATK_ABILITY(UNBURDEN),     switched_on,      Q12(8192)},
    {SINCE(3), ATK_ABILITY(CHLOROPHYLL),  user_in_sun,      Q12(8192)},
    {SINCE(3), ATK_ABILITY(SWIFT_SWIM),   user_in_rain,     Q12(8192)},
    {SINCE(5), ATK_ABILITY(SAND_RUSH),    sandstorm,        Q12(8192)},
    {SINCE(7), ATK_ABILITY(SLUSH_RUSH),   snowing,          Q12(8192)},
    {SINCE(7), ATK_ABILITY(SURGE_SURFER), electric_terrain, Q12(8192)},
    {SINCE(4), ATK_ABILITY(QUICK_FEET),   has_status,       Q12(6144)},
    {SINCE(4), ATK_ABILITY(SLOW_START),   switched_on,      Q12(2048)},
    {SINCE(9), ANYONE,                    paradox_speed,    Q12(6144)},
    {SINCE(4), ATK_ITEM(CHOICE_SCARF),    scarf_works,      Q12(6144)},
    {SINCE(4), ATK_ITEM(IRON_BALL),       still_held,       Q12(2048)},
    {SINCE(3), ATK_ITEM(MACHO_BRACE),     still_held,       Q12(2048)},
    {SINCE(4), ATK_ITEM(QUICK_POWDER),    held_by_ditto,    Q12(8192)},
};
// clang-format on

const struct stage speed_stage = {ROWS(speed_rules), NULL, ROUND_CHAINED, 410, 131172};

// clang-format off
static const struct rule paralysis_rules[] = {
    {GENS(1, 6), ANYONE, slowed, RATIO(1, 4)},
    {SINCE(7),   ANYONE, slowed, RATIO(1, 2)},
};
// clang-format on

const struct stage paralysis_stage = {ROWS(paralysis_rules)};

void battle_update_speed(struct battle *battle, enum role role)
{
    enum {
        SPEED_MAX = 10000
    };
    struct scene scene;
    scene_open(&scene, battle, role);
    /* Not noted as read: it counts only when a rule asks for it, through speed_of. */
    uint32_t staged = at_stage(scene.user->stats[STAT_SPE],
                               read_stage(&scene, scene.user, STAT_SPE), battle->generation);
    uint32_t speed = stage_run(&scene, &speed_stage, staged);
    speed = stage_run(&scene, &paralysis_stage, speed);
    scene.user->speed = MIN(speed, SPEED_MAX);
}
