#include "hp_changes.h"

void record_change(struct scene *scene, struct hp_change change)
{
    struct hp_changes *changes = scene->hp_changes;
    change.text = scene->rule->label;
    if (changes->count < HP_CHANGES_MAX) {
        changes->items[changes->count++] = change;
    }
}

void hurt(struct scene *scene, struct hp_change change)
{
    if (scene->target->ability != ABILITY_MAGIC_GUARD) {
        record_change(scene, change);
    }
}

bool blocks_healing(const struct scene *scene)
{
    return scene->move->effect == MOVE_PSYCHIC_NOISE && secondary_reaches_target(scene) &&
           scene->target->ability != ABILITY_AROMA_VEIL;
}

void heal(struct scene *scene, struct hp_change change)
{
    change.heals = true;
    if (!scene->target->heal_block && !blocks_healing(scene)) {
        record_change(scene, change);
    }
}

struct hp_change share_of_hp(const struct scene *scene, int numerator, int denominator)
{
    return (struct hp_change){.amount = scene->target->max_hp * numerator / denominator,
                              .numerator = (uint8_t)numerator,
                              .denominator = (uint8_t)denominator,
                              .times = 1};
}

void lose_share(struct scene *scene)
{
    hurt(scene, share_of_hp(scene, 1, argument(scene)));
}

void gain_share(struct scene *scene)
{
    heal(scene, share_of_hp(scene, 1, argument(scene)));
}

void battle_run_phases(struct battle *battle, const enum hp_phase *phases, size_t count,
                       struct hp_changes *changes)
{
    static const struct stage *const stages[] = {
        [PHASE_HAZARDS] = &hazards_stage,
        [PHASE_WEATHER] = &weather_toll_stage,
        [PHASE_TERRAIN] = &terrain_toll_stage,
        [PHASE_ITEM] = &item_toll_stage,
        [PHASE_BARB] = &barb_toll_stage,
        [PHASE_LEECH_SEED] = &seed_toll_stage,
        [PHASE_NIGHTMARE] = &nightmare_toll_stage,
        [PHASE_SAP] = &sap_toll_stage,
        [PHASE_STATUS] = &status_toll_stage,
        [PHASE_DREAMS] = &dream_toll_stage,
        [PHASE_LINGERING] = &lingering_toll_stage,
        [PHASE_G_MAX] = &g_max_toll_stage,
        [PHASE_STOPPED] = &stopped_stage,
        [PHASE_ENDURE] = &endure_stage,
        [PHASE_STRUCK] = &struck_stage,
        [PHASE_STAGES] = &stages_stage,
        [PHASE_PINCH] = &pinch_stage,
        [PHASE_LATE_PINCH] = &late_pinch_stage,
        [PHASE_USED] = &used_stage,
        [PHASE_TURN_END] = &turn_end_stage,
    };
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    scene.hp_changes = changes;
    for (size_t index = 0; index < count; index++) {
        stage_run(&scene, stages[phases[index]], 0);
    }
}
