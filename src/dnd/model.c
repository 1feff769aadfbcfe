#include "model.h"

#include "binomial.h"

static struct distribution effect_taken(struct dnd_model *model, const struct model_effect *effect,
                                        int whole, int halved)
{
    struct guard guard = guard_against(&model->setting->target.toughness, NULL);
    return typed_damage_taken(model->work, &effect->prepared->damage, guard, whole, halved);
}

/* Returns what one roll of a save's damage deals to `targets` creatures that each save alone. */
static struct distribution save_damage(struct dnd_model *model, const struct model_effect *effect,
                                       int targets)
{
    const struct save_outcomes *save = &effect->save;
    struct binomial failures;
    binomial_start(&failures, save->odds.failure, save->odds.success);
    binomial_extend(&failures, targets);

    struct distribution total = {0};
    int fewest = save->odds.success > 0 ? 0 : targets;
    int most = save->odds.failure > 0 ? targets : 0;
    for (int failed = fewest; failed <= most; failed++) {
        int taking[PORTION_WHOLE + 1] = {0};
        taking[save->on_failure] = failed;
        taking[save->on_success] = targets - failed;
        struct distribution dealt =
            effect_taken(model, effect, taking[PORTION_WHOLE], taking[PORTION_HALF]);
        total = distribution_mix(model->work, total, dealt, failures.chances[failed]);
    }
    return total;
}

static void aim_effect(struct dnd_model *model, size_t index)
{
    struct model_effect *effect = &model->effects[index];
    effect->prepared = &model->prepared.effects[index];
    if (effect->prepared->save) {
        effect->save = roll_save(model->work, effect->prepared, &model->setting->target.toughness);
        effect->single = save_damage(model, effect, 1);
    } else {
        effect->single = effect_taken(model, effect, 1, 0);
    }
    effect->mean = distribution_mean(effect->single);
}

static void aim_routine(struct dnd_model *model)
{
    size_t count = model->prepared.effect_count;
    model->aims = aims_make(model->work, &model->prepared, &model->setting->target.toughness);
    model->effects = workspace_alloc(model->work, count, sizeof *model->effects);
    for (size_t index = 0; model->effects && index < count; index++) {
        aim_effect(model, index);
    }
}

struct dnd_model *dnd_model_make(struct dnd_calculation *calculation,
                                 const struct dnd_setting *setting,
                                 const struct dnd_routine *routine)
{
    struct workspace *work = &calculation->work;
    struct dnd_model *model = workspace_alloc(work, 1, sizeof *model);
    if (!model) {
        return NULL;
    }
    *model = (struct dnd_model){work, setting, routine, .chain = {work}};
    unsigned underflow = underflow_begin();
    if (prepare_routine(calculation, setting, routine, &model->prepared)) {
        aim_routine(model);
    }
    underflow_end(underflow);
    return work->failed ? NULL : model;
}

struct distribution model_effect_on_all(struct dnd_model *model, const struct model_effect *effect)
{
    if (effect->prepared->save && effect->prepared->copies > 1) {
        return save_damage(model, effect, effect->prepared->copies);
    }
    return model_effect_on_first(model, effect);
}

struct distribution model_effect_on_first(struct dnd_model *model,
                                          const struct model_effect *effect)
{
    const struct prepared_effect *prepared = effect->prepared;
    return distribution_repeat(model->work, effect->single, prepared->save ? 1 : prepared->copies);
}

double model_effect_total(const struct model_effect *effect)
{
    return effect->mean * effect->prepared->copies * __builtin_popcount(effect->prepared->rounds);
}
