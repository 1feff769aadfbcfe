#include "script.h"

#include "routine.h"

enum {
    UNITS_PER_STEP = 15
};

enum phase {
    PHASE_ATTACKS,
    PHASE_SAVES,
    PHASE_AUTOMATIC,
    PHASE_SECOND_ATTACKS,
    PHASE_SECOND_SAVES,
    PHASE_SECOND_AUTOMATIC,
    PHASE_REACTIONS,
    PHASE_COUNT,
};

struct writer {
    struct workspace *work;
    const struct prepared_routine *routine;
    int round;
    uint64_t left_out;
    bool in_second_turn;
    struct script script;
};

static void add(struct writer *writer, struct listed_roll roll)
{
    struct script *script = &writer->script;
    struct listed_roll *rolls =
        workspace_charge(writer->work, UNITS_PER_STEP)
            ? arena_extend(writer->work->arena, script->rolls, script->count, sizeof roll)
            : NULL;
    writer->work->failed |= !rolls;
    if (rolls) {
        rolls[script->count++] = roll;
        script->rolls = rolls;
    }
}

/* Adds what comes before an entry: the start of the second turn, and that of its casting. */
static void add_prelude(struct writer *writer, const struct timing *timing)
{
    const struct prepared_action *action = &writer->routine->actions[timing->action];
    if (timing->in_second_turn && !writer->in_second_turn) {
        writer->in_second_turn = true;
        add(writer, (struct listed_roll){LISTED_SECOND_TURN});
    }
    if (action->casting && (action->opener == timing || timing->casts_anew)) {
        add(writer,
            (struct listed_roll){LISTED_CASTING, timing->action, .limited = timing->limited});
    }
}

static rider_set riders_in(const struct prepared_routine *routine, int round)
{
    rider_set riders = 0;
    for (size_t index = 0; index < routine->rider_count; index++) {
        riders |= routine->riders[index].rounds & DND_BIT(round) ? DND_BIT(index) : 0;
    }
    return riders;
}

static void add_attack(struct writer *writer, size_t index)
{
    const struct prepared_attack *attack = &writer->routine->attacks[index];
    rider_set riders = attack->riders & riders_in(writer->routine, writer->round);
    add_prelude(writer, &attack->timing);
    if (attack->entry->is_reaction) {
        add(writer, (struct listed_roll){LISTED_REACTION, (uint8_t)index});
    }
    for (int made = 0; made < attack->entry->count; made++) {
        add(writer, (struct listed_roll){LISTED_ATTACK, (uint8_t)index, riders, UINT16_MAX});
        if (attack->has_effect) {
            add(writer, (struct listed_roll){LISTED_EFFECT, (uint8_t)attack->effect});
        }
    }
}

static void add_effect(struct writer *writer, size_t index)
{
    const struct prepared_effect *effect = &writer->routine->effects[index];
    add_prelude(writer, &effect->timing);
    if (effect->timing.is_reaction) {
        add(writer, (struct listed_roll){LISTED_SAVE_REACTION, (uint8_t)index});
    }
    for (int made = 0; made < effect->count; made++) {
        add(writer, (struct listed_roll){LISTED_EFFECT, (uint8_t)index});
    }
}

static bool is_due(const struct writer *writer, const struct timing *timing, uint64_t actions)
{
    return (timing->rounds & DND_BIT(writer->round)) && (actions >> timing->action & 1);
}

static enum phase phase_of(const struct timing *timing, enum phase usual)
{
    if (timing->is_reaction) {
        return PHASE_REACTIONS;
    }
    return timing->in_second_turn ? usual + PHASE_SECOND_ATTACKS : usual;
}

/* Adds what a set of actions does in one phase, in the order of the routine's entries. */
static void add_actions(struct writer *writer, enum phase phase, uint64_t actions)
{
    const struct prepared_routine *routine = writer->routine;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct prepared_attack *attack = &routine->attacks[index];
        enum phase own = phase_of(&attack->timing, PHASE_ATTACKS);
        if (own == phase && is_due(writer, &attack->timing, actions)) {
            add_attack(writer, index);
        }
    }
    for (size_t index = 0; index < routine->effect_count; index++) {
        const struct prepared_effect *effect = &routine->effects[index];
        enum phase own = phase_of(&effect->timing, effect->save ? PHASE_SAVES : PHASE_AUTOMATIC);
        bool is_listed = !effect->follows_attack && !(writer->left_out >> index & 1);
        if (own == phase && is_listed && is_due(writer, &effect->timing, actions)) {
            add_effect(writer, index);
        }
    }
}

static void mark_last_chances(const struct prepared_routine *routine, struct script script)
{
    rider_set offered_later = 0;
    for (size_t index = script.count; index-- > 0;) {
        struct listed_roll *roll = &script.rolls[index];
        if (roll->kind == LISTED_ATTACK) {
            const struct prepared_attack *attack = &routine->attacks[roll->index];
            roll->last_for = (rider_set)~offered_later;
            offered_later |=
                attack_is_sure(attack->entry) && !attack->timing.limited ? roll->riders : 0;
        }
    }
}

struct script script_write(struct workspace *work, const struct repertoire *repertoire, size_t turn,
                           int round, uint64_t left_out)
{
    const struct prepared_turn *taken = &repertoire->turns[turn];
    struct writer writer = {work, repertoire->routine, round, left_out};
    workspace_charge(work, (taken->count + 1) * PHASE_COUNT * UNITS_PER_STEP);
    for (enum phase phase = 0; phase < PHASE_COUNT && !work->failed; phase++) {
        for (size_t place = 0; place < taken->count; place++) {
            add_actions(&writer, phase, UINT64_C(1) << taken->actions[place]);
        }
        add_actions(&writer, phase, repertoire->standing);
    }
    mark_last_chances(repertoire->routine, writer.script);
    return work->failed ? (struct script){0} : writer.script;
}
