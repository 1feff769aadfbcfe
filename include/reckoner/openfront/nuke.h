/* A bomb or a warhead: its flight, the SAMs that can stop it, and the troops that it kills. */
#pragma once

#include "reckoner/openfront/troops.h"

enum {
    OPENFRONT_MAX_SAMS = 50,
    OPENFRONT_MAX_COORDINATE = 10000,
    OPENFRONT_MAX_TILES_HIT = 40000,
};

enum openfront_weapon {
    OPENFRONT_ATOM_BOMB,
    OPENFRONT_HYDROGEN_BOMB,
    OPENFRONT_MIRV_WARHEAD,
};

enum openfront_arc {
    OPENFRONT_ARC_UP,
    OPENFRONT_ARC_DOWN,
};

/* A tile of the map; y grows downwards. */
struct openfront_place {
    int x;
    int y;
};

struct openfront_sam {
    struct openfront_place place;
    int level;
};

struct openfront_victim {
    struct openfront_player player;
    bool has_tiles_hit; /* or it is the weapon's usual crater */
    int tiles_hit;
};

struct openfront_launch {
    enum openfront_weapon weapon;
    struct openfront_place target;
    bool has_silo;
    struct openfront_place silo;
    enum openfront_arc arc;
    bool has_sams;
    struct openfront_sam *sams;
    size_t sam_count;
    bool has_victim;
    struct openfront_victim victim;
    bool wants_series;
};

/* Where a bomb is at a tick of its flight. */
struct openfront_flight_point {
    int tick;
    double x;
    double y;
    bool is_targetable;
};

/* What one SAM can do. Without a flight or an interception its ticks are OPENFRONT_NONE. */
struct openfront_interception {
    double range;
    bool in_blast;
    bool intercepts;
    int intercept_tick;
    int fire_tick;
    int last_fire_tick;
    const struct openfront_flight_point *point; /* of `intercept_tick`, or NULL */
};

struct openfront_casualties {
    int tiles_hit;
    double deaths;
    double troops_left;
};

struct openfront_strike {
    int inner_radius;
    int outer_radius;
    int flight_ticks; /* or OPENFRONT_NONE */
    bool has_sams;
    struct openfront_interception *sams;
    size_t sam_count;
    bool intercepted;
    int salvo; /* OPENFRONT_NONE for a warhead */
    int sam_cooldown;
    bool has_victim;
    struct openfront_casualties victim;
    struct openfront_flight_point *series;
    size_t series_length;
};

extern const struct choices openfront_weapons;
extern const struct choices openfront_arcs;

/* Forecasts a launch, or returns false if the arena or the budget runs out. */
bool openfront_forecast_strike(const struct openfront_ruleset *ruleset,
                               const struct openfront_launch *launch, struct arena *arena,
                               struct budget *budget, struct openfront_strike *strike);
