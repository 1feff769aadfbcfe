/*
 * The states that an assault passes through, all but the defender's HP, as a graph that grows as
 * it is walked. The rules run once for each position and phase, and their answers serve every HP.
 */
#pragma once

#include "position_key.h"
#include "reckoner/pokemon/odds.h"

enum {
    POSITION_CHAINS = 64,
    AIMS_MAX = 2 * ASSAILANTS_MAX * TURNS_MAX,
};

/* What a phase does. */
struct edge {
    struct position *next;
    struct hp_changes changes;
};

/* The damage of a hit, critical or not, with equal amounts merged. */
struct outcomes {
    double chances[2 * ROLLS_MAX];
    uint16_t amounts[2 * ROLLS_MAX];
    int count;
};

_Static_assert(PHASE_COUNT <= 32, "a position has a bit for each phase");

struct position {
    uint32_t known_phases;
    uint32_t idle_phases; /* known to change nothing */
    uint64_t known_aims;
    bool has_outcomes[2]; /* these pairs are for a defender that is hurt, and one that is not */
    bool reads_hp[2];
    double accuracy; /* of the move in use; below 0 until it is asked for */
    struct position *next_in_chain;
    struct position *next_made;
    struct position_key key;
    struct battle battle;
    struct edge edges[PHASE_COUNT];
    struct position *aims[AIMS_MAX];
    struct outcomes outcomes[2];
};

struct vitals {
    int max_hp;
    int plain_max_hp; /* without Dynamax */
};

struct graph {
    const struct assault *assault;
    struct arena *arena;
    struct budget *budget;
    struct trace trace;
    struct position *start;
    struct position *chains[POSITION_CHAINS];
    struct position *made;   /* all that were ever allocated, to be used again */
    struct position **spare; /* the link to the first that is not in use */
    struct vitals vitals[2]; /* the defender's in this run: at first, and once it has grown */
    uint8_t reads[ASSAILANTS_MAX][ROLE_COUNT];
    bool is_steady;
    bool has_dealt; /* some hit could do damage */
    bool failed;    /* every function still answers, but no longer truly */
};

/* Charges the budget, and returns whether all is still well. */
static inline bool graph_charge(struct graph *graph, uint64_t units)
{
    graph->failed |= !budget_charge(graph->budget, units);
    return !graph->failed;
}

/* Returns the defender's maximum HP in a position. */
static inline struct vitals position_vitals(const struct graph *graph,
                                            const struct position *position)
{
    return graph->vitals[position->battle.fighters[DEFENDER].marks.has_grown];
}

/* Fills `battle` with how the graph's assault stands once everyone has entered (opening.c). */
void opening_make(struct graph *graph, struct battle *battle);

/* Forgets every position, and makes the one in which an assault starts, unless it fails. */
void graph_start(struct graph *graph, const struct assault *assault);

/* Returns what a phase does to a position. */
const struct edge *position_edge(struct graph *graph, struct position *position, enum phase phase);

/* Returns the position in which an attacker has resolved its move number `move`, or its last. */
struct position *position_aim(struct graph *graph, struct position *position, int assailant,
                              size_t move, bool is_unhurt);

/* Returns the chance that the move in use hits. */
double position_accuracy(const struct graph *graph, struct position *position);

/* Returns the next hit's damage at an HP. It holds for any HP short of full unless `reads_hp`. */
const struct outcomes *position_outcomes(struct graph *graph, struct position *position, int hp);
