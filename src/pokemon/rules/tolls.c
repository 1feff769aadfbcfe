/* What the end of a turn takes from the defender, or gives it. A row's label is its KO text. */
#include "hp_changes.h"

/* The convention overlooks an umbrella. */
static enum weather weather_felt(const struct scene *scene)
{
    return scene->battle->is_played ? weather_on(scene, scene->target) : scene->field->weather;
}

static bool sunny(const struct scene *scene)
{
    return is_sun(weather_felt(scene));
}

static bool rainy(const struct scene *scene)
{
    return is_rain(weather_felt(scene));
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

static bool keeps_item(const struct scene *scene)
{
    return scene->move->effect != MOVE_KNOCK_OFF || scene->target->ability == ABILITY_STICKY_HOLD;
}

static bool thrives_on_sludge(const struct scene *scene)
{
    return keeps_item(scene) && fighter_has_type(scene->target, TYPE_POISON);
}

static bool sickened_by_sludge(const struct scene *scene)
{
    return keeps_item(scene) && !fighter_has_type(scene->target, TYPE_POISON);
}

// clang-format off
static const struct rule item_toll_rules[] = {
    {SINCE(2), DEF_ITEM(LEFTOVERS),    keeps_item,         GAIN(16), .label = "Leftovers recovery"},
    {SINCE(4), DEF_ITEM(BLACK_SLUDGE), thrives_on_sludge,  GAIN(16), .label = "Black Sludge recovery"},
    {SINCE(4), DEF_ITEM(BLACK_SLUDGE), sickened_by_sludge, LOSE(8),  .label = "Black Sludge damage"},
};
// clang-format on

const struct stage item_toll_stage = {ROWS(item_toll_rules)};

// clang-format off
static const struct rule barb_toll_rules[] = {
    {SINCE(4), DEF_ITEM(STICKY_BARB),  keeps_item,         LOSE(8),  .label = "Sticky Barb damage"},
};
// clang-format on

const struct stage barb_toll_stage = {ROWS(barb_toll_rules)};

/* What the defender's own Leech Seed draws: the attacker's maximum HP over the argument. */
static struct hp_change sap(const struct scene *scene)
{
    battle_note_read(scene->battle, scene->user, STAT_HP);
    int amount = scene->user->max_hp / argument(scene);
    bool has_root = scene->target->item == ITEM_BIG_ROOT;
    return (struct hp_change){.amount = has_root ? amount * 5324 / Q12_ONE : amount};
}

static void drink_sap(struct scene *scene)
{
    heal(scene, sap(scene));
}

/* The convention overlooks the defender's Magic Guard. */
static void drink_ooze(struct scene *scene)
{
    if (scene->battle->is_played) {
        hurt(scene, sap(scene));
    } else {
        record_change(scene, sap(scene));
    }
}

static bool sap_is_foul(const struct scene *scene)
{
    return scene->user->ability == ABILITY_LIQUID_OOZE;
}

static bool sap_is_sweet(const struct scene *scene)
{
    return !sap_is_foul(scene) && scene->user->ability != ABILITY_MAGIC_GUARD;
}

// clang-format off
static const struct rule seed_toll_rules[] = {
    {GEN(1),   DEF_SIDE(seeded),    ALWAYS,       LOSE(16),               .label = "Leech Seed damage"},
    {SINCE(2), DEF_SIDE(seeded),    ALWAYS,       LOSE(8),                .label = "Leech Seed damage"},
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

static bool suffers(const struct scene *scene, enum ailment status, enum ability_effect relief)
{
    return scene->target->status == status && scene->target->ability != relief;
}

static bool feels_poison(const struct scene *scene)
{
    return suffers(scene, AILMENT_POISON, ABILITY_POISON_HEAL);
}

static bool feels_toxic(const struct scene *scene)
{
    return suffers(scene, AILMENT_TOXIC, ABILITY_POISON_HEAL);
}

static bool feels_burn(const struct scene *scene)
{
    return suffers(scene, AILMENT_BURN, ABILITY_HEATPROOF);
}

static bool target_burned(const struct scene *scene)
{
    return scene->target->status == AILMENT_BURN;
}

static bool dreams(const struct scene *scene)
{
    return target_asleep(scene) && !target_poisoned(scene) && !target_burned(scene);
}

static void lose_by_counter(struct scene *scene)
{
    hurt(scene, (struct hp_change){
                    .numerator = 1, .denominator = 16, .times = scene->target->toxic_counter});
}

// clang-format off
static const struct rule status_toll_rules[] = {
    {SINCE(4),          DEF_ABILITY(POISON_HEAL), target_poisoned, GAIN(8),             .label = "Poison Heal"},
    {GEN(1),            ANYONE,                   feels_poison,    LOSE(16),            .label = "poison damage"},
    {SINCE(2),          ANYONE,                   feels_poison,    LOSE(8),             .label = "poison damage"},
    {ALL,               ANYONE,                   feels_toxic,     DO(lose_by_counter), .label = "toxic damage"},
    {GENS(4, 6),        DEF_ABILITY(HEATPROOF),   target_burned,   LOSE(16),            .label = "reduced burn damage"},
    {SINCE(7),          DEF_ABILITY(HEATPROOF),   target_burned,   LOSE(32),            .label = "reduced burn damage"},
    {GENS(2, 6),        ANYONE,                   feels_burn,      LOSE(8),             .label = "burn damage"},
    {GEN(1) | SINCE(7), ANYONE,                   feels_burn,      LOSE(16),            .label = "burn damage"},
};
// clang-format on

const struct stage status_toll_stage = {ROWS(status_toll_rules)};

// clang-format off
static const struct rule dream_toll_rules[] = {
    {SINCE(4),          ATK_ABILITY(BAD_DREAMS),  dreams,          LOSE(8),             .label = "Bad Dreams"},
};
// clang-format on

const struct stage dream_toll_stage = {ROWS(dream_toll_rules)};

static bool bound_tightly(const struct scene *scene)
{
    return has_flag(scene, FLAG(BINDS)) && scene->user->item == ITEM_BINDING_BAND;
}

static bool bound(const struct scene *scene)
{
    return has_flag(scene, FLAG(BINDS)) && !bound_tightly(scene);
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

static bool ravaged(const struct scene *scene, bool on_side, enum move_effect move,
                    enum type spared)
{
    return (on_side || scene->move->effect == move) && !fighter_has_type(scene->target, spared);
}

static bool lashed(const struct scene *scene)
{
    return ravaged(scene, scene->target->side.vine_lash, MOVE_G_MAX_VINE_LASH, TYPE_GRASS);
}

static bool scorched(const struct scene *scene)
{
    return ravaged(scene, scene->target->side.wildfire, MOVE_G_MAX_WILDFIRE, TYPE_FIRE);
}

static bool drenched(const struct scene *scene)
{
    return ravaged(scene, scene->target->side.cannonade, MOVE_G_MAX_CANNONADE, TYPE_WATER);
}

static bool pelted(const struct scene *scene)
{
    return ravaged(scene, scene->target->side.volcalith, MOVE_G_MAX_VOLCALITH, TYPE_ROCK);
}

// clang-format off
static const struct rule lingering_toll_rules[] = {
    {GENS(2, 5), ANYONE,              bound,         LOSE(16), .label = "trapping damage"},
    {GEN(5),     ANYONE,              bound_tightly, LOSE(8),  .label = "trapping damage"},
    {SINCE(6),   ANYONE,              bound,         LOSE(8),  .label = "trapping damage"},
    {SINCE(6),   ANYONE,              bound_tightly, LOSE(6),  .label = "trapping damage"},
    {GEN(9),     DEF_SIDE(salt_cure), resists_salt,  LOSE(8),  .label = "Salt Cure"},
    {GEN(9),     DEF_SIDE(salt_cure), corrodes,      LOSE(4),  .label = "Salt Cure"},
    {CHAMPIONS,  DEF_SIDE(salt_cure), resists_salt,  LOSE(16), .label = "Salt Cure"},
    {CHAMPIONS,  DEF_SIDE(salt_cure), corrodes,      LOSE(8),  .label = "Salt Cure"},
};
// clang-format on

const struct stage lingering_toll_stage = {ROWS(lingering_toll_rules)};

// clang-format off
static const struct rule g_max_toll_rules[] = {
    {GENS(8, 9), ANYONE,              lashed,        LOSE(6),  .label = "Vine Lash damage"},
    {GENS(8, 9), ANYONE,              scorched,      LOSE(6),  .label = "Wildfire damage"},
    {GENS(8, 9), ANYONE,              drenched,      LOSE(6),  .label = "Cannonade damage"},
    {GENS(8, 9), ANYONE,              pelted,        LOSE(6),  .label = "Volcalith damage"},
};
// clang-format on

const struct stage g_max_toll_stage = {ROWS(g_max_toll_rules)};
