#include "afflictions.h"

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
           (ability == ABILITY_SHIELDS_DOWN && target_is(scene, SPECIES_MINIOR_METEOR)) ||
           (ability == ABILITY_LEAF_GUARD && is_sun(weather_on(scene, target)));
}

void scene_afflict(struct scene *scene, enum ailment status, const struct fighter *source)
{
    struct fighter *target = scene->target;
    bool is_poison = status == AILMENT_POISON || status == AILMENT_TOXIC;
    bool is_proof = is_poison && source->ability != ABILITY_CORROSION &&
                    (fighter_has_type(target, TYPE_POISON) || fighter_has_type(target, TYPE_STEEL));
    bool is_veiled = source != target && target->ability == ABILITY_FLOWER_VEIL &&
                     fighter_has_type(target, TYPE_GRASS);
    if (!is_proof && !is_veiled && !is_sheltered(scene) && !shrugs_off(scene, status)) {
        target->status = status;
        target->marks.toxic_counter = status == AILMENT_TOXIC;
    }
}

void scene_cure(struct scene *scene)
{
    struct fighter *target = scene->target;
    target->side.nightmare &= target->status != AILMENT_SLEEP;
    target->status = AILMENT_NONE;
    target->marks.toxic_counter = 0;
}

void cure_only(struct scene *scene)
{
    if ((target_poisoned(scene) ? AILMENT_POISON : scene->target->status) == argument(scene)) {
        scene_cure(scene);
    }
}

static bool ails_in_rain(const struct scene *scene)
{
    return scene->target->status && is_rain(weather_on(scene, scene->target));
}

// clang-format off
static const struct rule hydration_rules[] = {
    {SINCE(4), DEF_ABILITY(HYDRATION), ails_in_rain, DO(scene_cure)},
};
// clang-format on

const struct stage hydration_stage = {ROWS(hydration_rules)};

static bool target_healthy(const struct scene *scene)
{
    return scene->target->status == AILMENT_NONE;
}

static void suffer_from_orb(struct scene *scene)
{
    scene_afflict(scene, argument(scene), scene->target);
}

// clang-format off
static const struct rule orb_rules[] = {
    {SINCE(4), DEF_ITEM(FLAME_ORB), target_healthy, DO_WITH(suffer_from_orb, AILMENT_BURN)},
    {SINCE(4), DEF_ITEM(TOXIC_ORB), target_healthy, DO_WITH(suffer_from_orb, AILMENT_TOXIC)},
};
// clang-format on

const struct stage orb_stage = {ROWS(orb_rules)};

void battle_set_off_orbs(struct battle *battle)
{
    stage_run_for_both(battle, &orb_stage);
}
