/* Carries a distribution over positions and HP through every turn of an assault. */
#include <string.h>

#include "../fighter.h"
#include "positions.h"

enum {
    HP_LIMIT = 1430, /* above any Pokémon's HP, with Dynamax */
    UNITS_PER_TURN = 120,
    UNITS_PER_PILE = 15,
    UNITS_PER_PASSED_PILE = 8,
    UNITS_PER_NEW_PILE = 5000,
    UNITS_PER_OUTCOME = 3,
    UNITS_PER_CHANGED_HP = 5,
    PRODUCTS_PER_UNIT = 3,
    LANES = 4,
};

/* The chance of being in one position with each HP. It is 0 outside `low` to `high`. */
struct pile {
    struct pile *next;
    struct position *position;
    int low;
    int high;
    double chances[HP_LIMIT];
};

struct forecast {
    struct graph graph;
    struct pile *spare;
    struct pile overflow; /* takes what has nowhere to go after a failure */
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

static struct pile *pile_at(struct forecast *forecast, struct pile *piles,
                            const struct position *position)
{
    uint64_t passed = 0;
    for (; piles && piles->position != position; piles = piles->next) {
        passed++;
    }
    graph_charge(&forecast->graph, UNITS_PER_PILE + passed * UNITS_PER_PASSED_PILE);
    return piles;
}

/* Returns the pile of a position in a list, adding an empty one if there is none. */
static struct pile *pile_for(struct forecast *forecast, struct pile **piles,
                             struct position *position)
{
    struct pile *pile = pile_at(forecast, *piles, position);
    if (pile) {
        return pile;
    }
    if (!forecast->spare && graph_charge(&forecast->graph, UNITS_PER_NEW_PILE)) {
        forecast->spare = ARENA_NEW(forecast->graph.arena, struct pile);
    }
    pile = forecast->spare;
    if (!pile) {
        forecast->graph.failed = true;
        return &forecast->overflow;
    }
    forecast->spare = pile->next;
    pile->next = *piles;
    pile->position = position;
    pile->low = HP_LIMIT;
    pile->high = 0;
    *piles = pile;
    return pile;
}

/* Takes the first pile off a list. After a failure there are none. */
static struct pile *pop(const struct forecast *forecast, struct pile **piles)
{
    struct pile *pile = forecast->graph.failed ? NULL : *piles;
    *piles = pile ? pile->next : NULL;
    return pile;
}

static void discard(struct forecast *forecast, struct pile *pile)
{
    if (pile->low <= pile->high) {
        memset(&pile->chances[pile->low], 0, (pile->high - pile->low + 1) * sizeof(double));
    }
    pile->next = forecast->spare;
    forecast->spare = pile;
}

static void add_chance(struct pile *pile, int hp, double chance)
{
    pile->chances[hp] += chance;
    pile->low = MIN(pile->low, hp);
    pile->high = MAX(pile->high, hp);
}

/* Compilers turn a loop of fixed length into vector instructions even at -O2. */
static void add_scaled(double *restrict sums, const double *restrict terms, int count,
                       double weight)
{
    for (; count >= LANES; count -= LANES, sums += LANES, terms += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += weight * terms[lane];
        }
    }
    for (int lane = 0; lane < count; lane++) {
        sums[lane] += weight * terms[lane];
    }
}

/* Adds `weight` times the chances from `low` to `high`, each at `loss` less HP. */
static void add_range(struct pile *to, const struct pile *from, int low, int high, int loss,
                      double weight)
{
    if (low > high) {
        return;
    }
    add_scaled(&to->chances[low - loss], &from->chances[low], high - low + 1, weight);
    to->low = MIN(to->low, low - loss);
    to->high = MAX(to->high, high - loss);
}

static void copy_into(struct forecast *forecast, struct pile **piles, struct position *position,
                      const struct pile *from, double weight)
{
    graph_charge(&forecast->graph, MAX(from->high - from->low, 0));
    add_range(pile_for(forecast, piles, position), from, from->low, from->high, 0, weight);
}

/* Puts a pile that is on no list into one, at a position. */
static void move_into(struct forecast *forecast, struct pile **piles, struct position *position,
                      struct pile *pile)
{
    if (pile->low > pile->high) {
        discard(forecast, pile);
    } else if (pile_at(forecast, *piles, position)) {
        copy_into(forecast, piles, position, pile, 1);
        discard(forecast, pile);
    } else {
        pile->position = position;
        pile->next = *piles;
        *piles = pile;
    }
}

/* Sends a pile to one list with some chance, and otherwise to another. */
static void fork_into(struct forecast *forecast, struct pile *pile, double chance,
                      struct pile **taken, struct pile **other)
{
    if (chance == 0 || chance == 1) {
        move_into(forecast, chance == 1 ? taken : other, pile->position, pile);
        return;
    }
    copy_into(forecast, taken, pile->position, pile, chance);
    copy_into(forecast, other, pile->position, pile, 1 - chance);
    discard(forecast, pile);
}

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
            changed = changed ? changed : pile_for(forecast, piles, edge->next);
            add_chance(changed, hp, chance);
        }
        pile->chances[before] = 0;
    }
    pile->low = MAX(pile->low, last + 1);
    move_into(forecast, piles, pile->position, pile);
}

static void undergo_each(struct forecast *forecast, struct pile **piles, int event)
{
    struct pile *before = *piles;
    *piles = NULL;
    for (struct pile *pile; (pile = pop(forecast, &before));) {
        const struct edge *edge = position_edge(&forecast->graph, pile->position, event);
        if (edge->change_count > 0 || edge->trigger) {
            change_hp(forecast, piles, pile, event);
        } else {
            move_into(forecast, piles, edge->next, pile);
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
        add_range(struck, blow->pile, beyond, blow->high, damage, chance);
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
    struct pile *struck = pile_for(forecast, piles, position);
    double felled = battle->generation & GEN(1) ? land_together(forecast, struck, blow)
                                                : land_blow(forecast, struck, &blow);
    bool may_endure = low == graph->defender.max_hp || battle->move.is_braced;
    const struct edge *edge = may_endure ? position_edge(graph, position, PHASE_ENDURE) : NULL;
    if (edge && edge->spares && felled > 0) {
        add_chance(pile_for(forecast, piles, edge->next), 1, felled);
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
    for (struct pile *pile; (pile = pop(forecast, &before));) {
        if (pile->position->stand.battle.move.category == CATEGORY_STATUS) {
            move_into(forecast, piles, pile->position, pile);
        } else {
            strike_pile(forecast, piles, pile);
            discard(forecast, pile);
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
        for (struct pile *pile; (pile = pop(forecast, &struck));) {
            const struct battle *battle = &pile->position->stand.battle;
            double accuracy = battle->move.lottery == LOTTERY_UNTIL_MISS
                                  ? position_accuracy(&forecast->graph, pile->position)
                                  : 1;
            double further = battle->generation & GEN(1)
                                 ? 0
                                 : battle_further_hit_chance(battle, battle->move.hit, accuracy);
            fork_into(forecast, pile, further, &piles, done);
        }
    }
}

/* A move may resolve differently against full HP, as it does against Tera Shell. */
static struct pile *aim(struct forecast *forecast, struct pile *piles, int assailant, size_t move)
{
    struct graph *graph = &forecast->graph;
    int full = graph->defender.max_hp;
    struct pile *aimed = NULL;
    for (struct pile *pile; (pile = pop(forecast, &piles));) {
        bool is_unhurt = pile->low == full;
        if (pile->high == full && !is_unhurt) {
            struct position *unhurt = position_aim(graph, pile->position, assailant, move, true);
            add_chance(pile_for(forecast, &aimed, unhurt), full, pile->chances[full]);
            pile->chances[full] = 0;
            pile->high--;
        }
        move_into(forecast, &aimed, position_aim(graph, pile->position, assailant, move, is_unhurt),
                  pile);
    }
    return aimed;
}

static void use_move(struct forecast *forecast, struct pile **piles, int assailant, size_t move)
{
    struct pile *aimed = aim(forecast, *piles, assailant, move);
    struct pile *hitting = NULL;
    *piles = NULL;
    for (struct pile *pile; (pile = pop(forecast, &aimed));) {
        bool is_stopped = pile->position->stand.battle.move.obstacle;
        double accuracy = is_stopped ? 0 : position_accuracy(&forecast->graph, pile->position);
        fork_into(forecast, pile, accuracy, &hitting, piles);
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
    add_chance(pile_for(forecast, &piles, graph->start), graph->defender.hp, 1);
    undergo(forecast, &piles, PHASE_HAZARDS);
    undergo(forecast, &piles, PHASE_PINCH);
    odds->max_hp = graph->defender.max_hp;
    odds->start_hp = piles ? piles->high : 0;
    odds->turn_count = assault->turns;
    for (size_t turn = 0; turn < odds->turn_count; turn++) {
        play_turn(forecast, &piles, turn);
        odds->turns[turn] = take_stock(forecast, piles);
    }
    for (struct pile *pile; (pile = pop(forecast, &piles));) {
        discard(forecast, pile);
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

void assault_activate(struct assault *assault, unsigned activations, struct notes *notes,
                      struct arena *arena)
{
    /* The first attacker comes again, for what the partner's weather or terrain sets off in it. */
    int passes = activations ? 2 * assault_size(assault) - 1 : 0;
    for (int pass = 0; pass < passes; pass++) {
        struct matchup given = assault_matchup(assault, pass % ASSAILANTS_MAX);
        struct lineup lineup;
        activation_apply(&given, activations, &lineup, notes, arena);
        assault->assailants[pass % ASSAILANTS_MAX].pokemon = lineup.pokemon[ATTACKER];
        assault->defender = lineup.pokemon[DEFENDER];
        assault->field = lineup.field;
    }
}
