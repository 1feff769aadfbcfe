/*
 * One attacker and one defender, step by step. A battle is flat: copy it to branch. It points to
 * the matchup's Pokémon and to the move's choice, which must outlive it.
 *
 *     battle_enter, HAZARDS, PINCH
 *     for each turn:
 *         HASTE
 *         for each use:  battle_aim
 *                        if it misses or is stopped:  STOPPED
 *                        else:  CONNECT, then for each hit:  BRACE, battle_hit, HIT, PINCH
 *                        ROUSED, FINISH, PINCH
 *         the phases of `turn_end`
 *
 * The capitals are phases, for battle_undergo. Nothing here takes HP away: the caller picks a roll,
 * applies each change, and keeps `hp` and `is_unhurt` up to date.
 */
#pragma once

#include "reckoner/base/steps.h"
#include "reckoner/pokemon/description.h"

enum {
    ROLLS_MAX = 39,
    EFFECTIVENESS_NEUTRAL = 64,
    HP_CHANGES_MAX = 5, /* in one phase */
};

/* What the battle has left on a fighter. Each member is a byte, so that two compare whole. */
struct marks {
    int8_t rises_seen[STAGED_STAT_COUNT]; /* a foe's, which it is about to copy */
    uint8_t toxic_counter;
    uint8_t bound;   /* binding takes its maximum HP over this */
    uint8_t repeats; /* of `last_move`, as in `struct strike` */
    uint8_t streak;
    uint8_t crit_stages; /* from G-Max Chi Strike */
    /* Ends of turns that are still to come. */
    uint8_t heal_block;
    uint8_t slow_start;
    uint8_t syrup;
    uint8_t perish;
    uint8_t cud;
    bool is_switched_on; /* `abilityOn` */
    bool has_focus_energy;
    bool is_unmasked; /* its Disguise or Ice Face is broken */
    bool is_smacked_down;
    bool is_curled;
    bool is_charged;
    bool is_wary;        /* it had over half its HP as this use began, and minds that */
    bool has_shifted;    /* gen 9's Protean is spent */
    bool has_lost_type;  /* to Burn Up or Double Shock */
    bool has_grown;      /* by Power Construct */
    bool has_spent_item; /* in this use, for an ally's Symbiosis */
    bool is_energized;   /* by a Booster Energy whose place another item has taken */
    bool has_failed;     /* its last move did, and it knows Stomping Tantrum */
    bool minds_failure;
    bool is_commanding; /* from inside its ally */
    bool is_wounded;    /* in this turn, by the first of two attackers */
};

#define COMPLETE_FORME "Zygarde-Complete" /* the one forme that adds to the maximum HP */

/* When the attacker is known to move, as from a battle's log. */
enum known_order {
    ORDER_UNKNOWN,
    ORDER_FIRST,
    ORDER_LAST,
};

/* What lasts for a turn, or from one to the next. Each member is a byte. */
struct moment {
    uint8_t echoes; /* earlier turns in a row with an Echoed Voice */
    uint8_t fusion; /* the effect of a Fusion move that has just landed */
    uint8_t pledge; /* the type that two Pledges make, where `is_pledged` */
    uint8_t known_order;
    bool is_pledged;
    bool is_target_hasty; /* by a Custap Berry */
    bool has_echoed;
    bool has_round;
    bool is_ionized; /* by Plasma Fists */
    bool is_partners_turn;
};

/*
 * A battle is compared as bytes (analysis/position_key.h), so it has no padding: `spare` takes up
 * what the compiler would add, and the compiler says when that changes. Addresses come first.
 */
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wpadded"

struct fighter {
    const struct pokemon *set;
    const struct species *species;                 /* its present forme */
    const struct pokemon_ability *own_ability;     /* even while a move ignores it */
    const struct pokemon_ability *working_ability; /* NULL if none is at work */
    const struct pokemon_item *held_item;          /* even under Klutz or Magic Room */
    const struct pokemon_item *working_item;
    const struct pokemon_item *eaten_berry; /* for Harvest and Cud Chew */
    const struct pokemon_move *last_move;
    uint32_t spent_stellar_types;
    uint16_t stats[STAT_COUNT]; /* after Power Trick and Wonder Room; HP before Dynamax */
    uint16_t speed;             /* final, as of entry or the last battle_update_speed */
    uint16_t hp;
    uint16_t max_hp;
    uint16_t weight;  /* in hectograms */
    uint16_t ability; /* the effects of those at work */
    uint8_t item;
    uint8_t role;
    uint8_t types[2];  /* before Terastallizing */
    uint8_t tera_type; /* none unless Terastallized */
    uint8_t status;
    uint8_t boosted_stat; /* by Protosynthesis or Quark Drive, once either is active */
    int8_t stages[STAGED_STAT_COUNT];
    uint8_t origins[STAT_COUNT]; /* the Pokémon's own stat that each of `stats` is */
    bool is_unhurt;              /* what Multiscale asks; hazards on its side count as harm */
    struct side side;
    struct marks marks;
    uint8_t spare[2];
};

/* How the number of hits is drawn, from `fewest_hits` to `hits`. */
enum lottery {
    LOTTERY_NONE,
    LOTTERY_WEIGHTED,
    LOTTERY_EVEN,
    LOTTERY_UNTIL_MISS,
};

/* The move in use, as it resolved. */
struct strike {
    const struct move_choice *choice;
    const struct pokemon_move *record; /* the Z-move, Max move or called move, if there is one */
    const char *obstacle;              /* what stops it, or NULL if it lands */
    uint64_t flags;
    uint16_t power;         /* before any rule */
    uint16_t effectiveness; /* out of EFFECTIVENESS_NEUTRAL */
    uint16_t retyped_by;    /* the ability that changed its type and so may boost it */
    uint8_t matchups[2];    /* against each of the target's types, out of CHART_NEUTRAL */
    uint8_t effect;
    uint8_t origin; /* the effect of the move that was chosen */
    uint8_t type;
    uint8_t category;
    uint8_t target;
    uint8_t hits; /* Parental Bond's included */
    uint8_t hit;  /* how many of them have landed */
    uint8_t fewest_hits;
    uint8_t lottery;
    uint8_t repeats; /* earlier uses in a row, for the item Metronome */
    uint8_t streak;  /* the same, for Fury Cutter and Rollout */
    int8_t priority;
    bool joins_round;  /* an ally has used Round in this turn */
    bool is_braced;    /* gen 4: a Focus Sash holds against all its hits */
    bool is_fixed;     /* its damage does not come from the formula */
    bool varies;       /* nor from anything else that the request gives */
    bool is_bonded;    /* its second hit is Parental Bond's */
    bool is_critical;  /* by request, or for certain */
    bool cannot_crit;  /* whatever the request says */
    bool is_quartered; /* only a quarter gets through Protect */
    bool is_stellar;   /* it has the Stellar boost */
    bool ignores_screens;
    bool ignores_abilities;
    uint8_t spare[1];
};

struct generation_rows;
struct rule;

/* Where a calculation leaves its working. Any member may be NULL. */
struct trace {
    struct description *description;
    struct steps *steps;
    /* By role, bit n is set if the damage read stat n: a search varies only those. */
    uint8_t *reads;
    void (*on_rule)(const struct rule *rule, void *context);
    void *context;
};

/* A set of the tables of rules, for each role that may be ATK in them. */
struct stage_set {
    uint64_t words[ROLE_COUNT][2];
};

struct battle {
    const struct dex *dex;
    const struct generation_rows *rows; /* see rules/index.h */
    struct fighter fighters[ROLE_COUNT];
    struct fighter ally; /* the attacker that is not in place; its `set` is NULL if none */
    struct strike move;
    struct trace trace;
    struct stage_set named_stages; /* see rules/index.h */
    unsigned generation;           /* as a mask */
    struct battlefield field; /* its sides are as given; the fighters' own are kept up to date */
    struct moment moment;
    bool has_landed; /* some hit has; only the description asks */
    /* Some rule has asked whether the defender is at full HP, or how much it has. */
    bool heeds_health;
    bool heeds_hp;
};

#pragma GCC diagnostic pop

/* The damage of one hit, each roll equally likely. */
struct rolls {
    uint16_t values[ROLLS_MAX]; /* ascending */
    uint8_t count;
    uint16_t base_power; /* with what the move's own rule makes of it, before other modifiers */
};

/* HP that the defender gains or loses outside a hit. */
struct hp_change {
    const char *text; /* as a KO's text or a note names it */
    int amount;       /* if it is no share */
    bool heals;
    bool is_growth; /* it gains what its maximum has just gained */
    /* A share is `times` that much of its maximum HP, rounded down but at least 1. */
    uint8_t numerator;
    uint8_t denominator; /* 0 if the amount is fixed */
    uint8_t times;
};

/* What a phase means for the defender's HP. */
struct hp_changes {
    struct hp_change items[HP_CHANGES_MAX];
    const char *savior; /* if not NULL, this leaves 1 HP after a hit that would take all */
    uint8_t count;
    uint8_t trigger; /* if not 0, the phase happens only at or below the maximum HP over this */
    bool is_above;   /* or only above that */
};

enum phase {
    /* These change nothing but HP. A KO's text names them in this order. */
    PHASE_HAZARDS,
    PHASE_WEATHER,
    PHASE_ITEM,
    PHASE_BARB,
    PHASE_LEECH_SEED,
    PHASE_NIGHTMARE,
    PHASE_SAP,
    PHASE_TERRAIN,
    PHASE_STATUS,
    PHASE_DREAMS,
    PHASE_LINGERING,
    PHASE_G_MAX,
    TOLL_COUNT,
    /* These may have a trigger, or a savior. */
    PHASE_BRACE = TOLL_COUNT, /* just before a hit */
    PHASE_HASTE,              /* as a turn starts */
    PHASE_ENDURE,             /* at a hit that would make it faint, where battle_may_endure */
    PHASE_PINCH,              /* whenever it may eat a berry */
    PHASE_LATE_PINCH,         /* for the berries that wait for the end of a turn */
    PHASE_ROUSED,             /* after the last hit, for what a fall to half its HP sets off */
    PHASE_FORME,              /* for the formes that go by HP */
    FIRST_SURE_PHASE,
    /* These happen at any HP. */
    PHASE_STOPPED = FIRST_SURE_PHASE,
    PHASE_CONNECT,
    PHASE_HIT, /* after each hit; for a status move, in place of one */
    PHASE_FINISH,
    PHASE_CURE,
    PHASE_TURN_END,
    PHASE_COUNT,
};

/* One step of the end of a turn. The last has no generations. */
struct turn_step {
    uint16_t generations;
    uint8_t phase;
};

extern const struct turn_step turn_end[];

/* Starts a battle and runs the entry effects. `trace` may be NULL. */
void battle_enter(struct battle *battle, const struct matchup *matchup, const struct trace *trace);

/* Has the rules look at the battle afresh. Call it after setting an ability, item or mark. */
void battle_survey(struct battle *battle);

/* Runs what an attacker and its ally do to each other on meeting, once `ally` is filled in. */
void battle_meet_ally(struct battle *battle);

/* Tells the attacker in place which move its ally has for this turn. Call it before battle_aim. */
void battle_pair_moves(struct battle *battle, const struct move_choice *own,
                       const struct pokemon *ally, const struct move_choice *allys);

/* Swaps the attacker in place with its ally. */
void battle_change_places(struct battle *battle);

/* Resolves a move against the present state, into `battle->move`, and tells whether it lands. */
bool battle_aim(struct battle *battle, const struct move_choice *choice);

/* Returns the ability that takes the next hit for the defender, such as Disguise, or NULL. */
const struct pokemon_ability *battle_shield(const struct battle *battle);

/* Works out the next hit, changing nothing. Returns false, with one roll of 0, if it fails. */
bool battle_hit(struct battle *battle, bool critical, struct rolls *rolls);

/* Tells whether PHASE_ENDURE applies to the next hit, on a defender at full HP or not. */
static inline bool battle_may_endure(const struct battle *battle, bool is_unhurt)
{
    return is_unhurt || battle->move.is_braced || battle->move.effect == MOVE_FALSE_SWIPE;
}

/* Runs a phase, and fills in `changes`. Tells whether any rule acted. */
bool battle_undergo(struct battle *battle, enum phase phase, struct hp_changes *changes);

/* Tells whether a phase of one table would do nothing, more quickly than running it. */
bool battle_is_idle(struct battle *battle, enum phase phase);

/* Returns the first step of `turn_end`, from `step` on, that may do something; NULL if none may. */
const struct turn_step *battle_next_step(struct battle *battle, const struct turn_step *step);

/* Gives each Pokémon the status that its Flame or Toxic Orb would. */
void battle_set_off_orbs(struct battle *battle);

/* Returns what a change adds to HP, for a defender with a maximum of `whole`. */
static inline int hp_change_amount(const struct hp_change *change, int whole)
{
    int amount = change->denominator
                     ? MAX(whole * change->numerator / change->denominator, 1) * change->times
                     : change->amount;
    return change->heals ? amount : -amount;
}

/* Return the chance that the move in use hits, and that one of its hits is critical. */
double battle_accuracy(struct battle *battle);
double battle_crit_chance(struct battle *battle);

/* Tells whether the next hit is critical, by request, by convention or for certain. */
static inline bool battle_is_critical(struct battle *battle)
{
    return battle->move.is_critical || battle_crit_chance(battle) == 1;
}

/* Sets the lottery of a move, and makes its `hits` the most that it can land. */
void strike_plan_hits(struct strike *move, const struct fighter *user);

/* Tells whether luck decides how often a planned move hits, even if it cannot miss. */
static inline bool strike_draws_hits(const struct strike *move)
{
    return (move->lottery == LOTTERY_WEIGHTED || move->lottery == LOTTERY_EVEN) &&
           move->fewest_hits < move->hits;
}

/* Tells whether a move's changes of stage and status are certain, as by Serene Grace. */
static inline bool strike_effect_is_certain(const struct strike *move, const struct fighter *user)
{
    return !(move->flags & FLAG(NEEDS_SERENE_GRACE)) || user->ability == ABILITY_SERENE_GRACE ||
           user->side.rainbow;
}

/* Returns the chance that another hit follows the first `landed`; `accuracy` is that of one. */
double battle_further_hit_chance(const struct battle *battle, int landed, double accuracy);

/* Works a fighter's final Speed out afresh. */
void battle_update_speed(struct battle *battle, enum role role);

/* Notes in the trace that a result depends on one of a fighter's `stats`. */
static inline void battle_note_read(const struct battle *battle, const struct fighter *fighter,
                                    enum battle_stat stat)
{
    if (battle->trace.reads) {
        battle->trace.reads[fighter->role] |= 1U << fighter->origins[stat];
    }
}

/* Returns a stat with its stage applied. */
int battle_staged_stat(const struct battle *battle, const struct fighter *fighter,
                       enum battle_stat stat);

/* Changes a stage as Contrary and Simple have it, and returns by how much it really moved. */
int battle_change_stage(struct battle *battle, enum role role, enum battle_stat stat, int change);

/* Lowers a stage on the foe's account: Clear Body and its like stop it, and Defiant answers it. */
void battle_inflict_drop(struct battle *battle, enum role role, enum battle_stat stat, int drop);

/* Sets the ability at work, which may be NULL. */
void fighter_set_ability(struct fighter *fighter, const struct pokemon_ability *ability);

/* Takes away the held item. */
void fighter_lose_item(struct fighter *fighter);

/* Gives a fighter another forme, if the generation has it, with its stats, types and weight. */
void fighter_change_forme(struct fighter *fighter, const struct dex *dex, const char *name);

/* Resets a fighter's lowered stages, and tells whether it had any. */
bool fighter_restore_stages(struct fighter *fighter);

/* Gives a fighter one type in place of its own, which Terastallizing still hides. */
void fighter_become(struct fighter *fighter, enum type type);

/* Tells whether a fighter now has a type, which Terastallizing replaces. */
bool fighter_has_type(const struct fighter *fighter, enum type type);

/* Tells whether a fighter had a type before Terastallizing. */
bool fighter_had_type(const struct fighter *fighter, enum type type);

/* Returns a fighter's HP as it would be without Dynamax. */
int fighter_plain_hp(const struct fighter *fighter);
