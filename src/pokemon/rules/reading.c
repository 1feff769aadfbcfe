#include "reading.h"

#include "conditions.h"
#include "pokemon/fighter.h"

static bool describes_stats(const struct scene *scene)
{
    return scene->description && !scene->battle->has_landed;
}

static uint32_t read_stat(struct scene *scene, enum role reading, const struct fighter *fighter,
                          enum battle_stat stat)
{
    scene->reading = reading;
    scene->stage = (int)fighter->stages[stat];
    if (describes_stats(scene)) {
        scene->description->sides[reading].stat = stat;
    }
    if (scene->steps) {
        steps_add(scene->steps, reading == ATTACKER ? "attack" : "defense", fighter->stats[stat],
                  "%s of %s", stat_label(stat), fighter->set->species->name);
    }
    battle_note_read(scene->battle, fighter, stat);
    return fighter->stats[stat];
}

uint32_t read_attack(struct scene *scene)
{
    const struct fighter *source =
        scene->move->effect == MOVE_FOUL_PLAY ? scene->target : scene->user;
    enum battle_stat stat = physical(scene) ? STAT_ATK : STAT_SPA;
    if (scene->move->effect == MOVE_BODY_PRESS) {
        /* It uses the true Defence, which Wonder Room has moved. */
        stat = scene->field->wonder_room ? STAT_SPD : STAT_DEF;
    }
    return read_stat(scene, ATTACKER, source, stat);
}

uint32_t read_defense(struct scene *scene)
{
    return read_stat(scene, DEFENDER, scene->target, hits_defense(scene) ? STAT_DEF : STAT_SPD);
}

void mention_stage(struct scene *scene)
{
    if (describes_stats(scene)) {
        scene->description->sides[scene->reading].stage = (int8_t)scene->stage;
    }
}

void apply_stage(struct scene *scene)
{
    mention_stage(scene);
    scene->value = at_stage(scene->value, scene->stage, scene->battle->generation);
}

void apply_doubled_stage(struct scene *scene)
{
    mention_stage(scene);
    scene->value = at_stage(scene->value, doubled_stage(scene->stage), scene->battle->generation);
    ignore_stage(scene);
}

void ignore_stage(struct scene *scene)
{
    scene->stage = 0;
}

bool has_stage(const struct scene *scene)
{
    return scene->stage != 0;
}
