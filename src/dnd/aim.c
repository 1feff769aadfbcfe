#include "aim.h"

enum {
    UNITS_PER_BLOW = 150,
    UNITS_PER_LOOKUP = 3,
    UNITS_PER_BONUS = 10,
};

static int64_t graze_damage(const struct aim *aim)
{
    const struct dnd_attack *entry = aim->attack->entry;
    if (entry->graze == 0) {
        return 0;
    }
    struct typed_damage graze = {0};
    graze.of[main_type_of(entry->damage)] = distribution_point(entry->graze);
    return typed_damage_taken(aim->work, &graze, aim->guard, 1, 0).min;
}

static struct save_odds topple_odds(const struct dnd_attack *entry,
                                    const struct dnd_toughness *target)
{
    if (!entry->topples || (target->condition_immunities & DND_BIT(DND_PRONE))) {
        return (struct save_odds){0};
    }
    struct d20_roll save = {.edge = D20_STRAIGHT,
                            .bonus = distribution_point(target->save_bonuses.of[DND_CON])};
    return d20_save(save, entry->topple_dc);
}

struct aim *aims_make(struct workspace *work, const struct prepared_routine *routine,
                      const struct dnd_toughness *target)
{
    struct aim *aims = workspace_alloc(work, routine->attack_count, sizeof *aims);
    for (size_t index = 0; aims && index < routine->attack_count; index++) {
        const struct prepared_attack *attack = &routine->attacks[index];
        struct aim *aim = &aims[index];
        *aim = (struct aim){work, routine, attack, target->ac};
        aim->guard = guard_against(target, attack->entry);
        aim->graze = graze_damage(aim);
        aim->topple = topple_odds(attack->entry, target);
    }
    return aims;
}

void aim_change_ac(struct aim *aim, int ac)
{
    aim->ac = ac;
    memset(aim->odds, 0, sizeof aim->odds);
}

const struct attack_odds *aim_odds(struct aim *aim, enum d20_edge edge)
{
    const struct dnd_attack *entry = aim->attack->entry;
    struct attack_odds *odds = &aim->odds[edge];
    struct distribution bonus = aim->attack->bonus;
    if (odds->crit == 0 && workspace_charge(aim->work, bonus.count * UNITS_PER_BONUS)) {
        struct d20_roll d20 = {edge, entry->elven_accuracy, entry->halfling_luck, bonus};
        *odds = d20_attack(d20, entry->crit_range, aim->ac);
        if (entry->auto_crit) {
            *odds = (struct attack_odds){odds->miss, 0, odds->hit + odds->crit};
        }
    }
    return odds;
}

/* Apart from the look-up, so that its large frame is not set up for every roll. */
__attribute__((noinline)) static const struct blow *add_blow(struct aim *aim, struct blow_kind kind)
{
    static const struct blow nothing;
    workspace_charge(aim->work, UNITS_PER_BLOW);
    struct typed_damage dealt;
    prepared_blow(aim->work, aim->routine, aim->attack, kind, &dealt);
    struct distribution damage = typed_damage_taken(aim->work, &dealt, aim->guard, 1, 0);
    struct blow *blow = workspace_alloc(aim->work, 1, sizeof *blow);
    if (!blow) {
        return &nothing;
    }
    *blow = (struct blow){kind, damage, distribution_mean(damage), aim->blows};
    aim->blows = blow;
    return blow;
}

const struct blow *aim_blow(struct aim *aim, struct blow_kind kind)
{
    uint64_t passed = 0;
    for (const struct blow *blow = aim->blows; blow; blow = blow->older) {
        if (blow->kind.riders == kind.riders && blow->kind.crit == kind.crit &&
            blow->kind.savage == kind.savage) {
            workspace_charge(aim->work, passed * UNITS_PER_LOOKUP);
            return blow;
        }
        passed++;
    }
    return add_blow(aim, kind);
}
