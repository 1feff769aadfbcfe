/* The clocks of a game: spawning, an alliance, the traitor mark and an embargo. */
#pragma once

#include "reckoner/openfront/ruleset.h"

enum openfront_mode {
    OPENFRONT_MULTIPLAYER,
    OPENFRONT_SINGLEPLAYER,
    OPENFRONT_RANDOM_SPAWN,
};

enum openfront_alliance_state {
    OPENFRONT_ALLIANCE_ACTIVE,
    OPENFRONT_ALLIANCE_RENEWABLE,
    OPENFRONT_ALLIANCE_AWAITING_OTHER,
    OPENFRONT_ALLIANCE_RENEWED,
    OPENFRONT_ALLIANCE_EXPIRED,
};

struct openfront_alliance {
    int started_at;
    int agreed;       /* sides that have asked to renew: 0, 1 or 2 */
    bool has_minutes; /* or it has the ruleset's length */
    int minutes;
};

/* Moments are ticks since the spawn phase ended, and none is after `now`. */
struct openfront_history {
    int now;
    enum openfront_mode mode;
    bool has_alliance;
    struct openfront_alliance alliance;
    bool has_betrayal;
    int betrayed_at;
    bool has_attack;
    int attacked_at;
};

struct openfront_timer {
    int ends_at;
    int remaining;
    bool is_active;
};

struct openfront_spawn_timer {
    int phase_ticks;
    int immunity_ticks;
    bool is_immune;
};

struct openfront_alliance_timer {
    struct openfront_timer timer;
    enum openfront_alliance_state state;
    int prompt_at;
};

struct openfront_traitor_timer {
    struct openfront_timer timer;
    double loss_factor;
    double cost_factor;
};

struct openfront_timers {
    struct openfront_spawn_timer spawn;
    bool has_alliance;
    struct openfront_alliance_timer alliance;
    bool has_traitor;
    struct openfront_traitor_timer traitor;
    bool has_embargo;
    struct openfront_timer embargo;
};

extern const struct choices openfront_modes;
extern const struct choices openfront_alliance_states;

/* Returns the ticks for which the alliance lasts. */
int openfront_alliance_ticks(const struct openfront_constants *constants,
                             const struct openfront_alliance *alliance);

/* Returns every timer that the history has started, as it stands now. */
struct openfront_timers openfront_read_timers(const struct openfront_constants *constants,
                                              const struct openfront_history *history);
