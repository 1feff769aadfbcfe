#include "positions.h"

#include <string.h>

enum {
    UNITS_PER_AIM = 700,
    UNITS_PER_PHASE = 90,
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

/* Returns the one position that is `battle`, or `fallback` after a failure. */
static struct position *find(struct graph *graph, const struct battle *battle,
                             struct position *fallback)
{
    struct position_key key;
    position_key_make(&key, battle);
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
    position->battle = *battle;
    position->battle.trace.reads = graph->reads[battle->moment.is_partners_turn];
    return position;
}

void graph_start(struct graph *graph, const struct assault *assault)
{
    graph->assault = assault;
    graph->spare = &graph->made;
    graph->is_steady = true;
    graph->has_dealt = false;
    memset((void *)graph->chains, 0, sizeof graph->chains);
    memset(graph->reads, 0, sizeof graph->reads);

    struct battle battle;
    opening_make(graph, &battle);
    graph->start = find(graph, &battle, NULL);
}

/*
 * Healing that waits for no threshold gives no less to one with more HP. It may bring only that one
 * back to full HP, though, where Tera Shell changes more than the damage.
 */
static bool is_steady(const struct hp_changes *changes, const struct position *position)
{
    bool has_shell = position->battle.fighters[DEFENDER].ability == ABILITY_TERA_SHELL;
    for (int index = 0; index < changes->count; index++) {
        if (!changes->items[index].heals || has_shell) {
            return false;
        }
    }
    return !changes->trigger && !changes->savior;
}

/* A phase in which no rule acts changes nothing, unless it is a step of the move itself. */
static struct position *follow(struct graph *graph, struct position *position, enum phase phase,
                               struct hp_changes *changes)
{
    if (phase < TOLL_COUNT) {
        battle_undergo(&position->battle, phase, changes);
        return position;
    }
    struct battle battle = position->battle;
    bool has_acted = battle_undergo(&battle, phase, changes);
    bool moves_on = phase == PHASE_HIT || phase == PHASE_FINISH || phase == PHASE_TURN_END;
    return has_acted || moves_on ? find(graph, &battle, position) : position;
}

static void make_edge(struct graph *graph, struct position *position, enum phase phase)
{
    struct edge *edge = &position->edges[phase];
    const struct hp_changes *changes = &edge->changes;
    graph_charge(graph, UNITS_PER_PHASE);
    edge->next = follow(graph, position, phase, &edge->changes);
    bool heeds_hp = changes->count > 0 || changes->trigger || changes->savior;
    graph->is_steady &= is_steady(changes, position);
    position->known_phases |= 1U << phase;
    position->idle_phases |= (uint32_t)(!heeds_hp && edge->next == position) << phase;
}

const struct edge *position_edge(struct graph *graph, struct position *position, enum phase phase)
{
    if (!(position->known_phases >> phase & 1)) {
        make_edge(graph, position, phase);
    }
    return &position->edges[phase];
}

struct position *position_aim(struct graph *graph, struct position *position, int assailant,
                              size_t move, bool is_unhurt)
{
    size_t slot = 2 * ((size_t)assailant * TURNS_MAX + move) + is_unhurt;
    if (position->known_aims >> slot & 1) {
        return position->aims[slot];
    }
    graph_charge(graph, UNITS_PER_AIM);
    struct battle battle = position->battle;
    if (assailant > 0) {
        battle_change_places(&battle);
        battle.trace.reads = graph->reads[assailant];
    }
    battle.fighters[DEFENDER].is_unhurt = is_unhurt;
    const struct move_choice *choice = assailant_move(&graph->assault->assailants[assailant], move);
    if (graph->assault->has_partner) {
        battle_pair_moves(&battle, choice, battle.ally.set,
                          assailant_move(&graph->assault->assailants[!assailant], move));
    }
    battle_aim(&battle, choice);
    strike_plan_hits(&battle.move, &battle.fighters[ATTACKER]);
    position->known_aims |= UINT64_C(1) << slot;
    position->aims[slot] = find(graph, &battle, position);
    return position->aims[slot];
}

double position_accuracy(const struct graph *graph, struct position *position)
{
    if (position->accuracy < 0) {
        position->accuracy = graph->assault->can_miss ? battle_accuracy(&position->battle) : 1;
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
    battle_hit(battle, critical, &rolls);
    graph->has_dealt |= rolls.values[rolls.count - 1] > 0;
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
    struct vitals vitals = position_vitals(graph, position);
    bool is_unhurt = hp == vitals.max_hp;
    struct outcomes *outcomes = &position->outcomes[is_unhurt];
    if (position->has_outcomes[is_unhurt] && !position->reads_hp[is_unhurt]) {
        return outcomes;
    }
    struct battle *battle = &position->battle;
    struct fighter *defender = &battle->fighters[DEFENDER];
    defender->stats[STAT_HP] = (uint16_t)vitals.plain_max_hp;
    defender->max_hp = (uint16_t)vitals.max_hp;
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
