/* Carries a distribution over positions and HP through every turn of an assault. */
#include "../fighter.h"
#include "piles.h"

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
};

/* The end of a turn. In gens 1-2 a status hurts straight after the defender's own move. */
static const struct {
    unsigned generations;
    enum hp_phase phase;
} turn_end[] = {
    {GENS(1, 2), PHASE_STATUS},   {GENS(1, 2), PHASE_LEECH_SEED}, {GEN(2), PHASE_NIGHTMARE},
    {GENS(1, 2), PHASE_SAP},      {SINCE(2), PHASE_WEATHER},      {SINCE(7), PHASE_PINCH},
    {GEN(8), PHASE_G_MAX},        {SINCE(6), PHASE_TERRAIN},      {SINCE(2), PHASE_ITEM},
    {SINCE(2), PHASE_LATE_PINCH}, {SINCE(3), PHASE_LEECH_SEED},   {SINCE(3), PHASE_SAP},
    {SINCE(3), PHASE_STATUS},     {SINCE(3), PHASE_NIGHTMARE},    {SINCE(9), PHASE_LINGERING},
    {SINCE(4), PHASE_DREAMS},     {SINCE(4), PHASE_BARB},         {SINCE(1), PHASE_TURN_END},
    {SINCE(4), PHASE_PINCH},
};

static int signed_amount(const struct hp_change *change, int whole)
{
    int amount = change->denominator
                     ? MAX(whole * change->numerator / change->denominator, 1) * change->times
                     : change->amount;
    return change->heals ? amount : -amount;
}

/* Takes a pile along an edge that changes HP, or that only some HP sets off. */
static void change_hp(struct forecast *forecast, struct pile **piles, struct pile *pile, int event)
{
    const struct edge *edge = &pile->position->edges[event];
    const struct fighter *defender = &forecast->graph.defender;
    /* Dynamax does not add to what is gained or lost. */
    int whole = event == PHASE_HAZARDS ? defender->max_hp : defender->stats[STAT_HP];
    int amounts[EDGE_CHANGES_MAX];
    for (int index = 0; index < edge->change_count; index++) {
        amounts[index] = signed_amount(&edge->changes[index], whole);
    }
    int last = edge->trigger ? MIN(pile->high, defender->max_hp / edge->trigger) : pile->high;
    graph_charge(&forecast->graph, (uint64_t)MAX(last - pile->low, 0) * UNITS_PER_CHANGED_HP);
    struct pile *changed = NULL;
    for (int before = pile->low; before <= last; before++) {
        double chance = pile->chances[before];
        int hp = before;
        for (int index = 0; index < edge->change_count && hp > 0; index++) {
            hp = MIN(hp + amounts[index], defender->max_hp);
        }
        if (hp <= 0) {
            forecast->fainted += chance;
        } else if (chance > 0) {
            changed = changed ? changed : pile_for(&forecast->pool, piles, edge->next);
            pile_add_chance(changed, hp, chance);
        }
        pile->chances[before] = 0;
    }
    pile->low = MAX(pile->low, last + 1);
    pile_move(&forecast->pool, piles, pile->position, pile);
}

static void undergo_each(struct forecast *forecast, struct pile **piles, int event)
{
    struct pile *before = *piles;
    *piles = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &before));) {
        const struct edge *edge = position_edge(&forecast->graph, pile->position, event);
        if (edge->change_count > 0 || edge->trigger) {
            change_hp(forecast, piles, pile, event);
        } else {
            pile_move(&forecast->pool, piles, edge->next, pile);
        }
    }
}

static inline void undergo(struct forecast *forecast, struct pile **piles, int event)
{
    for (const struct pile *pile = *piles; pile; pile = pile->next) {
        if (!(pile->position->idle_events >> event & 1)) {
            undergo_each(forecast, piles, event);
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
    const struct battle *battle = &blow.pile->position->stand.battle;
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
    const struct battle *battle = &position->stand.battle;
    struct blow blow = {pile, low, high, position_outcomes(graph, position, low), 1, 1};
    struct pile *struck = pile_for(&forecast->pool, piles, position);
    double felled = battle->generation & GEN(1) ? land_together(forecast, struck, blow)
                                                : land_blow(forecast, struck, &blow);
    bool may_endure = low == graph->defender.max_hp || battle->move.is_braced;
    const struct edge *edge = may_endure ? position_edge(graph, position, PHASE_ENDURE) : NULL;
    if (edge && edge->spares && felled > 0) {
        pile_add_chance(pile_for(&forecast->pool, piles, edge->next), 1, felled);
    } else {
        forecast->fainted += felled;
    }
}

static void strike_pile(struct forecast *forecast, struct pile **piles, const struct pile *pile)
{
    struct graph *graph = &forecast->graph;
    int full = graph->defender.max_hp;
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
        if (pile->position->stand.battle.move.category == CATEGORY_STATUS) {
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
    undergo(forecast, &piles, EVENT_CONNECT);
    while (piles) {
        strike(forecast, &piles);
        undergo(forecast, &piles, EVENT_HIT);
        undergo(forecast, &piles, PHASE_PINCH);
        struct pile *struck = piles;
        piles = NULL;
        for (struct pile *pile; (pile = pile_pop(&forecast->pool, &struck));) {
            const struct battle *battle = &pile->position->stand.battle;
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
    int full = graph->defender.max_hp;
    struct pile *aimed = NULL;
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &piles));) {
        bool is_unhurt = pile->low == full;
        if (pile->high == full && !is_unhurt) {
            struct position *unhurt = position_aim(graph, pile->position, assailant, move, true);
            pile_add_chance(pile_for(&forecast->pool, &aimed, unhurt), full, pile->chances[full]);
            pile->chances[full] = 0;
            pile->high--;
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
        bool is_stopped = pile->position->stand.battle.move.obstacle;
        double accuracy = is_stopped ? 0 : position_accuracy(&forecast->graph, pile->position);
        pile_fork(&forecast->pool, pile, accuracy, &hitting, piles);
    }
    undergo(forecast, piles, PHASE_STOPPED);
    land_hits(forecast, hitting, piles);
    undergo(forecast, piles, EVENT_FINISH);
}

static void play_turn(struct forecast *forecast, struct pile **piles, size_t turn)
{
    const struct assault *assault = forecast->graph.assault;
    graph_charge(&forecast->graph, UNITS_PER_TURN);
    for (int index = 0; index < assault_size(assault); index++) {
        use_move(forecast, piles, index, MIN(turn, assault->assailants[index].move_count - 1));
    }
    unsigned generation = GEN(assault->dex->generation);
    for (size_t step = 0; step < COUNT_OF(turn_end) && *piles; step++) {
        if (turn_end[step].generations & generation) {
            undergo(forecast, piles, turn_end[step].phase);
        }
    }
}

static struct turn_odds take_stock(const struct forecast *forecast, const struct pile *piles)
{
    struct turn_odds odds = {piles ? MIN(forecast->fainted, 1) : 1, 0};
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

bool forecast_run(struct forecast *forecast, struct odds *odds)
{
    struct graph *graph = &forecast->graph;
    if (graph->failed) {
        return false;
    }
    const struct assault *assault = graph->assault;
    fighter_start(&graph->defender, &assault->defender, assault->dex->generation);
    forecast->fainted = 0;
    struct pile *piles = NULL;
    pile_add_chance(pile_for(&forecast->pool, &piles, graph->start), graph->defender.hp, 1);
    undergo(forecast, &piles, PHASE_HAZARDS);
    undergo(forecast, &piles, PHASE_PINCH);
    odds->max_hp = graph->defender.max_hp;
    odds->start_hp = piles ? piles->high : 0;
    odds->turn_count = assault->turns;
    for (size_t turn = 0; turn < odds->turn_count; turn++) {
        play_turn(forecast, &piles, turn);
        odds->turns[turn] = take_stock(forecast, piles);
    }
    for (struct pile *pile; (pile = pile_pop(&forecast->pool, &piles));) {
        pile_discard(&forecast->pool, pile);
    }
    return !graph->failed;
}

struct dependence forecast_dependence(const struct forecast *forecast)
{
    const struct graph *graph = &forecast->graph;
    return (struct dependence){graph->reads[0][ATTACKER],
                               graph->reads[0][DEFENDER] | graph->reads[1][DEFENDER],
                               graph->is_steady};
}
