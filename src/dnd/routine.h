/* Reads a routine's entries of every kind alike, and adds to a routine. */
#pragma once

#include "reckoner/dnd/fight.h"

/* What attacks, saves and automatic entries have in common. */
struct routine_entry {
    enum dnd_delivery kind;
    size_t index; /* among those of its kind */
    const char *name;
    const struct dice_expression *damage;
    int count;
    int targets;
    struct dnd_selection in_rounds;
    enum dnd_after after;
    struct dnd_limit limit;
    struct dnd_origin origin;
    const struct dnd_save *save; /* if it is one */
    struct dnd_manner manner;
    bool is_reaction;
};

/* Returns how many attacks, saves and automatic entries a routine has. */
static inline size_t routine_entry_count(const struct dnd_routine *routine)
{
    return routine->attack_count + routine->save_count + routine->automatic_count;
}

/* Returns one of them, counted in that order. */
struct routine_entry routine_entry(const struct dnd_routine *routine, size_t index);

/* Tells whether two entries' names, either of which may be NULL, are the same. */
bool is_same_name(const char *one, const char *other);

/* Returns how often a list has a name. */
int names_count(struct dnd_names names, const char *name);

/* Tells whether any of a routine's turns lists a name. */
bool routine_has_turn_with(const struct dnd_routine *routine, const char *name);

/* Tells whether an attack is made at the target whatever the other rolls of its turn show. */
static inline bool attack_is_sure(const struct dnd_attack *attack)
{
    return attack->when == DND_ALWAYS && !attack->is_reaction && !attack->at_other_target;
}

/* Tells whether a rider is spent on a miss, and not on a hit. */
static inline bool rider_mends(const struct dnd_rider *rider)
{
    return rider->rerolls || rider->has_precision;
}

/* What an attack's `when` waits for: a kind of result from one of a set of attacks. */
struct trigger {
    enum dnd_when event; /* DND_ALWAYS for nothing, and never DND_NO_CRIT */
    uint32_t attacks;
};

/* Returns the trigger of the attack at `index`. */
struct trigger routine_trigger(const struct dnd_routine *routine, size_t index);

/* Returns the index of the first attack that has the same trigger as the one at `index`. */
size_t routine_first_with_trigger(const struct dnd_routine *routine, size_t index);

/* Returns the selection of the bits of `chosen`, which is left unstated if that is all of them. */
struct dnd_selection selection_of(struct workspace *work, uint32_t chosen, uint32_t all);

/* Each of these appends an entry, leaving the list that the routine had as it was. */
void routine_add_attack(struct workspace *work, struct dnd_routine *routine,
                        struct dnd_attack attack);
void routine_add_rider(struct workspace *work, struct dnd_routine *routine, struct dnd_rider rider);
void routine_add_save(struct workspace *work, struct dnd_routine *routine, struct dnd_save save);
void routine_add_automatic(struct workspace *work, struct dnd_routine *routine,
                           struct dnd_automatic automatic);

/* Returns damage that is known to parse, or NULL: for no text, or with the work failed. */
const struct dice_expression *damage_of(struct workspace *work, const char *text);
