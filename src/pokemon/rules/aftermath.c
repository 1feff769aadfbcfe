/* How the defender answers a hit, and what the move does after that. */
#include "afflictions.h"
#include "belongings.h"
#include "hp_changes.h"
#include "mentions.h"
#include "surroundings.h"

enum {
    PERISH_TURNS = 4
};

static void use_moss(struct scene *scene)
{
    mention_defense(scene, SAY_DEF_ITEM);
    battle_change_stage(scene->battle, DEFENDER, STAT_SPD, 1);
    use_up_target_item(scene);
}

static void use_item_to_raise(struct scene *scene)
{
    battle_change_stage(scene->battle, DEFENDER, argument(scene), 1);
    use_up_target_item(scene);
}

static void cash_in_weakness(struct scene *scene)
{
    battle_change_stage(scene->battle, DEFENDER, STAT_ATK, 2);
    battle_change_stage(scene->battle, DEFENDER, STAT_SPA, 2);
    use_up_target_item(scene);
}

static void harden(struct scene *scene)
{
    mention_defense(scene, SAY_DEF_ABILITY);
    battle_change_stage(scene->battle, DEFENDER, STAT_DEF, argument(scene));
}

/* The convention names Weak Armor after any hit. */
static void crumble(struct scene *scene)
{
    mention_defense(scene, SAY_DEF_ABILITY);
    if (physical(scene)) {
        battle_change_stage(scene->battle, DEFENDER, STAT_DEF, -1);
        battle_change_stage(scene->battle, DEFENDER, STAT_SPE,
                            scene->battle->generation & GENS(5, 6) ? 1 : 2);
    }
}

static void slow_user(struct scene *scene)
{
    if (scene->move->effect == MOVE_GYRO_BALL) {
        scene_mention(scene, SAY_DEF_ABILITY);
    }
    battle_inflict_drop(scene->battle, ATTACKER, STAT_SPE, 1);
}

static void shed_cotton(struct scene *scene)
{
    battle_inflict_drop(scene->battle, ATTACKER, STAT_SPE, 1);
    if (has_ally(scene)) {
        battle_change_places(scene->battle);
        battle_inflict_drop(scene->battle, ATTACKER, STAT_SPE, 1);
        battle_change_places(scene->battle);
    }
}

static bool has_catch(const struct scene *scene)
{
    return target_is(scene, SPECIES_CRAMORANT_GULPING);
}

static void spit_catch(struct scene *scene)
{
    battle_inflict_drop(scene->battle, ATTACKER, STAT_DEF, 1);
    fighter_change_forme(scene->target, scene->battle->dex, "Cramorant");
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
    enum ability_effect ability = scene->user->ability;
    if ((ability == ABILITY_PROTEAN || ability == ABILITY_LIBERO) && shifts_type(scene)) {
        fighter_become(scene->user, scene->move->type);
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
    if (scene->target->ability == ABILITY_INTIMIDATE) {
        battle_inflict_drop(scene->battle, ATTACKER, STAT_ATK, 1);
    }
}

static bool hits_weakness(const struct scene *scene)
{
    return super_effective(scene) && !scene->move->is_fixed && !shielded(scene);
}

static bool puzzles(const struct scene *scene)
{
    return hits_weakness(scene) && target_may_eat(scene) && !scene->target->marks.heal_block;
}

static void eat_enigma(struct scene *scene)
{
    struct hp_change change = share_of_hp(1, 4);
    change.times = scene->target->ability == ABILITY_RIPEN ? 2 : 1;
    scene_heal(scene, change);
    scene_eat(scene);
}

static bool may_strike_back(const struct scene *scene)
{
    return target_may_eat(scene) && scene->user->ability != ABILITY_MAGIC_GUARD;
}

static bool strikes_physical_back(const struct scene *scene)
{
    return physical(scene) && may_strike_back(scene);
}

static bool strikes_special_back(const struct scene *scene)
{
    return special(scene) && may_strike_back(scene);
}

static bool dark_move(const struct scene *scene)
{
    return scene->move->type == TYPE_DARK;
}

static bool scary_move(const struct scene *scene)
{
    return dark_move(scene) || scene->move->type == TYPE_BUG || scene->move->type == TYPE_GHOST;
}

static bool fire_or_water_move(const struct scene *scene)
{
    return fire_move(scene) || water_move(scene);
}

static bool surely_critical(const struct scene *scene)
{
    return battle_crit_chance(scene->battle) == 1;
}

static bool pays_with_stages(const struct scene *scene)
{
    return !has_flag(scene, FLAG(SECONDARY) | FLAG(STAGES_AFTER_USE)) &&
           has_any_stage(scene->move->record->user_stages) && effect_is_certain(scene);
}

static bool knocks_item_off(const struct scene *scene)
{
    return can_take_item(scene, scene->target);
}

static bool catches_barb(const struct scene *scene)
{
    return touches_bare(scene) && steals_item(scene);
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

static bool dooms_anew(const struct scene *scene)
{
    return touches_bare(scene) && !scene->target->marks.perish;
}

static void doom(struct scene *scene)
{
    scene->target->marks.perish = PERISH_TURNS;
}

static void wound(struct scene *scene)
{
    scene->target->marks.is_wounded = true;
}

static bool wounds_for_ally(const struct scene *scene)
{
    bool is_unharmed = shielded(scene) && !(scene->target->ability == ABILITY_DISGUISE &&
                                            (scene->battle->generation & SINCE(8)));
    return has_ally(scene) && !is_unharmed;
}

static void unmask(struct scene *scene)
{
    scene->target->marks.is_unmasked = true;
}

static void bust(struct scene *scene)
{
    lose_share(scene);
    unmask(scene);
}

static void break_face(struct scene *scene)
{
    unmask(scene);
    fighter_change_forme(scene->target, scene->battle->dex, "Eiscue-Noice");
}

static bool has_new_face(const struct scene *scene)
{
    return target_is(scene, SPECIES_EISCUE) && scene->target->marks.is_unmasked;
}

static void mask(struct scene *scene)
{
    scene->target->marks.is_unmasked = false;
}

// clang-format off
static const struct rule after_hit_rules[] = {
    {SINCE(4),   ANYONE,                        wounds_for_ally,       DO(wound)},
    {SINCE(4),   DEF_ITEM(ENIGMA_BERRY),        puzzles,               DO(eat_enigma)},
    {SINCE(4),   DEF_ITEM(STICKY_BARB),         catches_barb,          DO(steal_item)},
    {SINCE(4),   DEF_ITEM(JABOCA_BERRY),        strikes_physical_back, DO(scene_eat)},
    {SINCE(4),   DEF_ITEM(ROWAP_BERRY),         strikes_special_back,  DO(scene_eat)},
    {SINCE(5),   DEF_ITEM(AIR_BALLOON),         ALWAYS,                DO(use_up_target_item)},
    {SINCE(5),   DEF_ITEM(ABSORB_BULB),         water_move,            DO_WITH(use_item_to_raise, STAT_SPA)},
    {SINCE(5),   DEF_ITEM(CELL_BATTERY),        electric_move,         DO_WITH(use_item_to_raise, STAT_ATK)},
    {SINCE(6),   DEF_ITEM(SNOWBALL),            ice_move,              DO_WITH(use_item_to_raise, STAT_ATK)},
    {SINCE(6),   DEF_ITEM(LUMINOUS_MOSS),       water_move,            DO(use_moss)},
    {SINCE(6),   DEF_ITEM(WEAKNESS_POLICY),     hits_weakness,         DO(cash_in_weakness)},
    {SINCE(3),   DEF_STATUS(FREEZE),            fire_move,             DO(scene_cure)},
    {GENS(3, 4), DEF_ABILITY(COLOR_CHANGE),     changes_color,         DO(change_color)},
    {SINCE(4),   DEF_ABILITY(ANGER_POINT),      surely_critical,       TARGET_GAINS(ATK, 2 * STAGE_MAX)},
    {SINCE(5),   DEF_ABILITY(JUSTIFIED),        dark_move,             TARGET_GAINS(ATK, 1)},
    {SINCE(9),   DEF_ABILITY(THERMAL_EXCHANGE), fire_move,             TARGET_GAINS(ATK, 1)},
    {SINCE(5),   DEF_ABILITY(RATTLED),          scary_move,            TARGET_GAINS(SPE, 1)},
    {SINCE(8),   DEF_ABILITY(STEAM_ENGINE),     fire_or_water_move,    TARGET_GAINS(SPE, STAGE_MAX)},
    {SINCE(6),   DEF_ABILITY(GOOEY),            touches_bare,          DO(slow_user)},
    {SINCE(7),   DEF_ABILITY(TANGLING_HAIR),    touches_bare,          DO(slow_user)},
    {SINCE(8),   DEF_ABILITY(COTTON_DOWN),      ALWAYS,                DO(shed_cotton)},
    {SINCE(8),   DEF_ABILITY(GULP_MISSILE),     has_catch,             DO(spit_catch)},
    {SINCE(8),   DEF_ABILITY(PERISH_BODY),      dooms_anew,            DO(doom)},
    {SINCE(9),   DEF_ABILITY(SEED_SOWER),       ALWAYS,                DO_WITH(bring_terrain, TERRAIN_GRASSY)},
    {SINCE(8),   DEF_ABILITY(SAND_SPIT),        ALWAYS,                DO_WITH(bring_weather, WEATHER_SAND)},
    {SINCE(7),   DEF_ABILITY(STAMINA),          ALWAYS,                DO_WITH(harden, 1)},
    {SINCE(7),   DEF_ABILITY(WATER_COMPACTION), water_move,            DO_WITH(harden, 2)},
    {SINCE(5),   DEF_ABILITY(WEAK_ARMOR),       ALWAYS,                DO(crumble)},
    {SINCE(3),   ANYONE,                        pays_with_stages,      DO(pay_with_stages)},
    {GEN(9),     MOVE(TERA_BLAST),              user_stellar,          DO(lower_both_attacks)},
    {SINCE(3),   MOVE(KNOCK_OFF),               knocks_item_off,       DO(use_up_target_item)},
    {SINCE(2),   MOVE(THIEF),                   steals_item,           DO(steal_item)},
    {SINCE(7),   MOVE(ICE_SPINNER),             ALWAYS,                DO_WITH(bring_terrain, TERRAIN_NONE)},
    {SINCE(5),   DEF_ABILITY(MUMMY),            catches_ability,       DO(spread_ability)},
    {SINCE(9),   DEF_ABILITY(LINGERING_AROMA),  catches_ability,       DO(spread_ability)},
    {SINCE(8),   DEF_ABILITY(WANDERING_SPIRIT), trades_ability,        DO(swap_abilities)},
    {GEN(7),     DEF_ABILITY(DISGUISE),         shielded,              DO(unmask)},
    {SINCE(8),   DEF_ABILITY(DISGUISE),         shielded,              DO_WITH(bust, 8)},
    {SINCE(8),   DEF_ABILITY(ICE_FACE),         shielded,              DO(break_face)},
    {SINCE(8),   DEF_ABILITY(ICE_FACE),         has_new_face,          DO(mask)},
};
// clang-format on

const struct stage after_hit_stage = {ROWS(after_hit_rules)};
