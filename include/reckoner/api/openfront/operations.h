/*
 * OpenFront's operations, with their typed requests and replies; each operation names its two
 * schemas. In these structs troops are always internal: `troopUnits` applies to JSON alone.
 */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/base/notes.h"
#include "reckoner/catalog/openfront.h"
#include "reckoner/openfront/battle.h"
#include "reckoner/openfront/cost.h"
#include "reckoner/openfront/income.h"
#include "reckoner/openfront/nuke.h"
#include "reckoner/openfront/timers.h"

enum openfront_troop_units {
    OPENFRONT_INTERNAL_TROOPS,
    OPENFRONT_SCREEN_TROOPS,
};

/* The first member of every calculation's request. */
struct openfront_basis {
    const struct openfront_ruleset *ruleset;
    enum openfront_troop_units troop_units;
};

/* The first member of every calculation's reply. */
struct openfront_heading {
    struct openfront_basis basis;
    const char *summary;
    struct notes notes;
};

struct openfront_attack_request {
    struct openfront_basis basis;
    struct openfront_attack attack;
    bool explain;
};

struct openfront_attack_reply {
    struct openfront_heading heading;
    struct openfront_tile tile;
    struct steps steps;
};

struct openfront_battle_request {
    struct openfront_basis basis;
    struct openfront_battle_query query;
};

struct openfront_battle_reply {
    struct openfront_heading heading;
    struct openfront_battle battle;
};

struct openfront_troops_request {
    struct openfront_basis basis;
    struct openfront_growth_query query;
};

struct openfront_troops_reply {
    struct openfront_heading heading;
    struct openfront_growth growth;
};

struct openfront_income_request {
    struct openfront_basis basis;
    struct openfront_income_query query;
};

struct openfront_income_reply {
    struct openfront_heading heading;
    struct openfront_income income;
};

struct openfront_cost_request {
    struct openfront_basis basis;
    struct openfront_purchase purchase;
};

struct openfront_cost_reply {
    struct openfront_heading heading;
    struct openfront_bill bill;
};

struct openfront_nuke_request {
    struct openfront_basis basis;
    struct openfront_launch launch;
};

struct openfront_nuke_reply {
    struct openfront_heading heading;
    struct openfront_strike strike;
};

struct openfront_timers_request {
    struct openfront_basis basis;
    struct openfront_history history;
};

struct openfront_timers_reply {
    struct openfront_heading heading;
    struct openfront_timers timers;
};

extern const struct operation openfront_attack_operation;
extern const struct operation openfront_battle_operation;
extern const struct operation openfront_troops_operation;
extern const struct operation openfront_income_operation;
extern const struct operation openfront_cost_operation;
extern const struct operation openfront_nuke_operation;
extern const struct operation openfront_timers_operation;
extern const struct operation openfront_rulesets_operation;
extern const struct operation openfront_ruleset_operation;
