/* An encounter's entries, made ready to fight: their defences, and their routines aimed. */
#pragma once

#include "dnd/arsenal.h"
#include "dnd/repertoire.h"
#include "reckoner/dnd/encounter.h"

enum {
    LIKELY_ROUNDS = 3
};

/* One troop against one of the other side. */
struct pairing {
    const struct troop *troop;
    const struct dnd_routine *routine;
    struct engagement engagement;
    struct repertoire *repertoires[DND_SIDE_LIMIT + 1]; /* by an area's targets, as they are met */
};

/* What the creatures of one entry share. */
struct troop {
    const struct dnd_combatant *entry;
    const char *name;
    struct dnd_target target; /* completed */
    int initiative;
    bool pack_tactics;
    int level; /* 0 if it has none */
    int xp;    /* -1 if it has none */
    struct distribution healing;
    const struct arsenal *arsenal; /* of a monster that acts */
    struct pairing *pairings;      /* one for each troop of the other side */
};

struct muster {
    const struct dnd_encounter *encounter;
    struct troop *troops[DND_SIDE_COUNT]; /* one for each entry */
};

/* Readies every entry of the muster's encounter, or returns false with the calculation failed. */
bool muster_troops(struct dnd_calculation *calculation, struct muster *muster,
                   struct dnd_remarks *remarks);

/* Returns the turns of a pairing where an area catches `targets`, or NULL with the work failed. */
const struct repertoire *pairing_repertoire(struct workspace *work, struct pairing *pairing,
                                            int targets);

/* Says what the fights take for granted, and notes what they leave out. */
void muster_remark(struct workspace *work, const struct muster *muster,
                   struct dnd_remarks *remarks);

/* Returns where the monsters' experience points stand among the party's budgets. */
struct dnd_difficulty muster_difficulty(const struct muster *muster);

/* Returns the setting in which a routine of the encounter meets a target. */
static inline struct dnd_setting muster_setting(const struct muster *muster,
                                                struct dnd_target target)
{
    const struct dnd_encounter *encounter = muster->encounter;
    return (struct dnd_setting){encounter->rules, target, DND_ROUND_LIMIT,
                                .explode_depth = encounter->explode_depth,
                                .likely_rounds = LIKELY_ROUNDS};
}
