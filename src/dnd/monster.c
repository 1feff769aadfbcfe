#include "reckoner/dnd/monster.h"

#include <string.h>

const struct dnd_action *dnd_action_named(const struct dnd_monster *monster, const char *name)
{
    for (size_t index = 0; index < monster->action_count; index++) {
        if (strcmp(monster->actions[index].name, name) == 0) {
            return &monster->actions[index];
        }
    }
    return NULL;
}

int dnd_monster_initiative(const struct dnd_monster *monster)
{
    return monster->given.initiative ? monster->initiative
                                     : dnd_modifier(monster->abilities.of[DND_DEX]);
}

int dnd_monster_xp(const struct dnd_monster *monster)
{
    /* From a challenge rating of 1. Below that, they are in proportion. */
    static const int by_rating[] = {
        200,   450,   700,   1100,  1800,  2300,  2900,   3900,   5000,   5900,
        7200,  8400,  10000, 11500, 13000, 15000, 18000,  20000,  22000,  25000,
        33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
    };
    double rating = monster->challenge_rating;
    if (monster->given.xp || rating == 0) {
        return monster->given.xp ? monster->xp : -1;
    }
    return rating < 1 ? (int)(rating * by_rating[0]) : by_rating[(int)rating - 1];
}

void dnd_target_inherit(struct dnd_target *target, const struct dnd_toughness *base)
{
    struct dnd_toughness *own = &target->toughness;

#define INHERIT(member) own->member = target->given.member ? own->member : base->member
    INHERIT(ac);
    INHERIT(hp);
    INHERIT(resistances);
    INHERIT(immunities);
    INHERIT(vulnerabilities);
    INHERIT(condition_immunities);
    INHERIT(magic_resistance);
    INHERIT(evasion);
    INHERIT(regeneration);
    INHERIT(undead_fortitude);
    INHERIT(limited_magic_immunity);
    INHERIT(greater_magic_resistance);
#undef INHERIT

    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        if (!own->save_bonuses.given[ability]) {
            own->save_bonuses.of[ability] = base->save_bonuses.of[ability];
        }
    }
}

void dnd_target_complete(struct dnd_target *target)
{
    static const struct dnd_toughness benchmark = {.ac = DND_BENCHMARK_AC};
    dnd_target_inherit(target, target->monster ? &target->monster->toughness : &benchmark);
}
