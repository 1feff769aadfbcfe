#include "rule.h"

void scene_open(struct scene *scene, struct battle *battle, enum role user)
{
    *scene = (struct scene){
        .battle = battle,
        .user = &battle->fighters[user],
        .target = &battle->fighters[!user],
        .move = &battle->move,
        .field = &battle->field,
        .description = battle->trace.description,
    };
}

void scene_mention(const struct scene *scene, unsigned says)
{
    struct description *description = scene->description;
    if (!description) {
        return;
    }
    description->said |= says;
    if (says & SAY_ATK_ABILITY) {
        description->sides[scene->user->role].ability = scene->user->working_ability;
    }
    if (says & SAY_DEF_ABILITY) {
        description->sides[scene->target->role].ability = scene->target->working_ability;
    }
    if (says & SAY_ATK_ITEM) {
        description->sides[scene->user->role].item = scene->user->working_item;
    }
    if (says & SAY_DEF_ITEM) {
        description->sides[scene->target->role].item = scene->target->working_item;
    }
    if (says & SAY_WEATHER) {
        description->weather = scene->field->weather;
    }
    if (says & SAY_TERRAIN) {
        description->terrain = scene->field->terrain;
    }
}

const char *scene_label(const struct scene *scene)
{
    const struct rule *rule = scene->rule;
    if (rule->label) {
        return rule->label;
    }
    switch (rule->holder.subject) {
    case OF_USER_ABILITY:
        return scene->user->working_ability->name;
    case OF_TARGET_ABILITY:
        return scene->target->working_ability->name;
    case OF_USER_ITEM:
        return scene->user->working_item->name;
    case OF_TARGET_ITEM:
        return scene->target->working_item->name;
    default:
        return rule->says & SAY_WEATHER ? choice_name(&weather_choices, scene->field->weather)
                                        : scene->move->choice->move->name;
    }
}

static uint32_t bounded_chain(const struct scene *scene, const struct stage *stage)
{
    return CLAMP(scene->chain, stage->lowest_chain, stage->highest_chain);
}

/* Returns the stage's result if it were to end now. */
static uint32_t running_value(const struct scene *scene, const struct stage *stage)
{
    return stage->rounding == ROUND_CHAINED ? times_q12(scene->value, bounded_chain(scene, stage))
                                            : scene->value;
}

static void multiply(struct scene *scene, const struct stage *stage, struct factor factor)
{
    switch (stage->rounding) {
    case ROUND_DOWN:
        scene->value = scene->value * factor.numerator / factor.denominator;
        if (scene->gathered_count < GATHERED_MAX) {
            scene->gathered[scene->gathered_count++] = factor;
        }
        break;
    case ROUND_HALF_DOWN:
        scene->value = times_q12(scene->value, factor.numerator);
        break;
    case ROUND_CHAINED:
        scene->chain = (scene->chain * factor.numerator + Q12_ONE / 2) / Q12_ONE;
        break;
    }
}

static void record_step(const struct scene *scene, const struct stage *stage, struct factor factor,
                        uint32_t before)
{
    uint32_t value = running_value(scene, stage);
    if (factor.numerator != factor.denominator) {
        steps_add_factor(scene->steps, stage->step_code,
                         (double)factor.numerator / factor.denominator, value, "%s",
                         scene_label(scene));
    } else if (scene->value != before) {
        steps_add(scene->steps, stage->step_code, value, "%s", scene_label(scene));
    }
}

/* Names the type or the power that a row has just given the move. */
static void mention_outcome(const struct scene *scene, const struct stage *stage,
                            struct factor factor)
{
    unsigned says = scene->rule->says;
    if (says & SAY_TYPE) {
        scene->description->type = scene->move->type;
    }
    if (says & SAY_POWER) {
        double pending = stage->rounding == ROUND_CHAINED ? (double)factor.numerator / Q12_ONE : 1;
        scene->description->power = scene->value * pending;
    }
}

static void fire(struct scene *scene, const struct stage *stage, const struct rule *rule)
{
    const struct trace *trace = &scene->battle->trace;
    if (trace->on_rule) {
        trace->on_rule(rule, trace->context);
    }
    scene->rule = rule;
    if (rule->says) {
        scene_mention(scene, rule->says);
    }
    uint32_t before = scene->value;
    struct factor factor = rule->action.scale ? rule->action.scale(scene) : rule->action.factor;
    if (rule->action.run) {
        rule->action.run(scene);
    } else if (factor.denominator) {
        multiply(scene, stage, factor);
    }
    if (scene->description) {
        mention_outcome(scene, stage, factor);
    }
    if (scene->steps && stage->step_code) {
        record_step(scene, stage, factor, before);
    }
}

static inline bool is_held(const struct battle *battle, enum role user, const struct rule *rule)
{
    return ((const uint8_t *)battle)[rule->holder.offsets[user]] == rule->holder.value;
}

static inline bool applies(const struct scene *scene, const struct rule *rule)
{
    return (rule->generations & scene->battle->generation) &&
           (!rule->applies || rule->applies(scene));
}

uint32_t stage_run(struct scene *scene, const struct stage *stage, uint32_t value)
{
    scene->value = value;
    scene->finished = false;
    scene->gathered_count = 0;
    scene->chain = Q12_ONE;
    const struct rule *end = stage->rules + stage->count;
    const struct battle *battle = scene->battle;
    enum role user = scene->user->role;
    for (const struct rule *rule = stage->rules; rule < end; rule++) {
        if (is_held(battle, user, rule) && applies(scene, rule)) {
            fire(scene, stage, rule);
            if (scene->finished) {
                break;
            }
        }
    }
    if (stage->rounding == ROUND_CHAINED) {
        scene->chain = bounded_chain(scene, stage);
    }
    return running_value(scene, stage);
}

void stage_run_for_both(struct battle *battle, const struct stage *stage)
{
    struct scene scenes[ROLE_COUNT];
    scene_open(&scenes[ATTACKER], battle, ATTACKER);
    scene_open(&scenes[DEFENDER], battle, DEFENDER);
    const struct rule *end = stage->rules + stage->count;
    for (const struct rule *rule = stage->rules; rule < end; rule++) {
        for (int role = 0; role < ROLE_COUNT; role++) {
            if (is_held(battle, role, rule) && applies(&scenes[role], rule)) {
                fire(&scenes[role], stage, rule);
            }
        }
    }
}

void set_value(struct scene *scene)
{
    scene->value = argument(scene);
}

void add_value(struct scene *scene)
{
    scene->value += argument(scene);
}

void raise_value(struct scene *scene)
{
    scene->value = MAX(scene->value, (uint32_t)argument(scene));
}

void cap_value(struct scene *scene)
{
    scene->value = MIN(scene->value, (uint32_t)argument(scene));
}

void use_up_user_item(struct scene *scene)
{
    fighter_lose_item(scene->user);
}

void use_up_target_item(struct scene *scene)
{
    fighter_lose_item(scene->target);
}
