/* The certain effects that a played battle adds to those of aftermath.c. */
#include "hp_changes.h"

enum {
    STREAK_MAX = 10,
    TOXIC_COUNTER_MAX = 15,
    HEAL_BLOCK_TURNS = 2,
};

/* The streak is broken unless this use hits. */
static void recall_streak(struct scene *scene)
{
    struct fighter *user = scene->user;
    if (user->last_move == scene->move->choice->move) {
        scene->move->repeats = user->streak;
    }
    user->last_move = scene->move->choice->move;
    user->streak = 0;
}

static bool stellar_boost_is_spent(const struct scene *scene)
{
    return scene->user->spent_stellar_types >> scene->move->type & 1;
}

static void lose_stellar_boost(struct scene *scene)
{
    scene->move->is_stellar = false;
}

static void brace(struct scene *scene)
{
    scene->move->is_braced = true;
}

/* What the battle so far makes of a move that has just resolved. */
// clang-format off
static const struct rule memory_rules[] = {
    {SINCE(4), ATK_ITEM(METRONOME),  ALWAYS,                 DO(recall_streak)},
    {GEN(9),   ANYONE,               stellar_boost_is_spent, DO(lose_stellar_boost)},
    {GEN(4),   DEF_ITEM(FOCUS_SASH), target_unhurt,          DO(brace)},
};
// clang-format on

const struct stage memory_stage = {ROWS(memory_rules)};

/* Applies the stages that the move is meant for its target to one side or the other. */
static void impose_stages(struct scene *scene)
{
    enum role role = argument(scene);
    const int8_t *stages = scene->move->record->target_stages;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat] < 0) {
            battle_inflict_drop(scene->battle, role, stat, -stages[stat]);
        } else if (stages[stat] > 0) {
            battle_change_stage(scene->battle, role, stat, stages[stat]);
        }
    }
}

/* Applies the move's stages for its user, times the argument. */
static void gain_stages(struct scene *scene)
{
    const int8_t *stages = scene->move->record->user_stages;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat]) {
            battle_change_stage(scene->battle, ATTACKER, stat, stages[stat] * argument(scene));
        }
    }
}

static bool rushes_into_terrain(const struct scene *scene)
{
    return scene->move->priority > 0 && stands_on(scene, scene->target, TERRAIN_PSYCHIC);
}

/* The convention names the ability even where Psychic Terrain stops the move first. */
static bool stopped_by_ability(const struct scene *scene)
{
    return scene->move->obstacle == scene->target->working_ability->name &&
           !rushes_into_terrain(scene);
}

/* From gen 7 an ability takes in a move to which its holder's type is immune as well. */
static bool meets_ability_first(const struct scene *scene)
{
    return (scene->battle->generation & SINCE(7)) && scene->move->effectiveness == 0 &&
           !status_move(scene) && !scene->target->side.protect && !rushes_into_terrain(scene);
}

static bool takes_in_volts(const struct scene *scene)
{
    return stopped_by_ability(scene) || (electric_move(scene) && meets_ability_first(scene));
}

static bool takes_in_earth(const struct scene *scene)
{
    return stopped_by_ability(scene) || (ground_move(scene) && meets_ability_first(scene));
}

static void bake(struct scene *scene)
{
    battle_change_stage(scene->battle, DEFENDER, STAT_DEF, 2);
}

// clang-format off
static const struct rule stopped_rules[] = {
    {SINCE(3), DEF_ABILITY(WATER_ABSORB),    stopped_by_ability, GAIN(4)},
    {SINCE(3), DEF_ABILITY(VOLT_ABSORB),     takes_in_volts,     GAIN(4)},
    {SINCE(4), DEF_ABILITY(DRY_SKIN),        stopped_by_ability, GAIN(4)},
    {SINCE(9), DEF_ABILITY(EARTH_EATER),     takes_in_earth,     GAIN(4)},
    {SINCE(9), DEF_ABILITY(WELL_BAKED_BODY), stopped_by_ability, DO(bake)},
    {SINCE(5), DEF_ABILITY(MAGIC_BOUNCE),    stopped_by_ability, DO_WITH(impose_stages, ATTACKER)},
};
// clang-format on

const struct stage stopped_stage = {ROWS(stopped_rules)};

static bool shrugs_off(const struct scene *scene, enum ailment status)
{
    const struct fighter *target = scene->target;
    enum ability_effect ability = target->ability;
    switch (status) {
    case AILMENT_BURN:
        return fighter_has_type(target, TYPE_FIRE) || ability == ABILITY_WATER_VEIL ||
               ability == ABILITY_WATER_BUBBLE || ability == ABILITY_THERMAL_EXCHANGE;
    case AILMENT_PARALYSIS:
        return ability == ABILITY_LIMBER ||
               (fighter_has_type(target, TYPE_ELECTRIC) && (scene->battle->generation & SINCE(6)));
    case AILMENT_POISON:
    case AILMENT_TOXIC:
        return ability == ABILITY_IMMUNITY || ability == ABILITY_PASTEL_VEIL;
    default:
        return false;
    }
}

static bool is_sheltered(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    enum ability_effect ability = target->ability;
    return target->status != AILMENT_NONE || stands_on(scene, target, TERRAIN_MISTY) ||
           ability == ABILITY_PURIFYING_SALT || ability == ABILITY_COMATOSE ||
           (ability == ABILITY_LEAF_GUARD && is_sun(weather_on(scene, target)));
}

static void afflict(struct scene *scene, enum ailment status, const struct fighter *source)
{
    struct fighter *target = scene->target;
    bool is_poison = status == AILMENT_POISON || status == AILMENT_TOXIC;
    bool is_proof = is_poison && source->ability != ABILITY_CORROSION &&
                    (fighter_has_type(target, TYPE_POISON) || fighter_has_type(target, TYPE_STEEL));
    bool is_veiled = source != target && target->ability == ABILITY_FLOWER_VEIL &&
                     fighter_has_type(target, TYPE_GRASS);
    if (!is_proof && !is_veiled && !is_sheltered(scene) && !shrugs_off(scene, status)) {
        target->status = status;
        target->toxic_counter = status == AILMENT_TOXIC;
    }
}

static void inflict_status(struct scene *scene)
{
    afflict(scene, scene->move->record->inflicts, scene->user);
}

static void pickle(struct scene *scene)
{
    scene->target->side.salt_cure = true;
}

static void block_healing(struct scene *scene)
{
    if (!scene->target->heal_block) {
        scene->target->heal_block = HEAL_BLOCK_TURNS;
    }
}

static void eat_enigma(struct scene *scene)
{
    struct hp_change change = share_of_hp(scene, 1, 4);
    change.times = (uint8_t)ripeness(scene);
    heal(scene, change);
    use_up_target_item(scene);
}

static bool puzzles(const struct scene *scene)
{
    return super_effective(scene) && !scene->move->is_fixed && !disguised(scene) &&
           target_may_eat(scene) && !scene->target->heal_block;
}

/* Power-Up Punch's rise is among the conventions, in aftermath.c. */
static bool rewards_user(const struct scene *scene)
{
    return has_flag(scene, FLAG(SECONDARY)) && keeps_secondary(scene) &&
           scene->move->effect != MOVE_POWER_UP_PUNCH;
}

static bool inflicts_status(const struct scene *scene)
{
    return scene->move->record->inflicts && secondary_reaches_target(scene);
}

// clang-format off
static const struct rule struck_rules[] = {
    {SINCE(4), DEF_ITEM(ENIGMA_BERRY), puzzles,                  DO(eat_enigma)},
    {SINCE(2), ANYONE,                 rewards_user,             DO_WITH(gain_stages, 1)},
    {SINCE(2), ANYONE,                 secondary_reaches_target, DO_WITH(impose_stages, DEFENDER)},
    {SINCE(2), ANYONE,                 inflicts_status,          DO(inflict_status)},
    {SINCE(9), MOVE(SALT_CURE),        secondary_reaches_target, DO(pickle)},
    {SINCE(9), MOVE(PSYCHIC_NOISE),    blocks_healing,           DO(block_healing)},
    {SINCE(5), DEF_ITEM(AIR_BALLOON),  ALWAYS,                   DO(use_up_target_item)},
    {SINCE(8), DEF_ABILITY(DISGUISE),  disguised,                LOSE(8)},
};
// clang-format on

const struct stage struck_stage = {ROWS(struck_rules)};

static bool grows_in_sun(const struct scene *scene)
{
    return is_sun(weather_for_move(scene));
}

// clang-format off
static const struct rule stages_rules[] = {
    {ALL,      ANYONE,       ALWAYS,       DO_WITH(gain_stages, 1)},
    {SINCE(5), MOVE(GROWTH), grows_in_sun, DO_WITH(gain_stages, 1)},
    {ALL,      ANYONE,       ALWAYS,       DO_WITH(impose_stages, DEFENDER)},
};
// clang-format on

const struct stage stages_stage = {ROWS(stages_rules)};

static void extend_streak(struct scene *scene)
{
    scene->user->streak = MIN(scene->move->repeats + 1, STREAK_MAX);
}

static bool spends_stellar_boost(const struct scene *scene)
{
    return scene->move->is_stellar && !status_move(scene) &&
           !user_is(scene, SPECIES_TERAPAGOS_STELLAR);
}

static void spend_stellar_boost(struct scene *scene)
{
    scene->user->spent_stellar_types |= 1U << scene->move->type;
}

static void spray_throat(struct scene *scene)
{
    battle_change_stage(scene->battle, ATTACKER, STAT_SPA, 1);
    use_up_user_item(scene);
}

// clang-format off
static const struct rule used_rules[] = {
    {SINCE(4), ATK_ITEM(METRONOME),    ALWAYS,               DO(extend_streak)},
    {GEN(9),   ANYONE,                 spends_stellar_boost, DO(spend_stellar_boost)},
    {SINCE(8), ATK_ITEM(THROAT_SPRAY), sound_move,           DO(spray_throat)},
    {SINCE(4), MOVE(FLING),            ALWAYS,               DO(use_up_user_item)},
    {SINCE(4), MOVE(NATURAL_GIFT),     ALWAYS,               DO(use_up_user_item)},
};
// clang-format on

const struct stage used_stage = {ROWS(used_rules)};

static bool badly_poisoned(const struct scene *scene)
{
    return scene->target->status == AILMENT_TOXIC;
}

static void worsen_poison(struct scene *scene)
{
    scene->target->toxic_counter = MIN(scene->target->toxic_counter + 1, TOXIC_COUNTER_MAX);
}

static bool healing_is_blocked(const struct scene *scene)
{
    return scene->target->heal_block > 0;
}

static void ease_heal_block(struct scene *scene)
{
    scene->target->heal_block--;
}

static void suffer_from_orb(struct scene *scene)
{
    afflict(scene, argument(scene), scene->target);
}

// clang-format off
static const struct rule turn_end_rules[] = {
    {ALL,      ANYONE,              badly_poisoned,     DO(worsen_poison)},
    {SINCE(9), ANYONE,              healing_is_blocked, DO(ease_heal_block)},
    {SINCE(4), DEF_ITEM(FLAME_ORB), ALWAYS,             DO_WITH(suffer_from_orb, AILMENT_BURN)},
    {SINCE(4), DEF_ITEM(TOXIC_ORB), ALWAYS,             DO_WITH(suffer_from_orb, AILMENT_TOXIC)},
};
// clang-format on

const struct stage turn_end_stage = {ROWS(turn_end_rules)};
