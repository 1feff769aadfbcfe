#include "course.h"

void course_start(struct course *course, struct battle *battle, struct causes *causes)
{
    int hp = battle->fighters[DEFENDER].hp;
    course->battle = battle;
    course->low = hp;
    course->high = hp;
    course->lowest = hp;
    course->is_forked = false;
    course->is_bent = false;
    course->has_trigger = false;
    course->toll_count = 0;
    course->causes = causes;
}

void course_change(struct course *course, int amount)
{
    int max_hp = course->battle->fighters[DEFENDER].max_hp;
    if (course->high <= 0) {
        return;
    }
    course->is_bent |= course->high + amount > max_hp;
    course->low = MIN(course->low + amount, max_hp);
    course->high = MIN(course->high + amount, max_hp);
    course->lowest = MIN(course->lowest, course->low);
}

void course_take(struct course *course, const struct rolls *rolls)
{
    /* Healing since the highest rolls would have made it faint is healing for only some. */
    course->is_bent |= course->lowest <= 0 && course->low > course->lowest;
    course->low -= rolls->values[rolls->count - 1];
    course->high -= rolls->values[0];
    course->lowest = MIN(course->lowest, course->low);
}

void course_show_hp(struct course *course)
{
    struct fighter *defender = &course->battle->fighters[DEFENDER];
    defender->hp = (uint16_t)MAX(course->high, 1);
    defender->is_unhurt = course->high == defender->max_hp;
}

/* Tells whether all that still stand set a trigger off, and marks a fork if only some do. */
static bool is_triggered(struct course *course, const struct hp_changes *changes, int max_hp)
{
    if (course->high <= 0) {
        return false;
    }
    int limit = max_hp / changes->trigger;
    bool lowest_does = (MAX(course->low, 1) > limit) == changes->is_above;
    bool highest_does = (course->high > limit) == changes->is_above;
    course->is_forked |= lowest_does != highest_does;
    return lowest_does && highest_does;
}

static void apply(struct course *course, enum phase phase, const struct hp_changes *changes,
                  int former_max_hp)
{
    const struct fighter *defender = &course->battle->fighters[DEFENDER];
    /* Dynamax does not add to what is gained or lost. */
    int whole = phase == PHASE_HAZARDS ? defender->max_hp : defender->stats[STAT_HP];
    for (const struct hp_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        int amount =
            change->is_growth ? defender->max_hp - former_max_hp : hp_change_amount(change, whole);
        course_change(course, amount);
        if (course->causes) {
            causes_add(course->causes, phase, change);
        }
        if (phase < TOLL_COUNT && course->toll_count < COURSE_TOLLS_MAX) {
            course->tolls[course->toll_count++] = amount;
        } else {
            course->has_trigger = true;
        }
    }
}

static bool undergo_if_triggered(struct course *course, enum phase phase,
                                 struct hp_changes *changes)
{
    struct battle before = *course->battle;
    bool has_acted = battle_undergo(course->battle, phase, changes);
    if (changes->trigger) {
        course->has_trigger = true;
        has_acted = is_triggered(course, changes, before.fighters[DEFENDER].max_hp);
        if (!has_acted) {
            *course->battle = before;
        }
    }
    return has_acted;
}

OUT_OF_LINE static bool undergo(struct course *course, enum phase phase)
{
    int max_hp = course->battle->fighters[DEFENDER].max_hp;
    struct hp_changes changes;
    bool has_acted = phase >= TOLL_COUNT && phase < FIRST_SURE_PHASE
                         ? undergo_if_triggered(course, phase, &changes)
                         : battle_undergo(course->battle, phase, &changes);
    if (has_acted) {
        apply(course, phase, &changes, max_hp);
    }
    return has_acted;
}

bool course_undergo(struct course *course, enum phase phase)
{
    return !battle_is_idle(course->battle, phase) && undergo(course, phase);
}

void course_after_hit(struct course *course)
{
    course_undergo(course, PHASE_HIT);
    course_undergo(course, PHASE_PINCH);
}

void course_finish_use(struct course *course)
{
    bool is_wary = course->battle->fighters[DEFENDER].marks.is_wary;
    if (is_wary) {
        course_undergo(course, PHASE_ROUSED);
    }
    if (course_undergo(course, PHASE_FINISH)) {
        course_undergo(course, PHASE_PINCH);
    }
}

void course_end_turn(struct course *course)
{
    course->toll_count = 0;
    for (const struct turn_step *step = turn_end; (step = battle_next_step(course->battle, step));
         step++) {
        undergo(course, step->phase);
    }
}

void course_pay_tolls(struct course *course)
{
    course->toll_count = 0;
    for (const struct turn_step *step = turn_end;
         (step = battle_next_step(course->battle, step)) && step->phase != PHASE_TURN_END; step++) {
        undergo(course, step->phase);
    }
}
