/*
 * One attacker and one defender, step by step. A battle is flat: copy it to branch. It points to
 * the matchup's Pokémon and to the move's choice, which must outlive it.
 *
 *     battle_enter
 *     for each use:  battle_begin_use, then for each hit: battle_hit and battle_after_hit,
 *                    then battle_end_use
 *
 * A battle that `is_played` follows the games where the calculator's conventions differ. A use may
 * then miss, so it begins with battle_aim and, only if it hits, battle_connect.
 *
 * Nothing here takes HP away: the caller picks a roll, and keeps `hp` and `is_unhurt` up to date.
 */
#pragma once

#include "reckoner/base/steps.h"
#include "reckoner/pokemon/description.h"

enum {
    ROLLS_MAX = 39,
    EFFECTIVENESS_NEUTRAL = 64,
    HP_CHANGES_MAX = 20,
};

struct fighter {
    const struct pokemon *set;
    const struct pokemon_ability *own_ability;     /* even while a move ignores it */
    const struct pokemon_ability *working_ability; /* NULL if none is at work */
    const struct pokemon_item *held_item;          /* even under Klutz or Magic Room */
    const struct pokemon_item *working_item;
    uint8_t ability; /* the effects of those at work */
    uint8_t item;
    uint8_t role;
    uint8_t types[2];  /* before Terastallizing */
    uint8_t tera_type; /* none unless Terastallized */
    uint8_t status;
    uint8_t boosted_stat; /* by Protosynthesis or Quark Drive, once either is active */
    int8_t stages[STAGED_STAT_COUNT];
    uint16_t stats[STAT_COUNT];  /* after Power Trick and Wonder Room; HP before Dynamax */
    uint8_t origins[STAT_COUNT]; /* the Pokémon's own stat that each of those is */
    uint16_t speed;              /* final, as of entry or the last battle_update_speed */
    uint16_t hp;
    uint16_t max_hp;
    uint16_t weight; /* in hectograms */
    bool is_unhurt;  /* what Multiscale asks; hazards on its side count as harm */
    bool has_focus_energy;
    struct side side;

    /* What only a played battle keeps. */
    uint8_t toxic_counter;
    uint8_t heal_block; /* turns left */
    uint8_t streak;     /* of `last_move`, for the item Metronome */
    bool is_unmasked;   /* its Disguise is busted */
    bool is_unnerved;   /* by an attacker that is not the one in place */
    uint32_t spent_stellar_types;
    const struct pokemon_move *last_move;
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
    uint16_t unshelled_effectiveness;
    uint8_t matchups[2]; /* against each of the target's types, out of CHART_NEUTRAL */
    uint8_t effect;
    uint8_t origin; /* the effect of the move that was chosen */
    uint8_t type;
    uint8_t category;
    uint8_t target;
    uint8_t retyped_by; /* the ability that changed its type and so may boost it */
    uint8_t hits;       /* Parental Bond's included */
    uint8_t hit;        /* how many of them have landed */
    uint8_t fewest_hits;
    uint8_t lottery;
    uint8_t repeats; /* earlier uses in a row, for the item Metronome */
    int8_t priority;
    bool is_braced;    /* gen 4: a Focus Sash holds against all its hits */
    bool is_fixed;     /* its damage does not come from the formula */
    bool is_bonded;    /* its second hit is Parental Bond's */
    bool is_critical;  /* by request, or for certain */
    bool cannot_crit;  /* whatever the request says */
    bool is_quartered; /* only a quarter gets through Protect */
    bool is_stellar;   /* it has the Stellar boost */
    bool ignores_screens;
    bool ignores_abilities;
};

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

struct battle {
    const struct dex *dex;
    unsigned generation; /* as a mask */
    struct fighter fighters[ROLE_COUNT];
    struct battlefield field; /* its sides are as given; the fighters' own are kept up to date */
    struct strike move;
    struct trace trace;
    bool has_landed; /* some hit has */
    bool is_played;
};

/* The damage of one hit, each roll equally likely. */
struct rolls {
    uint16_t values[ROLLS_MAX]; /* ascending */
    uint8_t count;
    uint16_t base_power; /* with what the move's own rule makes of it, before other modifiers */
};

/* HP that the defender gains or loses outside a hit. */
struct hp_change {
    const char *text; /* as a KO's text names it */
    int amount;       /* rounded down, perhaps to 0; toxic damage is left to the caller, as 0 */
    bool heals;
    /* The amount for any HP: `times` that share of it, rounded down but at least 1. */
    uint8_t numerator;
    uint8_t denominator; /* 0 if the amount is fixed */
    uint8_t times;
};

struct hp_changes {
    struct hp_change items[HP_CHANGES_MAX];
    size_t count;
    int trigger; /* if not 0, the phase happens only at or below the maximum HP over this */
    bool spares; /* a hit that would make the defender faint leaves it 1 HP */
};

/* The moments at which the defender's HP may change, other than by a hit's damage. */
enum hp_phase {
    PHASE_HAZARDS,
    PHASE_WEATHER,
    PHASE_TERRAIN,
    PHASE_ITEM,
    PHASE_BARB,
    PHASE_LEECH_SEED,
    PHASE_NIGHTMARE,
    PHASE_SAP,
    PHASE_STATUS,
    PHASE_DREAMS,
    PHASE_LINGERING,
    PHASE_G_MAX,
    /* Only in a played battle, which these also change. */
    PHASE_STOPPED,    /* after a move that did not land */
    PHASE_ENDURE,     /* at a hit from full HP that would make it faint */
    PHASE_STRUCK,     /* after each hit, before battle_after_hit */
    PHASE_STAGES,     /* in place of a hit, for a status move */
    PHASE_PINCH,      /* whenever it may eat a berry */
    PHASE_LATE_PINCH, /* for the berries that wait for the end of a turn */
    PHASE_USED,       /* after a use that hit, before battle_end_use */
    PHASE_TURN_END,
    PHASE_COUNT,
};

/* Starts a battle and runs the entry effects. `trace` may be NULL. */
void battle_enter(struct battle *battle, const struct matchup *matchup, const struct trace *trace);

/* Resolves a move against the present state, into `battle->move`, and tells whether it lands. */
bool battle_begin_use(struct battle *battle, const struct move_choice *choice);

/* The two halves of that: resolving the move, and what it does just before its first hit. */
bool battle_aim(struct battle *battle, const struct move_choice *choice);
void battle_connect(struct battle *battle);

/* Tells whether a Disguise takes the next hit of a played battle. */
bool battle_is_disguised(const struct battle *battle);

/* Works out the next hit, changing nothing. Returns false if it has no power, and so fails. */
bool battle_hit(struct battle *battle, bool critical, struct rolls *rolls);

/* Applies what a hit sets off: Stamina, a resist berry, the move's own drops and the like. */
void battle_after_hit(struct battle *battle);

/* Applies what waits for a whole use, such as White Herb, and restores an ignored ability. */
void battle_end_use(struct battle *battle);

/* In place of ending a use and beginning the next: keeps the move as it first resolved. */
void battle_repeat_use(struct battle *battle);

/* Return the chance that the move in use hits, and that one of its hits is critical. */
double battle_accuracy(struct battle *battle);
double battle_crit_chance(struct battle *battle);

/* Sets the lottery of the move in use, and makes its `hits` the most that it can land. */
void battle_plan_hits(struct battle *battle);

/* Returns the chance that another hit follows the first `landed`; `accuracy` is that of one. */
double battle_further_hit_chance(const struct battle *battle, int landed, double accuracy);

/* Works a fighter's final Speed out afresh. */
void battle_update_speed(struct battle *battle, enum role role);

/* Appends what each of some phases does to the defender's HP. */
void battle_run_phases(struct battle *battle, const enum hp_phase *phases, size_t count,
                       struct hp_changes *changes);

/* The same for one phase. */
static inline void battle_hp_changes(struct battle *battle, enum hp_phase phase,
                                     struct hp_changes *changes)
{
    battle_run_phases(battle, &phase, 1, changes);
}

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

/* Tells whether a fighter now has a type, which Terastallizing replaces. */
bool fighter_has_type(const struct fighter *fighter, enum type type);

/* Tells whether a fighter had a type before Terastallizing. */
bool fighter_had_type(const struct fighter *fighter, enum type type);

/* Returns a fighter's HP as it would be without Dynamax. */
int fighter_plain_hp(const struct fighter *fighter);
