/* What keeps the defender of a played battle standing: Disguise, Sturdy, a sash, a berry. */
#include "hp_changes.h"

enum {
    AT_HALF = 2,
    AT_QUARTER = 4,
};

bool battle_is_disguised(const struct battle *battle)
{
    const struct fighter *target = &battle->fighters[DEFENDER];
    enum species_effect species = target->set->species->effect;
    return battle->is_played && target->ability == ABILITY_DISGUISE && !target->is_unmasked &&
           (species == SPECIES_MIMIKYU || species == SPECIES_MIMIKYU_TOTEM);
}

static void hold_on(struct scene *scene)
{
    scene->hp_changes->spares = true;
    scene->finished = true;
}

static void spend_sash(struct scene *scene)
{
    hold_on(scene);
    fighter_lose_item(scene->target);
}

static bool braced(const struct scene *scene)
{
    return scene->move->is_braced;
}

// clang-format off
static const struct rule endure_rules[] = {
    {SINCE(5), DEF_ABILITY(STURDY),  ALWAYS, DO(hold_on)},
    {SINCE(5), DEF_ITEM(FOCUS_SASH), ALWAYS, DO(spend_sash)},
    {GEN(4),   ANYONE,               braced, DO(spend_sash)},
};
// clang-format on

const struct stage endure_stage = {ROWS(endure_rules)};

static bool may_heal(const struct scene *scene)
{
    return !scene->target->heal_block;
}

static bool may_eat_to_heal(const struct scene *scene)
{
    return may_heal(scene) && target_may_eat(scene);
}

static void consume(struct scene *scene, int trigger)
{
    scene->hp_changes->trigger = scene->target->ability == ABILITY_GLUTTONY ? AT_HALF : trigger;
    fighter_lose_item(scene->target);
}

static void restore_amount(struct scene *scene)
{
    heal(scene, (struct hp_change){.amount = argument(scene) * ripeness(scene)});
    consume(scene, AT_HALF);
}

static void restore_share(struct scene *scene, int trigger)
{
    struct hp_change change = share_of_hp(scene, 1, argument(scene));
    change.times = (uint8_t)ripeness(scene);
    heal(scene, change);
    consume(scene, trigger);
}

static void restore_at_half(struct scene *scene)
{
    restore_share(scene, AT_HALF);
}

static void restore_at_quarter(struct scene *scene)
{
    restore_share(scene, AT_QUARTER);
}

static void raise_at_quarter(struct scene *scene)
{
    battle_change_stage(scene->battle, DEFENDER, argument(scene), ripeness(scene));
    consume(scene, AT_QUARTER);
}

// clang-format off
static const struct rule pinch_rules[] = {
    {SINCE(4),   DEF_ITEM(SITRUS_BERRY), may_eat_to_heal, DO_WITH(restore_at_half, 4)},
    {SINCE(4),   DEF_ITEM(ORAN_BERRY),   may_eat_to_heal, DO_WITH(restore_amount, 10)},
    {SINCE(4),   DEF_ITEM(BERRY_JUICE),  may_heal,        DO_WITH(restore_amount, 20)},
    {GENS(4, 6), DEF_ITEM(FIGY_BERRY),   may_eat_to_heal, DO_WITH(restore_at_half, 8)},
    {GEN(7),     DEF_ITEM(FIGY_BERRY),   may_eat_to_heal, DO_WITH(restore_at_quarter, 2)},
    {SINCE(8),   DEF_ITEM(FIGY_BERRY),   may_eat_to_heal, DO_WITH(restore_at_quarter, 3)},
    {SINCE(4),   DEF_ITEM(GANLON_BERRY), target_may_eat,  DO_WITH(raise_at_quarter, STAT_DEF)},
    {SINCE(4),   DEF_ITEM(APICOT_BERRY), target_may_eat,  DO_WITH(raise_at_quarter, STAT_SPD)},
};
// clang-format on

const struct stage pinch_stage = {ROWS(pinch_rules)};

// clang-format off
static const struct rule late_pinch_rules[] = {
    {SINCE(2),   DEF_ITEM(BERRY),        may_eat_to_heal, DO_WITH(restore_amount, 10)},
    {SINCE(2),   DEF_ITEM(GOLD_BERRY),   may_eat_to_heal, DO_WITH(restore_amount, 30)},
    {GENS(2, 3), DEF_ITEM(BERRY_JUICE),  ALWAYS,          DO_WITH(restore_amount, 20)},
    {GEN(3),     DEF_ITEM(SITRUS_BERRY), ALWAYS,          DO_WITH(restore_amount, 30)},
    {GEN(3),     DEF_ITEM(ORAN_BERRY),   ALWAYS,          DO_WITH(restore_amount, 10)},
    {GEN(3),     DEF_ITEM(FIGY_BERRY),   ALWAYS,          DO_WITH(restore_at_half, 8)},
    {GEN(3),     DEF_ITEM(GANLON_BERRY), ALWAYS,          DO_WITH(raise_at_quarter, STAT_DEF)},
    {GEN(3),     DEF_ITEM(APICOT_BERRY), ALWAYS,          DO_WITH(raise_at_quarter, STAT_SPD)},
};
// clang-format on

const struct stage late_pinch_stage = {ROWS(late_pinch_rules)};
