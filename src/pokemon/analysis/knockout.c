#include "reckoner/pokemon/knockout.h"

#include <math.h>

#include "totals.h"

enum {
    COUNTED_TURNS_MAX = 4, /* past these a KO is only "possible" or "guaranteed" */
    TURNS_MAX = 9,
};

struct estimate {
    const struct damage_result *result;
    const struct fighter *defender;
    struct arena *arena;
    struct budget *budget;
    struct totals totals;
    struct hp_changes changes; /* the hazards, then the end of a turn */
    size_t hazard_count;
    int hazard_damage;
    int turn_damage; /* net of healing, and without toxic damage */
    int toxic_counter;
    bool failed;
    struct knockout *knockout;
    struct text text;
};

static int net_damage(const struct hp_changes *changes, size_t first, size_t end)
{
    int damage = 0;
    for (size_t index = first; index < end; index++) {
        const struct hp_change *change = &changes->items[index];
        damage += change->heals ? -change->amount : change->amount;
    }
    return damage;
}

static void gather_changes(struct estimate *estimate)
{
    static const enum hp_phase as_worded[] = {
        PHASE_WEATHER, PHASE_ITEM,   PHASE_BARB,   PHASE_LEECH_SEED, PHASE_NIGHTMARE, PHASE_SAP,
        PHASE_TERRAIN, PHASE_STATUS, PHASE_DREAMS, PHASE_LINGERING,  PHASE_G_MAX,
    };
    struct battle battle = estimate->result->last;
    struct hp_changes *changes = &estimate->changes;
    battle_hp_changes(&battle, PHASE_HAZARDS, changes);
    estimate->hazard_count = changes->count;
    battle_run_phases(&battle, as_worded, COUNT_OF(as_worded), changes);
    estimate->hazard_damage = net_damage(changes, 0, estimate->hazard_count);
    estimate->turn_damage = net_damage(changes, estimate->hazard_count, changes->count);

    const struct fighter *defender = estimate->defender;
    if (defender->status == AILMENT_TOXIC && defender->ability != ABILITY_MAGIC_GUARD &&
        defender->ability != ABILITY_POISON_HEAL) {
        estimate->toxic_counter = defender->set->toxic_counter;
    }
}

/* Returns the damage that hits must do to take `hp` in `turns`. The last turn cannot heal. */
static int needed(const struct estimate *estimate, int hp, int turns)
{
    hp -= estimate->hazard_damage;
    for (int turn = 0; turn < turns; turn++) {
        int counter = estimate->toxic_counter ? estimate->toxic_counter + turn : 0;
        int damage = estimate->turn_damage + counter * estimate->defender->max_hp / 16;
        hp -= turn == turns - 1 ? MAX(damage, 0) : damage;
    }
    return hp;
}

static double chance_of(struct estimate *estimate, int draws, int damage)
{
    const struct damage_result *result = estimate->result;
    if (draws * result->min >= damage || draws * result->max < damage) {
        return draws * result->min >= damage;
    }
    double chance = 0;
    bool has_totals = estimate->totals.counts ||
                      totals_of(result, estimate->arena, estimate->budget, &estimate->totals);
    if (!has_totals || !totals_reach(&estimate->totals, draws, damage, estimate->arena,
                                     estimate->budget, &chance)) {
        estimate->failed = true;
    }
    return chance;
}

/* Writes " after A, B, and C". */
static void add_causes(struct estimate *estimate, size_t first, size_t end)
{
    for (size_t index = first; index < end; index++) {
        const char *last = end - first == 2 ? " and " : ", and ";
        text_add(&estimate->text, index == first ? " after " : index == end - 1 ? last : ", ");
        text_add(&estimate->text, estimate->changes.items[index].text);
    }
}

static void add_qualifier(struct estimate *estimate)
{
    text_add(&estimate->text, estimate->knockout->is_approximate ? "approx. " : "");
}

/* A chance short of certainty is never written as 0% or 100%. */
static void add_chance(struct estimate *estimate, double chance)
{
    if (chance == 1) {
        text_add(&estimate->text, "guaranteed ");
        return;
    }
    double tenths = floor(chance * 1000 + 0.5);
    add_qualifier(estimate);
    text_add_real(&estimate->text, CLAMP(tenths, 1, 999) / 10);
    text_add(&estimate->text, "% chance to ");
}

static void add_turns(struct estimate *estimate, int turns, bool in_turns)
{
    estimate->knockout->hits = turns;
    if (turns == 1) {
        text_add(&estimate->text, "OHKO");
        return;
    }
    text_add(&estimate->text, in_turns ? "KO in " : "");
    text_add_integer(&estimate->text, turns);
    text_add(&estimate->text, in_turns ? " turns" : "HKO");
}

static void say_chance(struct estimate *estimate, double chance, int turns, bool in_turns)
{
    estimate->knockout->chance = chance;
    add_chance(estimate, chance);
    add_turns(estimate, turns, in_turns);
    add_causes(estimate, 0, estimate->changes.count);
}

static void say_possible(struct estimate *estimate, int turns, bool in_turns)
{
    estimate->knockout->has_chance = false;
    add_qualifier(estimate);
    text_add(&estimate->text, "possible ");
    add_turns(estimate, turns, in_turns);
}

/* A KO before the end of the turn is worth more than one by it, so both chances are given. */
static void say_one_hit(struct estimate *estimate, double at_once, double by_end)
{
    estimate->knockout->chance = by_end;
    add_chance(estimate, at_once);
    add_turns(estimate, 1, false);
    add_causes(estimate, 0, estimate->hazard_count);
    if (by_end > at_once) {
        text_add(&estimate->text, " (");
        add_chance(estimate, by_end);
        add_turns(estimate, 1, false);
        add_causes(estimate, estimate->hazard_count, estimate->changes.count);
        text_add_char(&estimate->text, ')');
    }
}

/* The same use, turn after turn. */
static void estimate_turns(struct estimate *estimate)
{
    const struct damage_result *result = estimate->result;
    int hp = estimate->defender->hp;
    gather_changes(estimate);
    double at_once = chance_of(estimate, 1, hp - estimate->hazard_damage);
    for (int turns = 1; turns <= TURNS_MAX; turns++) {
        int damage = needed(estimate, hp, turns);
        if (turns * result->max < damage) {
            continue;
        }
        if (at_once > 0) {
            say_one_hit(estimate, at_once, chance_of(estimate, turns, damage));
        } else if (turns <= COUNTED_TURNS_MAX || turns * result->min >= damage) {
            say_chance(estimate, chance_of(estimate, turns, damage), turns, false);
        } else {
            say_possible(estimate, turns, false);
        }
        return;
    }
}

/* The uses that were asked for, as one lump: first against full HP, then against what is left. */
static void estimate_uses(struct estimate *estimate)
{
    const struct damage_result *result = estimate->result;
    gather_changes(estimate);
    /* The convention draws the lump once for each of the move's hits, and so overcounts. */
    int draws = MAX(result->description.hits, 1);
    double chance = chance_of(estimate, draws, needed(estimate, estimate->defender->max_hp, draws));
    int damage = needed(estimate, estimate->defender->hp, 1);
    if (chance > 0) {
        say_chance(estimate, chance, result->uses, chance == 1);
    } else if (result->min >= damage) {
        say_chance(estimate, 1, result->uses, true);
    } else if (result->max >= damage) {
        say_possible(estimate, result->uses, true);
    } else {
        estimate->knockout->hits = result->uses;
        add_qualifier(estimate);
        text_add(&estimate->text, "not a KO");
    }
}

bool knockout_estimate(const struct damage_result *result, struct arena *arena,
                       struct budget *budget, struct knockout *knockout)
{
    *knockout = (struct knockout){.has_chance = true, .text = ""};
    if (result->max == 0) {
        return true;
    }
    const struct strike *move = &result->last.move;
    bool is_z_move = move->flags & FLAG(Z_MOVE);
    bool counts_uses = move->choice->has_metronome_count && move->choice->metronome_count != 1 &&
                       !(is_z_move && move->choice->as_z_move);
    bool is_single = result->uses == 1 && !counts_uses;
    struct estimate estimate = {
        .result = result,
        .defender = &result->last.fighters[DEFENDER],
        .arena = arena,
        .budget = budget,
        .knockout = knockout,
        .text = text_make(arena),
    };
    knockout->is_approximate = totals_are_thinned(result);
    if (is_single && result->min >= estimate.defender->max_hp) {
        say_chance(&estimate, 1, 1, false);
    } else if (is_single || is_z_move) {
        estimate_turns(&estimate);
    } else {
        estimate_uses(&estimate);
    }
    knockout->text = text_string(&estimate.text);
    return !estimate.failed && !arena->failed;
}
