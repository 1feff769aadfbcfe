#include "aim.h"

enum {
    UNITS_PER_BLOW = 150,
    UNITS_PER_LOOKUP = 3,
    UNITS_PER_BONUS = 10,
    UNITS_PER_MENDED_BONUS = 150,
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

static int cover_against(const struct dnd_toughness *target, struct dnd_manner manner)
{
    return manner.ignores_cover ? 0 : (int)target->cover;
}

static int save_bonus(const struct dnd_toughness *target, enum dnd_ability ability,
                      struct dnd_manner manner)
{
    return target->save_bonuses.of[ability] +
           (ability == DND_DEX ? cover_against(target, manner) : 0);
}

struct save_odds aim_plain_save(const struct aim *aim, enum dnd_ability ability, int dc)
{
    return d20_plain_save(save_bonus(aim->target, ability, aim->attack->entry->manner), dc);
}

static void aim_attack(struct aim *aim, const struct dnd_toughness *target)
{
    const struct dnd_attack *entry = aim->attack->entry;
    aim->target = target;
    aim_change_ac(aim, target->ac);
    aim->guard = guard_against(target, entry, entry->origin, entry->manner.adept);
    aim->always_misses = entry->origin.is_spell && target->greater_magic_resistance;
    for (size_t index = 0; index < aim->routine->rider_count; index++) {
        bool is_idle = is_shrugged_off(target, aim->routine->riders[index].entry->origin);
        aim->idle_riders |= is_idle ? DND_BIT(index) : 0;
    }
    aim->miss = miss_harm(aim);
    if (entry->topples && aim_can_inflict(aim, DND_PRONE)) {
        aim->topple = aim_plain_save(aim, entry->topple_ability, entry->topple_dc);
    }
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
    roll.bonus.min += save_bonus(target, save->ability, effect->manner);
    workspace_charge(work, roll.bonus.count * UNITS_PER_BONUS);
    return d20_save(roll, save->dc);
}

static struct save_outcomes save_outcomes(struct workspace *work,
                                          const struct prepared_effect *effect,
                                          const struct dnd_toughness *target)
{
    const struct dnd_save *save = effect->save;
    if (!save) {
        return (struct save_outcomes){
            {effect->chance, 1 - effect->chance}, PORTION_WHOLE, PORTION_NONE};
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
    aim->guard = guard_against(target, NULL, aim->effect->origin, aim->effect->manner.adept);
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
    aim->ac = ac + cover_against(aim->target, aim->attack->entry->manner);
    memset((void *)aim->mended_by, 0, sizeof aim->mended_by);
    memset(aim->odds, 0, sizeof aim->odds);
}

static struct d20_roll d20_of(const struct aim *aim, enum d20_edge edge)
{
    const struct dnd_attack *entry = aim->attack->entry;
    return (struct d20_roll){edge, entry->elven_accuracy, entry->halfling_luck, aim->attack->bonus};
}

static struct attack_odds with_auto_crit(const struct dnd_attack *entry, struct attack_odds odds)
{
    return entry->auto_crit ? (struct attack_odds){odds.miss, 0, odds.hit + odds.crit} : odds;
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
        *odds = with_auto_crit(entry, d20_attack(d20_of(aim, edge), entry->crit_range, aim->ac));
    }
    return odds;
}

const struct mended_odds *aim_mended_odds(struct aim *aim, enum d20_edge edge,
                                          const struct dnd_rider *rider)
{
    const struct dnd_attack *entry = aim->attack->entry;
    struct mended_odds *odds = &aim->mended[edge];
    if (aim->mended_by[edge] == rider ||
        !workspace_charge(aim->work, aim->attack->bonus.count * UNITS_PER_MENDED_BONUS)) {
        return odds;
    }
    struct d20_roll d20 = d20_of(aim, edge);
    *odds = rider->rerolls ? d20_rerolled_attack(d20, entry->crit_range, aim->ac)
                           : d20_precise_attack(d20, entry->crit_range, aim->ac,
                                                rider->precision.die, rider->precision.within);
    odds->unspent = with_auto_crit(entry, odds->unspent);
    odds->spent = with_auto_crit(entry, odds->spent);
    aim->mended_by[edge] = rider;
    return odds;
}

static bool is_same_blow(const struct blow_kind *one, const struct blow_kind *other)
{
    return one->riders == other->riders && one->crit == other->crit &&
           one->savage == other->savage && one->pierced == other->pierced &&
           one->doubled == other->doubled && one->stages == other->stages;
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
    kind.riders &= aim->routine->damaging & ~aim->idle_riders;
    uint64_t passed = 0;
    for (const struct blow *blow = aim->blows; blow; blow = blow->older) {
        if (is_same_blow(&blow->kind, &kind)) {
            workspace_charge(aim->work, passed * UNITS_PER_LOOKUP);
            return &blow->harm;
        }
        passed++;
    }
    return add_blow(aim, kind);
}
