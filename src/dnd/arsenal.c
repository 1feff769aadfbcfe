#include "arsenal.h"

#include "reckoner/base/text.h"
#include "routine.h"

enum {
    UNITS_PER_ARSENAL = 1000
};

bool dnd_monster_acts(const struct dnd_monster *monster)
{
    bool acts = !monster->given.actions && monster->attack_count > 0;
    for (size_t index = 0; index < monster->action_count; index++) {
        acts |= monster->actions[index].needs == DND_NEEDS_NOTHING;
    }
    return acts;
}

static bool is_taken(const struct arsenal *arsenal, const char *name)
{
    for (size_t index = 0; index < arsenal->count; index++) {
        if (strcmp(arsenal->weapons[index].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void add_weapon(struct workspace *work, struct arsenal *arsenal, struct weapon weapon)
{
    if (weapon.action.needs != DND_NEEDS_NOTHING) {
        return;
    }
    const char *name = weapon.name;
    for (int copy = 2; !work->arena->failed && is_taken(arsenal, weapon.name); copy++) {
        weapon.name = text_format(work->arena, "%s (%d)", name, copy);
    }
    arsenal->weapons[arsenal->count++] = weapon;
    arsenal_add_entry(work, arsenal, &weapon, &arsenal->routine);
}

/* A record with no `actions` has its plain attacks, one a turn. */
static void add_actions(struct workspace *work, struct arsenal *arsenal)
{
    const struct dnd_monster *monster = arsenal->stance.monster;
    for (size_t index = 0; index < monster->action_count; index++) {
        const struct dnd_action *action = &monster->actions[index];
        add_weapon(work, arsenal, (struct weapon){action->name, *action});
    }
    for (size_t index = 0; !monster->given.actions && index < monster->attack_count; index++) {
        const struct dnd_monster_attack *attack = &monster->attacks[index];
        struct dnd_action action = {attack->name, DND_BY_ATTACK, attack->damage, attack->to_hit,
                                    .count = 1};
        add_weapon(work, arsenal, (struct weapon){attack->name, action});
    }
}

struct arsenal *arsenal_make(struct workspace *work, const struct dnd_stance *stance)
{
    workspace_charge(work, UNITS_PER_ARSENAL);
    struct arsenal *arsenal = workspace_alloc(work, 1, sizeof *arsenal);
    if (!arsenal) {
        return NULL;
    }
    arsenal->stance = *stance;
    add_actions(work, arsenal);
    const struct dnd_legendary_actions *legendary = stance->monster->legendary;
    for (size_t index = 0; stance->legendary && legendary && index < legendary->option_count;
         index++) {
        const struct dnd_legendary_option *option = &legendary->options[index];
        if (option->action) {
            add_weapon(work, arsenal, (struct weapon){option->name, *option->action, option});
        }
    }
    return work->failed ? NULL : arsenal;
}

static struct dnd_save *following_save(struct workspace *work, const struct dnd_action_save *stated)
{
    struct dnd_save *save = stated ? workspace_alloc(work, 1, sizeof *save) : NULL;
    if (save) {
        *save = (struct dnd_save){.dc = stated->dc,
                                  .ability = stated->ability,
                                  .damage = damage_of(work, stated->damage),
                                  .on_save = stated->on_save};
    }
    return save;
}

static struct dnd_attack attack_of(struct workspace *work, const struct dnd_stance *stance,
                                   const struct weapon *weapon)
{
    const struct dnd_action *action = &weapon->action;
    struct dnd_attack attack = {
        .name = weapon->name,
        .to_hit = action->to_hit,
        .count = action->count,
        .advantage = stance->advantage,
        .disadvantage = stance->disadvantage,
        .crit_range = DND_NATURAL_CRIT,
        .ranged = action->ranged,
        .magical = action->magical,
        .limit = action->limit,
    };
    attack.damage = damage_of(work, action->damage);
    attack.crit_damage = damage_of(work, action->crit_damage);
    attack.save = following_save(work, action->save);
    return attack;
}

void arsenal_add_entry(struct workspace *work, const struct arsenal *arsenal,
                       const struct weapon *weapon, struct dnd_routine *routine)
{
    const struct dnd_action *action = &weapon->action;
    if (action->kind == DND_BY_ATTACK) {
        routine_add_attack(work, routine, attack_of(work, &arsenal->stance, weapon));
        return;
    }
    const struct dice_expression *damage = damage_of(work, action->damage);
    int targets = action->area ? arsenal->stance.targets : 1;
    if (action->kind == DND_BY_SAVE) {
        routine_add_save(work, routine,
                         (struct dnd_save){weapon->name, action->dc, action->ability, damage,
                                           action->on_save, targets, action->magical,
                                           .count = action->count, .limit = action->limit});
    } else {
        routine_add_automatic(work, routine,
                              (struct dnd_automatic){weapon->name, damage, action->count, targets,
                                                     .limit = action->limit});
    }
}
