#include "aim.h"

enum {
    UNITS_PER_BLOW = 150,
    UNITS_PER_LOOKUP = 3,
    UNITS_PER_BONUS = 10,
};

struct blow {
    struct blow_kind kind;
    struct harm harm;
    struct blow *older;
};

static const double certain = 1;
static const struct harm no_harm = {.damage = {0, 1, &certain}, .marked = {{0, 1, &certain}}};

static const struct harm *miss_harm(const struct aim *aim)
{
    const struct dnd_attack *entry = aim->attack->entry;
    bool halves = entry->on_miss == DND_MISS_HALF;
    struct harm *harm =
        halves || entry->graze > 0 ? workspace_alloc(aim->work, 1, sizeof *harm) : NULL;
    if (!harm) {
        return &no_harm;
    }
    struct typed_damage graze = {0};
    graze.of[main_type_of(entry->damage)] = distribution_point(entry->graze);
    typed_damage_harm(aim->work, halves ? &aim->attack->damage[false] : &graze, aim->guard,
                      halves ? PORTION_HALF : PORTION_WHOLE, false, harm);
    return harm;
}

static struct save_odds topple_odds(const struct dnd_attack *entry,
                                    const struct dnd_toughness *target)
{
    if (!entry->topples || (target->condition_immunities & DND_BIT(DND_PRONE))) {
        return (struct save_odds){0};
    }
    return d20_plain_save(target->save_bonuses.of[DND_CON], entry->topple_dc);
}

static void aim_attack(struct aim *aim, const struct dnd_toughness *target)
{
    const struct dnd_attack *entry = aim->attack->entry;
    aim->ac = target->ac;
    aim->guard = guard_against(target, entry, entry->origin);
    aim->always_misses = entry->origin.is_spell && target->greater_magic_resistance;
    for (size_t index = 0; index < aim->routine->rider_count; index++) {
        bool is_idle = is_shrugged_off(target, aim->routine->riders[index].entry->origin);
        aim->idle_riders |= is_idle ? DND_BIT(index) : 0;
    }
    aim->miss = miss_harm(aim);
    aim->topple = topple_odds(entry, target);
}

static struct save_odds save_odds(struct workspace *work, const struct prepared_effect *effect,
                                  const struct dnd_toughness *target)
{
    const struct dnd_save *save = effect->save;
    if (effect->origin.is_spell && target->greater_magic_resistance) {
        return (struct save_odds){.success = 1};
    }
    bool advantage = save->advantage || (save->magical && target->magic_resistance);
    struct d20_roll roll = {.edge = d20_edge_of(advantage, save->disadvantage),
                            .bonus = effect->bonus};
    roll.bonus.min += target->save_bonuses.of[save->ability];
    workspace_charge(work, roll.bonus.count * UNITS_PER_BONUS);
    return d20_save(roll, save->dc);
}

static struct save_outcomes save_outcomes(struct workspace *work,
                                          const struct prepared_effect *effect,
                                          const struct dnd_toughness *target)
{
    const struct dnd_save *save = effect->save;
    if (!save) {
        return (struct save_outcomes){{.failure = 1}, PORTION_WHOLE, PORTION_NONE};
    }
    bool halves = save->on_save == DND_SAVE_HALF;
    bool evades = halves && save->ability == DND_DEX && target->evasion;
    return (struct save_outcomes){
        .odds = save_odds(work, effect, target),
        .on_failure = evades ? PORTION_HALF : PORTION_WHOLE,
        .on_success = halves && !evades ? PORTION_HALF : PORTION_NONE,
    };
}

static void aim_effect(struct effect_aim *aim, const struct dnd_toughness *target)
{
    const struct typed_damage *damage = &aim->effect->damage;
    aim->guard = guard_against(target, NULL, aim->effect->origin);
    aim->save = save_outcomes(aim->work, aim->effect, target);
    aim->on_success = no_harm;
    typed_damage_harm(aim->work, damage, aim->guard, aim->save.on_failure, false, &aim->on_failure);
    if (aim->save.on_success != PORTION_NONE) {
        aim->on_success = (struct harm){0};
        typed_damage_harm(aim->work, damage, aim->guard, aim->save.on_success, false,
                          &aim->on_success);
    }
    aim->mean = aim->save.odds.failure * aim->on_failure.mean +
                aim->save.odds.success * aim->on_success.mean;
}

bool engagement_make(struct workspace *work, const struct prepared_routine *routine,
                     const struct dnd_toughness *target, struct engagement *engagement)
{
    *engagement = (struct engagement){routine, target};
    engagement->aims = workspace_alloc(work, routine->attack_count, sizeof *engagement->aims);
    engagement->effects = workspace_alloc(work, routine->effect_count, sizeof *engagement->effects);
    for (size_t index = 0; !work->failed && index < routine->attack_count; index++) {
        engagement->aims[index] = (struct aim){work, routine, &routine->attacks[index]};
        aim_attack(&engagement->aims[index], target);
    }
    for (size_t index = 0; !work->failed && index < routine->effect_count; index++) {
        engagement->effects[index] = (struct effect_aim){work, &routine->effects[index]};
        aim_effect(&engagement->effects[index], target);
    }
    return !work->failed;
}

void aim_change_ac(struct aim *aim, int ac)
{
    aim->ac = ac;
    memset(aim->odds, 0, sizeof aim->odds);
}

const struct attack_odds *aim_odds(struct aim *aim, enum d20_edge edge)
{
    static const struct attack_odds hopeless = {.miss = 1};
    if (aim->always_misses) {
        return &hopeless;
    }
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
__attribute__((noinline)) static const struct harm *add_blow(struct aim *aim, struct blow_kind kind)
{
    static const struct harm nothing;
    workspace_charge(aim->work, UNITS_PER_BLOW);
    struct blow *blow = workspace_alloc(aim->work, 1, sizeof *blow);
    if (!blow) {
        return &nothing;
    }
    struct typed_damage dealt;
    prepared_blow(aim->work, aim->routine, aim->attack, kind, &dealt);
    typed_damage_harm(aim->work, &dealt, aim->guard, PORTION_WHOLE, kind.crit, &blow->harm);
    blow->kind = kind;
    blow->older = aim->blows;
    aim->blows = blow;
    return &blow->harm;
}

const struct harm *aim_blow(struct aim *aim, struct blow_kind kind)
{
    kind.riders &= ~aim->idle_riders;
    uint64_t passed = 0;
    for (const struct blow *blow = aim->blows; blow; blow = blow->older) {
        if (blow->kind.riders == kind.riders && blow->kind.crit == kind.crit &&
            blow->kind.savage == kind.savage) {
            workspace_charge(aim->work, passed * UNITS_PER_LOOKUP);
            return &blow->harm;
        }
        passed++;
    }
    return add_blow(aim, kind);
}
