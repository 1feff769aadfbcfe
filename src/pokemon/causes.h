/* What moved the defender's HP on the way to a KO, other than hits, for its text and its notes. */
#pragma once

#include "reckoner/pokemon/battle.h"

enum {
    CAUSES_MAX = 24
};

struct cause {
    const char *text;
    enum phase phase;
};

struct causes {
    const char *savior; /* what left it 1 HP */
    const char *healer; /* the last berry or the like that healed it */
    size_t count;
    struct cause tolls[CAUSES_MAX]; /* hazards and the end of a turn, each once, by phase */
};

/* Empties the causes. */
static inline void causes_clear(struct causes *causes)
{
    causes->savior = NULL;
    causes->healer = NULL;
    causes->count = 0;
}

/* Notes a change that a phase has made. */
void causes_add(struct causes *causes, enum phase phase, const struct hp_change *change);
