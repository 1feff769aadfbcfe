/* Takes a character through the rule tables to a routine, saying what it assumes on the way. */
#include "routine.h"

#include "reckoner/base/text.h"

enum {
    UNITS_PER_TRANSLATION = 3000,
    UNITS_FOR_REMARKS = 4000,
};

/* Applies a row to each strike that it touches, and tells whether there was one. */
static bool apply_row(struct plan *plan, const struct feature *row, bool only_if_made)
{
    if (!(row->rules & DND_BIT(plan->setting->rules)) || !plan->options[row->option] ||
        !plan_has_earned(plan, row)) {
        return false;
    }
    plan->feature = row;
    bool touched = false;
    size_t count = plan->strike_count; /* a row does not see the strikes that it adds */
    for (size_t index = 0; index < count; index++) {
        struct strike *strike = &plan->strikes[index];
        if ((only_if_made && !strike_is_made(strike)) || !row->touches(plan, strike)) {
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

static void apply_table(struct plan *plan, const struct feature_table *table, bool only_if_made)
{
    for (size_t index = 0; index < table->count; index++) {
        const struct feature *row = &table->rows[index];
        if (apply_row(plan, row, only_if_made)) {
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

static void assume_sheet(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    const struct sheet *sheet = &plan->sheet;
    dnd_assume(plan->remarks, plan->arena,
               "%s under the %s rules, with a proficiency bonus of +%d.",
               dnd_character_title(character, true, plan->arena),
               choice_name(&dnd_rules_names, plan->setting->rules), plan->proficiency);
    if (!character->has_level && character->class) {
        dnd_assume(plan->remarks, plan->arena, "The level is 1, since none was given.");
    }
    for (size_t index = 0; index < sheet->class_count; index++) {
        if (sheet->classes[index].subclass == DND_NO_SUBCLASS) {
            dnd_assume(plan->remarks, plan->arena, "No %s subclass was given, so none acts.",
                       sheet->classes[index].class->name);
        }
    }
    if (!character->weapon && !character->cantrip) {
        const struct dnd_class *first = sheet->classes[0].class;
        dnd_assume(plan->remarks, plan->arena, "The main attack is the %s's default, %s.",
                   first->name, first->default_attack);
    }
}

static void assume_abilities(const struct plan *plan)
{
    const bool *given = plan->character->abilities.given;
    unsigned stated = 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *strike = &plan->strikes[index];
        enum dnd_ability ability = strike->ability;
        if (strike_is_made(strike)) {
            dnd_assume(plan->remarks, plan->arena, "%s uses %s, %s %d (%+d).",
                       strike->weapon ? strike->weapon->name : strike->cantrip->name,
                       dnd_ability_title(ability), given[ability] ? "given as" : "taken to be",
                       plan->scores[ability], plan_modifier(plan, ability));
            stated |= DND_BIT(ability);
        }
    }
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        if (!given[ability] && !(stated & DND_BIT(ability))) {
            dnd_assume(plan->remarks, plan->arena, "Any other score that was not given is 16.");
            return;
        }
    }
}

static void assume_circumstances(const struct plan *plan)
{
    dnd_assume(plan->remarks, plan->arena, "%s",
               plan->options[DND_FIRST_ROUND]
                   ? "Round 1 opens the combat, and the target has not acted."
                   : "The fight is under way, so nothing that needs its first round acts.");
    dnd_assume(plan->remarks, plan->arena,
               "Spells, Rage and the like are already running; proficiency, prerequisites and "
               "resources are not checked.");
}

static bool can_power_attack(const struct dnd_routine *routine)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].power_attack) {
            return true;
        }
    }
    return false;
}

static struct dnd_routine without_power_attack(struct workspace *work, struct dnd_routine routine)
{
    const struct dnd_attack *attacks = routine.attacks;
    routine.attacks = workspace_alloc(work, routine.attack_count, sizeof *attacks);
    for (size_t index = 0; routine.attacks && index < routine.attack_count; index++) {
        routine.attacks[index] = attacks[index];
        routine.attacks[index].power_attack = false;
    }
    return routine;
}

/* `routine` takes -5/+10 wherever a feat allows it. */
static void list_tactics(struct workspace *work, const struct plan *plan,
                         struct dnd_routine routine, struct dnd_tactics *tactics)
{
    enum dnd_power_attack wish = plan->character->power_attack;
    bool possible = can_power_attack(&routine);
    if (possible && wish != DND_POWER_ON) {
        tactics->routines[tactics->count++] = without_power_attack(work, routine);
    }
    if (!possible || wish != DND_POWER_OFF) {
        tactics->routines[tactics->count++] = routine;
    }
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

static void work_out(struct plan *plan)
{
    plan_start(plan);
    if (plan->remarks) {
        assume_sheet(plan);
    }
    apply_table(plan, &grip_features, false);
    plan_choose_abilities(plan);
    apply_table(plan, &turn_features, false);
    if (plan->remarks) {
        assume_abilities(plan);
    }
    apply_table(plan, &roll_features, true);
    apply_table(plan, &damage_features, true);
    if (plan->remarks) {
        assume_circumstances(plan);
        note_unmodelled(plan);
        plan_note_inactive(plan);
    }
}

bool dnd_translate(struct workspace *work, const struct dnd_character *character,
                   const struct dnd_setting *setting, struct dnd_remarks *remarks,
                   struct dnd_tactics *tactics)
{
    if (!workspace_charge(work, UNITS_PER_TRANSLATION + (remarks ? UNITS_FOR_REMARKS : 0))) {
        return false;
    }
    struct plan plan = {work->arena, remarks, character, setting};
    work_out(&plan);
    struct dnd_routine routine = {0};
    if (plan_write_routine(work, &plan, &routine)) {
        list_tactics(work, &plan, routine, tactics);
    }
    return !work->failed;
}

bool dnd_choose_routine(struct dnd_calculation *calculation, const struct dnd_character *character,
                        struct dnd_fight *fight, struct dnd_remarks *remarks)
{
    struct workspace *work = &calculation->work;
    const struct dnd_target *target = &fight->setting.target;
    struct dnd_tactics tactics = {0};
    if (!dnd_translate(work, character, &fight->setting, remarks, &tactics)) {
        return false;
    }
    fight->routine = tactics.routines[0];
    dnd_assume_target(fight, remarks, work->arena);
    if (tactics.count == 1) {
        return true;
    }
    int ac = target->toughness.ac;
    double dpr[COUNT_OF(tactics.routines)];
    for (size_t index = 0; index < COUNT_OF(dpr); index++) {
        struct dnd_model *model =
            dnd_model_make(calculation, &fight->setting, &tactics.routines[index]);
        dpr[index] = model ? dnd_model_dpr(model, ac) : 0;
    }
    bool pays = dnd_is_ahead(dpr[1], dpr[0]);
    fight->routine = tactics.routines[pays];
    dnd_assume(remarks, work->arena,
               "-5/+10 is %s: against AC %d a round deals %s with it and %s without.",
               pays ? "on" : "off", ac, text_rounded(work->arena, dpr[1], 2),
               text_rounded(work->arena, dpr[0], 2));
    return !work->failed;
}

struct dnd_physique dnd_character_physique(struct workspace *work,
                                           const struct dnd_character *character,
                                           const struct dnd_setting *setting,
                                           struct dnd_remarks *remarks)
{
    workspace_charge(work, UNITS_PER_TRANSLATION + UNITS_FOR_REMARKS);
    struct plan plan = {work->arena, NULL, character, setting};
    work_out(&plan);
    return plan_physique(&plan, remarks);
}
