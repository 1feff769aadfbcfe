/* How the same move, turn after turn and with no luck but its rolls and its hits, ends a fight. */
#pragma once

#include "pokemon/causes.h"
#include "reckoner/pokemon/knockout.h"

#define NEARLY_CERTAIN (1 - 0x1p-53)

struct ending {
    int turn;              /* the first with a chance of a KO; or the last that was played */
    double chance;         /* by the end of that turn */
    double chance_at_once; /* before the end of the first turn */
    bool has_dealt;        /* some hit could do damage */
    bool is_unchanging;    /* every use is known to have had the first one's rolls */
    struct causes causes;
};

/*
 * Plays a started assault for `least_turns`, and on until a KO is possible or its turns are over
 * (odds.c). Returns false if the budget or the arena has run out.
 */
bool forecast_ending(struct forecast *forecast, int least_turns, struct ending *ending);

/*
 * Finds the same ending without a graph, if the fight takes one line whatever the rolls, and tells
 * whether it did (straight.c). The turns are the result's uses, or up to TURNS_MAX for one use.
 */
bool straight_ending(const struct damage_result *result, struct budget *budget,
                     struct ending *ending);

/* The same for the first turn alone, of one use. */
bool straight_first_turn(const struct damage_result *result, struct budget *budget,
                         struct first_turn *turn);
