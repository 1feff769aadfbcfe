/* Finds how a fight ends, and puts that in the words that players know. */
#include <math.h>

#include "ending.h"
#include "reckoner/pokemon/knockout.h"

enum {
    UNITS_CHARGED_IN_FULL = 10000,
    DISCOUNT = 20,
};

/* Writes " after A, B, and C", with the tolls of the phases from `first` to just before `end`. */
static void add_causes(struct text *text, const struct causes *causes, enum phase first,
                       enum phase end)
{
    const struct cause *start = causes->tolls;
    const struct cause *stop = start + causes->count;
    while (start < stop && start->phase < first) {
        start++;
    }
    while (stop > start && stop[-1].phase >= end) {
        stop--;
    }
    for (const struct cause *cause = start; cause < stop; cause++) {
        const char *before_last = stop - start == 2 ? " and " : ", and ";
        text_add(text, cause == start ? " after " : cause == stop - 1 ? before_last : ", ");
        text_add(text, cause->text);
    }
}

/* A chance short of certainty is never written as 0% or 100%. */
static void add_chance(struct text *text, double chance, int turns)
{
    if (chance == 1) {
        text_add(text, "guaranteed ");
    } else {
        double tenths = floor(chance * 1000 + 0.5);
        text_add_real(text, CLAMP(tenths, 1, 999) / 10);
        text_add(text, "% chance to ");
    }
    if (turns == 1) {
        text_add(text, "OHKO");
    } else {
        text_add_integer(text, turns);
        text_add(text, "HKO");
    }
}

/* A KO before the end of the turn is worth more than one by it, so both chances are given. */
static void add_one_hit(struct text *text, const struct ending *ending, bool needs_hazards)
{
    add_chance(text, ending->chance_at_once, 1);
    if (needs_hazards) {
        add_causes(text, &ending->causes, PHASE_HAZARDS, PHASE_WEATHER);
    }
    /* Two sums of the same chances may differ in their last digits. */
    bool is_sure_later = ending->chance == 1 && ending->chance_at_once < 1;
    if (is_sure_later || ending->chance > ending->chance_at_once * (1 + 1e-12)) {
        text_add(text, " (");
        add_chance(text, ending->chance, 1);
        add_causes(text, &ending->causes, PHASE_WEATHER, TOLL_COUNT);
        text_add_char(text, ')');
    }
}

static const char *words_for(const struct damage_result *result, const struct ending *ending,
                             struct arena *arena)
{
    struct strike planned = result->first.move;
    strike_plan_hits(&planned, &result->first.fighters[ATTACKER]);
    bool is_lottery = strike_draws_hits(&planned);
    struct text text = text_make(arena);
    if (ending->chance == 0) {
        return "not a KO";
    }
    if (result->uses == 1 && ending->chance_at_once > 0) {
        bool is_overkill = result->min >= result->first.fighters[DEFENDER].max_hp;
        add_one_hit(&text, ending, is_lottery || !is_overkill || ending->chance_at_once < 1);
    } else {
        if (result->uses > 1 && ending->chance == 1) {
            text_add_format(&text, "guaranteed KO in %d turns", result->uses);
        } else {
            add_chance(&text, ending->chance, MAX(ending->turn, result->uses));
        }
        add_causes(&text, &ending->causes, PHASE_HAZARDS, TOLL_COUNT);
    }
    if (is_lottery) {
        text_add_format(&text, " (%d-%d hits)", planned.fewest_hits, planned.hits);
    }
    return text_string(&text);
}

/*
 * A KO is not what was asked for, and must not get a full matrix or batch refused. So a long one
 * pays for only a part of its work, which its turns, hits and HP bound.
 */
static void give_discount(struct budget *budget, uint64_t left_before)
{
    if (budget->is_strict) {
        return;
    }
    uint64_t spent = left_before - budget->left;
    uint64_t excess = spent - MIN(spent, UNITS_CHARGED_IN_FULL);
    budget->left += excess - excess / DISCOUNT;
}

static bool play_out(struct referee *referee, const struct matchup *matchup,
                     const struct damage_result *result, int turns, struct ending *ending)
{
    if (!referee->forecast) {
        referee->forecast = forecast_new(referee->arena, referee->budget, &result->first.trace);
        referee->assault = ARENA_NEW(referee->arena, struct assault);
    }
    struct assault *assault = referee->assault;
    if (!referee->forecast || !assault) {
        return false;
    }
    struct assailant *assailant = &assault->assailants[0];
    assailant->pokemon = *matchup->attacker;
    assailant->moves[0] = *result->first.move.choice;
    assailant->moves[0].is_critical |=
        result->first.move.is_critical && (result->first.generation & GEN(1));
    assailant->move_count = 1;
    assault->dex = matchup->dex;
    assault->defender = *matchup->defender;
    assault->field = *matchup->field;
    assault->turns = result->uses > 1 ? result->uses : turns;
    forecast_start(referee->forecast, assault);
    return forecast_ending(referee->forecast, result->uses, ending);
}

bool knockout_find(struct referee *referee, const struct matchup *matchup,
                   const struct damage_result *result, struct knockout *knockout)
{
    *knockout = (struct knockout){result->has_figure, .text = result->has_figure ? "" : "varies"};
    if (!result->has_figure || result->first.move.category == CATEGORY_STATUS) {
        return true;
    }
    struct ending ending;
    uint64_t left_before = referee->budget->left;
    if (!straight_ending(result, referee->budget, &ending) &&
        !play_out(referee, matchup, result, TURNS_MAX, &ending)) {
        return false;
    }
    give_discount(referee->budget, left_before);
    bool is_shielded = !result->first.move.obstacle && battle_shield(&result->first);
    bool does_damage = ending.has_dealt || result->max > 0 || is_shielded;
    knockout->savior = ending.causes.savior;
    knockout->healer = ending.causes.healer;
    knockout->may_differ = !ending.is_unchanging;
    if (does_damage && (ending.chance > 0 || result->uses > 1)) {
        knockout->hits = MAX(ending.turn, result->uses);
        knockout->chance = ending.chance;
        knockout->text = words_for(result, &ending, referee->arena);
    }
    return !referee->budget->spent && !referee->arena->failed;
}

bool knockout_in_one_turn(struct referee *referee, const struct matchup *matchup,
                          struct damage_result *result, uint8_t reads[ROLE_COUNT],
                          struct first_turn *turn)
{
    *turn = (struct first_turn){0};
    result->entered.trace.reads = reads;
    result->first.trace.reads = reads;
    if (result->first.move.obstacle || straight_first_turn(result, referee->budget, turn)) {
        return !referee->budget->spent;
    }
    struct ending ending;
    if (!play_out(referee, matchup, result, 1, &ending)) {
        return false;
    }
    struct dependence dependence = forecast_dependence(referee->forecast);
    reads[ATTACKER] |= dependence.attacker_stats;
    reads[DEFENDER] |= dependence.defender_stats;
    turn->ko_chance = ending.chance;
    return true;
}
