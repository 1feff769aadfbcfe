/* The conventional damage calculation: every hit of every use, with HP and status as given. */
#pragma once

#include "reckoner/pokemon/battle.h"

struct damage_result {
    struct rolls hits[HITS_MAX]; /* one roll of 0 if nothing lands */
    size_t hit_count;
    int min;
    int max;
    int uses;
    struct description description;
    struct battle first; /* as the first hit found it, with no trace */
    struct battle
        last; /* as the last hit found it, but with the defender's HP and item as at first */
};

/* HP that the attacker loses or regains. */
struct hp_range {
    int min;
    int max;
    const char *text; /* NULL if there is none */
};

enum first_mover {
    FIRST_ATTACKER,
    FIRST_DEFENDER,
    FIRST_TIE,
};

/* Calculates a move. `trace` may be NULL; its description is not used, for the result has one. */
void damage_calculate(const struct matchup *matchup, const struct move_choice *choice,
                      const struct trace *trace, struct damage_result *result);

/* The same in a battle just entered, which several moves can share. */
void damage_calculate_in(const struct battle *entered, const struct move_choice *choice,
                         struct damage_result *result);

/* Returns `hp` as a percentage of `max_hp`, rounded down to a tenth. */
double damage_percent(int hp, int max_hp);

/* Returns the description with the damage and `ko_text`, which may be empty. */
const char *damage_summary(const struct damage_result *result, const char *ko_text,
                           struct arena *arena);

/* Return what the attacker loses to recoil or a crash, and what it regains. */
struct hp_range damage_recoil(const struct damage_result *result, struct arena *arena);
struct hp_range damage_recovery(const struct damage_result *result, struct arena *arena);

/* Tells who moves first if the attacker's move has `priority` and the defender's has 0. */
enum first_mover battle_first_mover(const struct battle *battle, int priority);
