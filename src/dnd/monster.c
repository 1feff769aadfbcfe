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
