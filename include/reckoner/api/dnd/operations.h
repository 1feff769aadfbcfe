/* D&D's operations, and their typed requests and replies for whoever draws or retells them. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/dnd/compare.h"
#include "reckoner/dnd/encounter.h"
#include "reckoner/dnd/optimize.h"

struct dnd_dice_request {
    const struct dice_expression *expression;
    int explode_depth;
    bool has_at_least;
    int at_least;
    bool has_at_most;
    int at_most;
    bool has_exactly;
    int exactly;
    const struct dice_expression *versus;
};

struct dnd_dice_reply {
    const char *summary;
    bool has_chance;
    double chance;
    bool has_contest;
    struct dice_contest contest;
    struct distribution_summary distribution;
    struct notes notes;
};

/* /dpr takes a struct dnd_fight. */
struct dnd_dpr_reply {
    const char *summary;
    const struct dnd_fight *fight;
    enum dnd_rules rules;
    int ac;
    bool has_hp;
    int hp;
    struct dnd_outcome outcome;
    struct notes notes;
};

/* Of /character, /spell and /monster, which each become a request to /dpr. */
struct dnd_translated_reply {
    struct dnd_dpr_reply dpr;
    struct dnd_fight request;
    struct dnd_remarks remarks;
};

struct dnd_character_reply {
    struct dnd_translated_reply translated;
    struct dnd_appraisal appraisal;
    double burst;
};

/* /optimize takes a struct dnd_quest. */
struct dnd_optimize_reply {
    const char *summary;
    struct dnd_findings findings;
};

/* /compare takes a struct dnd_contest. */
struct dnd_compare_reply {
    const char *summary;
    struct dnd_comparison comparison;
};

/* /encounter takes a struct dnd_encounter. */
struct dnd_encounter_reply {
    const char *summary;
    enum dnd_rules rules;
    struct dnd_encounter_outcome outcome;
};

extern const struct operation dnd_dice_operation;
extern const struct operation dnd_dpr_operation;
extern const struct operation dnd_character_operation;
extern const struct operation dnd_casting_operation;
extern const struct operation dnd_monster_turn_operation;
extern const struct operation dnd_compare_operation;
extern const struct operation dnd_optimize_operation;
extern const struct operation dnd_encounter_operation;
extern const struct operation dnd_monsters_operation;
extern const struct operation dnd_monster_operation;
extern const struct operation dnd_spells_operation;
extern const struct operation dnd_spell_operation;
extern const struct operation dnd_weapons_operation;
extern const struct operation dnd_weapon_operation;
extern const struct operation dnd_classes_operation;
extern const struct operation dnd_class_operation;
extern const struct operation dnd_builds_operation;
extern const struct operation dnd_build_operation;

/* Evaluates a fight into a /dpr reply, adding to the notes that the reply already has. */
bool dnd_answer_fight(struct call *call, const struct dnd_fight *fight,
                      struct dnd_dpr_reply *reply);

/* Evaluates a reply's `request`, which has its remarks, under a title such as "Fighter 5". */
bool dnd_answer_translated(struct call *call, const char *title,
                           struct dnd_translated_reply *reply);

/* Returns the gist of a struct dnd_translated_reply. */
struct gist dnd_translated_gist(const void *reply);

/* Appends "AC 15", or "Ogre (AC 11)". */
void dnd_add_target(struct text *text, const struct dnd_target *target);

/* Appends a chance as a percentage, never rounding a possibility to 0% or a doubt to 100%. */
void dnd_add_percentage(struct text *text, double chance);

/* Tells why a calculation failed, at `pointer`, and returns false. `advice` says what to narrow. */
bool dnd_refuse(struct call *call, const struct dnd_calculation *calculation, const char *pointer,
                const char *advice);

/* Returns the pointer of an expression within a routine that is at `base`, or NULL. */
const char *dnd_locate(struct arena *arena, const struct dnd_routine *routine, const char *base,
                       const struct dice_expression *expression);
