/* The least troops that take all of a player's land, however long it lasts. */
#pragma once

#include "reckoner/openfront/battle.h"

enum {
    OPENFRONT_CONQUEST_MAX_POINTS = 7
};

enum openfront_verdict {
    OPENFRONT_ATTACK,
    OPENFRONT_TOO_FEW,
};

struct openfront_conquest_query {
    /* With a defender and no target. The attacker's troops, if `has_army`, are those at home. */
    struct openfront_battle_query battle;
    bool has_army;
    int troop_unit; /* every answer is a multiple of this */
};

/* What a front of some width takes. */
struct openfront_demand {
    int front_width;
    double least_troops; /* at most 1% too many; or OPENFRONT_NONE */
};

struct openfront_conquest {
    double least_troops; /* they conquer, and are at most 1% too many; or OPENFRONT_NONE */
    int ticks;           /* of that attack, or OPENFRONT_NONE */
    struct openfront_demand fronts[OPENFRONT_OTHER_FRONTS];
    bool has_army;
    int attack_percent; /* or OPENFRONT_NONE */
    enum openfront_verdict verdict;
    bool has_boat;
    struct openfront_crossing boat; /* its retreat's loss is OPENFRONT_NONE with `least_troops` */
    bool has_gold;
    int64_t conquest_gold;
    bool has_series;
    struct openfront_demand series[OPENFRONT_CONQUEST_MAX_POINTS]; /* by rising width */
    size_t series_length;
};

extern const struct choices openfront_verdicts;

/* Finds the least troops, or returns false if the budget runs out. */
bool openfront_plan_conquest(const struct openfront_ruleset *ruleset,
                             const struct openfront_conquest_query *query, struct budget *budget,
                             struct openfront_conquest *conquest);
