/* A monster's routine: the turns that it takes against one target, and the entries in them. */
#include "arsenal.h"
#include "reckoner/base/text.h"
#include "routine.h"

static const char *describe_turn(struct dnd_names turn, struct arena *arena)
{
    struct text text = text_make(arena);
    for (size_t index = 0; index < turn.count; index++) {
        const char *name = turn.items[index];
        if (names_count((struct dnd_names){turn.items, index}, name) > 0) {
            continue;
        }
        text_add(&text, index > 0 ? ", " : "");
        if (names_count(turn, name) > 1) {
            text_add_format(&text, "%d × ", names_count(turn, name));
        }
        text_add(&text, name);
    }
    return text_string(&text);
}

static void assume_turns(const struct dnd_stance *stance, const struct dnd_routine *routine,
                         struct dnd_remarks *remarks, struct arena *arena)
{
    for (size_t index = 0; index < routine->turn_count; index++) {
        const char *turn = describe_turn(routine->turns[index], arena);
        if (index == 0) {
            dnd_assume(remarks, arena, "%s takes the turn with the highest mean damage: %s.",
                       stance->monster->name, turn);
        } else {
            dnd_assume(remarks, arena, "While that is spent, it takes: %s.", turn);
        }
    }
    if (stance->monster->legendary) {
        dnd_assume(remarks, arena, "%s",
                   stance->legendary ? "Its legendary actions are taken in every round, and are "
                                       "counted in that turn."
                                     : "It takes no legendary actions, as asked.");
    }
}

static void remark(const struct arsenal *arsenal, const struct dnd_routine *routine,
                   struct dnd_remarks *remarks, struct arena *arena)
{
    const struct dnd_stance *stance = &arsenal->stance;
    assume_turns(stance, routine, remarks, arena);
    bool has_area = false;
    for (size_t index = 0; index < arsenal->count; index++) {
        has_area |= arsenal->weapons[index].action.area;
    }
    if (has_area) {
        dnd_assume(remarks, arena, "An area catches %d target%s; all else goes to the first.",
                   stance->targets, stance->targets == 1 ? "" : "s");
    } else if (stance->targets > 1) {
        notes_add(&remarks->notes, arena, "inactive",
                  "targets does nothing: %s has no action with an area.", stance->monster->name);
    }
    dnd_note_dealt(stance->monster, &remarks->notes, arena);
    if (stance->monster->pack_tactics) {
        notes_add(&remarks->notes, arena, "notModelled",
                  "%s's Pack Tactics gives no advantage here, unless `advantage` is set.",
                  stance->monster->name);
    }
}

bool dnd_monster_routine(struct dnd_calculation *calculation, const struct dnd_stance *stance,
                         struct dnd_fight *fight, struct dnd_remarks *remarks)
{
    struct workspace *work = &calculation->work;
    const struct arsenal *arsenal = arsenal_make(work, stance);
    struct prepared_routine prepared = {0};
    struct engagement engagement;
    if (!arsenal || !prepare_routine(calculation, &fight->setting, &arsenal->routine, &prepared) ||
        !engagement_make(work, &prepared, &fight->setting.target.toughness, &engagement)) {
        return false;
    }
    struct turn_list turns = arsenal_choose_turns(work, arsenal, &engagement, stance->targets);
    fight->routine = (struct dnd_routine){.turns = turns.items, .turn_count = turns.count};
    for (size_t index = 0; index < arsenal->count; index++) {
        if (routine_has_turn_with(&fight->routine, arsenal->weapons[index].name)) {
            arsenal_add_entry(work, arsenal, &arsenal->weapons[index], &fight->routine);
        }
    }
    remark(arsenal, &fight->routine, remarks, work->arena);
    return !work->failed;
}
