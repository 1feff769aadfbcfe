/* Carries a distribution over positions and HP through every turn of an assault. */
#include "ending.h"
#include "piles.h"
#include "pokemon/fighter.h"

enum {
    UNITS_PER_TURN = 120,
    UNITS_PER_OUTCOME = 3,
    UNITS_PER_CHANGED_HP = 5,
    PRODUCTS_PER_UNIT = 3,
};

struct forecast {
    struct graph graph;
    struct pile_pool pool;
    double fainted;
    double fainted_at_once;  /* before the first turn's end */
    struct position *latest; /* the last that a pile was seen in */
    struct causes *causes;   /* NULL unless they are wanted */
};

static void note_causes(struct forecast *forecast, enum phase phase,
                        const struct hp_changes *changes)
{
    for (int index = 0; forecast->causes && index < changes->count; index++) {
        causes_add(forecast->causes, phase, &changes->items[index]);
    }
}

/* Returns the first HP of a pile that sets a phase off in `first`, and the last. */
static int triggered_range(const struct pile *pile, const struct hp_changes *changes, int max_hp,
                           int *first)
{
    int limit = changes->trigger ? max_hp / changes->trigger : max_hp;
    *first = changes->is_above ? MAX(pile->low, limit + 1) : pile->low;
    return changes->is_above ? pile->high : MIN(pile->high, limit);
}

/* Takes a pile along an edge that changes HP, or that only some HP sets off. */
static void change_hp(struct forecast *forecast, struct pile **piles, struct pile *pile,
                      enum phase phase)
{
    const struct edge *edge = &pile->position->edges[phase];
    const struct hp_changes *changes = &edge->changes;
    struct vitals vitals = position_vitals(&forecast->graph, pile->position);
    int ceiling = position_vitals(&forecast->graph, edge->next).max_hp;
    /* Dynamax does not add to what is gained or lost. */
    int whole = phase == PHASE_HAZARDS ? vitals.max_hp : vitals.plain_max_hp;
    int amounts[HP_CHANGES_MAX];
    for (int index = 0; index < changes->count; index++) {
        const struct hp_change *change = &changes->items[index];
        amounts[index] =
            change->is_growth ? ceiling - vitals.max_hp : hp_change_amount(change, whole);
    }
    int first = 0;
    int last = triggered_range(pile, changes, vitals.max_hp, &first);
    graph_charge(&forecast->graph, (uint64_t)MAX(last - first, 0) * UNITS_PER_CHANGED_HP);
    struct pile *changed = NULL;
    for (int before = first; before <= last; before++) {
        double chance = pile->chances[before];
        int hp = before;
        for (int index = 0; index < changes->count && hp > 0; index++) {
            hp = MIN(hp + amounts[index], ceiling);
        }
        if (hp <= 0) {
            forecast->fainted += chance;
        } else if (chance > 0) {
            changed = changed ? changed : pile_for(&forecast->pool, piles, edge->next);
            pile_add_chance(changed, hp, chance);
        }
        pile->chances[before] = 0;
    }
    if (first <= last) {
        note_causes(forecast, phase, changes);
    }
    pile_trim(pile);
    pile_move(&forecast->pool, piles, pile->position, pile);
}

static void undergo_each(struct forecast *forecast, struct pile **piles, enum phase phase)
{
    struct pile *before = *piles;
    *piles = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &before));) {
        const struct edge *edge = position_edge(&forecast->graph, pile->position, phase);
        if (edge->changes.count > 0 || edge->changes.trigger) {
            change_hp(forecast, piles, pile, phase);
        } else {
            pile_move(&forecast->pool, piles, edge->next, pile);
        }
    }
}

static inline void undergo(struct forecast *forecast, struct pile **piles, enum phase phase)
{
    for (const struct pile *pile = *piles; pile; pile = pile->next) {
        if (!(pile->position->idle_phases >> phase & 1)) {
            undergo_each(forecast, piles, phase);
            return;
        }
    }
}

/* One hit on the part of a pile from `low` to `high`, all of which takes the same damage. */
struct blow {
    const struct pile *pile;
    int low;
    int high;
    const struct outcomes *outcomes;
    int times; /* that one roll counts */
    double weight;
};

/* Returns the chance that the blow leaves no HP. */
static double land_blow(struct forecast *forecast, struct pile *struck, const struct blow *blow)
{
    const struct outcomes *outcomes = blow->outcomes;
    uint64_t width = blow->high - blow->low;
    graph_charge(&forecast->graph,
                 outcomes->count * (UNITS_PER_OUTCOME + width / PRODUCTS_PER_UNIT));
    double felled = 0;
    double within_reach = 0; /* the chance of an HP from `low` to just below `beyond` */
    int beyond = blow->low;
    for (int index = 0; index < outcomes->count; index++) {
        int damage = outcomes->amounts[index] * blow->times;
        double chance = outcomes->chances[index] * blow->weight;
        if (index > 0 && outcomes->amounts[index] < outcomes->amounts[index - 1]) {
            within_reach = 0;
            beyond = blow->low;
        }
        for (; beyond <= MIN(damage, blow->high); beyond++) {
            within_reach += blow->pile->chances[beyond];
        }
        felled += chance * within_reach;
        pile_add_range(struck, blow->pile, beyond, blow->high, damage, chance);
    }
    return felled;
}

/* Gen 1 rolls once for all the hits of a use, so there they are one blow. */
static double land_together(struct forecast *forecast, struct pile *struck, struct blow blow)
{
    const struct battle *battle = &blow.pile->position->battle;
    double felled = 0;
    for (double reached = 1; reached > 0; blow.times++) {
        double further = battle_further_hit_chance(battle, blow.times, 1);
        blow.weight = reached * (1 - further);
        felled += blow.weight > 0 ? land_blow(forecast, struck, &blow) : 0;
        reached *= further;
    }
    return felled;
}

static void strike_range(struct forecast *forecast, struct pile **piles, const struct pile *pile,
                         int low, int high)
{
    struct graph *graph = &forecast->graph;
    struct position *position = pile->position;
    const struct battle *battle = &position->battle;
    struct blow blow = {pile, low, high, position_outcomes(graph, position, low), 1, 1};
    struct pile *struck = pile_for(&forecast->pool, piles, position);
    double felled = battle->generation & GEN(1) ? land_together(forecast, struck, blow)
                                                : land_blow(forecast, struck, &blow);
    bool may_endure = battle_may_endure(battle, low == position_vitals(graph, position).max_hp);
    const struct edge *edge = may_endure ? position_edge(graph, position, PHASE_ENDURE) : NULL;
    if (edge && edge->changes.savior && felled > 0) {
        if (forecast->causes) {
            forecast->causes->savior = edge->changes.savior;
        }
        pile_add_chance(pile_for(&forecast->pool, piles, edge->next), 1, felled);
    } else {
        forecast->fainted += felled;
    }
}

static void strike_pile(struct forecast *forecast, struct pile **piles, const struct pile *pile)
{
    struct graph *graph = &forecast->graph;
    int full = position_vitals(graph, pile->position).max_hp;
    int high = MIN(pile->high, full - 1);
    while (high >= pile->low && pile->chances[high] == 0) {
        high--;
    }
    if (pile->high == full) {
        strike_range(forecast, piles, pile, full, full);
    }
    if (high < pile->low) {
        return;
    }
    position_outcomes(graph, pile->position, high);
    if (!pile->position->reads_hp[false]) {
        strike_range(forecast, piles, pile, pile->low, high);
        return;
    }
    for (int hp = pile->low; hp <= high && !graph->failed; hp++) {
        if (pile->chances[hp] > 0) {
            strike_range(forecast, piles, pile, hp, hp);
        }
    }
}

static void strike(struct forecast *forecast, struct pile **piles)
{
    struct pile *before = *piles;
    *piles = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &before));) {
        if (pile->position->battle.move.category == CATEGORY_STATUS) {
            pile_move(&forecast->pool, piles, pile->position, pile);
        } else {
            strike_pile(forecast, piles, pile);
            pile_discard(&forecast->pool, pile);
        }
    }
}

/* Lands hit after hit, and sends each pile to `done` when it gets no more. */
static void land_hits(struct forecast *forecast, struct pile *piles, struct pile **done)
{
    undergo(forecast, &piles, PHASE_CONNECT);
    while (piles) {
        undergo(forecast, &piles, PHASE_BRACE);
        strike(forecast, &piles);
        undergo(forecast, &piles, PHASE_HIT);
        undergo(forecast, &piles, PHASE_PINCH);
        struct pile *struck = piles;
        piles = NULL;
        for (struct pile *pile; (pile = pile_pop(&forecast->pool, &struck));) {
            const struct battle *battle = &pile->position->battle;
            double accuracy = battle->move.lottery == LOTTERY_UNTIL_MISS
                                  ? position_accuracy(&forecast->graph, pile->position)
                                  : 1;
            double further = battle->generation & GEN(1)
                                 ? 0
                                 : battle_further_hit_chance(battle, battle->move.hit, accuracy);
            pile_fork(&forecast->pool, pile, further, &piles, done);
        }
    }
}

/* A move may resolve differently against full HP, as it does against Tera Shell. */
static struct pile *aim(struct forecast *forecast, struct pile *piles, int assailant, size_t move)
{
    struct graph *graph = &forecast->graph;
    struct pile *aimed = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &piles));) {
        int full = position_vitals(graph, pile->position).max_hp;
        bool is_unhurt = pile->low == full;
        if (pile->high == full && !is_unhurt) {
            struct position *unhurt = position_aim(graph, pile->position, assailant, move, true);
            pile_add_chance(pile_for(&forecast->pool, &aimed, unhurt), full, pile->chances[full]);
            pile->chances[full] = 0;
            pile_trim(pile);
        }
        pile_move(&forecast->pool, &aimed,
                  position_aim(graph, pile->position, assailant, move, is_unhurt), pile);
    }
    return aimed;
}

static void use_move(struct forecast *forecast, struct pile **piles, int assailant, size_t move)
{
    struct pile *aimed = aim(forecast, *piles, assailant, move);
    struct pile *hitting = NULL;
    *piles = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &aimed));) {
        bool is_stopped = pile->position->battle.move.obstacle;
        double accuracy = is_stopped ? 0 : position_accuracy(&forecast->graph, pile->position);
        pile_fork(&forecast->pool, pile, accuracy, &hitting, piles);
    }
    undergo(forecast, piles, PHASE_STOPPED);
    land_hits(forecast, hitting, piles);
    undergo(forecast, piles, PHASE_ROUSED);
    undergo(forecast, piles, PHASE_FINISH);
    undergo(forecast, piles, PHASE_PINCH);
}

/* A KO's text names every toll, even one that comes too late to be felt. */
static void end_turn(struct forecast *forecast, struct pile **piles)
{
    struct graph *graph = &forecast->graph;
    for (const struct turn_step *step = turn_end; step->generations; step++) {
        if (!(step->generations & GEN(graph->assault->dex->generation))) {
            continue;
        }
        if (*piles) {
            forecast->latest = (*piles)->position;
            undergo(forecast, piles, step->phase);
        } else if (forecast->causes && step->phase < TOLL_COUNT) {
            note_causes(forecast, step->phase,
                        &position_edge(graph, forecast->latest, step->phase)->changes);
        }
    }
}

static void play_turn(struct forecast *forecast, struct pile **piles, size_t turn)
{
    const struct assault *assault = forecast->graph.assault;
    graph_charge(&forecast->graph, UNITS_PER_TURN);
    undergo(forecast, piles, PHASE_HASTE);
    for (int index = 0; index < assault_size(assault); index++) {
        use_move(forecast, piles, index, MIN(turn, assault_longest_plan(assault) - 1));
    }
    if (turn == 0) {
        forecast->fainted_at_once = *piles ? forecast->fainted : 1;
    }
    end_turn(forecast, piles);
}

/* While any HP is left, the KO is not certain, however the sum has rounded. */
static double chance_of_knockout(const struct forecast *forecast, const struct pile *piles)
{
    return piles ? MIN(forecast->fainted, NEARLY_CERTAIN) : 1;
}

static struct turn_odds take_stock(const struct forecast *forecast, const struct pile *piles)
{
    struct turn_odds odds = {chance_of_knockout(forecast, piles), 0};
    for (const struct pile *pile = piles; pile; pile = pile->next) {
        for (int hp = pile->low; hp <= pile->high; hp++) {
            odds.mean_hp += hp * pile->chances[hp];
        }
    }
    return odds;
}

struct forecast *forecast_new(struct arena *arena, struct budget *budget, const struct trace *trace)
{
    struct forecast *forecast = ARENA_NEW(arena, struct forecast);
    if (forecast) {
        forecast->pool.graph = &forecast->graph;
        forecast->graph.arena = arena;
        forecast->graph.budget = budget;
        forecast->graph.trace.on_rule = trace ? trace->on_rule : NULL;
        forecast->graph.trace.context = trace ? trace->context : NULL;
    }
    return forecast;
}

void forecast_start(struct forecast *forecast, const struct assault *assault)
{
    graph_start(&forecast->graph, assault);
}

static struct vitals vitals_of(const struct fighter *fighter)
{
    return (struct vitals){fighter->max_hp, fighter->stats[STAT_HP]};
}

/* Returns the piles as the first turn finds them. The defender's HP may be new since the start. */
static struct pile *open_run(struct forecast *forecast, struct causes *causes)
{
    struct graph *graph = &forecast->graph;
    const struct assault *assault = graph->assault;
    struct fighter defender;
    fighter_start(&defender, &assault->defender, assault->dex->generation);
    graph->vitals[0] = vitals_of(&defender);
    graph->vitals[1] = graph->vitals[0];
    if (defender.ability == ABILITY_POWER_CONSTRUCT) {
        struct fighter grown = defender;
        grown.marks.has_grown = true;
        fighter_change_forme(&grown, assault->dex, COMPLETE_FORME);
        graph->vitals[1] = vitals_of(&grown);
    }
    forecast->fainted = 0;
    forecast->latest = graph->start;
    forecast->causes = causes;
    struct pile *piles = NULL;
    pile_add_chance(pile_for(&forecast->pool, &piles, graph->start), defender.hp, 1);
    undergo(forecast, &piles, PHASE_HAZARDS);
    undergo(forecast, &piles, PHASE_PINCH);
    return piles;
}

static bool close_run(struct forecast *forecast, struct pile *piles)
{
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &piles));) {
        pile_discard(&forecast->pool, pile);
    }
    return !forecast->graph.failed;
}

bool forecast_run(struct forecast *forecast, struct odds *odds)
{
    if (forecast->graph.failed) {
        return false;
    }
    struct pile *piles = open_run(forecast, NULL);
    odds->max_hp = forecast->graph.vitals[0].max_hp;
    odds->start_hp = piles ? piles->high : 0;
    odds->turn_count = forecast->graph.assault->turns;
    for (size_t turn = 0; turn < odds->turn_count; turn++) {
        play_turn(forecast, &piles, turn);
        odds->turns[turn] = take_stock(forecast, piles);
    }
    return close_run(forecast, piles);
}

bool forecast_ending(struct forecast *forecast, int least_turns, struct ending *ending)
{
    const struct graph *graph = &forecast->graph;
    if (graph->failed) {
        return false;
    }
    *ending = (struct ending){0};
    struct pile *piles = open_run(forecast, &ending->causes);
    while (ending->turn < least_turns ||
           (ending->turn < graph->assault->turns && ending->chance == 0)) {
        play_turn(forecast, &piles, ending->turn++);
        ending->chance = chance_of_knockout(forecast, piles);
    }
    ending->chance_at_once = MIN(forecast->fainted_at_once, ending->chance);
    ending->has_dealt = graph->has_dealt;
    return close_run(forecast, piles);
}

struct dependence forecast_dependence(const struct forecast *forecast)
{
    const struct graph *graph = &forecast->graph;
    return (struct dependence){graph->reads[0][ATTACKER],
                               graph->reads[0][DEFENDER] | graph->reads[1][DEFENDER],
                               graph->is_steady};
}
