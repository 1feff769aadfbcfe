/* Modifiers of the defending stat. */
#include "conditions.h"
#include "reading.h"

static bool hits_resistance(const struct scene *scene)
{
    return !hits_defense(scene);
}

static bool stage_is_bypassed(const struct scene *scene)
{
    return (scene->critical && scene->stage > 0) || has_flag(scene, FLAG(IGNORES_DEFENSE_STAGES));
}

static bool user_aware(const struct scene *scene)
{
    return scene->user->ability != ABILITY_UNAWARE;
}

static bool screened_physical(const struct scene *scene)
{
    return not_plain(scene) && physical(scene);
}

static bool screened_special(const struct scene *scene)
{
    return not_plain(scene) && special(scene);
}

static bool sand_shields(const struct scene *scene)
{
    return weather_for_move(scene) == WEATHER_SAND && hits_resistance(scene) &&
           fighter_has_type(scene->target, TYPE_ROCK);
}

static bool snow_shields(const struct scene *scene)
{
    return weather_for_move(scene) == WEATHER_SNOW && hits_defense(scene) &&
           fighter_has_type(scene->target, TYPE_ICE);
}

static bool ailing_defense(const struct scene *scene)
{
    return scene->target->status && hits_defense(scene);
}

static bool grassy_defense(const struct scene *scene)
{
    return scene->field->terrain == TERRAIN_GRASSY && hits_defense(scene);
}

static bool sunlit_resistance(const struct scene *scene)
{
    return is_sun(weather_on(scene, scene->target)) && hits_resistance(scene);
}

static bool cherrim_blooms(const struct scene *scene)
{
    return sunlit_resistance(scene) && of_family(scene->target, SPECIES_CHERRIM);
}

static bool ally_blooms(const struct scene *scene)
{
    return sunlit_resistance(scene) && allies_count(scene) &&
           scene->target->ability != ABILITY_FLOWER_GIFT;
}

static bool paradox_defense(const struct scene *scene)
{
    return paradox_boosts(scene, scene->target, hits_defense(scene) ? STAT_DEF : STAT_SPD);
}

/* A holder of a Ruin ability is spared by others of its kind. */
static bool ruined(const struct scene *scene)
{
    enum ability_effect ruin = hits_defense(scene) ? ABILITY_SWORD_OF_RUIN : ABILITY_BEADS_OF_RUIN;
    bool on_field = hits_defense(scene) ? scene->field->sword_of_ruin : scene->field->beads_of_ruin;
    return (on_field || scene->user->ability == ruin) && scene->target->ability != ruin;
}

static bool ruined_by_user(const struct scene *scene)
{
    enum ability_effect ability = scene->user->ability;
    return (ability == ABILITY_SWORD_OF_RUIN || ability == ABILITY_BEADS_OF_RUIN) && ruined(scene);
}

static bool ruined_defense(const struct scene *scene)
{
    return hits_defense(scene) && ruined(scene) && !ruined_by_user(scene);
}

static bool ruined_resistance(const struct scene *scene)
{
    return hits_resistance(scene) && ruined(scene) && !ruined_by_user(scene);
}

static bool target_can_evolve(const struct scene *scene)
{
    return scene->target->set->species->can_evolve;
}

static bool lati_resistance(const struct scene *scene)
{
    return is_lati(scene->target) && hits_resistance(scene);
}

static bool clamperl_resistance(const struct scene *scene)
{
    return of_family(scene->target, SPECIES_CLAMPERL) && hits_resistance(scene);
}

static bool ditto_defense(const struct scene *scene)
{
    return of_family(scene->target, SPECIES_DITTO) && hits_defense(scene);
}

enum {
    SAY_ABILITY_IN_SUN = SAY_DEF_ABILITY | SAY_WEATHER,
    SAY_ALLY_IN_SUN = SAY_DEF_FLOWER_GIFT | SAY_WEATHER,
};

/* Gen 3 reads the stage after its other modifiers, and later generations before theirs. */
// clang-format off
static const struct rule defense_stat_rules[] = {
    {SINCE(3), ANYONE,               stage_is_bypassed, DO(ignore_stage)},
    {GEN(4),   ATK_ABILITY(UNAWARE), ALWAYS,            DO(ignore_stage),        SAY_ATK_ABILITY},
    {SINCE(5), ATK_ABILITY(UNAWARE), has_stage,         DO(ignore_stage),        SAY_ATK_ABILITY},
    {GEN(4),   DEF_ABILITY(SIMPLE),  user_aware,        DO(apply_doubled_stage), SAY_DEF_ABILITY},
    {SINCE(3), ANYONE,               has_stage,         DO(apply_stage),         .label = "Stat stage"},
    {SINCE(5), WEATHER(SAND),        sand_shields,      RATIO(3, 2),             SAY_WEATHER},
    {SINCE(9), WEATHER(SNOW),        snow_shields,      RATIO(3, 2),             SAY_WEATHER},
};
// clang-format on

const struct stage defense_stat_stage = {ROWS(defense_stat_rules), "defense"};

// clang-format off
static const struct rule defense_gen1_rules[] = {
    {ALL, ANYONE,                 not_plain,         DO(apply_stage), .label = "Stat stage"},
    {ALL, MOVE(EXPLOSION),        ALWAYS,            RATIO(1, 2)},
    {ALL, DEF_SIDE(reflect),      screened_physical, RATIO(2, 1),     SAY_REFLECT, "Reflect"},
    {ALL, DEF_SIDE(light_screen), screened_special,  RATIO(2, 1),     SAY_LIGHT_SCREEN, "Light Screen"},
};
// clang-format on

const struct stage defense_gen1_stage = {ROWS(defense_gen1_rules), "defense"};

// clang-format off
static const struct rule defense_gen3_rules[] = {
    {ALL, DEF_ITEM(SOUL_DEW),        lati_resistance,     RATIO(3, 2), SAY_DEF_ITEM},
    {ALL, DEF_ITEM(DEEP_SEA_SCALE),  clamperl_resistance, RATIO(2, 1), SAY_DEF_ITEM},
    {ALL, DEF_ITEM(METAL_POWDER),    ditto_defense,       RATIO(2, 1), SAY_DEF_ITEM},
    {ALL, DEF_ABILITY(MARVEL_SCALE), ailing_defense,      RATIO(3, 2), SAY_DEF_ABILITY},
    {ALL, MOVE(EXPLOSION),           ALWAYS,              RATIO(1, 2)},
};
// clang-format on

const struct stage defense_gen3_stage = {ROWS(defense_gen3_rules), "defense"};

// clang-format off
static const struct rule defense_gen4_rules[] = {
    {ALL, DEF_ABILITY(MARVEL_SCALE), ailing_defense,      RATIO(3, 2), SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(FLOWER_GIFT),  sunlit_resistance,   RATIO(3, 2), SAY_ABILITY_IN_SUN},
    {ALL, DEF_SIDE(flower_gift),     ally_blooms,         RATIO(3, 2), SAY_ALLY_IN_SUN, "Ally's Flower Gift"},
    {ALL, DEF_ITEM(SOUL_DEW),        lati_resistance,     RATIO(3, 2), SAY_DEF_ITEM},
    {ALL, DEF_ITEM(DEEP_SEA_SCALE),  clamperl_resistance, RATIO(2, 1), SAY_DEF_ITEM},
    {ALL, DEF_ITEM(METAL_POWDER),    ditto_defense,       RATIO(2, 1), SAY_DEF_ITEM},
    {ALL, WEATHER(SAND),             sand_shields,        RATIO(3, 2), SAY_WEATHER},
    {ALL, MOVE(EXPLOSION),           ALWAYS,              RATIO(1, 2)},
};
// clang-format on

const struct stage defense_gen4_stage = {ROWS(defense_gen4_rules), "defense"};

/* Gens 5-6 order these otherwise, but their factors chain without rounding, so one table serves. */
// clang-format off
static const struct rule defense_gen5_rules[] = {
    {ALL,        DEF_ABILITY(MARVEL_SCALE), ailing_defense,      Q12(6144), SAY_DEF_ABILITY},
    {ALL,        DEF_ABILITY(FLOWER_GIFT),  cherrim_blooms,      Q12(6144), SAY_ABILITY_IN_SUN},
    {ALL,        DEF_SIDE(flower_gift),     ally_blooms,         Q12(6144), SAY_ALLY_IN_SUN, "Ally's Flower Gift"},
    {ALL,        DEF_ABILITY(GRASS_PELT),   grassy_defense,      Q12(6144), SAY_DEF_ABILITY},
    {ALL,        DEF_ABILITY(FUR_COAT),     hits_defense,        Q12(8192), SAY_DEF_ABILITY},
    {GEN(9),     ANYONE,                    ruined_by_user,      Q12(3072), SAY_ATK_ABILITY, "Attacker's Ruin ability"},
    {GEN(9),     FIELD(sword_of_ruin),      ruined_defense,      Q12(3072), SAY_SWORD_OF_RUIN, "Sword of Ruin"},
    {GEN(9),     FIELD(beads_of_ruin),      ruined_resistance,   Q12(3072), SAY_BEADS_OF_RUIN, "Beads of Ruin"},
    {GEN(9),     ANYONE,                    paradox_defense,     Q12(5324), SAY_DEF_ABILITY, "Boosted stat"},
    {GENS(5, 6), DEF_ITEM(SOUL_DEW),        lati_resistance,     Q12(6144), SAY_DEF_ITEM},
    {ALL,        DEF_ITEM(EVIOLITE),        target_can_evolve,   Q12(6144), SAY_DEF_ITEM},
    {ALL,        DEF_ITEM(ASSAULT_VEST),    hits_resistance,     Q12(6144), SAY_DEF_ITEM},
    {ALL,        DEF_ITEM(METAL_POWDER),    ditto_defense,       Q12(8192), SAY_DEF_ITEM},
    {ALL,        DEF_ITEM(DEEP_SEA_SCALE),  clamperl_resistance, Q12(8192), SAY_DEF_ITEM},
};
// clang-format on

const struct stage defense_gen5_stage = {ROWS(defense_gen5_rules), "defense", ROUND_CHAINED, 410,
                                         131072};
