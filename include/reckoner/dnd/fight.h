/* The one evaluator: what a routine of attacks and spells does to a target over a fight. */
#pragma once

#include "reckoner/base/steps.h"
#include "reckoner/dnd/dice.h"
#include "reckoner/dnd/monster.h"
#include "reckoner/dnd/remarks.h"

enum {
    DND_ATTACK_LIMIT = 30,
    DND_ROLL_LIMIT = 40, /* attack rolls in one round */
    DND_RIDER_LIMIT = 16,
    DND_COUNTED_RIDER_LIMIT = 10, /* riders with `perTurn`, and riders with `uses` */
    DND_USE_LIMIT = 100,          /* of a rider's uses in a fight */
    DND_STAGE_LIMIT = 8,
    DND_TRIGGER_LIMIT = 8, /* different things that attacks wait for */
    DND_EFFECT_LIMIT = 16, /* of saves, and of automatic entries */
    DND_ROUND_LIMIT = 20,
    DND_COUNT_LIMIT = 20, /* of an entry's rolls or targets */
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

/* What an attack, a save and an automatic entry may each say of itself. */
struct dnd_manner {
    bool in_second_turn;
    bool casts_anew;
    bool ignores_cover;
    enum dnd_damage_type adept; /* its dice count a 1 as 2, and it meets no resistance */
};

/* Separate damage that a hit brings, which no crit doubles. */
struct dnd_follow_up {
    const struct dice_expression *damage;
    double chance;
    bool once_per_round;
    bool at_other_target;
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
    struct dnd_manner manner;
    struct dnd_selection follows;    /* the attacks that `when` looks back on */
    struct dnd_follow_up *follow_up; /* may be NULL */
    enum dnd_ability topple_ability;
    bool vex_on_miss;
    bool piercer;
    bool crusher;
    bool at_other_target;
    const char *to_hit_formula; /* among a character's extras, until they are scaled */
};

/* What some of a rider's first uses deal in place of its damage. */
struct dnd_stage {
    int uses;
    const struct dice_expression *damage;
};

/* What is spent on a hit, for damage or an effect, or on a miss, to mend it. */
struct dnd_rider {
    const char *name;
    const struct dice_expression *damage; /* may be NULL */
    struct dnd_selection on;
    bool has_per_turn;
    int per_turn;
    bool has_uses;
    int uses;
    enum dnd_policy policy;
    struct dnd_selection in_rounds;
    struct dnd_origin origin;
    struct dnd_stage *stages;
    size_t stage_count;
    int stun_dc; /* 0 for none, as is the next */
    int doubling_dc;
    bool knocks_prone;
    bool rerolls;
    bool has_precision;
    struct dnd_precision {
        int die;
        int within;
    } precision;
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
    struct dnd_manner manner;
    bool is_reaction;
    double reaction_chance;
    const char *dc_formula; /* among a character's extras, until they are scaled */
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
    struct dnd_manner manner;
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
};

/* The fights between two long rests. Zeroed, it is one fight. */
struct dnd_day {
    int encounters;
    int short_rests;
};

/* Whom a routine meets, and for how long. */
struct dnd_setting {
    enum dnd_rules rules;
    struct dnd_target target; /* completed */
    int rounds;
    bool has_ac_range;
    int ac_range[2];
    int explode_depth;
    bool has_day; /* only a character has resources to spread over one */
    struct dnd_day day;
    int likely_rounds; /* if the fight may end sooner, those that Ki is shared out for; else 0 */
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

/* The mean damage of a round, and that of the best round. */
struct dnd_means {
    double dpr;
    double burst;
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

/* Returns the means against `ac`, sparing the work of a distribution. */
struct dnd_means dnd_model_means(struct dnd_model *model, int ac);

/* Says what a target that was left open is taken to be, as far as a routine meets it. */
void dnd_assume_target(const struct dnd_fight *fight, struct dnd_remarks *remarks,
                       struct arena *arena);

/* Notes whatever would mislead about the result of a routine. */
void dnd_add_notes(const struct dnd_setting *setting, const struct dnd_routine *routine,
                   struct notes *notes, struct arena *arena);
