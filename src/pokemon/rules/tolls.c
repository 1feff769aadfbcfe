/* What the end of a turn takes from the defender, or gives it. A row's label is its KO text. */
#include "hp_changes.h"

static bool sunny(const struct scene *scene)
{
    return is_sun(weather_on(scene, scene->target));
}

static bool rainy(const struct scene *scene)
{
    return is_rain(weather_on(scene, scene->target));
}

static bool weatherproof(const struct scene *scene)
{
    return scene->target->ability == ABILITY_OVERCOAT || scene->target->item == ITEM_SAFETY_GOGGLES;
}

static bool feels_sand(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    bool earthy = fighter_has_type(target, TYPE_ROCK) || fighter_has_type(target, TYPE_GROUND) ||
                  fighter_has_type(target, TYPE_STEEL);
    bool at_home = target->ability == ABILITY_SAND_FORCE || target->ability == ABILITY_SAND_RUSH ||
                   target->ability == ABILITY_SAND_VEIL;
    return !earthy && !at_home && !weatherproof(scene);
}

static bool feels_hail(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    bool at_home = target->ability == ABILITY_ICE_BODY || target->ability == ABILITY_SNOW_CLOAK;
    return !fighter_has_type(target, TYPE_ICE) && !at_home && !weatherproof(scene);
}

// clang-format off
static const struct rule weather_toll_rules[] = {
    {SINCE(4), DEF_ABILITY(DRY_SKIN),    sunny,      LOSE(8),  .label = "Dry Skin damage"},
    {SINCE(4), DEF_ABILITY(SOLAR_POWER), sunny,      LOSE(8),  .label = "Solar Power damage"},
    {SINCE(4), DEF_ABILITY(DRY_SKIN),    rainy,      GAIN(8),  .label = "Dry Skin recovery"},
    {SINCE(3), DEF_ABILITY(RAIN_DISH),   rainy,      GAIN(16), .label = "Rain Dish recovery"},
    {GEN(2),   WEATHER(SAND),            feels_sand, LOSE(8),  .label = "sandstorm damage"},
    {SINCE(3), WEATHER(SAND),            feels_sand, LOSE(16), .label = "sandstorm damage"},
    {SINCE(4), DEF_ABILITY(ICE_BODY),    snowing,    GAIN(16), .label = "Ice Body recovery"},
    {SINCE(3), WEATHER(HAIL),            feels_hail, LOSE(16), .label = "hail damage"},
};
// clang-format on

const struct stage weather_toll_stage = {ROWS(weather_toll_rules)};

static bool target_grounded(const struct scene *scene)
{
    return is_grounded(scene, scene->target);
}

// clang-format off
static const struct rule terrain_toll_rules[] = {
    {SINCE(6), TERRAIN(GRASSY), target_grounded, GAIN(16), .label = "Grassy Terrain recovery"},
};
// clang-format on

const struct stage terrain_toll_stage = {ROWS(terrain_toll_rules)};

static bool thrives_on_sludge(const struct scene *scene)
{
    return fighter_has_type(scene->target, TYPE_POISON);
}

static bool sickened_by_sludge(const struct scene *scene)
{
    return !fighter_has_type(scene->target, TYPE_POISON);
}

// clang-format off
static const struct rule item_toll_rules[] = {
    {SINCE(2), DEF_ITEM(LEFTOVERS),    ALWAYS,             GAIN(16), .label = "Leftovers recovery"},
    {SINCE(4), DEF_ITEM(BLACK_SLUDGE), thrives_on_sludge,  GAIN(16), .label = "Black Sludge recovery"},
    {SINCE(4), DEF_ITEM(BLACK_SLUDGE), sickened_by_sludge, LOSE(8),  .label = "Black Sludge damage"},
};
// clang-format on

const struct stage item_toll_stage = {ROWS(item_toll_rules)};

// clang-format off
static const struct rule barb_toll_rules[] = {
    {SINCE(4), DEF_ITEM(STICKY_BARB), ALWAYS, LOSE(8),  .label = "Sticky Barb damage"},
};
// clang-format on

const struct stage barb_toll_stage = {ROWS(barb_toll_rules)};

/* What the defender's own Leech Seed draws: the attacker's maximum HP over the argument. */
static struct hp_change sap(const struct scene *scene)
{
    battle_note_read(scene->battle, scene->user, STAT_HP);
    int amount = MAX(scene->user->stats[STAT_HP] / argument(scene), 1);
    bool has_root = scene->target->item == ITEM_BIG_ROOT;
    return (struct hp_change){.amount = has_root ? (int)times_q12(amount, 5324) : amount};
}

static void drink_sap(struct scene *scene)
{
    scene_heal(scene, sap(scene));
}

static void drink_ooze(struct scene *scene)
{
    scene_hurt(scene, sap(scene));
}

static bool sap_is_foul(const struct scene *scene)
{
    return scene->user->ability == ABILITY_LIQUID_OOZE;
}

static bool sap_is_sweet(const struct scene *scene)
{
    return !sap_is_foul(scene) && scene->user->ability != ABILITY_MAGIC_GUARD;
}

/* The argument is added to the toxic counter, which is 0 without that status. */
static void lose_by_counter(struct scene *scene)
{
    struct hp_change change = share_of_hp(1, 16);
    change.times = (uint8_t)(scene->target->marks.toxic_counter + argument(scene));
    scene_hurt(scene, change);
}

/* In gen 1 Leech Seed shares the toxic counter, and raises it. */
// clang-format off
static const struct rule seed_toll_rules[] = {
    {GEN(1),   DEF_SIDE(seeded), ALWAYS, DO_WITH(lose_by_counter, 1), .label = "Leech Seed damage"},
    {SINCE(2), DEF_SIDE(seeded), ALWAYS, LOSE(8),                     .label = "Leech Seed damage"},
};
// clang-format on

const struct stage seed_toll_stage = {ROWS(seed_toll_rules)};

// clang-format off
static const struct rule nightmare_toll_rules[] = {
    {SINCE(2), DEF_SIDE(nightmare), ALWAYS,       LOSE(4),                .label = "Nightmare damage"},
};
// clang-format on

const struct stage nightmare_toll_stage = {ROWS(nightmare_toll_rules)};

// clang-format off
static const struct rule sap_toll_rules[] = {
    {GEN(1),   ATK_SIDE(seeded),    ALWAYS,       DO_WITH(drink_sap, 16), .label = "Leech Seed recovery"},
    {SINCE(2), ATK_SIDE(seeded),    sap_is_sweet, DO_WITH(drink_sap, 8),  .label = "Leech Seed recovery"},
    {SINCE(3), ATK_SIDE(seeded),    sap_is_foul,  DO_WITH(drink_ooze, 8), .label = "Liquid Ooze damage"},
};
// clang-format on

const struct stage sap_toll_stage = {ROWS(sap_toll_rules)};

static bool feels_poison(const struct scene *scene)
{
    return scene->target->ability != ABILITY_POISON_HEAL;
}

static bool feels_burn(const struct scene *scene)
{
    return scene->target->ability != ABILITY_HEATPROOF;
}

static bool target_burned(const struct scene *scene)
{
    return scene->target->status == AILMENT_BURN;
}

static bool dreams(const struct scene *scene)
{
    return target_asleep(scene) && !target_poisoned(scene) && !target_burned(scene);
}

// clang-format off
static const struct rule status_toll_rules[] = {
    {SINCE(4),          DEF_ABILITY(POISON_HEAL), target_poisoned, GAIN(8),             .label = "Poison Heal"},
    {GEN(1),            DEF_STATUS(POISON),       feels_poison,    LOSE(16),            .label = "poison damage"},
    {SINCE(2),          DEF_STATUS(POISON),       feels_poison,    LOSE(8),             .label = "poison damage"},
    {ALL,               DEF_STATUS(TOXIC),        feels_poison,    DO(lose_by_counter), .label = "toxic damage"},
    {GENS(4, 6),        DEF_ABILITY(HEATPROOF),   target_burned,   LOSE(16),            .label = "reduced burn damage"},
    {SINCE(7),          DEF_ABILITY(HEATPROOF),   target_burned,   LOSE(32),            .label = "reduced burn damage"},
    {GENS(2, 6),        DEF_STATUS(BURN),         feels_burn,      LOSE(8),             .label = "burn damage"},
    {GEN(1) | SINCE(7), DEF_STATUS(BURN),         feels_burn,      LOSE(16),            .label = "burn damage"},
};
// clang-format on

const struct stage status_toll_stage = {ROWS(status_toll_rules)};

// clang-format off
static const struct rule dream_toll_rules[] = {
    {SINCE(4), ATK_ABILITY(BAD_DREAMS),  dreams, LOSE(8)},
    {SINCE(4), ALLY_ABILITY(BAD_DREAMS), dreams, LOSE(8)},
};
// clang-format on

const struct stage dream_toll_stage = {ROWS(dream_toll_rules)};

static bool bound(const struct scene *scene)
{
    return scene->target->marks.bound > 0;
}

static void squeeze(struct scene *scene)
{
    scene_hurt(scene, share_of_hp(1, scene->target->marks.bound));
}

static bool doomed(const struct scene *scene)
{
    return scene->target->marks.perish == 1;
}

static void perish(struct scene *scene)
{
    record_change(scene, (struct hp_change){.amount = HP_LIMIT});
}

static bool corrodes(const struct scene *scene)
{
    return fighter_has_type(scene->target, TYPE_WATER) ||
           fighter_has_type(scene->target, TYPE_STEEL);
}

static bool resists_salt(const struct scene *scene)
{
    return !corrodes(scene);
}

// clang-format off
static const struct rule lingering_toll_rules[] = {
    {SINCE(2),   ANYONE,              bound,         DO(squeeze), .label = "trapping damage"},
    {GEN(9),     DEF_SIDE(salt_cure), resists_salt,  LOSE(8),  .label = "Salt Cure"},
    {GEN(9),     DEF_SIDE(salt_cure), corrodes,      LOSE(4),  .label = "Salt Cure"},
    {CHAMPIONS,  DEF_SIDE(salt_cure), resists_salt,  LOSE(16), .label = "Salt Cure"},
    {CHAMPIONS,  DEF_SIDE(salt_cure), corrodes,      LOSE(8),  .label = "Salt Cure"},
    {SINCE(8),   ANYONE,              doomed,        DO(perish), .label = "Perish Body"},
};
// clang-format on

const struct stage lingering_toll_stage = {ROWS(lingering_toll_rules)};

/* The argument is the type that is spared. */
static void ravage(struct scene *scene)
{
    if (!fighter_has_type(scene->target, argument(scene))) {
        scene_hurt(scene, share_of_hp(1, 6));
    }
}

static bool may_catch_fire(const struct scene *scene)
{
    return !fighter_has_type(scene->target, TYPE_FIRE);
}

// clang-format off
static const struct rule g_max_toll_rules[] = {
    {SINCE(5), DEF_SIDE(sea_of_fire), may_catch_fire, LOSE(8),             .label = "sea of fire damage"},
    {GENS(8, 9), DEF_SIDE(vine_lash), ALWAYS, DO_WITH(ravage, TYPE_GRASS), .label = "Vine Lash damage"},
    {GENS(8, 9), DEF_SIDE(wildfire),  ALWAYS, DO_WITH(ravage, TYPE_FIRE),  .label = "Wildfire damage"},
    {GENS(8, 9), DEF_SIDE(cannonade), ALWAYS, DO_WITH(ravage, TYPE_WATER), .label = "Cannonade damage"},
    {GENS(8, 9), DEF_SIDE(volcalith), ALWAYS, DO_WITH(ravage, TYPE_ROCK),  .label = "Volcalith damage"},
};
// clang-format on

const struct stage g_max_toll_stage = {ROWS(g_max_toll_rules)};
