#include "index.h"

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
    case OF_ALLY_ABILITY:
        return scene->battle->ally.working_ability->name;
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
        if (factor.numerator != factor.denominator && scene->gathered_count < GATHERED_MAX) {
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

static bool may_change_holders(const struct stage *stage, const struct rule *rule)
{
    return rule->action.run && !rule->action.only_reckons && !stage->step_code;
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
        if (may_change_holders(stage, rule)) {
            battle_survey(scene->battle);
        }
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

/* Returns the rows after `row`. */
static row_set rows_after(int row)
{
    return ~(row_set)1 << row;
}

/* Fires a row, and returns the rows that are then still to be tried, which were `left`. */
OUT_OF_LINE static row_set fire_in_turn(struct scene *scene, const struct stage *stage,
                                        const struct rule *rule, row_set left)
{
    enum role user = scene->user->role;
    fire(scene, stage, rule);
    if (scene->finished) {
        return 0;
    }
    if (may_change_holders(stage, rule)) {
        return rows_in_play(scene->battle, user, stage) & rows_after((int)(rule - stage->rules));
    }
    return left;
}

void stage_run_rows(struct scene *scene, const struct stage *stage, row_set rows)
{
    const struct rule *rules = stage->rules;
    while (rows) {
        const struct rule *rule = &rules[(unsigned)__builtin_ctzll(rows)];
        rows &= rows - 1;
        if (would_fire(scene, rule)) {
            rows = fire_in_turn(scene, stage, rule, rows);
        }
    }
    if (stage->rounding == ROUND_CHAINED) {
        scene->chain = bounded_chain(scene, stage);
        scene->value = times_q12(scene->value, scene->chain);
    }
}

/* Fires a row with `user` as ATK if its condition is met, and tells whether it was. */
static bool try_row(struct battle *battle, enum role user, const struct stage *stage,
                    const struct rule *rule)
{
    struct scene scene;
    scene_open(&scene, battle, user);
    if (!would_fire(&scene, rule)) {
        return false;
    }
    scene.chain = Q12_ONE;
    scene.gathered_count = 0;
    fire(&scene, stage, rule);
    return true;
}

static inline void find_rows(const struct battle *battle, const struct stage *stage,
                             row_set rows[ROLE_COUNT])
{
    rows[ATTACKER] = rows_in_play(battle, ATTACKER, stage);
    rows[DEFENDER] = rows_in_play(battle, DEFENDER, stage);
}

const struct rule *stage_run_for_both(struct battle *battle, const struct stage *stage)
{
    const struct rule *fired = NULL;
    row_set rows[ROLE_COUNT];
    find_rows(battle, stage, rows);
    for (row_set left = rows[ATTACKER] | rows[DEFENDER]; left;) {
        int row = __builtin_ctzll(left);
        const struct rule *rule = &stage->rules[row];
        for (int role = 0; role < ROLE_COUNT; role++) {
            if ((rows[role] >> row & 1) && try_row(battle, role, stage, rule)) {
                fired = rule;
                if (may_change_holders(stage, rule)) {
                    find_rows(battle, stage, rows);
                }
            }
        }
        left = (rows[ATTACKER] | rows[DEFENDER]) & rows_after(row);
    }
    return fired;
}

void stage_run_for_all(struct scene *scene, const struct stage *stage)
{
    struct battle *battle = scene->battle;
    const struct rule *fired = stage_run_for_both(battle, stage);
    if (battle->ally.set) {
        struct scene allys;
        battle_change_places(battle);
        scene_open(&allys, battle, ATTACKER);
        stage_act(&allys, stage);
        battle_change_places(battle);
        fired = allys.rule ? allys.rule : fired;
    }
    scene->rule = scene->rule ? scene->rule : fired;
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
