#include "model.h"

static bool is_free(const struct dnd_model *model, const struct prepared_effect *effect)
{
    const struct timing *timing = &effect->timing;
    return !effect->follows_attack && !timing->limited && !timing->is_reaction &&
           !model->prepared.actions[timing->action].casting &&
           (model->repertoire.standing >> timing->action & 1);
}

static bool aim_routine(struct dnd_calculation *calculation, struct dnd_model *model)
{
    const struct dnd_routine *routine = model->routine;
    struct prepared_routine *prepared = &model->prepared;
    return prepare_routine(calculation, model->setting, routine, prepared) &&
           repertoire_make(model->work, prepared, routine->turns, routine->turn_count,
                           &model->repertoire) &&
           engagement_make(model->work, prepared, &model->setting->target.toughness,
                           &model->engagement);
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
    bool is_aimed = aim_routine(calculation, model);
    underflow_end(underflow);
    for (size_t index = 0; is_aimed && index < model->prepared.effect_count; index++) {
        model->free_effects |= is_free(model, &model->prepared.effects[index]) ? DND_BIT(index) : 0;
    }
    return is_aimed ? model : NULL;
}

static uint32_t agreeing(uint32_t rounds, int round)
{
    return rounds & DND_BIT(round) ? rounds : ~rounds;
}

uint32_t model_rounds_like(const struct dnd_model *model, int round)
{
    const struct prepared_routine *prepared = &model->prepared;
    uint32_t like = dnd_rounds_up_to(model->setting->rounds);
    for (size_t index = 0; index < prepared->attack_count; index++) {
        like &= agreeing(prepared->attacks[index].timing.rounds, round);
    }
    for (size_t index = 0; index < prepared->rider_count; index++) {
        like &= agreeing(prepared->riders[index].rounds, round);
    }
    for (size_t index = 0; index < prepared->effect_count; index++) {
        if (!model_is_free(model, index)) {
            like &= agreeing(prepared->effects[index].timing.rounds, round);
        }
    }
    return like;
}

struct script *model_write_scripts(struct dnd_model *model, int round, uint32_t left_out)
{
    struct script *scripts = workspace_alloc(model->work, model->repertoire.count, sizeof *scripts);
    for (size_t turn = 0; scripts && turn < model->repertoire.count; turn++) {
        scripts[turn] = script_write(model->work, &model->repertoire, turn, round, left_out);
    }
    return model->work->failed ? NULL : scripts;
}

const struct script *model_scripts(struct dnd_model *model, int round)
{
    if (!model->scripts[round]) {
        struct script *known = model->scripts[__builtin_ctz(model_rounds_like(model, round))];
        model->scripts[round] =
            known ? known : model_write_scripts(model, round, model->free_effects);
    }
    return model->scripts[round];
}
