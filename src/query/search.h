/* Finds the cheapest chains of terms that take every token of a line and agree with each other. */
#pragma once

#include "lattice.h"

enum {
    RIVALS_MAX = 4
};

/* The cheapest readings so far, of any game. Each is settled, and no two state the same. */
struct rivals {
    struct reading items[RIVALS_MAX];
    size_t count;
};

/* How far one game got with a line. */
struct attempt {
    struct lattice lattice;
    size_t furthest;      /* the token that some chain reached */
    struct reading got;   /* what the first such chain had stated */
    struct place *places; /* by token: the questions and the kinds of part that chains had there */
    struct objection objection; /* to the cheapest chain that took every token */
    int objected_cost;
    const struct edge *snag; /* the longest term at `furthest` that did not fit */
    struct fact clash;       /* what that went against, if it has a slot */
    int open_cost; /* of the cheapest chain that took every token as typed, whatever it lacked */
};

/* Searches the attempt's lattice. Under MATCH_ENDINGS it marks the edges, and keeps no rivals. */
void search_readings(struct attempt *attempt, struct rivals *rivals);
