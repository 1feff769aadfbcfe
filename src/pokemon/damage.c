#include "reckoner/pokemon/damage.h"

#include <math.h>

#include "course.h"
#include "pokemon/rules/order.h"

/* A calculation under way. Only one of several hits needs the course. */
struct run {
    struct damage_result *result;
    struct battle battle;
    struct course course;
    size_t most_hits;
};

static void record_hit(struct run *run, const struct rolls *rolls)
{
    struct damage_result *result = run->result;
    struct steps *steps = run->battle.trace.steps;
    if (steps && rolls->count > 1) {
        steps_add(steps, "lowestRoll", rolls->values[0], "Lowest of %d rolls", rolls->count);
        steps_add(steps, "highestRoll", rolls->values[rolls->count - 1], "Highest of %d rolls",
                  rolls->count);
    } else if (steps && battle_shield(&run->battle)) {
        steps_add(steps, "noDamage", 0, "Stopped by %s", battle_shield(&run->battle)->name);
    }
    result->hit_count++;
    result->min += rolls->values[0];
    result->max += rolls->values[rolls->count - 1];
    result->description.uses = result->uses;
}

/* The HP that rules read stays as given, except under a move that takes a share of what is left. */
static void pass_hit(struct run *run, const struct rolls *rolls)
{
    struct battle *battle = &run->battle;
    struct fighter *defender = &battle->fighters[DEFENDER];
    if (run->result->hit_count == 1) {
        course_start(&run->course, battle, NULL);
        course_undergo(&run->course, PHASE_HAZARDS);
        course_undergo(&run->course, PHASE_HASTE);
    }
    if (battle->move.is_fixed) {
        defender->hp = MAX(defender->hp - rolls->values[0], 1);
        battle->trace.description = NULL;
    }
    course_undergo(&run->course, PHASE_BRACE);
    course_take(&run->course, rolls);
    course_after_hit(&run->course);
}

static void land_use(struct run *run)
{
    struct damage_result *result = run->result;
    struct battle *battle = &run->battle;
    while (battle->move.hit < battle->move.hits && result->hit_count < run->most_hits) {
        struct rolls *rolls = &result->hits[result->hit_count];
        if (battle->trace.steps && run->most_hits > 1) {
            steps_add(battle->trace.steps, "hitNumber", (double)result->hit_count + 1,
                      "Hit %zu of %zu", result->hit_count + 1, run->most_hits);
        }
        if (!battle_hit(battle, battle_is_critical(battle), rolls)) {
            if (battle->trace.steps) {
                steps_add(battle->trace.steps, "noDamage", 0, "The hit fails");
            }
            return;
        }
        record_hit(run, rolls);
        if (result->hit_count < run->most_hits) {
            pass_hit(run, rolls);
        }
    }
}

/* The description keeps the move as it first resolved. */
static void begin_next_use(struct run *run)
{
    struct battle *battle = &run->battle;
    const struct move_choice *choice = battle->move.choice;
    course_finish_use(&run->course);
    course_end_turn(&run->course);
    course_undergo(&run->course, PHASE_HASTE);
    struct description *description = battle->trace.description;
    battle->trace.description = NULL;
    course_undergo(&run->course, battle_aim(battle, choice) ? PHASE_CONNECT : PHASE_STOPPED);
    battle->trace.description = description;
}

static void land_uses(struct run *run)
{
    struct damage_result *result = run->result;
    run->most_hits = MIN(result->uses * run->battle.move.hits, HITS_MAX);
    land_use(run);
    for (int use = 1; use < result->uses && result->hit_count > 0; use++) {
        begin_next_use(run);
        land_use(run);
    }
}

static void strip_trace(struct battle *battle)
{
    battle->trace =
        (struct trace){.on_rule = battle->trace.on_rule, .context = battle->trace.context};
}

static void clear_figures(struct damage_result *result, const struct move_choice *choice)
{
    result->hit_count = 0;
    result->min = 0;
    result->max = 0;
    result->uses = MAX(choice->uses, 1);
    result->description = (struct description){0};
}

/* Goes on from `result->entered`. */
static void use_move(const struct move_choice *choice, struct damage_result *result)
{
    struct run run;
    struct battle *battle = &run.battle;
    struct strike *move = &battle->move;
    run.result = result;
    run.battle = result->entered;
    clear_figures(result, choice);
    battle->trace.description = &result->description;
    battle->moment.is_target_hasty =
        is_about_to_hurry(&battle->fighters[DEFENDER], &battle->fighters[ATTACKER]);
    battle_aim(battle, choice);
    if (move->category == CATEGORY_STATUS && move->effect != MOVE_PAIN_SPLIT) {
        move->obstacle = "being a status move";
    }
    if (!move->obstacle) {
        struct hp_changes none;
        battle_undergo(battle, PHASE_CONNECT, &none);
    }
    result->first = *battle;
    result->has_figure = !move->varies || move->obstacle;
    if (move->obstacle && battle->trace.steps) {
        steps_add(battle->trace.steps, "noDamage", 0, "Stopped by %s", move->obstacle);
    } else if (!move->obstacle && result->has_figure) {
        land_uses(&run);
    }
    if (result->hit_count == 0) {
        result->hits[0] = (struct rolls){.count = 1};
        result->hit_count = result->has_figure;
    }
    result->heeds_health = battle->heeds_health;
    result->heeds_hp = battle->heeds_hp;
    strip_trace(&result->entered);
    strip_trace(&result->first);
}

void damage_calculate(const struct matchup *matchup, const struct move_choice *choice,
                      const struct trace *trace, struct damage_result *result)
{
    battle_enter(&result->entered, matchup, trace);
    use_move(choice, result);
}

void damage_calculate_in(const struct battle *entered, const struct move_choice *choice,
                         struct damage_result *result)
{
    result->entered = *entered;
    use_move(choice, result);
}

int damage_start_hp(const struct damage_result *result)
{
    struct battle battle = result->entered;
    struct course course;
    course_start(&course, &battle, NULL);
    course_undergo(&course, PHASE_HAZARDS);
    course_undergo(&course, PHASE_PINCH);
    return MAX(course.high, 0);
}

int damage_shield_cost(const struct damage_result *result)
{
    if (result->first.move.obstacle || !battle_shield(&result->first)) {
        return 0;
    }
    struct battle battle = result->first;
    struct course course;
    course_start(&course, &battle, NULL);
    course_undergo(&course, PHASE_HIT);
    return battle.fighters[DEFENDER].hp - course.high;
}

double damage_percent(int hp, int max_hp)
{
    return floor(1000.0 * hp / max_hp) / 10;
}

const char *damage_summary(const struct damage_result *result, const char *ko_text,
                           struct arena *arena)
{
    int max_hp = result->first.fighters[DEFENDER].max_hp;
    struct text out = text_make(arena);
    description_write(&result->description, &result->first, &out);
    text_add(&out, result->has_figure ? ": " : ": varies");
    if (!result->has_figure) {
        return text_string(&out);
    }
    text_add_integer(&out, result->min);
    text_add_char(&out, '-');
    text_add_integer(&out, result->max);
    text_add(&out, " (");
    text_add_real(&out, damage_percent(result->min, max_hp));
    text_add(&out, " - ");
    text_add_real(&out, damage_percent(result->max, max_hp));
    text_add(&out, *ko_text ? "%) -- " : "%)");
    text_add(&out, ko_text);
    return text_string(&out);
}

static enum first_mover by_lead(int lead)
{
    return lead > 0 ? FIRST_ATTACKER : lead < 0 ? FIRST_DEFENDER : FIRST_TIE;
}

enum first_mover battle_faster(const struct battle *battle)
{
    int lead = battle->fighters[ATTACKER].speed - battle->fighters[DEFENDER].speed;
    return by_lead(battle->field.trick_room ? -lead : lead);
}

/* Mycelium Might holds back only a status move. */
static int attacker_haste(const struct damage_result *result)
{
    const struct fighter *fighters = result->entered.fighters;
    int haste = haste_of(&fighters[ATTACKER], &fighters[DEFENDER]);
    bool is_rooted = fighters[ATTACKER].ability == ABILITY_MYCELIUM_MIGHT &&
                     result->first.move.category == CATEGORY_STATUS;
    return haste == 0 && is_rooted ? -1 : haste;
}

/* The order is settled before the move can change it, as Spectral Thief would. */
enum first_mover damage_first_mover(const struct damage_result *result)
{
    const struct fighter *fighters = result->entered.fighters;
    int haste = attacker_haste(result) - haste_of(&fighters[DEFENDER], &fighters[ATTACKER]);
    int lead = result->first.move.priority ? result->first.move.priority : haste;
    return lead ? by_lead(lead) : battle_faster(&result->entered);
}
