#include "reckoner/pokemon/damage.h"

#include <math.h>

/* HP stays as given, except under a move that takes a share of what is left. */
static void pass_fixed_hit(struct battle *battle, const struct rolls *last)
{
    struct fighter *defender = &battle->fighters[DEFENDER];
    defender->hp = MAX(defender->hp - last->values[0], 1);
    battle->move.hit++;
}

static void move_on(struct battle *battle, const struct rolls *last)
{
    if (battle->move.is_fixed) {
        pass_fixed_hit(battle, last);
    } else {
        battle_after_hit(battle);
    }
    if (battle->move.hit == battle->move.hits) {
        battle_repeat_use(battle);
    }
}

static void record_range(struct steps *steps, const struct rolls *rolls)
{
    steps_add(steps, "lowestRoll", rolls->values[0], "Lowest of %d rolls", rolls->count);
    steps_add(steps, "highestRoll", rolls->values[rolls->count - 1], "Highest of %d rolls",
              rolls->count);
}

static void land_hits(struct battle *battle, struct damage_result *result)
{
    struct steps *steps = battle->trace.steps;
    size_t total = MIN(result->uses * battle->move.hits, HITS_MAX);
    for (size_t index = 0; index < total; index++) {
        struct rolls *rolls = &result->hits[index];
        if (index > 0) {
            move_on(battle, rolls - 1);
        }
        if (steps && total > 1) {
            steps_add(steps, "hitNumber", (double)index + 1, "Hit %zu of %zu", index + 1, total);
        }
        if (!battle_hit(battle, battle->move.is_critical, rolls)) {
            return;
        }
        if (steps && rolls->count > 1) {
            record_range(steps, rolls);
        }
        result->hit_count++;
        result->min += rolls->values[0];
        result->max += rolls->values[rolls->count - 1];
        result->description.uses = result->uses;
    }
}

/* The KO estimate starts again from the defender's HP and item, but keeps all else that changed. */
static void rewind_defender(struct fighter *defender, const struct fighter *at_first)
{
    defender->hp = at_first->hp;
    defender->held_item = at_first->held_item;
    defender->working_item = at_first->working_item;
    defender->item = at_first->item;
}

/* Goes on from `result->last`, which has been entered. */
static void use_move(const struct move_choice *choice, struct damage_result *result)
{
    result->hit_count = 0;
    result->min = 0;
    result->max = 0;
    result->uses = MAX(choice->uses, 1);
    struct battle *battle = &result->last;
    result->description = (struct description){0};
    battle->trace.description = &result->description;
    struct trace trace = battle->trace;
    bool lands = battle_begin_use(battle, choice);
    result->first = *battle;
    if (lands) {
        land_hits(battle, result);
    } else if (trace.steps) {
        steps_add(trace.steps, "noDamage", 0, "Stopped by %s", battle->move.obstacle);
    }
    if (result->hit_count == 0) {
        result->hits[result->hit_count++] = (struct rolls){.count = 1};
    }
    rewind_defender(&battle->fighters[DEFENDER], &result->first.fighters[DEFENDER]);
    result->first.trace = (struct trace){.on_rule = trace.on_rule, .context = trace.context};
    result->last.trace = result->first.trace;
}

void damage_calculate(const struct matchup *matchup, const struct move_choice *choice,
                      const struct trace *trace, struct damage_result *result)
{
    battle_enter(&result->last, matchup, trace);
    use_move(choice, result);
}

void damage_calculate_in(const struct battle *entered, const struct move_choice *choice,
                         struct damage_result *result)
{
    result->last = *entered;
    use_move(choice, result);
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
    text_add(&out, ": ");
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

enum first_mover battle_first_mover(const struct battle *battle, int priority)
{
    int lead = battle->fighters[ATTACKER].speed - battle->fighters[DEFENDER].speed;
    lead = priority ? priority : battle->field.trick_room ? -lead : lead;
    return lead > 0 ? FIRST_ATTACKER : lead < 0 ? FIRST_DEFENDER : FIRST_TIE;
}
