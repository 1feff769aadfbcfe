#include "formula.h"
#include "pokemon/rules/conditions.h"
#include "pokemon/rules/reading.h"

enum {
    BYTE_MAX = 255,
    LOWEST_BYTE_ROLL = 217,
};

struct terms {
    uint32_t level;
    uint32_t attack;
    uint32_t defense;
};

/* A critical hit ignores stages, burn and screens: in gen 2, unless the stages favour its user. */
static bool ignores_modifiers(const struct scene *scene)
{
    int lead = physical(scene) ? scene->user->stages[STAT_ATK] - scene->target->stages[STAT_DEF]
                               : scene->user->stages[STAT_SPA] - scene->target->stages[STAT_SPD];
    return scene->critical && ((scene->battle->generation & GEN(1)) || lead <= 0);
}

static void revise(const struct scene *scene, struct terms *terms, struct terms revised,
                   const char *reason)
{
    if (scene->steps && revised.level != terms->level) {
        steps_add(scene->steps, "level", revised.level, "%s", reason);
    }
    if (scene->steps && revised.attack != terms->attack) {
        steps_add(scene->steps, "attack", revised.attack, "%s", reason);
    }
    if (scene->steps && revised.defense != terms->defense) {
        steps_add(scene->steps, "defense", revised.defense, "%s", reason);
    }
    *terms = revised;
}

/* Returns the number by which the cartridge knows a fighter's last type, but at least 1. */
static uint32_t type_number(const struct fighter *fighter)
{
    static const uint8_t numbers[TYPE_COUNT] = {
        [TYPE_NORMAL] = 1,    [TYPE_FIGHTING] = 1, [TYPE_FLYING] = 2, [TYPE_POISON] = 3,
        [TYPE_GROUND] = 4,    [TYPE_ROCK] = 5,     [TYPE_BUG] = 7,    [TYPE_GHOST] = 8,
        [TYPE_STEEL] = 9,     [TYPE_FIRE] = 20,    [TYPE_WATER] = 21, [TYPE_GRASS] = 22,
        [TYPE_ELECTRIC] = 23, [TYPE_PSYCHIC] = 24, [TYPE_ICE] = 25,   [TYPE_DRAGON] = 26,
        [TYPE_DARK] = 27,
    };
    return numbers[fighter->types[1] ? fighter->types[1] : fighter->types[0]];
}

static struct terms find_terms(struct scene *scene)
{
    struct terms terms = {.level = scene->user->set->level};
    terms.attack = stage_run(scene, &attack_gen1_stage, read_attack(scene));
    terms.defense = stage_run(scene, &defense_gen1_stage, read_defense(scene));
    if (scene->critical && (scene->battle->generation & GEN(1))) {
        scene_mention(scene, SAY_CRITICAL);
        revise(scene, &terms, (struct terms){2 * terms.level, terms.attack, terms.defense},
               "Critical hit");
    }
    if (terms.attack > BYTE_MAX || terms.defense > BYTE_MAX) {
        struct terms bytes = {terms.level, (uint8_t)(terms.attack / 4),
                              (uint8_t)(terms.defense / 4)};
        revise(scene, &terms, bytes, "Quartered, and cut to a byte");
    }
    if (scene->move->effect == MOVE_PRESENT) {
        revise(scene, &terms,
               (struct terms){type_number(scene->target), 10, type_number(scene->user)},
               "Present's glitch");
    }
    if (scene->target->item == ITEM_METAL_POWDER && of_family(scene->target, SPECIES_DITTO)) {
        scene_mention(scene, SAY_DEF_ITEM);
        revise(scene, &terms, (struct terms){terms.level, terms.attack, terms.defense * 3 / 2},
               "Metal Powder");
    }
    return terms;
}

void formula_gen1(struct scene *scene, uint32_t power, struct rolls *rolls)
{
    scene->plain = ignores_modifiers(scene);
    struct terms terms = find_terms(scene);
    uint32_t damage =
        level_term(terms.level) * power * MAX(terms.attack, 1) / MAX(terms.defense, 1) / 50;
    record_core(scene, damage, "(2 × level / 5 + 2) × power × attack / defense / 50");
    damage = stage_run(scene, &base_gen1_stage, damage);

    if (scene->move->effect == MOVE_FLAIL) {
        rolls->values[0] = damage;
        rolls->count = 1;
        return;
    }
    /* Gen 1 leaves a 0 as it is. */
    uint32_t least = scene->battle->generation & GEN(1) ? MIN(damage, 1) : 1;
    rolls->count = ROLLS_MAX;
    for (int roll = 0; roll < ROLLS_MAX; roll++) {
        rolls->values[roll] = MAX(damage * (LOWEST_BYTE_ROLL + roll) / BYTE_MAX, least);
    }
}
