#include "prepared.h"

#include "piercer.h"
#include "routine.h"

enum {
    POWER_ATTACK_PENALTY = 5,
    POWER_ATTACK_DAMAGE = 10,
    UNITS_PER_ENTRY = 300,
    GREAT_WEAPON_LEAST_FACE = 3,
};

struct preparer {
    struct dnd_calculation *calculation;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct prepared_routine *prepared;
    int casting_count;
    int trigger_count;
    int turn_resource_count;
    int fight_resource_count;
};

static uint32_t rounds_of(const struct preparer *preparer, struct dnd_selection in_rounds)
{
    return dnd_selected(in_rounds) & dnd_rounds_up_to(preparer->setting->rounds);
}

size_t prepared_action_named(const struct prepared_routine *routine, const char *name)
{
    size_t index = 0;
    while (index < routine->action_count && !is_same_name(routine->actions[index].name, name)) {
        index++;
    }
    return index;
}

static void await(struct preparer *preparer, struct prepared_action *action, enum dnd_after after)
{
    if (!action->casting) {
        action->casting = (uint8_t)DND_BIT(preparer->casting_count++);
    }
    action->awaits_hit |= after == DND_AFTER_HIT;
    action->awaits_failures |= after == DND_AFTER_FAILED_SAVES;
    preparer->prepared->remembers = true;
}

static int first_round(uint32_t rounds)
{
    return __builtin_ctz(rounds | DND_BIT(DND_ROUND_LIMIT + 1));
}

/* The entry that acts first of all starts the action's casting, unless it looks back itself. */
static void join(struct prepared_action *action, const struct timing *timing, enum dnd_after after)
{
    if (first_round(timing->rounds) < first_round(action->rounds)) {
        action->opener = after == DND_AFTER_NOTHING ? timing : NULL;
    }
    action->rounds |= timing->rounds;
}

/* Has the entry at `index`, as routine_entry counts them, join its action and take its limit. */
static void schedule(struct preparer *preparer, size_t index, struct timing *timing)
{
    struct prepared_routine *prepared = preparer->prepared;
    struct routine_entry entry = routine_entry(preparer->routine, index);
    timing->rounds = rounds_of(preparer, entry.in_rounds);
    timing->is_reaction = entry.is_reaction;
    timing->in_second_turn = entry.manner.in_second_turn;
    timing->casts_anew = entry.manner.casts_anew;
    timing->action = (uint8_t)prepared_action_named(prepared, entry.name);
    if (timing->action == prepared->action_count) {
        prepared->actions[prepared->action_count++].name = entry.name;
    }
    join(&prepared->actions[timing->action], timing, entry.after);
    if (entry.after != DND_AFTER_NOTHING) {
        await(preparer, &prepared->actions[timing->action], entry.after);
    }
    if (dnd_is_limited(entry.limit)) {
        timing->limited = (uint8_t)DND_BIT(prepared->limit_count);
        prepared->limits[prepared->limit_count++] = (struct prepared_limit){entry.limit, timing};
        prepared->remembers = true;
    }
}

static void roll_pierced(const struct preparer *preparer, struct prepared_attack *attack,
                         struct dice_options options)
{
    struct dnd_calculation *calculation = preparer->calculation;
    const struct dice_expression *damage = attack->entry->damage;
    enum dnd_damage_type type = main_type_of(damage);
    struct dice_expression rest = {damage->text, damage->parts + 1, damage->part_count - 1};
    attack->pierced = workspace_alloc(&calculation->work, 2, sizeof *attack->pierced);
    for (int crit = 0; attack->pierced && crit <= 1; crit++) {
        options.twice = crit;
        attack->pierced[crit].of[type] = piercer_roll(calculation, damage, options);
        typed_damage_roll(calculation, &attack->pierced[crit], &rest, type, options,
                          attack->entry->manner.adept);
    }
}

static void roll_attack_damage(const struct preparer *preparer, struct prepared_attack *attack)
{
    struct dnd_calculation *calculation = preparer->calculation;
    const struct dnd_setting *setting = preparer->setting;
    const struct dnd_attack *entry = attack->entry;
    enum dnd_damage_type type = main_type_of(entry->damage);
    enum dnd_damage_type adept = entry->manner.adept;
    bool raises = entry->great_weapon_fighting && setting->rules == DND_2024;
    struct dice_options options = {
        .explode_depth = setting->explode_depth,
        .reroll_low = entry->great_weapon_fighting && setting->rules == DND_2014,
        .least_face = raises ? GREAT_WEAPON_LEAST_FACE : 0,
    };
    typed_damage_roll(calculation, &attack->damage[false], entry->damage, type, options, adept);
    if (entry->crit_damage) {
        typed_damage_roll(calculation, &attack->crit_damage, entry->crit_damage, type, options,
                          adept);
    }
    options.twice = true;
    typed_damage_roll(calculation, &attack->damage[true], entry->damage, type, options, adept);
    if (entry->piercer && !calculation->work.failed) {
        roll_pierced(preparer, attack, options);
    }
}

static void prepare_trigger(struct preparer *preparer, size_t index)
{
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_attack *attack = &prepared->attacks[index];
    size_t first = routine_first_with_trigger(preparer->routine, index);
    if (first < index) {
        attack->awaits = prepared->attacks[first].awaits;
        return;
    }
    struct trigger trigger = routine_trigger(preparer->routine, index);
    attack->awaits = (uint8_t)DND_BIT(preparer->trigger_count++);
    for (size_t other = 0; other < prepared->attack_count; other++) {
        if (trigger.attacks & DND_BIT(other)) {
            prepared->attacks[other].triggers[trigger.event] |= attack->awaits;
        }
    }
}

static void prepare_attack(struct preparer *preparer, size_t index)
{
    const struct dnd_attack *entry = &preparer->routine->attacks[index];
    struct prepared_attack *attack = &preparer->prepared->attacks[index];
    attack->entry = entry;
    schedule(preparer, index, &attack->timing);
    if (entry->when != DND_ALWAYS) {
        prepare_trigger(preparer, index);
    }
    attack->bonus =
        dice_roll(preparer->calculation, entry->bonus_dice, preparer->setting->explode_depth);
    attack->bonus.min += entry->to_hit - (entry->power_attack ? POWER_ATTACK_PENALTY : 0);
    roll_attack_damage(preparer, attack);
    preparer->prepared->remembers |= entry->vex || entry->vex_on_miss;
}

static void roll_rider_damage(const struct preparer *preparer, struct prepared_rider *rider)
{
    const struct dnd_rider *entry = rider->entry;
    struct dice_options options = {.explode_depth = preparer->setting->explode_depth};
    rider->damage = workspace_alloc(&preparer->calculation->work, entry->stage_count + 1,
                                    sizeof *rider->damage);
    for (size_t stage = 0; rider->damage && stage <= entry->stage_count; stage++) {
        const struct dice_expression *damage =
            stage < entry->stage_count ? entry->stages[stage].damage : entry->damage;
        for (int crit = 0; crit <= 1; crit++) {
            options.twice = crit;
            typed_damage_roll(preparer->calculation, &rider->damage[stage][crit], damage,
                              DND_UNTYPED, options, DND_UNTYPED);
        }
    }
}

static void classify_rider(struct prepared_routine *prepared, const struct dnd_rider *entry,
                           rider_set bit)
{
    prepared->damaging |= entry->damage ? bit : 0;
    prepared->mending |= rider_mends(entry) ? bit : 0;
    prepared->stunning |= entry->stun_dc > 0 ? bit : 0;
    prepared->doubling |= entry->doubling_dc > 0 ? bit : 0;
    prepared->felling |= entry->knocks_prone ? bit : 0;
    prepared->remembers |= entry->stun_dc > 0 && prepared->rules == DND_2014;
}

/* An attack on another target spends nothing, so it carries only damage that has no limit. */
static void prepare_rider(struct preparer *preparer, size_t index)
{
    const struct dnd_rider *entry = &preparer->routine->riders[index];
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_rider *rider = &prepared->riders[index];
    bool is_counted = entry->has_uses || entry->stage_count > 0;
    *rider = (struct prepared_rider){
        .entry = entry,
        .rounds = rounds_of(preparer, entry->in_rounds),
        .by_turn = entry->has_per_turn ? preparer->turn_resource_count++ : NO_RESOURCE,
        .by_fight =
            is_counted ? TURN_RESOURCE_LIMIT + preparer->fight_resource_count++ : NO_RESOURCE,
    };
    prepared->remembers |= is_counted;
    classify_rider(prepared, entry, (rider_set)DND_BIT(index));
    if (entry->damage) {
        roll_rider_damage(preparer, rider);
    }
    bool is_free = entry->damage && !is_counted && !entry->has_per_turn;
    uint32_t carriers = dnd_selected(entry->on);
    for (size_t attack = 0; attack < prepared->attack_count; attack++) {
        if ((carriers & DND_BIT(attack)) &&
            (is_free || !prepared->attacks[attack].entry->at_other_target)) {
            prepared->attacks[attack].riders |= DND_BIT(index);
        }
    }
}

/* Each thing that may or may not come of a hit doubles its ways, and a mended miss doubles all. */
static size_t count_branches(const struct prepared_routine *routine,
                             const struct prepared_attack *attack)
{
    int forks = attack->entry->vex + attack->entry->topples +
                ((attack->riders & routine->stunning) != 0) +
                ((attack->riders & routine->doubling) != 0);
    return (1 + ((size_t)2 << forks)) << ((attack->riders & routine->mending) != 0);
}

static struct prepared_effect *add_effect(const struct preparer *preparer,
                                          const struct dice_expression *damage,
                                          const struct dnd_save *save, struct dnd_manner manner)
{
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_effect *effect = &prepared->effects[prepared->effect_count++];
    int depth = preparer->setting->explode_depth;
    effect->save = save;
    effect->chance = 1;
    effect->manner = manner;
    effect->bonus = dice_roll(preparer->calculation, save ? save->bonus_dice : NULL, depth);
    typed_damage_roll(preparer->calculation, &effect->damage, damage, main_type_of(damage),
                      (struct dice_options){.explode_depth = depth}, manner.adept);
    return effect;
}

static void prepare_effect(struct preparer *preparer, size_t index)
{
    struct routine_entry entry = routine_entry(preparer->routine, index);
    struct prepared_effect *effect = add_effect(preparer, entry.damage, entry.save, entry.manner);
    effect->after = entry.after;
    effect->origin = entry.origin;
    effect->count = entry.count;
    effect->targets = entry.targets;
    schedule(preparer, index, &effect->timing);
}

static void prepare_hit_effect(const struct preparer *preparer, struct prepared_attack *attack)
{
    const struct dnd_save *save = attack->entry->save;
    const struct dnd_follow_up *follow_up = attack->entry->follow_up;
    attack->has_effect = true;
    attack->effect = preparer->prepared->effect_count;
    struct prepared_effect *effect =
        add_effect(preparer, save ? save->damage : follow_up->damage, save, attack->entry->manner);
    effect->chance = save ? 1 : follow_up->chance;
    effect->at_other_target =
        attack->entry->at_other_target || (!save && follow_up->at_other_target);
    effect->timing = attack->timing;
    effect->follows_attack = true;
    effect->origin = attack->entry->origin;
    effect->count = 1;
    effect->targets = 1;
}

static bool make_room(struct workspace *work, const struct dnd_routine *routine,
                      struct prepared_routine *prepared)
{
    size_t entries = routine_entry_count(routine);
    size_t effects = routine->save_count + routine->automatic_count;
    for (size_t index = 0; index < routine->attack_count; index++) {
        effects += routine->attacks[index].save || routine->attacks[index].follow_up;
    }
    workspace_charge(work,
                     (routine->attack_count + routine->rider_count + effects) * UNITS_PER_ENTRY);
    prepared->attack_count = routine->attack_count;
    prepared->rider_count = routine->rider_count;
    prepared->attacks = workspace_alloc(work, routine->attack_count, sizeof *prepared->attacks);
    prepared->riders = workspace_alloc(work, routine->rider_count, sizeof *prepared->riders);
    prepared->effects = workspace_alloc(work, effects, sizeof *prepared->effects);
    prepared->actions = workspace_alloc(work, entries, sizeof *prepared->actions);
    return !work->failed;
}

bool prepare_routine(struct dnd_calculation *calculation, const struct dnd_setting *setting,
                     const struct dnd_routine *routine, struct prepared_routine *prepared)
{
    if (!make_room(&calculation->work, routine, prepared)) {
        return false;
    }
    struct preparer preparer = {calculation, setting, routine, prepared};
    prepared->rules = setting->rules;
    for (size_t index = 0; index < routine->attack_count; index++) {
        prepare_attack(&preparer, index);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        prepare_rider(&preparer, index);
    }
    for (size_t index = routine->attack_count; index < routine_entry_count(routine); index++) {
        prepare_effect(&preparer, index);
    }
    for (size_t index = 0; index < routine->attack_count; index++) {
        struct prepared_attack *attack = &prepared->attacks[index];
        if (attack->entry->save || attack->entry->follow_up) {
            prepare_hit_effect(&preparer, attack);
        }
        attack->branch_limit = count_branches(prepared, attack);
    }
    return !calculation->work.failed;
}

static int64_t doubled(int64_t amount, const void *context)
{
    (void)context;
    return 2 * amount;
}

void prepared_blow(struct workspace *work, const struct prepared_routine *routine,
                   const struct prepared_attack *attack, struct blow_kind kind,
                   struct typed_damage *damage)
{
    enum dnd_damage_type type = main_type_of(attack->entry->damage);
    *damage = (kind.pierced ? attack->pierced : attack->damage)[kind.crit];
    if (kind.savage) {
        damage->of[type] = distribution_best_of_two(work, damage->of[type]);
    }
    if (kind.crit) {
        typed_damage_merge(work, damage, &attack->crit_damage, type);
    }
    if (attack->entry->power_attack) {
        typed_damage_add(work, damage, type, distribution_point(POWER_ATTACK_DAMAGE));
    }
    for (unsigned left = kind.riders; left; left &= left - 1) {
        int rider = __builtin_ctz(left);
        size_t stage = kind.stages >> (rider * STAGE_BITS) & (DND_BIT(STAGE_BITS) - 1);
        typed_damage_merge(work, damage, &routine->riders[rider].damage[stage][kind.crit], type);
    }
    for (type = 0; kind.doubled && type < DND_DAMAGE_TYPE_COUNT; type++) {
        if (damage->of[type].count > 0) {
            damage->of[type] = distribution_map(work, damage->of[type], doubled, NULL);
        }
    }
}
