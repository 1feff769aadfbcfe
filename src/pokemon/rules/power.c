/* Modifiers of a move's power. */
#include "conditions.h"
#include "order.h"

static bool at_most_60(const struct scene *scene)
{
    return scene->value <= 60;
}

static bool reckless_move(const struct scene *scene)
{
    return scene->move->record->recoil.parts[0] > 0 || has_flag(scene, FLAG(CRASHES));
}

static bool pulse_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(PULSE));
}

static bool biting_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(BITE));
}

static bool slicing_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(SLICING));
}

static bool burned_special(const struct scene *scene)
{
    return scene->user->status == AILMENT_BURN && special(scene);
}

static bool poisoned_physical(const struct scene *scene)
{
    return is_poisoned(scene->user) && physical(scene);
}

static bool has_had_time(const struct scene *scene)
{
    return moves_last(scene) || switched_on(scene);
}

static bool has_had_time_gen7(const struct scene *scene)
{
    return has_had_time(scene) || target_leaving(scene);
}

static bool earthy_move_in_sand(const struct scene *scene)
{
    return sandstorm(scene) &&
           (ground_move(scene) || steel_move(scene) || scene->move->type == TYPE_ROCK);
}

static bool both_gendered(const struct scene *scene)
{
    return pokemon_gender(scene->user->set) != GENDER_GENDERLESS &&
           pokemon_gender(scene->target->set) != GENDER_GENDERLESS;
}

static struct factor rivalry(const struct scene *scene)
{
    bool alike = pokemon_gender(scene->user->set) == pokemon_gender(scene->target->set);
    return (struct factor){alike ? 5120 : 3072, Q12_ONE};
}

/* The ability that changed the move's type is still there to boost it. */
static bool retyped(const struct scene *scene)
{
    return scene->move->retyped_by && scene->move->retyped_by == scene->user->ability &&
           !max_move(scene);
}

static bool has_lost_allies(const struct scene *scene)
{
    return scene->user->set->allies_fainted > 0;
}

static struct factor by_allies_lost(const struct scene *scene)
{
    static const uint16_t factors[] = {4096, 4506, 4915, 5325, 5734, 6144};
    return (struct factor){factors[MIN(scene->user->set->allies_fainted, 5)], Q12_ONE};
}

static bool suits_dialga(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_DIALGA) && (dragon_move(scene) || steel_move(scene));
}

static bool suits_palkia(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_PALKIA) && (dragon_move(scene) || water_move(scene));
}

static bool suits_giratina(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_GIRATINA) &&
           (dragon_move(scene) || scene->move->type == TYPE_GHOST);
}

static bool suits_lati(const struct scene *scene)
{
    return is_lati(scene->user) && (dragon_move(scene) || scene->move->type == TYPE_PSYCHIC);
}

static bool is_own_item(const struct scene *scene)
{
    return item_bond(scene->user->working_item, scene->user->set->species) != NULL;
}

static bool suits_venomicon(const struct scene *scene)
{
    return is_own_item(scene) &&
           (scene->move->type == TYPE_POISON || scene->move->type == TYPE_FLYING);
}

static bool terrain_boosts(const struct scene *scene)
{
    static const uint8_t types[] = {
        [TERRAIN_ELECTRIC] = TYPE_ELECTRIC,
        [TERRAIN_GRASSY] = TYPE_GRASS,
        [TERRAIN_PSYCHIC] = TYPE_PSYCHIC,
    };
    return types[scene->field->terrain] == scene->move->type && is_grounded(scene, scene->user);
}

static bool terrain_shields(const struct scene *scene)
{
    return (dragon_move(scene) && stands_on(scene, scene->target, TERRAIN_MISTY)) ||
           (scene->move->effect == MOVE_EARTHQUAKE &&
            stands_on(scene, scene->target, TERRAIN_GRASSY));
}

static bool user_on_misty_terrain(const struct scene *scene)
{
    return stands_on(scene, scene->user, TERRAIN_MISTY);
}

static bool under_gravity(const struct scene *scene)
{
    return scene->field->gravity;
}

/* By the chart alone, whatever Tera Shell and Strong Winds make of it. */
static bool hits_a_weakness(const struct scene *scene)
{
    return scene->move->matchups[0] * scene->move->matchups[1] > CHART_NEUTRAL * CHART_NEUTRAL;
}

static bool has_aura(const struct scene *scene, const struct fighter *fighter)
{
    return (scene->move->type == TYPE_DARK && fighter->ability == ABILITY_DARK_AURA) ||
           (scene->move->type == TYPE_FAIRY && fighter->ability == ABILITY_FAIRY_AURA);
}

static bool user_aura(const struct scene *scene)
{
    return has_aura(scene, scene->user);
}

static bool target_aura(const struct scene *scene)
{
    return has_aura(scene, scene->target);
}

static bool in_aura(const struct scene *scene)
{
    return user_aura(scene) || target_aura(scene) ||
           (scene->move->type == TYPE_DARK && scene->field->dark_aura) ||
           (scene->move->type == TYPE_FAIRY && scene->field->fairy_aura);
}

static bool in_broken_aura(const struct scene *scene)
{
    return in_aura(scene) &&
           (scene->field->aura_break || scene->user->ability == ABILITY_AURA_BREAK ||
            scene->target->ability == ABILITY_AURA_BREAK);
}

static bool in_whole_aura(const struct scene *scene)
{
    return in_aura(scene) && !in_broken_aura(scene);
}

static bool follows_other_fusion(const struct scene *scene)
{
    enum move_effect last = scene->battle->moment.fusion;
    return last && last != scene->move->effect && lacks_given_power(scene);
}

enum {
    SAY_ABILITIES = SAY_ATK_ABILITY | SAY_DEF_ABILITY
};

// clang-format off
static const struct rule power_gen3_rules[] = {
    {GEN(4),     ATK_SIDE(helping_hand),  ALWAYS,           RATIO(3, 2),    SAY_HELPING_HAND, "Helping Hand"},
    {GEN(4),     ATK_SIDE(charge),        electric_move,    RATIO(2, 1),    SAY_CHARGE, "Charge"},
    {GEN(4),     ATK_ABILITY(TECHNICIAN), at_most_60,       RATIO(3, 2),    SAY_ATK_ABILITY},
    {GEN(4),     ATK_ITEM(MUSCLE_BAND),   physical,         RATIO(11, 10),  SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(WISE_GLASSES),  special,          RATIO(11, 10),  SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(TYPE_BOOSTER),  boosts_move_type, RATIO(6, 5),    SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(PLATE),         boosts_move_type, RATIO(6, 5),    SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(ADAMANT_ORB),   suits_dialga,     RATIO(6, 5),    SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(LUSTROUS_ORB),  suits_palkia,     RATIO(6, 5),    SAY_ATK_ITEM},
    {GEN(4),     ATK_ITEM(GRISEOUS_ORB),  suits_giratina,   RATIO(6, 5),    SAY_ATK_ITEM},
    {GEN(4),     ATK_ABILITY(RECKLESS),   reckless_move,    RATIO(6, 5),    SAY_ATK_ABILITY},
    {GEN(4),     ATK_ABILITY(IRON_FIST),  punching_move,    RATIO(6, 5),    SAY_ATK_ABILITY},
    {GENS(3, 4), ATK_ABILITY(OVERGROW),   grass_pinch,      RATIO(3, 2),    SAY_ATK_ABILITY},
    {GENS(3, 4), ATK_ABILITY(BLAZE),      fire_pinch,       RATIO(3, 2),    SAY_ATK_ABILITY},
    {GENS(3, 4), ATK_ABILITY(TORRENT),    water_pinch,      RATIO(3, 2),    SAY_ATK_ABILITY},
    {GENS(3, 4), ATK_ABILITY(SWARM),      bug_pinch,        RATIO(3, 2),    SAY_ATK_ABILITY},
    {GEN(4),     DEF_ABILITY(HEATPROOF),  fire_move,        RATIO(1, 2),    SAY_DEF_ABILITY},
    {GEN(4),     DEF_ABILITY(THICK_FAT),  fire_or_ice_move, RATIO(1, 2),    SAY_DEF_ABILITY},
    {GEN(4),     DEF_ABILITY(DRY_SKIN),   fire_move,        RATIO(5, 4),    SAY_DEF_ABILITY},
    {GEN(4),     ATK_ABILITY(RIVALRY),    both_gendered,    SCALE(rivalry), SAY_ATK_ABILITY | SAY_RIVALRY},
};
// clang-format on

const struct stage power_gen3_stage = {ROWS(power_gen3_rules), "power"};

// clang-format off
static const struct rule power_gen5_rules[] = {
    {ALL,    ATK_ABILITY(TECHNICIAN),    at_most_60,          Q12(6144),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(FLARE_BOOST),   burned_special,      Q12(6144),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(TOXIC_BOOST),   poisoned_physical,   Q12(6144),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(ANALYTIC),      has_had_time,        Q12(5325),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(SAND_FORCE),    earthy_move_in_sand, Q12(5325),      SAY_ATK_ABILITY | SAY_WEATHER},
    {ALL,    ATK_ABILITY(RECKLESS),      reckless_move,       Q12(4915),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(IRON_FIST),     punching_move,       Q12(4915),      SAY_ATK_ABILITY},
    {ALL,    ATK_SIDE(charge),           electric_move,       Q12(8192),      SAY_CHARGE, "Charge"},
    {ALL,    DEF_ABILITY(HEATPROOF),     fire_move,           Q12(2048),      SAY_DEF_ABILITY},
    {ALL,    DEF_ABILITY(DRY_SKIN),      fire_move,           Q12(5120),      SAY_DEF_ABILITY},
    {ALL,    ATK_ABILITY(SHEER_FORCE),   has_sheer_force,     Q12(5325),      SAY_ATK_ABILITY},
    {ALL,    ATK_ABILITY(RIVALRY),       both_gendered,       SCALE(rivalry), SAY_ATK_ABILITY | SAY_RIVALRY},
    {ALL,    ATK_ITEM(TYPE_BOOSTER),     boosts_move_type,    Q12(4915),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(PLATE),            boosts_move_type,    Q12(4915),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(MUSCLE_BAND),      physical,            Q12(4505),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(WISE_GLASSES),     special,             Q12(4505),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(ADAMANT_ORB),      suits_dialga,        Q12(4915),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(LUSTROUS_ORB),     suits_palkia,        Q12(4915),      SAY_ATK_ITEM},
    {ALL,    ATK_ITEM(GRISEOUS_ORB),     suits_giratina,      Q12(4915),      SAY_ATK_ITEM},
    {GEN(5), ATK_ITEM(GEM),              spends_gem,          Q12(6144),      SAY_ATK_ITEM},
    {GEN(6), ATK_ITEM(GEM),              spends_gem,          Q12(5325),      SAY_ATK_ITEM},
    {ALL,    MOVE(FACADE),               powers_facade,       Q12(8192),      SAY_POWER},
    {ALL,    MOVE(BRINE),                target_at_half_hp,   Q12(8192),      SAY_POWER},
    {ALL,    MOVE(VENOSHOCK),            target_poisoned,     Q12(8192),      SAY_POWER},
    {ALL,    MOVE(FUSION_BOLT),          follows_other_fusion, Q12(8192)},
    {ALL,    MOVE(FUSION_FLARE),         follows_other_fusion, Q12(8192)},
    {GEN(6), MOVE(KNOCK_OFF),            item_comes_off,      Q12(6144),      SAY_POWER},
    {ALL,    MOVE(SOLAR_BEAM),           dims_solar_beam,     Q12(2048),      SAY_POWER | SAY_WEATHER},
    {ALL,    ATK_SIDE(helping_hand),     ALWAYS,              Q12(6144),      SAY_HELPING_HAND, "Helping Hand"},
    {GEN(6), ANYONE,                     retyped,             Q12(5325),      .label = "Type changed by ability"},
    {GEN(6), ATK_ABILITY(MEGA_LAUNCHER), pulse_move,          Q12(6144),      SAY_ATK_ABILITY},
    {GEN(6), ATK_ABILITY(STRONG_JAW),    biting_move,         Q12(6144),      SAY_ATK_ABILITY},
    {GEN(6), ATK_ABILITY(TOUGH_CLAWS),   contact_move,        Q12(5325),      SAY_ATK_ABILITY},
    {GEN(6), ANYONE,                     in_broken_aura,      Q12(3072),      SAY_ABILITIES, "Aura Break"},
    {GEN(6), ANYONE,                     in_whole_aura,       Q12(5448),      .label = "Aura"},
    {GEN(6), ANYONE,                     user_aura,           NOTHING,        SAY_ATK_ABILITY},
    {GEN(6), ANYONE,                     target_aura,         NOTHING,        SAY_DEF_ABILITY},
    {GEN(6), ANYONE,                     terrain_boosts,      Q12(6144),      SAY_TERRAIN, "Terrain"},
    {GEN(6), ANYONE,                     terrain_shields,     Q12(2048),      SAY_TERRAIN, "Terrain"},
};
// clang-format on

const struct stage power_gen5_stage = {ROWS(power_gen5_rules), "power", ROUND_CHAINED, 41, 2097152};

// clang-format off
static const struct rule power_gen7_rules[] = {
    {ALL, MOVE(FACADE), powers_facade, Q12(8192), SAY_POWER},
    {ALL, MOVE(BRINE), target_at_half_hp, Q12(8192), SAY_POWER},
    {ALL, MOVE(VENOSHOCK), target_poisoned, Q12(8192), SAY_POWER},
    {ALL, MOVE(FUSION_BOLT), follows_other_fusion, Q12(8192)},
    {ALL, MOVE(FUSION_FLARE), follows_other_fusion, Q12(8192)},
    {ALL, MOVE(EXPANDING_FORCE), user_on_psychic_terrain, Q12(6144), SAY_POWER},
    {ALL, MOVE(KNOCK_OFF), item_comes_off, Q12(6144), SAY_POWER},
    {ALL, MOVE(MISTY_EXPLOSION), user_on_misty_terrain, Q12(6144), SAY_POWER},
    {ALL, MOVE(GRAV_APPLE), under_gravity, Q12(6144), SAY_POWER},
    {ALL, MOVE(SOLAR_BEAM), dims_solar_beam, Q12(2048), SAY_POWER | SAY_WEATHER},
    {ALL, MOVE(COLLISION_COURSE), hits_a_weakness, Q12(5461), SAY_POWER},
    {ALL, ATK_SIDE(helping_hand), ALWAYS, Q12(6144), SAY_HELPING_HAND, "Helping Hand"},
    {GEN(7), ANYONE, terrain_boosts, Q12(6144), SAY_TERRAIN, "Terrain"},
    {SINCE(8), ANYONE, terrain_boosts, Q12(5325), SAY_TERRAIN, "Terrain"},
    {ALL, ANYONE, terrain_shields, Q12(2048), SAY_TERRAIN, "Terrain"},
    {ALL, ATK_ABILITY(TECHNICIAN), at_most_60, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(FLARE_BOOST), burned_special, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(TOXIC_BOOST), poisoned_physical, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(MEGA_LAUNCHER), pulse_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(STRONG_JAW), biting_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(STEELY_SPIRIT), steel_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(SHARPNESS), slicing_move, Q12(6144), SAY_ATK_ABILITY},
    {ALL, ATK_SIDE(steely_spirit), steel_move, Q12(6144), SAY_STEELY_SPIRIT, "Ally's Steely Spirit"},
    {ALL, ATK_SIDE(charge), electric_move, Q12(8192), SAY_CHARGE, "Charge"},
    {ALL, ANYONE, in_broken_aura, Q12(3072), SAY_ABILITIES, "Aura Break"},
    {ALL, ANYONE, in_whole_aura, Q12(5448), .label = "Aura"},
    {ALL, ANYONE, user_aura, NOTHING, SAY_ATK_ABILITY},
    {ALL, ANYONE, target_aura, NOTHING, SAY_DEF_ABILITY},
    {ALL, ATK_ABILITY(SHEER_FORCE), has_sheer_force, Q12(5325), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(SAND_FORCE), earthy_move_in_sand, Q12(5325), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(ANALYTIC), has_had_time_gen7, Q12(5325), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(TOUGH_CLAWS), contact_move, Q12(5325), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(PUNK_ROCK), sound_move, Q12(5325), SAY_ATK_ABILITY},
    {ALL, ATK_SIDE(battery), special, Q12(5325), SAY_BATTERY, "Battery"},
    {ALL, ATK_SIDE(power_spot), ALWAYS, Q12(5325), SAY_POWER_SPOT, "Power Spot"},
    {ALL, ATK_ABILITY(RIVALRY), both_gendered, SCALE(rivalry), SAY_ATK_ABILITY | SAY_RIVALRY},
    {ALL, ANYONE, retyped, Q12(4915), .label = "Type changed by ability"},
    {ALL, ATK_ABILITY(RECKLESS), reckless_move, Q12(4915), SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(IRON_FIST), punching_move, Q12(4915), SAY_ATK_ABILITY},
    {GENS(7, 8), DEF_ABILITY(HEATPROOF), fire_move, Q12(2048), SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(DRY_SKIN), fire_move, Q12(5120), SAY_DEF_ABILITY},
    {ALL, ATK_ABILITY(SUPREME_OVERLORD), has_lost_allies, SCALE(by_allies_lost), SAY_ATK_ABILITY | SAY_ALLIES_FAINTED},
    {ALL, ATK_ITEM(GEM), spends_gem, Q12(5325), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(TYPE_BOOSTER), boosts_move_type, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(PLATE), boosts_move_type, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(ADAMANT_ORB), suits_dialga, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(LUSTROUS_ORB), suits_palkia, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(GRISEOUS_ORB), suits_giratina, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(SOUL_DEW), suits_lati, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(VILE_VIAL), suits_venomicon, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(MASK), is_own_item, Q12(4915), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(MUSCLE_BAND), physical, Q12(4505), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(WISE_GLASSES), special, Q12(4505), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(PUNCHING_GLOVE), punching_move, Q12(4506)},
};
// clang-format on

const struct stage power_gen7_stage = {ROWS(power_gen7_rules), "power", ROUND_CHAINED, 41, 2097152};

/* It spares moves with priority, several hits, or a power that they work out from nothing. */
static bool lifted_by_tera(const struct scene *scene)
{
    const struct strike *move = scene->move;
    bool of_tera_type = move->type == scene->user->tera_type && move->type != TYPE_STELLAR;
    return (of_tera_type || move->is_stellar) && scene->value < 60 && move->power > 0 &&
           move->record->priority <= 0 && move->record->max_hits == 1 &&
           move->effect != MOVE_ERUPTION;
}

// clang-format off
static const struct rule tera_floor_rules[] = {
    {GEN(9), ANYONE, lifted_by_tera, SET(60), SAY_POWER, "Least power after Terastallizing"},
};
// clang-format on

const struct stage tera_floor_stage = {ROWS(tera_floor_rules), "power"};
