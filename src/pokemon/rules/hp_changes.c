#include "hp_changes.h"

void record_change(struct scene *scene, struct hp_change change)
{
    struct hp_changes *changes = scene->hp_changes;
    change.text = scene_label(scene);
    if (changes->count < HP_CHANGES_MAX && scene->target->role == DEFENDER) {
        changes->items[changes->count++] = change;
    }
}

void scene_hurt(struct scene *scene, struct hp_change change)
{
    if (scene->target->ability != ABILITY_MAGIC_GUARD) {
        record_change(scene, change);
    }
}

void scene_heal(struct scene *scene, struct hp_change change)
{
    change.heals = true;
    if (!scene->target->marks.heal_block) {
        record_change(scene, change);
    }
}

void lose_share(struct scene *scene)
{
    scene_hurt(scene, share_of_hp(1, argument(scene)));
}

void gain_share(struct scene *scene)
{
    scene_heal(scene, share_of_hp(1, argument(scene)));
}
