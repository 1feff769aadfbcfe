#include "prepared.h"

#include "routine.h"

enum {
    POWER_ATTACK_PENALTY = 5,
    POWER_ATTACK_DAMAGE = 10,
    UNITS_PER_ENTRY = 300,
    FIRST_POOL = RESOURCE_LIMIT - DND_POOL_LIMIT,
};

struct preparer {
    struct dnd_calculation *calculation;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct prepared_routine *prepared;
    int casting_count;
};

static bool watches_crits(const struct dnd_routine *routine)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].when != DND_ALWAYS) {
            return true;
        }
    }
    return false;
}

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

static void roll_attack_damage(const struct preparer *preparer, struct prepared_attack *attack)
{
    struct dnd_calculation *calculation = preparer->calculation;
    const struct dnd_setting *setting = preparer->setting;
    const struct dnd_attack *entry = attack->entry;
    enum dnd_damage_type type = main_type_of(entry->damage);
    struct dice_options options = {
        .explode_depth = setting->explode_depth,
        .reroll_low = entry->great_weapon_fighting && setting->rules == DND_2014,
        .raise_low = entry->great_weapon_fighting && setting->rules == DND_2024,
    };
    typed_damage_roll(calculation, &attack->damage[false], entry->damage, type, options);
    if (entry->crit_damage) {
        typed_damage_roll(calculation, &attack->crit_damage, entry->crit_damage, type, options);
    }
    options.twice = true;
    typed_damage_roll(calculation, &attack->damage[true], entry->damage, type, options);
}

static void prepare_attack(struct preparer *preparer, size_t index)
{
    const struct dnd_attack *entry = &preparer->routine->attacks[index];
    struct prepared_attack *attack = &preparer->prepared->attacks[index];
    attack->entry = entry;
    schedule(preparer, index, &attack->timing);
    attack->marks_crits = attack_is_sure(entry) && watches_crits(preparer->routine);
    attack->bonus =
        dice_roll(preparer->calculation, entry->bonus_dice, preparer->setting->explode_depth);
    attack->bonus.min += entry->to_hit - (entry->power_attack ? POWER_ATTACK_PENALTY : 0);
    roll_attack_damage(preparer, attack);
    preparer->prepared->remembers |= entry->vex;
}

static void add_cost(struct prepared_routine *prepared, struct prepared_rider *rider,
                     size_t resource, int amount, int supply)
{
    rider->costs[rider->cost_count++] = (struct cost){(uint8_t)resource, (uint8_t)amount};
    prepared->supplies[resource] = (uint8_t)supply;
    prepared->remembers |= resource >= TURN_RESOURCE_LIMIT;
}

/* A limit of the rider's own is a resource that nothing else spends. */
static void price_rider(const struct preparer *preparer, size_t index)
{
    const struct dnd_rider *entry = &preparer->routine->riders[index];
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_rider *rider = &prepared->riders[index];
    if (entry->has_per_turn) {
        add_cost(prepared, rider, index, 1, entry->per_turn);
    }
    if (entry->has_uses) {
        add_cost(prepared, rider, TURN_RESOURCE_LIMIT + index, 1, entry->uses);
    }
    if (entry->pool_cost > 0) {
        add_cost(prepared, rider, FIRST_POOL + entry->pool, entry->pool_cost,
                 preparer->routine->pools[entry->pool]);
    }
}

static void prepare_rider(const struct preparer *preparer, size_t index)
{
    const struct dnd_rider *entry = &preparer->routine->riders[index];
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_rider *rider = &prepared->riders[index];
    struct dice_options options = {.explode_depth = preparer->setting->explode_depth};
    for (int crit = 0; crit <= 1; crit++) {
        options.twice = crit;
        typed_damage_roll(preparer->calculation, &rider->damage[crit], entry->damage, DND_UNTYPED,
                          options);
    }
    uint32_t carriers = dnd_selected(entry->on);
    for (size_t attack = 0; attack < prepared->attack_count; attack++) {
        if (carriers & DND_BIT(attack)) {
            prepared->attacks[attack].riders |= DND_BIT(index);
        }
    }
    rider->entry = entry;
    rider->rounds = rounds_of(preparer, entry->in_rounds);
    price_rider(preparer, index);
}

static struct prepared_effect *add_effect(const struct preparer *preparer,
                                          const struct dice_expression *damage,
                                          const struct dnd_save *save)
{
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_effect *effect = &prepared->effects[prepared->effect_count++];
    int depth = preparer->setting->explode_depth;
    effect->save = save;
    effect->bonus = dice_roll(preparer->calculation, save ? save->bonus_dice : NULL, depth);
    typed_damage_roll(preparer->calculation, &effect->damage, damage, main_type_of(damage),
                      (struct dice_options){.explode_depth = depth});
    return effect;
}

static void prepare_effect(struct preparer *preparer, size_t index)
{
    struct routine_entry entry = routine_entry(preparer->routine, index);
    struct prepared_effect *effect = add_effect(preparer, entry.damage, entry.save);
    effect->after = entry.after;
    effect->origin = entry.origin;
    effect->count = entry.count;
    effect->targets = entry.targets;
    schedule(preparer, index, &effect->timing);
}

static void prepare_following_save(const struct preparer *preparer, struct prepared_attack *attack)
{
    const struct dnd_save *save = attack->entry->save;
    attack->following_save = preparer->prepared->effect_count;
    struct prepared_effect *effect = add_effect(preparer, save->damage, save);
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
        effects += routine->attacks[index].save != NULL;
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
        if (routine->attacks[index].save) {
            prepare_following_save(&preparer, &prepared->attacks[index]);
        }
    }
    return !calculation->work.failed;
}

void prepared_blow(struct workspace *work, const struct prepared_routine *routine,
                   const struct prepared_attack *attack, struct blow_kind kind,
                   struct typed_damage *damage)
{
    enum dnd_damage_type type = main_type_of(attack->entry->damage);
    *damage = attack->damage[kind.crit];
    if (kind.savage) {
        damage->of[type] = distribution_best_of_two(work, damage->of[type]);
    }
    if (kind.crit) {
        typed_damage_merge(work, damage, &attack->crit_damage, type);
    }
    if (attack->entry->power_attack) {
        typed_damage_add(work, damage, type, distribution_point(POWER_ATTACK_DAMAGE));
    }
    for (size_t rider = 0; rider < routine->rider_count; rider++) {
        if (kind.riders & DND_BIT(rider)) {
            typed_damage_merge(work, damage, &routine->riders[rider].damage[kind.crit], type);
        }
    }
}
