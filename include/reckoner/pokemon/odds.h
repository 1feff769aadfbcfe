/* The exact chance that a defender has fainted by the end of each turn. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/battle.h"

enum {
    TURNS_MAX = 16,
    ASSAILANTS_MAX = 2,
};

struct assailant {
    struct pokemon pokemon;
    struct move_choice moves[TURNS_MAX]; /* one a turn; the last repeats */
    size_t move_count;
    int8_t accuracy_stage;
    bool has_focus_energy;
};

/* Turns of attacks on a defender that does nothing. */
struct assault {
    const struct dex *dex;
    struct assailant assailants[ASSAILANTS_MAX]; /* in the order in which they act */
    struct pokemon defender;
    struct battlefield field;
    int turns;
    int8_t evasion_stage;
    bool has_partner;
    bool can_miss;
    bool can_crit;
};

struct turn_odds {
    double ko_chance;
    double mean_hp; /* a faint counts as 0 */
};

struct odds {
    int max_hp;
    int start_hp; /* after hazards */
    struct turn_odds turns[TURNS_MAX];
    size_t turn_count;
};

/* What the forecasts since forecast_start have depended on. */
struct dependence {
    uint8_t attacker_stats; /* a bit a stat, of the first attacker */
    uint8_t defender_stats; /* the same; its HP always counts, whatever its bit says */
    bool is_steady;         /* with less HP and all else the same, a KO would be no less likely */
};

/* Working memory, which one assault after another can use. */
struct forecast;

/* Returns NULL if the arena is full. `trace` may be NULL; only its `on_rule` is used. */
struct forecast *forecast_new(struct arena *arena, struct budget *budget,
                              const struct trace *trace);

/* Takes up an assault, which must stay in place and, but for the defender's HP EVs, as it is. */
void forecast_start(struct forecast *forecast, const struct assault *assault);

/* Plays the assault out. Returns false, for good, once the budget or the arena has run out. */
bool forecast_run(struct forecast *forecast, struct odds *odds);

/* Returns which stats, if they were changed, could change the odds. */
struct dependence forecast_dependence(const struct forecast *forecast);

/* Returns how many attackers there are. */
static inline int assault_size(const struct assault *assault)
{
    return assault->has_partner ? ASSAILANTS_MAX : 1;
}

/* Returns an attacker's move for a turn, counted from 0. */
static inline const struct move_choice *assailant_move(const struct assailant *assailant,
                                                       size_t turn)
{
    return &assailant->moves[turn < assailant->move_count ? turn : assailant->move_count - 1];
}

/* Returns the number of turns after which both attackers only repeat themselves. */
static inline size_t assault_longest_plan(const struct assault *assault)
{
    size_t own = assault->assailants[0].move_count;
    size_t partners = assault->has_partner ? assault->assailants[1].move_count : 0;
    return own > partners ? own : partners;
}

/* Returns the matchup of one attacker and the defender. */
static inline struct matchup assault_matchup(const struct assault *assault, int index)
{
    return (struct matchup){assault->dex, &assault->assailants[index].pokemon, &assault->defender,
                            &assault->field};
}
