/*
 * Most fights take one line: no roll sets off what another does not. Then the rules run only until
 * a turn leaves the battle as it found it, and the chance of a KO is that of a sum of rolls.
 */
#include "ending.h"
#include "pokemon/course.h"
#include "position_key.h"
#include "roll_sums.h"

enum {
    UNITS_PER_PLAYED_TURN = 500,
    UNITS_PER_PLAYED_HIT = 500,
    UNITS_PER_REPEATED_TURN = 20,
    DRAWS_MAX = TURNS_MAX * HITS_MAX,
};

struct line {
    const struct damage_result *result;
    struct budget *budget;
    struct ending *ending;
    struct battle battle;
    struct course course;
    struct position_key key; /* as the last turn left the battle */
    bool was_unhurt;         /* as the last turn that was played began */
    bool repeats;            /* the next turn would be that one again */
    size_t turn_start;       /* that turn's hits are those from here to `hit_count` */
    size_t hit_count;
    size_t draw_count;                    /* since the HP was last known exactly */
    const struct rolls *draws[DRAWS_MAX]; /* these point into `hits` */
    struct rolls hits[DRAWS_MAX];
};

/* Returns the chance that the defender has fainted. The course must not be in doubt. */
static double chance_so_far(const struct line *line)
{
    const struct course *course = &line->course;
    if (course->high <= 0 || course->lowest > 0) {
        return course->high <= 0;
    }
    int left = course->lowest; /* by the lowest rolls, at the worst moment */
    for (size_t index = 0; index < line->draw_count; index++) {
        const struct rolls *rolls = line->draws[index];
        left += rolls->values[rolls->count - 1] - rolls->values[0];
    }
    double chance = roll_sums_reach(line->draws, line->draw_count, left, line->budget);
    return MIN(chance, NEARLY_CERTAIN);
}

static bool is_in_doubt(const struct course *course)
{
    return course->is_forked || (course->is_bent && course->lowest <= 0 && course->high > 0);
}

/* A sash or the like serves all of the span or none of it, or else the line forks. */
static bool endures(struct line *line, const struct rolls *rolls)
{
    struct course *course = &line->course;
    bool may_be_unhurt = course->high == line->battle.fighters[DEFENDER].max_hp;
    if (rolls->values[rolls->count - 1] < course->low ||
        !battle_may_endure(&line->battle, may_be_unhurt)) {
        return false;
    }
    struct hp_changes changes;
    if (!battle_undergo(&line->battle, PHASE_ENDURE, &changes)) {
        return false;
    }
    course->is_forked |= course->low < course->high || rolls->values[0] < course->high;
    course->has_trigger = true;
    course->causes->savior = changes.savior;
    course_change(course, 1 - course->high);
    return true;
}

static void draw(struct line *line, const struct rolls *rolls)
{
    struct course *course = &line->course;
    if (course->low == course->high) {
        line->draw_count = 0;
        course->is_bent = false;
    }
    line->draws[line->draw_count++] = rolls;
    line->ending->has_dealt |= rolls->values[rolls->count - 1] > 0;
    course_take(course, rolls);
}

static bool is_unhurt(const struct line *line)
{
    return line->course.high == line->battle.fighters[DEFENDER].max_hp;
}

/* The rules were shown the highest HP, which must do for all if they asked for it. */
static void check_hp_shown(struct line *line)
{
    struct course *course = &line->course;
    bool differs = line->battle.heeds_hp || (line->battle.heeds_health && is_unhurt(line));
    course->is_forked |= differs && course->low < course->high;
}

/* `known` is NULL, or the first hit's rolls. */
static void land_hits(struct line *line, const struct rolls *known)
{
    struct battle *battle = &line->battle;
    struct course *course = &line->course;
    strike_plan_hits(&battle->move, &battle->fighters[ATTACKER]);
    bool rolls_once = battle->move.hits > 1 && (battle->generation & GEN(1));
    course->is_forked |= rolls_once || strike_draws_hits(&battle->move);
    while (battle->move.hit < battle->move.hits && !course->is_forked && course->high > 0) {
        struct rolls *rolls = &line->hits[line->hit_count++];
        if (course_undergo(course, PHASE_BRACE) || !known || battle->move.hit > 0) {
            budget_charge(line->budget, UNITS_PER_PLAYED_HIT);
            course_show_hp(&line->course);
            battle_hit(battle, battle_is_critical(battle), rolls);
            check_hp_shown(line);
        } else {
            *rolls = *known;
        }
        if (endures(line, rolls)) {
            line->ending->has_dealt = true;
        } else {
            draw(line, rolls);
        }
        if (course->high > 0 || line->result->uses > 1) {
            course_after_hit(course);
        }
    }
}

static void aim(struct line *line)
{
    course_show_hp(&line->course);
    bool lands = battle_aim(&line->battle, line->result->first.move.choice);
    check_hp_shown(line);
    if (lands) {
        course_undergo(&line->course, PHASE_CONNECT);
    }
}

/* The damage calculation has done the first aim and hit, if they found the defender as it is. */
static bool resume_first_use(struct line *line)
{
    const struct damage_result *result = line->result;
    const struct fighter *defender = &result->first.fighters[DEFENDER];
    if ((result->heeds_health || result->heeds_hp) &&
        (defender->hp != line->course.high || defender->is_unhurt != is_unhurt(line))) {
        return false;
    }
    line->battle = result->first;
    line->battle.heeds_health = result->heeds_health;
    line->battle.heeds_hp = result->heeds_hp;
    return true;
}

static void play_use(struct line *line, bool may_resume)
{
    budget_charge(line->budget, UNITS_PER_PLAYED_TURN);
    line->turn_start = line->hit_count;
    line->course.has_trigger = false;
    bool has_eaten = course_undergo(&line->course, PHASE_HASTE);
    line->was_unhurt = is_unhurt(line);
    bool resumes = may_resume && !has_eaten && resume_first_use(line);
    if (!resumes) {
        aim(line);
    }
    if (line->battle.move.obstacle) {
        course_undergo(&line->course, PHASE_STOPPED);
    } else {
        land_hits(line, resumes ? &line->result->hits[0] : NULL);
    }
}

static void end_turn(struct line *line)
{
    struct position_key before = line->key;
    course_finish_use(&line->course);
    course_end_turn(&line->course);
    position_key_make(&line->key, &line->battle);
    line->repeats = position_keys_match(&before, &line->key) && !line->course.has_trigger &&
                    !line->battle.heeds_hp;
}

/* At full HP more may happen than the rolls show, so only a turn begun short of it repeats. */
static bool repeat_turn(struct line *line)
{
    struct course *course = &line->course;
    const struct fighter *defender = &line->battle.fighters[DEFENDER];
    bool may_endure = defender->ability == ABILITY_STURDY || defender->item == ITEM_FOCUS_SASH;
    bool minds_health = line->battle.heeds_health || may_endure;
    if (!line->repeats || (minds_health && (line->was_unhurt || is_unhurt(line))) ||
        line->result->first.move.effect == MOVE_FALSE_SWIPE) {
        return false;
    }
    budget_charge(line->budget, UNITS_PER_REPEATED_TURN);
    for (size_t hit = line->turn_start; hit < line->hit_count; hit++) {
        draw(line, &line->hits[hit]);
    }
    for (size_t toll = 0; toll < course->toll_count; toll++) {
        course_change(course, course->tolls[toll]);
    }
    return true;
}

static bool has_first_rolls(const struct line *line)
{
    const struct damage_result *result = line->result;
    size_t count = line->hit_count - line->turn_start;
    bool is_same = count == result->hit_count || line->course.high <= 0;
    for (size_t hit = 0; is_same && hit < MIN(count, result->hit_count); hit++) {
        const struct rolls *rolls = &line->hits[line->turn_start + hit];
        is_same = rolls->count == result->hits[hit].count &&
                  memcmp(rolls->values, result->hits[hit].values,
                         rolls->count * sizeof *rolls->values) == 0;
    }
    return is_same;
}

static void play_first_turn(struct line *line)
{
    struct course *course = &line->course;
    struct ending *ending = line->ending;
    course_undergo(course, PHASE_HAZARDS);
    bool has_eaten = course_undergo(course, PHASE_PINCH);
    position_key_make(&line->key, &line->battle);
    play_use(line, !has_eaten);
    if (!is_in_doubt(course)) {
        ending->chance_at_once = chance_so_far(line);
    }
    course->is_forked |= is_in_doubt(course);
    if (!course->is_forked && (course->high > 0 || line->result->uses > 1)) {
        end_turn(line);
    }
}

static bool is_settled(const struct line *line)
{
    const struct course *course = &line->course;
    int uses = line->result->uses;
    if (course->is_forked || course->high <= 0) {
        return true;
    }
    if (uses > 1) {
        return line->ending->turn == uses;
    }
    bool is_harmless = line->repeats && !line->ending->has_dealt && !line->battle.heeds_health;
    return course->lowest <= 0 || line->ending->turn == TURNS_MAX || is_harmless;
}

static inline void open_line(struct line *line, const struct damage_result *result,
                             struct budget *budget, struct ending *ending)
{
    line->result = result;
    line->budget = budget;
    line->ending = ending;
    line->battle = result->entered;
    line->repeats = false;
    line->hit_count = 0;
    line->draw_count = 0;
    causes_clear(&ending->causes);
    course_start(&line->course, &line->battle, &ending->causes);
    ending->turn = 1;
    ending->has_dealt = false;
    ending->is_unchanging = true;
}

bool straight_ending(const struct damage_result *result, struct budget *budget,
                     struct ending *ending)
{
    struct line line;
    open_line(&line, result, budget, ending);
    play_first_turn(&line);
    while (!is_settled(&line)) {
        ending->turn++;
        if (!repeat_turn(&line)) {
            play_use(&line, false);
            ending->is_unchanging &= has_first_rolls(&line);
            end_turn(&line);
        }
    }
    if (is_in_doubt(&line.course)) {
        return false;
    }
    ending->chance = chance_so_far(&line);
    return true;
}

static bool is_calm(const struct line *line)
{
    const struct course *course = &line->course;
    int left = line->result->entered.fighters[DEFENDER].hp - line->result->max;
    bool calm = line->hit_count == 1 && !course->has_trigger && left > 0 && course->lowest == left;
    for (size_t toll = 0; toll < course->toll_count; toll++) {
        calm &= course->tolls[toll] >= 0;
    }
    return calm;
}

bool straight_first_turn(const struct damage_result *result, struct budget *budget,
                         struct first_turn *turn)
{
    struct line line;
    struct ending ending;
    struct course *course = &line.course;
    open_line(&line, result, budget, &ending);
    bool is_scratched = course_undergo(course, PHASE_HAZARDS);
    play_use(&line, !course_undergo(course, PHASE_PINCH));
    course->is_forked |= is_in_doubt(course);
    if (!course->is_forked && course->high > 0) {
        course_finish_use(course);
        course_pay_tolls(course);
    }
    if (is_in_doubt(course)) {
        return false;
    }
    *turn = (struct first_turn){chance_so_far(&line), !is_scratched && is_calm(&line)};
    return true;
}
