/* The first turn by which a move can KO, as /odds has it with no misses or lucky critical hits. */
#pragma once

#include "reckoner/pokemon/damage.h"
#include "reckoner/pokemon/odds.h"

struct knockout {
    bool has_figure; /* the damage does not vary */
    int hits;        /* 0 if the move does no damage, or there is no KO in TURNS_MAX turns */
    double chance;
    const char *text;
    /* What it counted that the text does not name. */
    const char *savior; /* such as a Focus Sash, or NULL */
    const char *healer; /* such as a Sitrus Berry, or NULL */
    bool may_differ;    /* a later use may not have the first one's rolls */
};

/* Working memory, which one move after another can use. Set the arena and the budget. */
struct referee {
    struct arena *arena;
    struct budget *budget;
    struct forecast *forecast;
    struct assault *assault;
};

/* Fills `knockout` for a move of that matchup, or returns false if the arena or budget ran out. */
bool knockout_find(struct referee *referee, const struct matchup *matchup,
                   const struct damage_result *result, struct knockout *knockout);

struct first_turn {
    double ko_chance;
    bool is_calm; /* one hit landed, and nothing else took HP or waited for a share of it */
};

/*
 * Finds the chance of a KO by the end of the first turn, 0 if the move is stopped, and adds the
 * stats that it depends on to `reads`, as a trace has them. It fails as knockout_find does.
 */
bool knockout_in_one_turn(struct referee *referee, const struct matchup *matchup,
                          struct damage_result *result, uint8_t reads[ROLE_COUNT],
                          struct first_turn *turn);
