/* What a move does for certain as it hits, besides its damage. */
#include "afflictions.h"
#include "belongings.h"
#include "changes.h"
#include "order.h"
#include "surroundings.h"

enum {
    HEAL_BLOCK_TURNS = 2,
    SYRUP_TURNS = 4,
    CHI_STRIKES_MAX = 3,
    SHED_WEIGHT = 1000, /* by Autotomize, in hectograms */
};

/* What a Max move does is no secondary effect, so nothing keeps it from its target. */
static bool effect_reaches_target(const struct scene *scene)
{
    return max_move(scene) || (secondary_reaches_target(scene) && effect_is_certain(scene));
}

static bool rewards_user(const struct scene *scene)
{
    return has_flag(scene, FLAG(SECONDARY)) && !has_flag(scene, FLAG(STAGES_AFTER_USE)) &&
           has_any_stage(scene->move->record->user_stages) && keeps_secondary(scene) &&
           effect_is_certain(scene);
}

static void reward_ally(struct scene *scene)
{
    battle_change_places(scene->battle);
    gain_own_stages(scene);
    battle_change_places(scene->battle);
}

static bool shifts_target(const struct scene *scene)
{
    return has_any_stage(scene->move->record->target_stages) && effect_reaches_target(scene);
}

static void shift_target(struct scene *scene)
{
    impose_stages(scene, DEFENDER);
}

static bool inflicts_status(const struct scene *scene)
{
    return scene->move->record->inflicts && effect_reaches_target(scene);
}

static void inflict_status(struct scene *scene)
{
    scene_afflict(scene, scene->move->record->inflicts, scene->user);
}

static bool binds_anew(const struct scene *scene)
{
    return has_flag(scene, FLAG(BINDS)) && !scene->target->marks.bound;
}

static void bind(struct scene *scene)
{
    bool is_tight = scene->user->item == ITEM_BINDING_BAND;
    int old_divisor = is_tight ? 8 : 16;
    int new_divisor = is_tight ? 6 : 8;
    scene->target->marks.bound = scene->battle->generation & GENS(2, 5) ? old_divisor : new_divisor;
}

static bool blocks_healing(const struct scene *scene)
{
    return secondary_reaches_target(scene) && scene->target->ability != ABILITY_AROMA_VEIL &&
           !scene->target->marks.heal_block;
}

static void block_healing(struct scene *scene)
{
    scene->target->marks.heal_block = HEAL_BLOCK_TURNS;
}

static bool coats_anew(const struct scene *scene)
{
    return secondary_reaches_target(scene) && !scene->target->marks.syrup;
}

static void coat_in_syrup(struct scene *scene)
{
    scene->target->marks.syrup = SYRUP_TURNS;
}

/* The argument is the offset of a flag in `struct side`. */
static void beset_side(struct scene *scene)
{
    ((bool *)&scene->target->side)[argument(scene)] = true;
}

#define BESET(flag) DO_WITH(beset_side, offsetof(struct side, flag))

static bool takes_seed(const struct scene *scene)
{
    return !fighter_has_type(scene->target, TYPE_GRASS);
}

static bool target_aloft(const struct scene *scene)
{
    return !is_grounded(scene, scene->target);
}

static void smack_down(struct scene *scene)
{
    scene->target->marks.is_smacked_down = true;
}

static void clear_target_stages(struct scene *scene)
{
    memset(scene->target->stages, 0, sizeof scene->target->stages);
}

static void clear_all_stages(struct scene *scene)
{
    clear_target_stages(scene);
    memset(scene->user->stages, 0, sizeof scene->user->stages);
    memset(scene->battle->ally.stages, 0, sizeof scene->battle->ally.stages);
}

static bool enforces(const struct scene *scene)
{
    const struct pokemon_ability *ability = scene->target->own_ability;
    return ability && !ability->is_unsuppressible && scene->target->item != ITEM_ABILITY_SHIELD &&
           moves_last(scene);
}

static void suppress_ability(struct scene *scene)
{
    scene->target->own_ability = NULL;
    fighter_set_ability(scene->target, NULL);
}

static bool has_type_to_lose(const struct scene *scene)
{
    return !user_terastallized(scene) && fighter_had_type(scene->user, scene->move->record->type);
}

static void lose_type(struct scene *scene)
{
    uint8_t *types = scene->user->types;
    types[types[1] == scene->move->record->type] = TYPE_TYPELESS;
    scene->user->marks.has_lost_type = true;
}

static void ionize(struct scene *scene)
{
    scene->battle->moment.is_ionized = true;
}

static void weigh_all_down(struct scene *scene)
{
    scene->field->gravity = true;
}

static void blow_all_away(struct scene *scene)
{
    struct side *side = &scene->target->side;
    side->reflect = false;
    side->light_screen = false;
    side->aurora_veil = false;
    bring_terrain(scene);
}

static void pump_up(struct scene *scene)
{
    struct marks *both[] = {&scene->user->marks, &scene->battle->ally.marks};
    for (size_t index = 0; index < COUNT_OF(both); index++) {
        both[index]->crit_stages = MIN(both[index]->crit_stages + 1, CHI_STRIKES_MAX);
    }
}

static bool loosens_berry(const struct scene *scene)
{
    const struct pokemon_item *item = scene->target->held_item;
    return item && item->is_berry && scene->target->ability != ABILITY_STICKY_HOLD;
}

static bool loosens_gem(const struct scene *scene)
{
    const struct pokemon_item *item = scene->target->held_item;
    return item && item->effect == ITEM_GEM && scene->target->ability != ABILITY_STICKY_HOLD;
}

static void pluck(struct scene *scene)
{
    scene_taste(scene, scene->user, scene->target->held_item);
    use_up_target_item(scene);
}

static void land_thrown_item(struct scene *scene)
{
    const struct pokemon_item *item = scene->user->working_item;
    bool is_barb = item->effect == ITEM_TYPE_BOOSTER && item->type == TYPE_POISON;
    enum ailment status = item->effect == ITEM_FLAME_ORB    ? AILMENT_BURN
                          : item->effect == ITEM_TOXIC_ORB  ? AILMENT_TOXIC
                          : item->effect == ITEM_LIGHT_BALL ? AILMENT_PARALYSIS
                          : is_barb                         ? AILMENT_POISON
                                                            : AILMENT_NONE;
    if (item->is_berry) {
        scene_swallow(scene, item);
    } else if (item->effect == ITEM_WHITE_HERB) {
        fighter_restore_stages(scene->target);
    } else if (item->effect == ITEM_MENTAL_HERB) {
        scene->target->marks.heal_block = 0;
    } else if (status && secondary_reaches_target(scene)) {
        scene_afflict(scene, status, scene->user);
    }
}

static void keep_pledge(struct scene *scene)
{
    struct battle *battle = scene->battle;
    if (battle->moment.pledge == TYPE_FIRE) {
        scene->target->side.sea_of_fire = true;
    } else if (battle->moment.pledge == TYPE_GRASS) {
        scene->target->side.swamp = true;
    } else {
        scene->user->side.rainbow = true;
        battle->ally.side.rainbow = true;
    }
}

/* Torment and infatuation do nothing to a defender that does nothing, but they cost it its herb. */
static bool torments_herb_holder(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    return target->item == ITEM_MENTAL_HERB && target->ability != ABILITY_AROMA_VEIL &&
           !target_dynamaxed(scene);
}

static bool charms_herb_holder(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    enum gender own = pokemon_gender(scene->user->set);
    enum gender other = pokemon_gender(target->set);
    return target->item == ITEM_MENTAL_HERB && target->ability != ABILITY_AROMA_VEIL &&
           target->ability != ABILITY_OBLIVIOUS && own != other && own != GENDER_GENDERLESS &&
           other != GENDER_GENDERLESS;
}

// clang-format off
static const struct rule struck_rules[] = {
    {SINCE(4), DEF_ITEM(RESIST_BERRY),  eats_resist_berry,        DO(scene_eat)},
    {SINCE(4), MOVE(BUG_BITE),          loosens_berry,            DO(pluck)},
    {SINCE(5), MOVE(INCINERATE),        loosens_berry,            DO(use_up_target_item)},
    {SINCE(6), MOVE(INCINERATE),        loosens_gem,              DO(use_up_target_item)},
    {SINCE(4), MOVE(FLING),             ALWAYS,                   DO(land_thrown_item)},
    {SINCE(2), ANYONE,                  binds_anew,               DO(bind)},
    {SINCE(5), MOVE(SMACK_DOWN),        target_aloft,             DO(smack_down)},
    {SINCE(6), MOVE(THOUSAND_ARROWS),   target_aloft,             DO(smack_down)},
    {SINCE(5), MOVE(CLEAR_SMOG),        ALWAYS,                   DO(clear_target_stages)},
    {SINCE(7), MOVE(FREEZY_FROST),      ALWAYS,                   DO(clear_all_stages)},
    {SINCE(7), MOVE(SAPPY_SEED),        takes_seed,               BESET(seeded)},
    {SINCE(7), MOVE(CORE_ENFORCER),     enforces,                 DO(suppress_ability)},
    {SINCE(3), MOVE(SMELLING_SALTS),    ALWAYS,                   DO_WITH(cure_only, AILMENT_PARALYSIS)},
    {SINCE(4), MOVE(WAKE_UP_SLAP),      ALWAYS,                   DO_WITH(cure_only, AILMENT_SLEEP)},
    {SINCE(3), MOVE(UPROAR),            ALWAYS,                   DO_WITH(cure_only, AILMENT_SLEEP)},
    {SINCE(7), MOVE(BURN_UP),           has_type_to_lose,         DO(lose_type)},
    {SINCE(7), MOVE(PLASMA_FISTS),      has_ally,                 DO(ionize)},
    {SINCE(8), MOVE(STEEL_ROLLER),      ALWAYS,                   DO_WITH(bring_terrain, TERRAIN_NONE)},
    {SINCE(7), MOVE(GENESIS_SUPERNOVA), keeps_secondary,          DO_WITH(bring_terrain, TERRAIN_PSYCHIC)},
    {SINCE(5), MOMENT(is_pledged),      ALWAYS,                   DO(keep_pledge)},
    {SINCE(2), ANYONE,                  rewards_user,             DO(gain_own_stages)},
    {SINCE(2), ANYONE,                  shifts_target,            DO(shift_target)},
    {SINCE(2), ANYONE,                  inflicts_status,          DO(inflict_status)},
    {SINCE(9), MOVE(SALT_CURE),         secondary_reaches_target, BESET(salt_cure)},
    {SINCE(9), MOVE(PSYCHIC_NOISE),     blocks_healing,           DO(block_healing)},
    {SINCE(9), MOVE(SYRUP_BOMB),        coats_anew,               DO(coat_in_syrup)},
};

static const struct rule max_effect_rules[] = {
    {ALL, ANYONE,                 has_ally,     DO(reward_ally)},
    {ALL, MOVE(MAX_FLARE),        ALWAYS,       DO_WITH(bring_weather, WEATHER_SUN)},
    {ALL, MOVE(MAX_GEYSER),       ALWAYS,       DO_WITH(bring_weather, WEATHER_RAIN)},
    {ALL, MOVE(MAX_ROCKFALL),     ALWAYS,       DO_WITH(bring_weather, WEATHER_SAND)},
    {ALL, MOVE(MAX_HAILSTORM),    ALWAYS,       DO_WITH(bring_weather, WEATHER_HAIL)},
    {ALL, MOVE(MAX_LIGHTNING),    ALWAYS,       DO_WITH(bring_terrain, TERRAIN_ELECTRIC)},
    {ALL, MOVE(MAX_OVERGROWTH),   ALWAYS,       DO_WITH(bring_terrain, TERRAIN_GRASSY)},
    {ALL, MOVE(MAX_STARFALL),     ALWAYS,       DO_WITH(bring_terrain, TERRAIN_MISTY)},
    {ALL, MOVE(MAX_MINDSTORM),    ALWAYS,       DO_WITH(bring_terrain, TERRAIN_PSYCHIC)},
    {ALL, MOVE(G_MAX_WIND_RAGE),  ALWAYS,       DO_WITH(blow_all_away, TERRAIN_NONE)},
    {ALL, MOVE(G_MAX_GRAVITAS),   ALWAYS,       DO(weigh_all_down)},
    {ALL, MOVE(G_MAX_CHI_STRIKE), ALWAYS,       DO(pump_up)},
    {ALL, MOVE(G_MAX_VINE_LASH),  ALWAYS,       BESET(vine_lash)},
    {ALL, MOVE(G_MAX_WILDFIRE),   ALWAYS,       BESET(wildfire)},
    {ALL, MOVE(G_MAX_CANNONADE),  ALWAYS,       BESET(cannonade)},
    {ALL, MOVE(G_MAX_VOLCALITH),  ALWAYS,       BESET(volcalith)},
    {ALL, MOVE(G_MAX_MELTDOWN),   torments_herb_holder, DO(use_up_target_item)},
    {ALL, MOVE(G_MAX_CUDDLE),     charms_herb_holder,   DO(use_up_target_item)},
};
// clang-format on

const struct stage struck_stage = {ROWS(struck_rules)};
const struct stage max_effect_stage = {ROWS(max_effect_rules)};

static bool grows_in_sun(const struct scene *scene)
{
    return is_sun(weather_for_move(scene));
}

static bool lacks_charge(const struct scene *scene)
{
    return !scene->user->side.charge;
}

static void charge_up(struct scene *scene)
{
    scene->user->side.charge = true;
    scene->user->marks.is_charged = true;
}

static void curl_up(struct scene *scene)
{
    scene->user->marks.is_curled = true;
}

/* It fails if Speed can go no further. */
static bool may_speed_up(const struct scene *scene)
{
    int limit = scene->user->ability == ABILITY_CONTRARY ? -STAGE_MAX : STAGE_MAX;
    return scene->user->stages[STAT_SPE] != limit;
}

static void shed_weight(struct scene *scene)
{
    scene->user->weight = MAX(scene->user->weight - SHED_WEIGHT, 1);
}

/* What a status move does. */
// clang-format off
static const struct rule stages_rules[] = {
    {SINCE(5), MOVE(AUTOTOMIZE),   may_speed_up, DO(shed_weight)},
    {ALL,      ANYONE,             ALWAYS,       DO(gain_own_stages)},
    {SINCE(5), MOVE(GROWTH),       grows_in_sun, DO(gain_own_stages)},
    {ALL,      ANYONE,             ALWAYS,       DO(shift_target)},
    {SINCE(3), MOVE(CHARGE),       lacks_charge, DO(charge_up)},
    {SINCE(2), MOVE(DEFENSE_CURL), ALWAYS,       DO(curl_up)},
};
// clang-format on

const struct stage stages_stage = {ROWS(stages_rules)};
