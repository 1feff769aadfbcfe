/* Takes a character through the rule tables to a routine, saying what it assumes on the way. */
#include "resources.h"
#include "routine.h"

enum {
    UNITS_PER_PLAN = 3000,
    UNITS_PER_STRIKE = 300,
    UNITS_FOR_REMARKS = 4000,
};

/* Applies a row to each made strike, or each pattern, that it touches, and tells whether there was
 * one. */
static bool apply_row(struct plan *plan, const struct feature *row, bool to_made)
{
    if (!plan->options[row->option] || plan->levels[row->class] < row->level ||
        !(row->rules & DND_BIT(plan->setting->rules)) || !plan_has_earned(plan, row)) {
        return false;
    }
    plan->feature = row;
    bool touched = false;
    size_t count = plan->strike_count; /* a row does not see the strikes that it adds */
    for (size_t index = 0; index < count; index++) {
        struct strike *strike = &plan->strikes[index];
        if ((to_made ? !strike_is_made(strike) : index >= plan->pattern_count) ||
            !row->touches(plan, strike)) {
            continue;
        }
        touched = true;
        if (row->amend) {
            row->amend(plan, strike);
        }
    }
    plan->used[row->option] |= touched;
    return touched;
}

static void apply_table(struct plan *plan, const struct feature_table *table, bool to_made)
{
    for (size_t index = 0; index < table->count; index++) {
        const struct feature *row = &table->rows[index];
        if (apply_row(plan, row, to_made) && row->effect) {
            dnd_assume(plan->remarks, plan->arena, "%s: %s.", row->name, row->effect);
        }
    }
}

static void note_unmodelled(struct plan *plan)
{
    for (size_t index = 0; index < unmodelled_features.count; index++) {
        const struct feature *row = &unmodelled_features.rows[index];
        if (apply_row(plan, row, true)) {
            notes_add(&plan->remarks->notes, plan->arena, "notModelled", "%s is not modelled: %s.",
                      row->name, row->effect);
        }
    }
}

static void start(struct plan *plan, struct plan_room *room)
{
    plan->strikes = room->strikes;
    plan->boons = room->boons;
    plan->sheet = sheet_of(plan->character);
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class_level *taken = &plan->sheet.classes[index];
        plan->levels[taken->class->id] = taken->level;
        plan->subclasses[taken->class->id] = taken->subclass;
    }
    plan->proficiency = dnd_proficiency(plan->sheet.level);
    plan->attacks = 1;
    plan->turns = dnd_rounds_up_to(plan->setting->rounds);
    plan->action_turns = plan->turns;
    plan->free_turns = plan->turns;
    plan_read_options(plan);
    plan_deal_resources(plan);
    plan_take_up_arms(plan);
    plan->pattern_count = plan->strike_count;
}

void plan_work_out(struct plan *plan, struct plan_room *room)
{
    start(plan, room);
    if (plan->remarks) {
        plan_assume_sheet(plan);
    }
    apply_table(plan, &grip_features, false);
    plan_ready_cantrip(plan);
    plan->pattern_count = plan->strike_count;
    plan_choose_abilities(plan);
    apply_table(plan, &action_features, false);
    apply_table(plan, &bonus_features, false);
    if (plan->remarks) {
        plan_assume_abilities(plan);
    }
    apply_table(plan, &roll_features, true);
    apply_table(plan, &damage_features, true);
    apply_table(plan, &martial_features, true);
    apply_table(plan, &magic_features, true);
    if (plan->remarks) {
        plan_assume_circumstances(plan);
        note_unmodelled(plan);
        plan_note_inactive(plan);
    }
    workspace_charge(&plan->calculation->work, UNITS_PER_PLAN +
                                                   plan->strike_count * UNITS_PER_STRIKE +
                                                   (plan->remarks ? UNITS_FOR_REMARKS : 0));
}

/* `routine` takes -5/+10 wherever a feat allows it; its first `own` attacks are the character's. */
static void list_tactics(struct workspace *work, struct dnd_routine routine, size_t own,
                         struct dnd_tactics *tactics)
{
    tactics->routines[0] = routine;
    tactics->routines[1] = routine;
    tactics->count = 1;
    for (size_t index = 0; index < own; index++) {
        tactics->count = routine.attacks[index].power_attack ? 2 : tactics->count;
    }
    struct dnd_attack *plain =
        tactics->count > 1 ? workspace_alloc(work, routine.attack_count, sizeof *plain) : NULL;
    for (size_t index = 0; plain && index < routine.attack_count; index++) {
        plain[index] = routine.attacks[index];
        plain[index].power_attack &= index >= own;
        tactics->routines[0].attacks = plain;
    }
}

static void remark_on_power_attack(const struct plan *plan, bool possible)
{
    enum dnd_power_attack wish = plan->character->power_attack;
    if (possible && wish != DND_POWER_BEST) {
        dnd_assume(plan->remarks, plan->arena, "-5/+10 is %s, as asked.",
                   choice_name(&dnd_power_attack_names, wish));
    }
    if (!possible && wish == DND_POWER_ON && plan->remarks) {
        notes_add(&plan->remarks->notes, plan->arena, "inactive",
                  "powerAttack does nothing: it needs the 2014 rules, and Great Weapon Master "
                  "with a heavy melee weapon or Sharpshooter with a ranged one.");
    }
}

bool dnd_translate(struct dnd_calculation *calculation, const struct dnd_character *character,
                   const struct dnd_setting *setting, int fight, struct dnd_remarks *remarks,
                   struct dnd_tactics *tactics)
{
    struct workspace *work = &calculation->work;
    struct plan_room room;
    struct plan plan = {calculation, work->arena, remarks, character, setting, fight};
    struct dnd_routine routine = {0};
    plan_work_out(&plan, &room);
    if (work->failed || !plan_write_routine(&plan, &routine)) {
        return false;
    }
    size_t own = routine.attack_count;
    plan_add_extras(&plan, &routine);
    struct dnd_objection objection =
        work->failed ? (struct dnd_objection){0} : dnd_routine_check(&routine, work->arena);
    if (objection.key) {
        calculation->refusal = objection.message;
        work->failed = true;
    }
    list_tactics(work, routine, own, tactics);
    tactics->same_until = plan.same_until;
    remark_on_power_attack(&plan, tactics->count > 1);
    return !work->failed;
}

struct dnd_physique dnd_character_physique(struct dnd_calculation *calculation,
                                           const struct dnd_character *character,
                                           const struct dnd_setting *setting,
                                           struct dnd_remarks *remarks)
{
    struct plan_room room;
    struct plan plan = {calculation, calculation->work.arena, NULL, character, setting};
    workspace_charge(&calculation->work, UNITS_FOR_REMARKS);
    plan_work_out(&plan, &room);
    return plan_physique(&plan, remarks);
}
