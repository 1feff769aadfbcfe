#include "positions.h"

#include <string.h>

enum {
    UNITS_PER_AIM = 700,
    UNITS_PER_EVENT = 90,
    UNITS_PER_LOOKUP = 100,
    UNITS_PER_COMPARISON = 25,
    UNITS_PER_NEW_POSITION = 2000,
    UNITS_PER_HIT = 500,
};

static struct position *take_position(struct graph *graph)
{
    if (!*graph->spare) {
        if (!graph_charge(graph, UNITS_PER_NEW_POSITION)) {
            return NULL;
        }
        *graph->spare = arena_take(graph->arena, sizeof(struct position));
        if (!*graph->spare) {
            graph->failed = true;
            return NULL;
        }
        (*graph->spare)->next_made = NULL;
    }
    struct position *position = *graph->spare;
    graph->spare = &position->next_made;
    return position;
}

/* Returns the one position that is `stand`, or `fallback` after a failure. */
static struct position *find(struct graph *graph, const struct stand *stand,
                             struct position *fallback)
{
    struct position_key key;
    position_key_make(&key, stand);
    struct position **chain = &graph->chains[position_key_hash(&key) % POSITION_CHAINS];
    graph_charge(graph, UNITS_PER_LOOKUP);
    for (struct position *known = *chain; known; known = known->next_in_chain) {
        graph_charge(graph, UNITS_PER_COMPARISON);
        if (position_keys_match(&known->key, &key)) {
            return known;
        }
    }
    struct position *position = take_position(graph);
    if (!position) {
        return fallback;
    }
    memset(position, 0, offsetof(struct position, accuracy));
    position->accuracy = -1;
    position->next_in_chain = *chain;
    *chain = position;
    position->key = key;
    position->stand = *stand;
    for (int role = 0; role < ROLE_COUNT; role++) {
        battle_update_speed(&position->stand.battle, role);
    }
    return position;
}

void graph_start(struct graph *graph, const struct assault *assault)
{
    graph->assault = assault;
    graph->spare = &graph->made;
    graph->is_steady = true;
    memset((void *)graph->chains, 0, sizeof graph->chains);
    memset(graph->reads, 0, sizeof graph->reads);

    struct stand stand = opening_stand(graph);
    graph->start = find(graph, &stand, NULL);
}

static void change_places(struct graph *graph, struct stand *stand)
{
    struct fighter leaving = stand->battle.fighters[ATTACKER];
    stand->battle.fighters[ATTACKER] = stand->bench;
    stand->bench = leaving;
    stand->is_partners_turn = !stand->is_partners_turn;
    stand->battle.trace.reads = graph->reads[stand->is_partners_turn];
    battle_update_speed(&stand->battle, ATTACKER);
}

/* Between uses there is no move, and the first attacker is in place. */
static void finish_use(struct graph *graph, struct stand *stand, struct hp_changes *changes)
{
    if (stand->battle.move.hit > 0) {
        battle_hp_changes(&stand->battle, PHASE_USED, changes);
    }
    battle_end_use(&stand->battle);
    stand->battle.move = (struct strike){0};
    if (stand->is_partners_turn) {
        change_places(graph, stand);
    }
}

static void happen(struct graph *graph, struct stand *stand, int event, struct hp_changes *changes)
{
    struct battle *battle = &stand->battle;
    if (event == EVENT_CONNECT) {
        battle_connect(battle);
    } else if (event == EVENT_FINISH) {
        finish_use(graph, stand, changes);
    } else if (event != EVENT_HIT) {
        battle_hp_changes(battle, event, changes);
    } else if (battle->move.category == CATEGORY_STATUS) {
        battle_hp_changes(battle, PHASE_STAGES, changes);
        battle->move.hit++;
    } else {
        battle_hp_changes(battle, PHASE_STRUCK, changes);
        battle_after_hit(battle);
    }
}

/*
 * Healing that waits for no threshold gives no less to one with more HP. It may bring only that one
 * back to full HP, though, where Tera Shell changes more than the damage.
 */
static bool is_steady(const struct edge *edge, const struct position *position)
{
    bool has_shell = position->stand.battle.fighters[DEFENDER].ability == ABILITY_TERA_SHELL;
    for (int index = 0; index < edge->change_count; index++) {
        if (!edge->changes[index].heals || has_shell) {
            return false;
        }
    }
    return !edge->trigger && !edge->spares;
}

static void make_edge(struct graph *graph, struct position *position, int event)
{
    struct hp_changes changes;
    changes.count = 0;
    changes.trigger = 0;
    changes.spares = false;
    struct edge *edge = &position->edges[event];
    graph_charge(graph, UNITS_PER_EVENT);
    if (event < PHASE_STOPPED) { /* these change nothing but HP */
        battle_hp_changes(&position->stand.battle, event, &changes);
        edge->next = position;
    } else {
        struct stand stand = position->stand;
        happen(graph, &stand, event, &changes);
        edge->next = find(graph, &stand, position);
    }
    edge->change_count = (uint8_t)MIN(changes.count, EDGE_CHANGES_MAX);
    memcpy(edge->changes, changes.items, edge->change_count * sizeof *edge->changes);
    edge->trigger = (uint8_t)changes.trigger;
    edge->spares = changes.spares;

    bool heeds_hp = changes.count > 0 || changes.trigger || changes.spares;
    graph->is_steady &= is_steady(edge, position);
    position->known_events |= 1U << event;
    position->idle_events |= (uint32_t)(!heeds_hp && edge->next == position) << event;
}

const struct edge *position_edge(struct graph *graph, struct position *position, int event)
{
    if (!(position->known_events >> event & 1)) {
        make_edge(graph, position, event);
    }
    return &position->edges[event];
}

struct position *position_aim(struct graph *graph, struct position *position, int assailant,
                              size_t move, bool is_unhurt)
{
    size_t slot = 2 * ((size_t)assailant * TURNS_MAX + move) + is_unhurt;
    if (position->known_aims >> slot & 1) {
        return position->aims[slot];
    }
    graph_charge(graph, UNITS_PER_AIM);
    struct stand stand = position->stand;
    if (assailant > 0) {
        change_places(graph, &stand);
    }
    stand.battle.fighters[DEFENDER].is_unhurt = is_unhurt;
    battle_aim(&stand.battle, &graph->assault->assailants[assailant].moves[move]);
    battle_plan_hits(&stand.battle);
    position->known_aims |= UINT64_C(1) << slot;
    position->aims[slot] = find(graph, &stand, position);
    return position->aims[slot];
}

double position_accuracy(const struct graph *graph, struct position *position)
{
    if (position->accuracy < 0) {
        position->accuracy =
            graph->assault->can_miss ? battle_accuracy(&position->stand.battle) : 1;
    }
    return position->accuracy;
}

static void add_rolls(struct graph *graph, struct battle *battle, bool critical, double chance,
                      struct outcomes *outcomes)
{
    if (chance == 0) {
        return;
    }
    struct rolls rolls;
    graph_charge(graph, UNITS_PER_HIT);
    if (battle_is_disguised(battle) || !battle_hit(battle, critical, &rolls)) {
        rolls = (struct rolls){.count = 1};
    }
    for (int roll = 0; roll < rolls.count; roll++) {
        if (roll == 0 || rolls.values[roll] != rolls.values[roll - 1]) {
            outcomes->amounts[outcomes->count] = rolls.values[roll];
            outcomes->chances[outcomes->count++] = 0;
        }
        outcomes->chances[outcomes->count - 1] += chance / rolls.count;
    }
}

const struct outcomes *position_outcomes(struct graph *graph, struct position *position, int hp)
{
    bool is_unhurt = hp == graph->defender.max_hp;
    struct outcomes *outcomes = &position->outcomes[is_unhurt];
    if (position->has_outcomes[is_unhurt] && !position->reads_hp[is_unhurt]) {
        return outcomes;
    }
    struct battle *battle = &position->stand.battle;
    struct fighter *defender = &battle->fighters[DEFENDER];
    defender->stats[STAT_HP] = graph->defender.stats[STAT_HP];
    defender->max_hp = graph->defender.max_hp;
    defender->hp = (uint16_t)hp;
    defender->is_unhurt = is_unhurt;

    double crit_chance = battle_crit_chance(battle);
    crit_chance = graph->assault->can_crit || crit_chance == 1 ? crit_chance : 0;
    battle->trace.reads[DEFENDER] &= ~HP_BIT;
    outcomes->count = 0;
    add_rolls(graph, battle, false, 1 - crit_chance, outcomes);
    add_rolls(graph, battle, true, crit_chance, outcomes);
    position->has_outcomes[is_unhurt] = true;
    position->reads_hp[is_unhurt] |= battle->trace.reads[DEFENDER] & HP_BIT;
    graph->is_steady &= !position->reads_hp[is_unhurt];
    return outcomes;
}
