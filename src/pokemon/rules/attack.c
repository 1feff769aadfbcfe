/* Modifiers of the attacking stat. */
#include "conditions.h"
#include "reading.h"

static bool critical_over_drop(const struct scene *scene)
{
    return scene->critical && scene->stage < 0;
}

static bool target_aware(const struct scene *scene)
{
    return scene->target->ability != ABILITY_UNAWARE;
}

static bool burned_gen1(const struct scene *scene)
{
    return not_plain(scene) && weakened_by_burn(scene);
}

static bool ailing_physical(const struct scene *scene)
{
    return scene->user->status && physical(scene);
}

static bool partnered_special(const struct scene *scene)
{
    return switched_on(scene) && special(scene);
}

static bool starting_physical(const struct scene *scene)
{
    return switched_on(scene) && physical(scene);
}

static bool starting_slowly(const struct scene *scene)
{
    return switched_on(scene) && (physical(scene) || z_move(scene));
}

static bool user_at_half_hp(const struct scene *scene)
{
    return 2 * share_of(scene, scene->user) <= scene->user->max_hp;
}

static bool sunlit_special(const struct scene *scene)
{
    return user_in_sun(scene) && special(scene);
}

static bool sunlit_physical(const struct scene *scene)
{
    return user_in_sun(scene) && physical(scene);
}

static bool cherrim_blooms(const struct scene *scene)
{
    return sunlit_physical(scene) && of_family(scene->user, SPECIES_CHERRIM);
}

static bool ally_blooms(const struct scene *scene)
{
    return sunlit_physical(scene) && scene->user->ability != ABILITY_FLOWER_GIFT;
}

static bool undynamaxed_physical(const struct scene *scene)
{
    return physical(scene) && !scene->user->set->dynamax;
}

static bool ghost_move(const struct scene *scene)
{
    return scene->move->type == TYPE_GHOST;
}

static bool electrified_special(const struct scene *scene)
{
    return electric_terrain(scene) && special(scene);
}

static bool paradox_attack(const struct scene *scene)
{
    return paradox_boosts(scene, scene->user, physical(scene) ? STAT_ATK : STAT_SPA);
}

/* A holder of a Ruin ability is spared by others of its kind. */
static bool ruined(const struct scene *scene)
{
    enum ability_effect ruin = physical(scene) ? ABILITY_TABLETS_OF_RUIN : ABILITY_VESSEL_OF_RUIN;
    bool on_field = physical(scene) ? scene->field->tablets_of_ruin : scene->field->vessel_of_ruin;
    return (on_field || scene->target->ability == ruin) && scene->user->ability != ruin;
}

static bool ruined_by_target(const struct scene *scene)
{
    enum ability_effect ability = scene->target->ability;
    return (ability == ABILITY_TABLETS_OF_RUIN || ability == ABILITY_VESSEL_OF_RUIN) &&
           ruined(scene);
}

static bool ruined_physical(const struct scene *scene)
{
    return physical(scene) && ruined(scene) && !ruined_by_target(scene);
}

static bool ruined_special(const struct scene *scene)
{
    return special(scene) && ruined(scene) && !ruined_by_target(scene);
}

static bool pikachu_attacks(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_PIKACHU) && !z_move(scene);
}

static bool pikachu_special(const struct scene *scene)
{
    return pikachu_attacks(scene) && special(scene);
}

static bool clamperl_special(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_CLAMPERL) && special(scene);
}

static bool lati_special(const struct scene *scene)
{
    return is_lati(scene->user) && special(scene);
}

static bool marowak_physical(const struct scene *scene)
{
    return (of_family(scene->user, SPECIES_CUBONE) || of_family(scene->user, SPECIES_MAROWAK)) &&
           physical(scene);
}

static bool ordinary_physical(const struct scene *scene)
{
    return physical(scene) && !z_move(scene) && !max_move(scene);
}

static bool ordinary_special(const struct scene *scene)
{
    return special(scene) && !z_move(scene) && !max_move(scene);
}

enum {
    SAY_ABILITY_IN_SUN = SAY_ATK_ABILITY | SAY_WEATHER,
    SAY_ALLY_IN_SUN = SAY_ATK_FLOWER_GIFT | SAY_WEATHER,
};

/* Gen 3 reads the stage after its other modifiers, and later generations before theirs. */
// clang-format off
static const struct rule attack_stat_rules[] = {
    {GENS(5, 6), ANYONE,               has_stage,          DO(mention_stage)},
    {SINCE(3),   ANYONE,               critical_over_drop, DO(ignore_stage)},
    {GEN(4),     DEF_ABILITY(UNAWARE), ALWAYS,             DO(ignore_stage),        SAY_DEF_ABILITY},
    {SINCE(5),   DEF_ABILITY(UNAWARE), has_stage,          DO(ignore_stage),        SAY_DEF_ABILITY},
    {GEN(4),     ATK_ABILITY(SIMPLE),  target_aware,       DO(apply_doubled_stage), SAY_ATK_ABILITY},
    {SINCE(3),   ANYONE,               has_stage,          DO(apply_stage),         .label = "Stat stage"},
    {SINCE(5),   ATK_ABILITY(HUSTLE),  physical,           RATIO(3, 2),             SAY_ATK_ABILITY},
};
// clang-format on

const struct stage attack_stat_stage = {ROWS(attack_stat_rules), "attack"};

// clang-format off
static const struct rule attack_gen1_rules[] = {
    {ALL,    ANYONE,               not_plain,        DO(apply_stage), .label = "Stat stage"},
    {ALL,    ANYONE,               burned_gen1,      RATIO(1, 2),     SAY_BURN, "Burn"},
    {GEN(2), ATK_ITEM(LIGHT_BALL), pikachu_special,  RATIO(2, 1),     SAY_ATK_ITEM},
    {GEN(2), ATK_ITEM(THICK_CLUB), marowak_physical, RATIO(2, 1),     SAY_ATK_ITEM},
};
// clang-format on

const struct stage attack_gen1_stage = {ROWS(attack_gen1_rules), "attack"};

// clang-format off
static const struct rule attack_gen3_rules[] = {
    {ALL, ATK_ABILITY(HUGE_POWER),  physical,          RATIO(2, 1),   SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(PURE_POWER),  physical,          RATIO(2, 1),   SAY_ATK_ABILITY},
    {ALL, ATK_ITEM(TYPE_BOOSTER),   boosts_move_type,  RATIO(11, 10), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(SEA_INCENSE),    water_move,        RATIO(21, 20), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(CHOICE_BAND),    physical,          RATIO(3, 2),   SAY_ATK_ITEM},
    {ALL, ATK_ITEM(SOUL_DEW),       lati_special,      RATIO(3, 2),   SAY_ATK_ITEM},
    {ALL, ATK_ITEM(DEEP_SEA_TOOTH), clamperl_special,  RATIO(2, 1),   SAY_ATK_ITEM},
    {ALL, ATK_ITEM(LIGHT_BALL),     pikachu_special,   RATIO(2, 1),   SAY_ATK_ITEM},
    {ALL, ATK_ITEM(THICK_CLUB),     marowak_physical,  RATIO(2, 1),   SAY_ATK_ITEM},
    {ALL, DEF_ABILITY(THICK_FAT),   fire_or_ice_move,  RATIO(1, 2),   SAY_DEF_ABILITY},
    {ALL, ATK_ABILITY(HUSTLE),      physical,          RATIO(3, 2),   SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(GUTS),        ailing_physical,   RATIO(3, 2),   SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(PLUS),        partnered_special, RATIO(3, 2),   SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(MINUS),       partnered_special, RATIO(3, 2),   SAY_ATK_ABILITY},
};
// clang-format on

const struct stage attack_gen3_stage = {ROWS(attack_gen3_rules), "attack"};

// clang-format off
static const struct rule attack_gen4_rules[] = {
    {ALL, ATK_ABILITY(HUGE_POWER),  physical,          RATIO(2, 1), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(PURE_POWER),  physical,          RATIO(2, 1), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(FLOWER_GIFT), sunlit_physical,   RATIO(3, 2), SAY_ABILITY_IN_SUN},
    {ALL, ATK_ABILITY(SOLAR_POWER), sunlit_special,    RATIO(3, 2), SAY_ABILITY_IN_SUN},
    {ALL, ATK_ABILITY(HUSTLE),      physical,          RATIO(3, 2), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(GUTS),        ailing_physical,   RATIO(3, 2), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(PLUS),        partnered_special, RATIO(3, 2), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(MINUS),       partnered_special, RATIO(3, 2), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(SLOW_START),  starting_physical, RATIO(1, 2), SAY_ATK_ABILITY},
    {ALL, ATK_SIDE(flower_gift),    ally_blooms,       RATIO(3, 2), SAY_ALLY_IN_SUN, "Ally's Flower Gift"},
    {ALL, ATK_ITEM(CHOICE_BAND),    physical,          RATIO(3, 2), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(CHOICE_SPECS),   special,           RATIO(3, 2), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(SOUL_DEW),       lati_special,      RATIO(3, 2), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(LIGHT_BALL),     pikachu_attacks,   RATIO(2, 1), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(THICK_CLUB),     marowak_physical,  RATIO(2, 1), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(DEEP_SEA_TOOTH), clamperl_special,  RATIO(2, 1), SAY_ATK_ITEM},
};
// clang-format on

const struct stage attack_gen4_stage = {ROWS(attack_gen4_rules), "attack"};

/* Gens 5-6 order these otherwise, but their factors chain without rounding, so one table serves. */
// clang-format off
static const struct rule attack_gen5_rules[] = {
    {ALL,        ATK_ABILITY(SLOW_START), starting_slowly, Q12(2048), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(DEFEATIST), user_at_half_hp, Q12(2048), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(SOLAR_POWER), sunlit_special, Q12(6144), SAY_ABILITY_IN_SUN},
    {ALL,        ATK_ABILITY(FLOWER_GIFT), cherrim_blooms, Q12(6144), SAY_ABILITY_IN_SUN},
    {ALL,        ATK_ABILITY(GORILLA_TACTICS), undynamaxed_physical, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(GUTS), ailing_physical, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(OVERGROW), grass_pinch, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(BLAZE), fire_pinch, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(TORRENT), water_pinch, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(SWARM), bug_pinch, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(PLUS), partnered_special, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(MINUS), partnered_special, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(FLASH_FIRE), flash_fire_lit, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(STEELWORKER), steel_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(DRAGONS_MAW), dragon_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(ROCKY_PAYLOAD), rock_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(FIRE_MANE), fire_move, Q12(6144), SAY_ATK_ABILITY},
    {GEN(8),     ATK_ABILITY(TRANSISTOR), electric_move, Q12(6144), SAY_ATK_ABILITY},
    {SINCE(9),   ATK_ABILITY(TRANSISTOR), electric_move, Q12(5325), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(STAKEOUT), switched_on, Q12(8192), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(WATER_BUBBLE), water_move, Q12(8192), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(HUGE_POWER), physical, Q12(8192), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(PURE_POWER), physical, Q12(8192), SAY_ATK_ABILITY},
    {ALL,        ATK_SIDE(flower_gift), ally_blooms, Q12(6144), SAY_ALLY_IN_SUN, "Ally's Flower Gift"},
    {ALL,        DEF_ABILITY(THICK_FAT), fire_or_ice_move, Q12(2048), SAY_DEF_ABILITY},
    {ALL,        DEF_ABILITY(WATER_BUBBLE), fire_move, Q12(2048), SAY_DEF_ABILITY},
    {ALL,        DEF_ABILITY(PURIFYING_SALT), ghost_move, Q12(2048), SAY_DEF_ABILITY},
    {SINCE(9),   DEF_ABILITY(HEATPROOF), fire_move, Q12(2048), SAY_DEF_ABILITY},
    {GEN(9),     ANYONE, ruined_by_target, Q12(3072), SAY_DEF_ABILITY, "Defender's Ruin ability"},
    {GEN(9),     FIELD(tablets_of_ruin), ruined_physical, Q12(3072), SAY_TABLETS_OF_RUIN, "Tablets of Ruin"},
    {GEN(9),     FIELD(vessel_of_ruin), ruined_special, Q12(3072), SAY_VESSEL_OF_RUIN, "Vessel of Ruin"},
    {GEN(9),     ANYONE, paradox_attack, Q12(5325), SAY_ATK_ABILITY, "Boosted stat"},
    {ALL,        ATK_ABILITY(HADRON_ENGINE), electrified_special, Q12(5461), SAY_ATK_ABILITY},
    {ALL,        ATK_ABILITY(ORICHALCUM_PULSE), sunlit_physical, Q12(5461), SAY_ATK_ABILITY},
    {ALL,        ATK_ITEM(THICK_CLUB), marowak_physical, Q12(8192), SAY_ATK_ITEM},
    {ALL,        ATK_ITEM(DEEP_SEA_TOOTH), clamperl_special, Q12(8192), SAY_ATK_ITEM},
    {ALL,        ATK_ITEM(LIGHT_BALL), pikachu_attacks, Q12(8192), SAY_ATK_ITEM},
    {GENS(5, 6), ATK_ITEM(SOUL_DEW), lati_special, Q12(6144), SAY_ATK_ITEM},
    {ALL,        ATK_ITEM(CHOICE_BAND), ordinary_physical, Q12(6144), SAY_ATK_ITEM},
    {ALL,        ATK_ITEM(CHOICE_SPECS), ordinary_special, Q12(6144), SAY_ATK_ITEM},
};
// clang-format on

const struct stage attack_gen5_stage = {ROWS(attack_gen5_rules), "attack", ROUND_CHAINED, 410,
                                        131072};
