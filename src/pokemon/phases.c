/* Which tables of rules each phase runs, and the order of the end of a turn. */
#include "pokemon/rules/conditions.h"
#include "strike.h"

/* In gens 1-2 a status hurts straight after the defender's move. No toll follows PHASE_TURN_END. */
const struct turn_step turn_end[] = {
    {GENS(1, 2), PHASE_STATUS},   {GENS(1, 2), PHASE_LEECH_SEED}, {GEN(2), PHASE_NIGHTMARE},
    {GENS(1, 2), PHASE_SAP},      {SINCE(2), PHASE_WEATHER},      {GEN(2), PHASE_LINGERING},
    {SINCE(7), PHASE_PINCH},      {SINCE(5), PHASE_G_MAX},        {SINCE(6), PHASE_TERRAIN},
    {SINCE(4), PHASE_CURE},       {SINCE(2), PHASE_ITEM},         {GENS(2, 3), PHASE_LATE_PINCH},
    {SINCE(3), PHASE_LEECH_SEED}, {SINCE(3), PHASE_SAP},          {SINCE(3), PHASE_STATUS},
    {SINCE(3), PHASE_NIGHTMARE},  {SINCE(3), PHASE_LINGERING},    {SINCE(4), PHASE_DREAMS},
    {SINCE(4), PHASE_BARB},       {SINCE(1), PHASE_TURN_END},     {SINCE(5), PHASE_FORME},
    {SINCE(4), PHASE_LATE_PINCH}, {SINCE(2), PHASE_PINCH},        {0},
};

/* The phases that are one table and no more. */
static const struct stage *const plain_phases[PHASE_COUNT] = {
    [PHASE_HAZARDS] = &hazards_stage,
    [PHASE_WEATHER] = &weather_toll_stage,
    [PHASE_ITEM] = &item_toll_stage,
    [PHASE_BARB] = &barb_toll_stage,
    [PHASE_LEECH_SEED] = &seed_toll_stage,
    [PHASE_NIGHTMARE] = &nightmare_toll_stage,
    [PHASE_SAP] = &sap_toll_stage,
    [PHASE_TERRAIN] = &terrain_toll_stage,
    [PHASE_STATUS] = &status_toll_stage,
    [PHASE_DREAMS] = &dream_toll_stage,
    [PHASE_LINGERING] = &lingering_toll_stage,
    [PHASE_G_MAX] = &g_max_toll_stage,
    [PHASE_BRACE] = &brace_stage,
    [PHASE_HASTE] = &haste_stage,
    [PHASE_ENDURE] = &endure_stage,
    [PHASE_PINCH] = &pinch_stage,
    [PHASE_LATE_PINCH] = &late_pinch_stage,
    [PHASE_ROUSED] = &roused_stage,
    [PHASE_FORME] = &forme_stage,
    [PHASE_STOPPED] = &stopped_stage,
    [PHASE_CONNECT] = &connecting_stage,
    [PHASE_CURE] = &hydration_stage,
};

/* A hit can change its target's types, as by Color Change, before the next one lands. */
static void aim_again(struct scene *scene)
{
    scene->description = NULL;
    find_effectiveness(scene);
    stage_act(scene, &obstacles_stage);
}

static void after_hit(struct scene *scene)
{
    const struct fighter *target = scene->target;
    struct strike *move = scene->move;
    int type_before = target->types[0] + TYPE_COUNT * target->types[1];
    bool was_smacked_down = target->marks.is_smacked_down;
    if (status_move(scene)) {
        stage_act(scene, &stages_stage);
    } else if (!move->obstacle) {
        if (max_move(scene)) {
            strike_settle_max_form(scene->battle);
            stage_act(scene, &max_effect_stage);
        }
        stage_act(scene, &struck_stage);
        stage_act(scene, &after_hit_stage);
    }
    scene->target->is_unhurt = false;
    scene->battle->has_landed = true;
    move->hit++;
    bool has_changed = type_before != target->types[0] + TYPE_COUNT * target->types[1] ||
                       was_smacked_down != target->marks.is_smacked_down;
    if (has_changed && move->hit < move->hits) {
        aim_again(scene);
    }
}

/* Between uses there is no move, an ignored ability is back, and the first attacker is in place. */
static void finish_use(struct scene *scene)
{
    struct battle *battle = scene->battle;
    if (scene->move->hit > 0) {
        stage_act(scene, &after_use_stage);
    }
    stage_act(scene, &finish_stage);
    stage_run_for_all(scene, &copying_stage);
    fighter_set_ability(scene->target, scene->target->own_ability);
    battle->move = (struct strike){0};
    if (battle->moment.is_partners_turn) {
        battle_change_places(battle);
    }
}

static void end_turn(struct scene *scene)
{
    struct moment *moment = &scene->battle->moment;
    stage_act(scene, &turn_end_stage);
    stage_act(scene, &orb_stage);
    stage_run_for_all(scene, &upkeep_stage);
    if (scene->rule) {
        stage_run_for_all(scene, &copying_stage);
    }
    int echoes = moment->has_echoed ? MIN(moment->echoes + 1, ECHOES_MAX) : 0;
    *moment = (struct moment){.echoes = (uint8_t)echoes};
    scene->target->marks.is_wounded = false;
}

OUT_OF_LINE static bool no_row_would_fire(struct battle *battle, const struct stage *stage)
{
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    return stage_is_idle(&scene, stage);
}

bool battle_is_idle(struct battle *battle, enum phase phase)
{
    const struct stage *stage = plain_phases[phase];
    return stage && (stage_is_empty(battle, ATTACKER, stage) || no_row_would_fire(battle, stage));
}

const struct turn_step *battle_next_step(struct battle *battle, const struct turn_step *step)
{
    unsigned generation = battle->generation;
    for (; step->generations; step++) {
        if ((step->generations & generation) && !battle_is_idle(battle, step->phase)) {
            return step;
        }
    }
    return NULL;
}

bool battle_undergo(struct battle *battle, enum phase phase, struct hp_changes *changes)
{
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    scene.hp_changes = changes;
    changes->savior = NULL;
    changes->count = 0;
    changes->trigger = 0;
    changes->is_above = false;
    if (plain_phases[phase]) {
        stage_act(&scene, plain_phases[phase]);
    } else if (phase == PHASE_HIT) {
        after_hit(&scene);
    } else if (phase == PHASE_FINISH) {
        finish_use(&scene);
    } else {
        end_turn(&scene);
    }
    if (scene.rule && phase >= TOLL_COUNT) {
        battle_update_speed(battle, ATTACKER);
        battle_update_speed(battle, DEFENDER);
    }
    return scene.rule != NULL;
}
