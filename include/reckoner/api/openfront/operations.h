/*
 * OpenFront's operations, with their typed requests and replies; each operation names its two
 * schemas. In these structs troops are always internal: `troopUnits` applies to JSON alone.
 */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/base/notes.h"
#include "reckoner/catalog/openfront.h"
#include "reckoner/openfront/conquest.h"
#include "reckoner/openfront/economy.h"
#include "reckoner/openfront/nuke.h"
#include "reckoner/openfront/timers.h"

enum {
    OPENFRONT_MAX_ASSUMPTIONS = 20
};

enum openfront_troop_units {
    OPENFRONT_INTERNAL_TROOPS,
    OPENFRONT_SCREEN_TROOPS,
};

/* The first member of every calculation's request. */
struct openfront_basis {
    const struct openfront_ruleset *ruleset;
    enum openfront_troop_units troop_units;
    bool has_troop_units;
};

/* The first member of every calculation's reply. */
struct openfront_heading {
    struct openfront_basis basis;
    const char *summary;
    struct notes notes;
    const char *assumptions[OPENFRONT_MAX_ASSUMPTIONS];
    size_t assumption_count;
    struct notes retold; /* the notes and the assumptions, for a typed line or chat */
};

/* A player as a request states them. Decoding completes `player` from the rest. */
struct openfront_side {
    struct openfront_player player;
    bool has_troops;
    bool has_tiles;
    bool has_max_troops;
    int max_troops;
    bool has_land_percent;
    double land_percent;
    bool has_city_levels;
};

/* The land of which a side has a share. */
struct openfront_world {
    const struct openfront_map *map; /* or NULL */
    bool is_compact;
};

/* An attack as a request states it. Decoding completes `query` from the rest. */
struct openfront_engagement {
    struct openfront_battle_query query;
    struct openfront_world world;
    struct openfront_side attacker;
    bool has_attack_percent;
    int attack_percent;
    struct openfront_side defender;
    bool has_terrain;
    bool has_front_width;
};

/* A time ahead as a request states it. In seconds it has no `ticks` of its own. */
struct openfront_span {
    int ticks;
    bool has_seconds;
    double seconds;
};

struct openfront_attack_request {
    struct openfront_basis basis;
    struct openfront_engagement engagement;
    bool explain;
};

struct openfront_attack_reply {
    struct openfront_heading heading;
    struct openfront_attack sides;
    struct openfront_tile tile;
    struct steps steps;
};

/* Of a battle, and of a conquest. */
struct openfront_battle_request {
    struct openfront_basis basis;
    struct openfront_engagement engagement;
};

struct openfront_battle_reply {
    struct openfront_heading heading;
    struct openfront_attack sides;
    struct openfront_battle battle;
};

struct openfront_conquest_reply {
    struct openfront_heading heading;
    struct openfront_attack sides;
    struct openfront_conquest conquest;
};

struct openfront_economy_request {
    struct openfront_basis basis;
    struct openfront_economy_query query;
    struct openfront_span span;
    bool has_distance;
    bool has_ships;
    bool has_stops;
    bool has_relation;
    bool has_train_units;
    bool has_goal_owned;
};

struct openfront_economy_reply {
    struct openfront_heading heading;
    struct openfront_economy economy;
};

struct openfront_troops_request {
    struct openfront_basis basis;
    struct openfront_growth_query query;
    struct openfront_world world;
    struct openfront_side side;
    struct openfront_span span;
};

struct openfront_troops_reply {
    struct openfront_heading heading;
    struct openfront_player player;
    struct openfront_growth growth;
};

struct openfront_income_request {
    struct openfront_basis basis;
    struct openfront_income_query query;
    struct openfront_span span;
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
    struct openfront_world world;
    struct openfront_side victim;
};

struct openfront_nuke_reply {
    struct openfront_heading heading;
    struct openfront_player victim;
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
extern const struct operation openfront_conquest_operation;
extern const struct operation openfront_economy_operation;
extern const struct operation openfront_troops_operation;
extern const struct operation openfront_income_operation;
extern const struct operation openfront_cost_operation;
extern const struct operation openfront_nuke_operation;
extern const struct operation openfront_timers_operation;
extern const struct operation openfront_rulesets_operation;
extern const struct operation openfront_ruleset_operation;
extern const struct operation openfront_maps_operation;
extern const struct operation openfront_map_operation;
