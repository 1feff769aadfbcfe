#include "reckoner/dnd/compare.h"

#include "labels.h"
#include "reckoner/base/text.h"

enum {
    UNITS_PER_CELL = 60
};

struct comparer {
    struct dnd_calculation *calculation;
    struct workspace *work;
    const struct dnd_contest *contest;
    struct dnd_comparison *comparison;
};

static bool lay_out_grid(const struct comparer *comparer)
{
    const struct dnd_contest *contest = comparer->contest;
    const struct dnd_setting *setting = &contest->setting;
    struct dnd_comparison *comparison = comparer->comparison;
    int low_ac = setting->has_ac_range ? setting->ac_range[0] : setting->target.toughness.ac;
    int acs = setting->has_ac_range ? setting->ac_range[1] - low_ac + 1 : 1;
    int levels =
        contest->has_level_range ? contest->level_range[1] - contest->level_range[0] + 1 : 1;
    comparison->count = contest->contender_count;
    comparison->ac_count = (size_t)acs;
    comparison->cell_count = (size_t)levels * (size_t)acs;
    workspace_charge(comparer->work, comparison->cell_count * UNITS_PER_CELL);
    comparison->cells =
        workspace_alloc(comparer->work, comparison->cell_count, sizeof *comparison->cells);
    comparison->changes =
        workspace_alloc(comparer->work, 2 * comparison->cell_count, sizeof *comparison->changes);
    for (int index = 0; comparison->cells && index < levels * acs; index++) {
        comparison->cells[index] = (struct dnd_cell){
            .has_level = contest->has_level_range,
            .level = contest->level_range[0] + index / acs,
            .ac = low_ac + index % acs,
            .count = contest->contender_count,
        };
    }
    return !comparer->work->failed;
}

/* Starts a contender's outlook at the level of `cell`. */
static bool look_ahead(const struct comparer *comparer, size_t index, const struct dnd_cell *cell,
                       struct dnd_remarks *remarks, struct dnd_outlook *outlook)
{
    const struct dnd_contender *contender = &comparer->contest->contenders[index];
    *outlook = (struct dnd_outlook){comparer->calculation, &comparer->contest->setting};
    if (!contender->character) {
        dnd_outlook_start_routine(outlook, contender->routine);
        return true;
    }
    struct dnd_character character = *contender->character;
    if (cell->has_level) {
        character.has_level = true;
        character.level = cell->level;
    }
    return dnd_outlook_start(outlook, &character, remarks);
}

/* Fills one contender's figures in the cells of one level. */
static void fill_row(const struct comparer *comparer, size_t index, struct dnd_cell *row)
{
    struct arena_mark mark = arena_mark(comparer->work->arena);
    struct dnd_comparison *comparison = comparer->comparison;
    struct dnd_outlook outlook;
    bool is_ready = look_ahead(comparer, index, row, NULL, &outlook);
    for (size_t column = 0; is_ready && column < comparison->ac_count; column++) {
        struct dnd_verdict verdict = dnd_outlook_at(&outlook, row[column].ac);
        row[column].dpr[index] = verdict.dpr;
        comparison->entrants[index].burst_sum += verdict.burst;
    }
    arena_rewind(comparer->work->arena, mark);
}

static void fill_cells(const struct comparer *comparer, size_t index)
{
    struct dnd_comparison *comparison = comparer->comparison;
    size_t width = comparison->ac_count;
    bool has_levels = comparer->contest->contenders[index].character;
    size_t worked_out = has_levels ? comparison->cell_count : width;
    for (size_t cell = 0; cell < worked_out && !comparer->work->failed; cell += width) {
        fill_row(comparer, index, &comparison->cells[cell]);
    }
    comparison->entrants[index].burst_sum *= (double)comparison->cell_count / (double)worked_out;
    for (size_t cell = worked_out; cell < comparison->cell_count; cell++) {
        comparison->cells[cell].dpr[index] = comparison->cells[cell - width].dpr[index];
    }
}

static const char *name_of(const struct comparer *comparer, size_t index)
{
    const struct dnd_contender *contender = &comparer->contest->contenders[index];
    const struct dnd_character *character = contender->character;
    if (contender->name) {
        return contender->name;
    }
    if (!character) {
        return text_format(comparer->work->arena, "Build %zu", index + 1);
    }
    const struct dnd_build *build = contender->build ? contender->build : character->build;
    return build ? build->name
                 : dnd_character_title(character, !comparer->contest->has_level_range,
                                       comparer->work->arena);
}

/* Gathers what a contender's highest level assumes and leaves out. */
static void introduce(const struct comparer *comparer, size_t index)
{
    struct arena *arena = comparer->work->arena;
    struct dnd_comparison *comparison = comparer->comparison;
    struct dnd_entrant *entrant = &comparison->entrants[index];
    struct dnd_remarks *remarks = &entrant->remarks;
    const struct dnd_cell *last = &comparison->cells[comparison->cell_count - 1];
    if (last->has_level && comparer->contest->contenders[index].character) {
        dnd_assume(remarks, arena, "Each level is worked out afresh; what follows is level %d.",
                   last->level);
    } else if (last->has_level) {
        dnd_assume(remarks, arena, "It is the same at every level.");
    }
    struct dnd_outlook outlook;
    if (!look_ahead(comparer, index, last, remarks, &outlook)) {
        return;
    }
    if (outlook.can_trade && outlook.wish == DND_POWER_BEST) {
        dnd_assume(remarks, arena, "-5/+10 is taken in each cell where it deals more.");
    }
    dnd_add_notes(&comparer->contest->setting, &outlook.runs[0].tactics.routines[0],
                  &remarks->notes, arena);
    for (size_t note = 0; note < remarks->notes.count; note++) {
        const struct note *own = &remarks->notes.items[note];
        notes_add(&comparison->notes, arena, own->code, "%s: %s", entrant->label, own->text);
    }
}

static void note_change(struct dnd_comparison *comparison, enum dnd_axis axis,
                        const struct dnd_cell *before, const struct dnd_cell *cell)
{
    if (before->leader != cell->leader) {
        comparison->changes[comparison->change_count++] = (struct dnd_leader_change){
            axis, cell->has_level, cell->level, cell->ac, before->leader, cell->leader};
    }
}

static void find_leaders(struct dnd_comparison *comparison)
{
    for (size_t index = 0; index < comparison->cell_count; index++) {
        struct dnd_cell *cell = &comparison->cells[index];
        for (size_t rival = 1; rival < cell->count; rival++) {
            if (dnd_is_ahead(cell->dpr[rival], cell->dpr[cell->leader])) {
                cell->leader = rival;
            }
        }
        if (cell->ac > comparison->cells[0].ac) {
            note_change(comparison, DND_AXIS_AC, cell - 1, cell);
        }
        if (index >= comparison->ac_count) {
            note_change(comparison, DND_AXIS_LEVEL, cell - comparison->ac_count, cell);
        }
    }
}

static void rank(struct dnd_comparison *comparison)
{
    struct dnd_rank *ranking = comparison->ranking;
    for (size_t index = 0; index < comparison->count; index++) {
        double sum = 0;
        for (size_t cell = 0; cell < comparison->cell_count; cell++) {
            sum += comparison->cells[cell].dpr[index];
        }
        double mean = sum / (double)comparison->cell_count;
        size_t place = index;
        for (; place > 0 && dnd_is_ahead(mean, ranking[place - 1].dpr); place--) {
            ranking[place] = ranking[place - 1];
        }
        const struct dnd_entrant *entrant = &comparison->entrants[index];
        ranking[place] = (struct dnd_rank){index, entrant->name, mean,
                                           entrant->burst_sum / (double)comparison->cell_count};
    }
    for (size_t place = 1; place < comparison->count; place++) {
        ranking[place].is_tied = !dnd_is_ahead(ranking[place - 1].dpr, ranking[place].dpr);
        ranking[place - 1].is_tied |= ranking[place].is_tied;
    }
}

bool dnd_compare(struct dnd_calculation *calculation, const struct dnd_contest *contest,
                 struct dnd_comparison *comparison)
{
    struct comparer comparer = {calculation, &calculation->work, contest, comparison};
    if (!lay_out_grid(&comparer)) {
        return false;
    }
    for (size_t index = 0; index < contest->contender_count; index++) {
        comparison->entrants[index].name = name_of(&comparer, index);
    }
    label_entrants(calculation->work.arena, contest, comparison->entrants);
    for (size_t index = 0; index < contest->contender_count; index++) {
        introduce(&comparer, index);
        fill_cells(&comparer, index);
    }
    find_leaders(comparison);
    rank(comparison);
    return !calculation->work.failed && !calculation->work.arena->failed;
}
