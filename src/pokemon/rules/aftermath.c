/* What a hit, and a whole use, set off that bears on the next. */
#include "conditions.h"

static bool is_unaware(const struct fighter *fighter)
{
    return fighter->ability == ABILITY_UNAWARE;
}

static bool bends_stages(const struct fighter *fighter)
{
    return fighter->ability == ABILITY_CONTRARY || fighter->ability == ABILITY_SIMPLE;
}

/* Changes one of the target's defences, and names `cause`, or the Unaware that makes it moot. */
static void change_defense(struct scene *scene, enum battle_stat stat, int change, unsigned cause)
{
    unsigned says = cause | (bends_stages(scene->target) ? SAY_DEF_ABILITY : 0);
    scene_mention(scene, is_unaware(scene->user) ? SAY_ATK_ABILITY : says);
    battle_change_stage(scene->battle, DEFENDER, stat, change);
}

static void use_item_to_raise(struct scene *scene)
{
    int rise = scene->battle->is_played ? ripeness(scene) : 1;
    change_defense(scene, argument(scene), rise, SAY_DEF_ITEM);
    use_up_target_item(scene);
}

static void harden(struct scene *scene)
{
    change_defense(scene, STAT_DEF, argument(scene), SAY_DEF_ABILITY);
}

/* The convention names Weak Armor after any hit. */
static void crumble(struct scene *scene)
{
    change_defense(scene, STAT_DEF, physical(scene) ? -1 : 0, SAY_DEF_ABILITY);
    if (physical(scene)) {
        battle_change_stage(scene->battle, DEFENDER, STAT_SPE,
                            scene->battle->generation & GENS(5, 6) ? 1 : 2);
        battle_update_speed(scene->battle, DEFENDER);
    }
}

static void slow_user(struct scene *scene)
{
    if (scene->move->effect == MOVE_GYRO_BALL) {
        scene_mention(scene, SAY_DEF_ABILITY);
    }
    battle_inflict_drop(scene->battle, ATTACKER, STAT_SPE, 1);
    battle_update_speed(scene->battle, ATTACKER);
}

static void sow_terrain(struct scene *scene)
{
    scene->field->terrain = TERRAIN_GRASSY;
}

static void spit_sand(struct scene *scene)
{
    scene->field->weather = WEATHER_SAND;
}

static void change_own_stages(struct scene *scene)
{
    const int8_t *stages = scene->move->record->user_stages;
    if (stages[physical(scene) ? STAT_ATK : STAT_SPA] < 0 && bends_stages(scene->user)) {
        scene_mention(scene, SAY_ATK_ABILITY);
    }
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (stages[stat]) {
            battle_change_stage(scene->battle, ATTACKER, stat, stages[stat]);
        }
    }
}

static void lower_both_attacks(struct scene *scene)
{
    battle_change_stage(scene->battle, ATTACKER, STAT_ATK, -1);
    battle_change_stage(scene->battle, ATTACKER, STAT_SPA, -1);
}

static void give_ability(struct fighter *fighter, const struct pokemon_ability *ability)
{
    fighter->own_ability = ability;
    fighter_set_ability(fighter, ability);
}

/* Protean stands for a change of type, which outlasts the ability. */
static void keep_protean_type(struct scene *scene)
{
    struct fighter *user = scene->user;
    bool has_shifted = user->ability == ABILITY_PROTEAN || user->ability == ABILITY_LIBERO;
    if (has_shifted && !user_terastallized(scene) && scene->move->type != TYPE_TYPELESS) {
        user->types[0] = scene->move->type;
        user->types[1] = TYPE_NONE;
    }
}

/* Losing an ability is worth naming only if having it was. */
static void spread_ability(struct scene *scene)
{
    if (scene->description && scene->description->sides[ATTACKER].ability) {
        scene_mention(scene, SAY_DEF_ABILITY);
    }
    if (scene->user->ability == ABILITY_MERCILESS) {
        scene->move->is_critical =
            scene->move->choice->is_critical || has_flag(scene, FLAG(ALWAYS_CRITS));
    }
    keep_protean_type(scene);
    give_ability(scene->user, scene->target->working_ability);
}

static void swap_abilities(struct scene *scene)
{
    const struct pokemon_ability *taken = scene->user->own_ability;
    spread_ability(scene);
    give_ability(scene->target, taken);
}

static bool ate_berry(const struct scene *scene)
{
    return !scene->move->is_fixed && berry_resists(scene) && !disguised(scene);
}

static bool pays_with_stages(const struct scene *scene)
{
    return !has_flag(scene, FLAG(SECONDARY) | FLAG(STAGES_AFTER_USE));
}

static bool knocks_item_off(const struct scene *scene)
{
    return item_comes_off(scene) && scene->target->ability != ABILITY_STICKY_HOLD;
}

static bool touches_bare(const struct scene *scene)
{
    return contact_move(scene) && scene->user->item != ITEM_PROTECTIVE_PADS;
}

static bool catches_ability(const struct scene *scene)
{
    return touches_bare(scene) && scene->user->item != ITEM_ABILITY_SHIELD;
}

static bool trades_ability(const struct scene *scene)
{
    return catches_ability(scene) && scene->target->item != ITEM_ABILITY_SHIELD &&
           !target_dynamaxed(scene);
}

static void unmask(struct scene *scene)
{
    scene->target->is_unmasked = true;
}

// clang-format off
static const struct rule after_hit_rules[] = {
    {SINCE(4), DEF_ITEM(RESIST_BERRY),        ate_berry,        DO(use_up_target_item)},
    {SINCE(7), DEF_ABILITY(DISGUISE),         disguised,        DO(unmask)},
    {SINCE(6), DEF_ITEM(LUMINOUS_MOSS),       water_move,       DO_WITH(use_item_to_raise, STAT_SPD)},
    {SINCE(6), DEF_ABILITY(GOOEY),            touches_bare,     DO(slow_user)},
    {SINCE(7), DEF_ABILITY(TANGLING_HAIR),    touches_bare,     DO(slow_user)},
    {SINCE(9), DEF_ABILITY(SEED_SOWER),       ALWAYS,           DO(sow_terrain)},
    {SINCE(8), DEF_ABILITY(SAND_SPIT),        ALWAYS,           DO(spit_sand)},
    {SINCE(7), DEF_ABILITY(STAMINA),          ALWAYS,           DO_WITH(harden, 1)},
    {SINCE(7), DEF_ABILITY(WATER_COMPACTION), water_move,       DO_WITH(harden, 2)},
    {SINCE(5), DEF_ABILITY(WEAK_ARMOR),       ALWAYS,           DO(crumble)},
    {SINCE(3), ANYONE,                        pays_with_stages, DO(change_own_stages)},
    {SINCE(6), MOVE(POWER_UP_PUNCH),          keeps_secondary,  DO(change_own_stages)},
    {GEN(9),   MOVE(TERA_BLAST),              user_stellar,     DO(lower_both_attacks)},
    {SINCE(3), MOVE(KNOCK_OFF),               knocks_item_off,  DO(use_up_target_item)},
    {SINCE(5), DEF_ABILITY(MUMMY),            catches_ability,  DO(spread_ability)},
    {SINCE(9), DEF_ABILITY(LINGERING_AROMA),  catches_ability,  DO(spread_ability)},
    {SINCE(8), DEF_ABILITY(WANDERING_SPIRIT), trades_ability,   DO(swap_abilities)},
};
// clang-format on

const struct stage after_hit_stage = {ROWS(after_hit_rules)};

static bool pays_after_use(const struct scene *scene)
{
    return has_flag(scene, FLAG(STAGES_AFTER_USE)) && !z_move(scene);
}

static bool gem_was_used(const struct scene *scene)
{
    return spends_gem(scene) && !status_move(scene);
}

/* The convention overlooks Unnerve here. */
static bool eats_after_use(const struct scene *scene)
{
    return keeps_secondary(scene) && (!scene->battle->is_played || target_may_eat(scene));
}

static bool eats_after_physical(const struct scene *scene)
{
    return physical(scene) && eats_after_use(scene);
}

static bool eats_after_special(const struct scene *scene)
{
    return special(scene) && eats_after_use(scene);
}

/* Resets lowered stages, and names the herb if one of them was `noticed`, the stat in play. */
static void use_herb(struct scene *scene, struct fighter *fighter, enum battle_stat noticed,
                     unsigned says)
{
    if (fighter->stages[noticed] < 0) {
        scene_mention(scene, says);
    }
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (fighter->stages[stat] < 0) {
            fighter->stages[stat] = 0;
            fighter_lose_item(fighter);
        }
    }
}

static void restore_user(struct scene *scene)
{
    use_herb(scene, scene->user, physical(scene) ? STAT_ATK : STAT_SPA, SAY_ATK_ITEM);
}

static void restore_target(struct scene *scene)
{
    use_herb(scene, scene->target, hits_defense(scene) ? STAT_DEF : STAT_SPD, SAY_DEF_ITEM);
}

// clang-format off
static const struct rule after_use_rules[] = {
    {SINCE(5), ATK_ITEM(GEM),           gem_was_used,        DO(use_up_user_item)},
    {SINCE(7), ANYONE,                  pays_after_use,      DO(change_own_stages)},
    {SINCE(6), DEF_ITEM(KEE_BERRY),     eats_after_physical, DO_WITH(use_item_to_raise, STAT_DEF)},
    {SINCE(6), DEF_ITEM(MARANGA_BERRY), eats_after_special,  DO_WITH(use_item_to_raise, STAT_SPD)},
};
// clang-format on

const struct stage after_use_stage = {ROWS(after_use_rules)};

/* These act even after a miss. */
// clang-format off
static const struct rule herb_rules[] = {
    {SINCE(3), ATK_ITEM(WHITE_HERB), ALWAYS, DO(restore_user)},
    {SINCE(3), DEF_ITEM(WHITE_HERB), ALWAYS, DO(restore_target)},
};
// clang-format on

const struct stage herb_stage = {ROWS(herb_rules)};
