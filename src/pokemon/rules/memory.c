/* What a move makes of the battle so far, as it resolves; and what it leaves if it is stopped. */
#include "belongings.h"
#include "changes.h"
#include "hp_changes.h"

static bool repeats_last_move(const struct scene *scene)
{
    return scene->user->last_move == scene->move->choice->move;
}

static bool has_streak(const struct scene *scene)
{
    return scene->user->marks.streak > 0;
}

/* A streak is broken unless this use hits, and so are the repeats. */
static void recall_streak(struct scene *scene)
{
    scene->move->streak = repeats_last_move(scene) ? scene->user->marks.streak : 0;
    scene->user->marks.streak = 0;
}

static void recall_repeats(struct scene *scene)
{
    if (repeats_last_move(scene)) {
        scene->move->repeats = scene->user->marks.repeats;
    }
    scene->user->last_move = scene->move->choice->move;
    scene->user->marks.repeats = 0;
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

static void echo(struct scene *scene)
{
    scene->battle->moment.has_echoed = true;
}

static void sing_round(struct scene *scene)
{
    scene->move->joins_round = scene->battle->moment.has_round;
    scene->battle->moment.has_round = true;
}

// clang-format off
static const struct rule memory_rules[] = {
    {SINCE(2), ANYONE,               has_streak,             DO(recall_streak)},
    {SINCE(4), ATK_ITEM(METRONOME),  ALWAYS,                 DO(recall_repeats)},
    {GEN(9),   ANYONE,               stellar_boost_is_spent, DO(lose_stellar_boost)},
    {GEN(4),   DEF_ITEM(FOCUS_SASH), target_unhurt,          DO(brace)},
    {SINCE(5), MOVE(ECHOED_VOICE),   ALWAYS,                 DO(echo)},
    {SINCE(5), MOVE(ROUND),          has_ally,               DO(sing_round)},
};
// clang-format on

const struct stage memory_stage = {ROWS(memory_rules)};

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

static bool missed(const struct scene *scene)
{
    return !scene->move->obstacle && !one_hit_ko(scene);
}

static void cash_in_blunder(struct scene *scene)
{
    change_user_stage(scene);
    use_up_user_item(scene);
}

static void bounce(struct scene *scene)
{
    impose_stages(scene, ATTACKER);
}

// clang-format off
static const struct rule stopped_rules[] = {
    {SINCE(3), DEF_ABILITY(WATER_ABSORB),    stopped_by_ability, GAIN(4)},
    {SINCE(3), DEF_ABILITY(VOLT_ABSORB),     takes_in_volts,     GAIN(4)},
    {SINCE(4), DEF_ABILITY(DRY_SKIN),        stopped_by_ability, GAIN(4)},
    {SINCE(9), DEF_ABILITY(EARTH_EATER),     takes_in_earth,     GAIN(4)},
    {SINCE(9), DEF_ABILITY(WELL_BAKED_BODY), stopped_by_ability, TARGET_GAINS(DEF, 2)},
    {SINCE(5), DEF_ABILITY(SAP_SIPPER),      stopped_by_ability, TARGET_GAINS(ATK, 1)},
    {SINCE(9), DEF_ABILITY(WIND_RIDER),      stopped_by_ability, TARGET_GAINS(ATK, 1)},
    {SINCE(5), DEF_ABILITY(STORM_DRAIN),     stopped_by_ability, TARGET_GAINS(SPA, 1)},
    {SINCE(5), DEF_ABILITY(LIGHTNING_ROD),   takes_in_volts,     TARGET_GAINS(SPA, 1)},
    {SINCE(4), DEF_ABILITY(MOTOR_DRIVE),     takes_in_volts,     TARGET_GAINS(SPE, 1)},
    {SINCE(5), DEF_ABILITY(MAGIC_BOUNCE),    stopped_by_ability, DO(bounce)},
    {SINCE(8), ATK_ITEM(BLUNDER_POLICY),     missed,             DO_WITH(cash_in_blunder, STEP(STAT_SPE, 2))},
};
// clang-format on

const struct stage stopped_stage = {ROWS(stopped_rules)};
