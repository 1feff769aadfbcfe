/* The order of events, from entering the field to a hit's damage. The rules fill it in. */
#include "reckoner/pokemon/battle.h"

#include <string.h>

#include "fighter.h"
#include "pokemon/formula/formula.h"
#include "pokemon/rules/conditions.h"
#include "strike.h"

void battle_enter(struct battle *battle, const struct matchup *matchup, const struct trace *trace)
{
    const struct pokemon *sets[ROLE_COUNT] = {matchup->attacker, matchup->defender};
    int present = matchup->defender ? ROLE_COUNT : 1;
    *battle = (struct battle){
        .dex = matchup->dex,
        .rows = &matchup->dex->rules->rows[matchup->dex->generation],
        .generation = GEN(matchup->dex->generation),
        .field = *matchup->field,
        .trace = trace ? *trace : (struct trace){0},
    };
    for (int role = 0; role < present; role++) {
        fighter_start(&battle->fighters[role], sets[role], matchup->dex->generation);
        battle->fighters[role].side = matchup->field->sides[role];
    }
    battle->fighters[DEFENDER].role = DEFENDER;
    battle_survey(battle);
    stage_run_for_both(battle, &entry_stage);
    for (int role = 0; role < present; role++) {
        /* Either may have entered first, so neither is sure to have seen the other's rises. */
        memset(battle->fighters[role].marks.rises_seen, 0, sizeof battle->ally.marks.rises_seen);
        battle_update_speed(battle, role);
    }
}

void battle_change_places(struct battle *battle)
{
    struct fighter leaving = battle->fighters[ATTACKER];
    battle->fighters[ATTACKER] = battle->ally;
    battle->ally = leaving;
    battle->moment.is_partners_turn = !battle->moment.is_partners_turn;
    battle_survey(battle);
    battle_update_speed(battle, ATTACKER);
}

void find_effectiveness(struct scene *scene)
{
    const struct fighter *target = scene->target;
    enum type types[2] = {target->types[0], target->types[1]};
    if (target->tera_type && target->tera_type != TYPE_STELLAR) {
        types[0] = target->tera_type;
        types[1] = TYPE_NONE;
    }
    /* The order matters where each type is rounded apart: gen 1 keeps the species' own. */
    bool swapped = types[1] < types[0] && !(scene->battle->generation & GEN(1));
    struct strike *move = scene->move;
    for (int index = 0; index < 2; index++) {
        scene->defending_type = types[index ^ swapped];
        uint32_t charted = scene->battle->dex->chart[move->type][scene->defending_type];
        move->matchups[index] =
            scene->defending_type ? stage_run(scene, &matchup_stage, charted) : CHART_NEUTRAL;
    }
    move->effectiveness = move->matchups[0] * move->matchups[1] * EFFECTIVENESS_NEUTRAL /
                          (CHART_NEUTRAL * CHART_NEUTRAL);
}

static void resolve(struct scene *scene, struct battle *battle, const struct move_choice *choice)
{
    strike_start(battle, choice);
    battle_survey_move(battle);
    scene_open(scene, battle, ATTACKER);
    stage_act(scene, &calling_stage);
    stage_act(scene, &charging_stage);
    stage_act(scene, &preparation_stage);
    stage_act(scene, &move_type_stage);
    stage_act(scene, &priority_stage);
    stage_act(scene, &fixed_damage_stage);
    battle->move.is_fixed = scene->finished;
    find_effectiveness(scene);
}

/* A status move meets the obstacles of an attack too, but only for the sake of the reply. */
static void find_obstacle(struct scene *scene)
{
    if (scene->move->effect != MOVE_PAIN_SPLIT) {
        stage_act(scene, &obstacles_stage);
    }
    if (status_move(scene)) {
        scene->move->obstacle = NULL;
        stage_act(scene, &status_obstacles_stage);
    }
}

bool battle_aim(struct battle *battle, const struct move_choice *choice)
{
    struct scene scene;
    struct strike *move = &battle->move;
    resolve(&scene, battle, choice);
    find_obstacle(&scene);
    stage_act(&scene, &memory_stage);
    if (scene.description) {
        scene_mention(&scene, SAY_HP);
        scene.description->move_name = move->record->name;
        scene.description->hits = move->hits;
    }
    return !move->obstacle;
}

/* Rolls are in order unless they wrapped at 16 bits. */
static void sort_rolls(struct rolls *rolls)
{
    for (int next = 1; next < rolls->count; next++) {
        uint16_t value = rolls->values[next];
        int place = next;
        for (; place > 0 && rolls->values[place - 1] > value; place--) {
            rolls->values[place] = rolls->values[place - 1];
        }
        rolls->values[place] = value;
    }
}

static bool roll_damage(struct scene *scene, struct rolls *rolls)
{
    const struct strike *move = scene->move;
    if (scene->steps) {
        steps_add(scene->steps, "power", move->power, "Power of %s", move->record->name);
    }
    rolls->base_power = stage_run(scene, &base_power_stage, move->power);
    if (rolls->base_power == 0) {
        return false;
    }
    unsigned generation = scene->battle->generation;
    if (generation & GENS(1, 2)) {
        formula_gen1(scene, rolls->base_power, rolls);
    } else if (generation & GEN(3)) {
        formula_gen3(scene, rolls->base_power, rolls);
    } else if (generation & GEN(4)) {
        formula_gen4(scene, rolls->base_power, rolls);
    } else {
        formula_gen5(scene, rolls->base_power, rolls);
    }
    sort_rolls(rolls);
    return true;
}

static bool fix_damage(struct scene *scene, struct rolls *rolls)
{
    rolls->base_power = 0;
    rolls->values[0] = stage_run(scene, &fixed_damage_stage, 0);
    rolls->count = 1;
    return rolls->values[0] > 0;
}

bool battle_hit(struct battle *battle, bool critical, struct rolls *rolls)
{
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    scene.critical = critical;
    scene.steps = battle->trace.steps;
    if (bonded_hit(&scene)) {
        scene.description = NULL; /* the convention describes the parent's hit alone */
    }
    if (battle->move.obstacle ||
        !(battle->move.is_fixed ? fix_damage(&scene, rolls) : roll_damage(&scene, rolls))) {
        *rolls = (struct rolls){.count = 1};
        return false;
    }
    stage_act(&scene, &remarks_stage);
    if (battle_shield(battle)) {
        scene_mention(&scene, SAY_DEF_ABILITY);
        *rolls = (struct rolls){.count = 1, .base_power = rolls->base_power};
    }
    return true;
}
