/* The one evaluator: what a routine of attacks and spells does to a target over a fight. */
#pragma once

#include "reckoner/base/steps.h"
#include "reckoner/dnd/dice.h"
#include "reckoner/dnd/monster.h"
#include "reckoner/dnd/remarks.h"

enum {
    DND_ATTACK_LIMIT = 16,
    DND_ROLL_LIMIT = 40, /* attack rolls in one round */
    DND_RIDER_LIMIT = 8,
    DND_POOL_LIMIT = 3,
    DND_EFFECT_LIMIT = 8, /* of saves, and of automatic entries */
    DND_ROUND_LIMIT = 20,
    DND_COUNT_LIMIT = 20, /* of an entry's rolls or targets, and of a rider's uses */
    DND_DC_LIMIT = 50,
    DND_NATURAL_CRIT = 20,
    DND_TURN_LIMIT = 64,   /* of a routine's turns, and of the names in one */
    DND_CASTING_LIMIT = 3, /* names under which some entry has an `after` */
};

/* Round numbers or indexes of attacks. If none was given, it means all. */
struct dnd_selection {
    int *items;
    size_t count;
    bool given;
};

/* Whether damage is known to be a spell's, and of what level; a cantrip's is 0. */
struct dnd_origin {
    bool is_spell;
    int level;
};

/*
 * Entries that have one name are one *action*. A turn lists actions, and an entry with `after`
 * looks back on the rolls of its own. That *casting* starts anew each time that its opener, the
 * entry that is the first of them to act, acts again.
 */
struct dnd_attack {
    const char *name;
    int to_hit;
    const struct dice_expression *damage;
    int count;
    struct dnd_selection in_rounds;
    enum dnd_when when;
    bool is_reaction;
    double reaction_chance;
    bool advantage;
    bool disadvantage;
    bool elven_accuracy;
    bool halfling_luck;
    const struct dice_expression *bonus_dice; /* may be NULL */
    int crit_range;
    bool auto_crit;
    const struct dice_expression *crit_damage; /* may be NULL */
    bool great_weapon_fighting;
    bool savage_attacker;
    bool power_attack;
    int graze;
    bool vex;
    bool topples;
    int topple_dc;
    bool ranged;
    bool magical;
    enum dnd_material material;
    enum dnd_on_miss on_miss;
    struct dnd_save *save; /* that follows each hit; may be NULL */
    struct dnd_limit limit;
    struct dnd_origin origin;
};

/* Extra damage on a hit. */
struct dnd_rider {
    const char *name;
    const struct dice_expression *damage;
    struct dnd_selection on;
    bool has_per_turn;
    int per_turn;
    bool has_uses;
    int uses;
    enum dnd_policy policy;
    int pool_cost; /* what a use takes from one of the routine's pools, beside its own limits */
    size_t pool;
    struct dnd_selection in_rounds;
    struct dnd_origin origin;
};

struct dnd_save {
    const char *name;
    int dc;
    enum dnd_ability ability;
    const struct dice_expression *damage;
    enum dnd_on_save on_save;
    int targets;
    bool magical;
    bool advantage;
    bool disadvantage;
    const struct dice_expression *bonus_dice; /* may be NULL */
    struct dnd_selection in_rounds;
    int count;
    enum dnd_after after;
    struct dnd_limit limit;
    struct dnd_origin origin;
};

/* Damage that needs no roll. */
struct dnd_automatic {
    const char *name;
    const struct dice_expression *damage;
    int count;
    int targets;
    struct dnd_selection in_rounds;
    enum dnd_after after;
    struct dnd_limit limit;
    struct dnd_origin origin;
};

/* What one side does each round. */
struct dnd_routine {
    struct dnd_attack *attacks;
    size_t attack_count;
    struct dnd_rider *riders;
    size_t rider_count;
    struct dnd_save *saves;
    size_t save_count;
    struct dnd_automatic *automatic;
    size_t automatic_count;
    struct dnd_names *turns; /* a round takes the first that it can, and the actions in none */
    size_t turn_count;
    uint8_t pools[DND_POOL_LIMIT]; /* what riders share for the fight, such as slots or Ki */
};

/* Whom a routine meets, and for how long. */
struct dnd_setting {
    enum dnd_rules rules;
    struct dnd_target target; /* completed */
    int rounds;
    bool has_ac_range;
    int ac_range[2];
    int explode_depth;
};

struct dnd_fight {
    struct dnd_setting setting;
    struct dnd_routine routine;
    bool explain;
};

/* Chances and `mean` are per roll made; all are 0 if none is. */
struct dnd_attack_outcome {
    const char *name;
    double hit_chance;
    double crit_chance;
    double miss_chance;
    double mean_on_hit;
    double mean_on_crit;
    double mean;
    double dpr;
};

struct dnd_rider_outcome {
    const char *name;
    double mean_uses;
};

/* Of a save or of automatic damage. `mean` is for one use on one target. */
struct dnd_effect_outcome {
    const char *name;
    double fail_chance;
    double mean;
    double dpr;
};

struct dnd_round_outcome {
    int round;
    double mean;
    bool has_kill_chance;
    double kill_chance;
};

struct dnd_ac_outcome {
    int ac;
    double dpr;
};

struct dnd_outcome {
    double dpr;
    int targets; /* the most that any entry catches */
    double first_target_dpr;
    struct distribution_summary distribution;
    struct dnd_attack_outcome *attacks;
    size_t attack_count;
    struct dnd_rider_outcome *riders;
    size_t rider_count;
    struct dnd_effect_outcome *saves;
    size_t save_count;
    struct dnd_effect_outcome *automatic;
    size_t automatic_count;
    struct dnd_round_outcome *by_round;
    size_t round_count;
    struct dnd_ac_outcome *by_ac;
    size_t ac_count;
    struct steps steps;
};

/* A routine with its dice rolled, ready to meet any AC. */
struct dnd_model;

/* Returns the rounds from 1 to `last`, as a set of bits. */
static inline uint32_t dnd_rounds_up_to(int last)
{
    return DND_BIT(last + 1) - DND_BIT(1);
}

/* Tells whether one damage per round is ahead of another by more than a tie's 1e-9. */
static inline bool dnd_is_ahead(double dpr, double other)
{
    return dpr > other + 1e-9;
}

/* Returns the numbers below 32 that are selected, as a set of bits. */
uint32_t dnd_selected(struct dnd_selection selection);

/* Returns the first reason for which a routine cannot be evaluated. */
struct dnd_objection dnd_routine_check(const struct dnd_routine *routine, struct arena *arena);

/* Fills the zeroed `outcome`, or returns false with the calculation failed. */
bool dnd_evaluate(struct dnd_calculation *calculation, const struct dnd_fight *fight,
                  struct dnd_outcome *outcome);

/* Returns a model that refers to its three arguments, or NULL with the calculation failed. */
struct dnd_model *dnd_model_make(struct dnd_calculation *calculation,
                                 const struct dnd_setting *setting,
                                 const struct dnd_routine *routine);

/* Returns the mean damage per round against `ac`, sparing the work of a distribution. */
double dnd_model_dpr(struct dnd_model *model, int ac);

/* Says what a target that was left open is taken to be, as far as a routine meets it. */
void dnd_assume_target(const struct dnd_fight *fight, struct dnd_remarks *remarks,
                       struct arena *arena);

/* Notes whatever would mislead about the result of a routine. */
void dnd_add_notes(const struct dnd_setting *setting, const struct dnd_routine *routine,
                   struct notes *notes, struct arena *arena);
