/* One move's damage: every hit of every use, with the HP that the request gives. */
#pragma once

#include "reckoner/pokemon/battle.h"

struct damage_result {
    struct rolls hits[HITS_MAX]; /* one roll of 0 if nothing lands */
    size_t hit_count;            /* 0 if the damage varies */
    int min;
    int max;
    int uses;
    bool has_figure;   /* it does not vary */
    bool heeds_health; /* as in `struct battle`, after the last hit */
    bool heeds_hp;
    struct description description;
    struct battle entered; /* before the move; these two have no trace but its `on_rule` */
    struct battle first;   /* as the first hit found it */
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

/* Returns the defender's HP once it has met the hazards, and eaten any berry that is then due. */
int damage_start_hp(const struct damage_result *result);

/* Returns the HP that the defender loses as its Disguise takes the first hit, or 0. */
int damage_shield_cost(const struct damage_result *result);

/* Returns `hp` as a percentage of `max_hp`, rounded down to a tenth. */
double damage_percent(int hp, int max_hp);

/* Returns the description with the damage and `ko_text`, which may be empty. */
const char *damage_summary(const struct damage_result *result, const char *ko_text,
                           struct arena *arena);

/* Tells who is first by Speed and Trick Room alone. */
enum first_mover battle_faster(const struct battle *battle);

/* Tells who moves first if the attacker uses its move, and the defender one of priority 0. */
enum first_mover damage_first_mover(const struct damage_result *result);
