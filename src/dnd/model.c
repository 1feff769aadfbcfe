#include "model.h"

#include "binomial.h"

enum {
    POWER_ATTACK_PENALTY = 5,
    POWER_ATTACK_DAMAGE = 10,
    UNITS_PER_ENTRY = 300,
    UNITS_PER_BLOW = 150,
    UNITS_PER_LOOKUP = 3,
    UNITS_PER_BONUS = 10,
};

uint32_t dnd_selected(struct dnd_selection selection)
{
    uint32_t selected = selection.given ? 0 : UINT32_MAX;
    for (size_t index = 0; index < selection.count; index++) {
        if (selection.items[index] < 32) {
            selected |= DND_BIT(selection.items[index]);
        }
    }
    return selected;
}

int dnd_most_rolls(const struct dnd_routine *routine)
{
    int rolls[DND_ROUND_LIMIT + 1] = {0};
    int most = 0;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        uint32_t acting = dnd_selected(attack->in_rounds);
        for (int round = 1; round <= DND_ROUND_LIMIT; round++) {
            rolls[round] += acting & DND_BIT(round) ? attack->count : 0;
            most = MAX(most, rolls[round]);
        }
    }
    return most;
}

static uint32_t rounds_of(const struct dnd_model *model, struct dnd_selection in_rounds)
{
    return dnd_selected(in_rounds) & dnd_rounds_up_to(model->setting->rounds);
}

static struct distribution roll_bonus(struct dnd_model *model, const struct dice_expression *dice,
                                      int fixed)
{
    struct distribution bonus = dice_roll(model->calculation, dice, model->setting->explode_depth);
    bonus.min += fixed;
    return bonus;
}

static void roll_attack_damage(struct dnd_model *model, struct model_attack *attack)
{
    const struct dnd_attack *entry = attack->entry;
    enum dnd_damage_type type = main_type_of(entry->damage);
    struct dice_options options = {
        .explode_depth = model->setting->explode_depth,
        .reroll_low = entry->great_weapon_fighting && model->setting->rules == DND_2014,
        .raise_low = entry->great_weapon_fighting && model->setting->rules == DND_2024,
    };
    typed_damage_roll(model->calculation, &attack->damage[false], entry->damage, type, options);
    if (entry->crit_damage) {
        typed_damage_roll(model->calculation, &attack->crit_damage, entry->crit_damage, type,
                          options);
    }
    options.twice = true;
    typed_damage_roll(model->calculation, &attack->damage[true], entry->damage, type, options);
    if (entry->graze > 0) {
        struct typed_damage graze = {0};
        graze.of[type] = distribution_point(entry->graze);
        attack->graze = typed_damage_taken(model->work, &graze, attack->guard, 1, 0).min;
    }
}

static void prepare_attack(struct dnd_model *model, size_t index)
{
    const struct dnd_toughness *target = &model->setting->target.toughness;
    const struct dnd_attack *entry = &model->routine->attacks[index];
    struct model_attack *attack = &model->attacks[index];
    attack->entry = entry;
    attack->rounds = rounds_of(model, entry->in_rounds);
    attack->guard = guard_against(target, entry);
    attack->bonus = roll_bonus(model, entry->bonus_dice,
                               entry->to_hit - (entry->power_attack ? POWER_ATTACK_PENALTY : 0));
    roll_attack_damage(model, attack);

    attack->topple.success = 1;
    if (entry->topples && !(target->condition_immunities & DND_BIT(DND_PRONE))) {
        struct d20_roll save = {.edge = D20_STRAIGHT,
                                .bonus = distribution_point(target->save_bonuses.of[DND_CON])};
        attack->topple = d20_save(save, entry->topple_dc);
    }
    model->watches_crits |= entry->when != DND_ALWAYS;
    model->remembers |= entry->vex;
}

static void prepare_rider(struct dnd_model *model, size_t index)
{
    const struct dnd_rider *entry = &model->routine->riders[index];
    struct dice_options options = {.explode_depth = model->setting->explode_depth};
    for (int crit = 0; crit <= 1; crit++) {
        options.twice = crit;
        typed_damage_roll(model->calculation, &model->riders[index].damage[crit], entry->damage,
                          DND_UNTYPED, options);
    }
    uint32_t carriers = dnd_selected(entry->on);
    for (size_t attack = 0; attack < model->routine->attack_count; attack++) {
        if (carriers & DND_BIT(attack)) {
            model->attacks[attack].riders |= DND_BIT(index);
        }
    }
    model->remembers |= entry->has_uses;
}

/* Returns what one roll of a save's damage deals to `targets` creatures that each save alone. */
static struct distribution save_damage(struct dnd_model *model, const struct model_effect *effect,
                                       int targets)
{
    bool halves = effect->save->on_save == DND_SAVE_HALF;
    bool evades =
        halves && effect->save->ability == DND_DEX && model->setting->target.toughness.evasion;
    struct binomial failures;
    binomial_start(&failures, effect->odds.failure, effect->odds.success);
    binomial_extend(&failures, targets);

    struct distribution total = {0};
    int fewest = effect->odds.success > 0 ? 0 : targets;
    int most = effect->odds.failure > 0 ? targets : 0;
    for (int failed = fewest; failed <= most; failed++) {
        int whole = evades ? 0 : failed;
        int halved = evades ? failed : (targets - failed) * halves;
        struct distribution dealt =
            typed_damage_taken(model->work, &effect->damage, effect->guard, whole, halved);
        total = distribution_mix(model->work, total, dealt, failures.chances[failed]);
    }
    return total;
}

static struct model_effect *add_effect(struct dnd_model *model,
                                       const struct dice_expression *damage,
                                       struct dnd_selection in_rounds, int copies)
{
    struct model_effect *effect = &model->effects[model->effect_count++];
    effect->rounds = rounds_of(model, in_rounds);
    effect->guard = guard_against(&model->setting->target.toughness, NULL);
    effect->copies = copies;
    struct dice_options options = {.explode_depth = model->setting->explode_depth};
    typed_damage_roll(model->calculation, &effect->damage, damage, main_type_of(damage), options);
    return effect;
}

static void prepare_save(struct dnd_model *model, const struct dnd_save *save)
{
    const struct dnd_toughness *target = &model->setting->target.toughness;
    struct model_effect *effect = add_effect(model, save->damage, save->in_rounds, save->targets);
    bool advantage = save->advantage || (save->magical && target->magic_resistance);
    struct d20_roll roll = {
        .edge = d20_edge_of(advantage, save->disadvantage),
        .bonus = roll_bonus(model, save->bonus_dice, target->save_bonuses.of[save->ability]),
    };
    workspace_charge(model->work, roll.bonus.count * UNITS_PER_BONUS);
    effect->save = save;
    effect->odds = d20_save(roll, save->dc);
    effect->single = save_damage(model, effect, 1);
    effect->mean = distribution_mean(effect->single);
}

static void prepare_automatic(struct dnd_model *model, const struct dnd_automatic *entry)
{
    struct model_effect *effect = add_effect(model, entry->damage, entry->in_rounds, entry->count);
    effect->single = typed_damage_taken(model->work, &effect->damage, effect->guard, 1, 0);
    effect->mean = distribution_mean(effect->single);
}

struct dnd_model *dnd_model_make(struct dnd_calculation *calculation,
                                 const struct dnd_setting *setting,
                                 const struct dnd_routine *routine)
{
    struct workspace *work = &calculation->work;
    size_t effects = routine->save_count + routine->automatic_count;
    workspace_charge(work,
                     (routine->attack_count + routine->rider_count + effects) * UNITS_PER_ENTRY);
    struct dnd_model *model = workspace_alloc(work, 1, sizeof *model);
    if (!model) {
        return NULL;
    }
    *model = (struct dnd_model){calculation, work, setting, routine, .chain = {work}};
    model->attacks = workspace_alloc(work, routine->attack_count, sizeof *model->attacks);
    model->riders = workspace_alloc(work, routine->rider_count, sizeof *model->riders);
    model->effects = workspace_alloc(work, effects, sizeof *model->effects);
    if (work->failed) {
        return NULL;
    }

    unsigned underflow = underflow_begin();
    for (size_t index = 0; index < routine->attack_count; index++) {
        prepare_attack(model, index);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        prepare_rider(model, index);
    }
    for (size_t index = 0; index < routine->save_count; index++) {
        prepare_save(model, &routine->saves[index]);
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        prepare_automatic(model, &routine->automatic[index]);
    }
    underflow_end(underflow);
    return work->failed ? NULL : model;
}

static struct distribution blow_damage(struct dnd_model *model, const struct model_attack *attack,
                                       struct blow_kind kind)
{
    struct workspace *work = model->work;
    enum dnd_damage_type type = main_type_of(attack->entry->damage);
    struct typed_damage damage = attack->damage[kind.crit];
    if (kind.savage) {
        damage.of[type] = distribution_best_of_two(work, damage.of[type]);
    }
    if (kind.crit) {
        typed_damage_merge(work, &damage, &attack->crit_damage, type);
    }
    if (attack->entry->power_attack) {
        typed_damage_add(work, &damage, type, distribution_point(POWER_ATTACK_DAMAGE));
    }
    for (size_t rider = 0; rider < model->routine->rider_count; rider++) {
        if (kind.riders & DND_BIT(rider)) {
            typed_damage_merge(work, &damage, &model->riders[rider].damage[kind.crit], type);
        }
    }
    return typed_damage_taken(work, &damage, attack->guard, 1, 0);
}

const struct blow *model_blow(struct dnd_model *model, struct model_attack *attack,
                              struct blow_kind kind)
{
    static const struct blow nothing;
    uint64_t passed = 0;
    for (const struct blow *blow = attack->blows; blow; blow = blow->older) {
        if (blow->kind.riders == kind.riders && blow->kind.crit == kind.crit &&
            blow->kind.savage == kind.savage) {
            workspace_charge(model->work, passed * UNITS_PER_LOOKUP);
            return blow;
        }
        passed++;
    }
    workspace_charge(model->work, UNITS_PER_BLOW);
    struct distribution damage = blow_damage(model, attack, kind);
    struct blow *blow = workspace_alloc(model->work, 1, sizeof *blow);
    if (!blow) {
        return &nothing;
    }
    *blow = (struct blow){kind, damage, distribution_mean(damage), attack->blows};
    attack->blows = blow;
    return blow;
}

struct distribution model_effect_on_all(struct dnd_model *model, const struct model_effect *effect)
{
    if (effect->save && effect->copies > 1) {
        return save_damage(model, effect, effect->copies);
    }
    return model_effect_on_first(model, effect);
}

struct distribution model_effect_on_first(struct dnd_model *model,
                                          const struct model_effect *effect)
{
    return distribution_repeat(model->work, effect->single, effect->save ? 1 : effect->copies);
}

double model_effect_total(const struct model_effect *effect)
{
    return effect->mean * effect->copies * __builtin_popcount(effect->rounds);
}
