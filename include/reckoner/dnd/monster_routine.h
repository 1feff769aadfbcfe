/* A monster that attacks, and its translation into a routine. */
#pragma once

#include "reckoner/dnd/fight.h"

struct dnd_stance {
    const struct dnd_monster *monster;
    int targets; /* that an area catches */
    bool advantage;
    bool disadvantage;
    bool legendary;
};

/* Tells whether a monster has an action that is not left out. */
bool dnd_monster_acts(const struct dnd_monster *monster);

/*
 * Gives `fight`, whose setting is filled, the best turns of a monster that acts against its target.
 * False means that the calculation has failed.
 */
bool dnd_monster_routine(struct dnd_calculation *calculation, const struct dnd_stance *stance,
                         struct dnd_fight *fight, struct dnd_remarks *remarks);

/* Notes what is left out of the damage that a monster deals. */
void dnd_note_dealt(const struct dnd_monster *monster, struct notes *notes, struct arena *arena);

/* Notes what is left out of the damage that it takes; `knows_spells` if theirs is told apart. */
void dnd_note_taken(const struct dnd_monster *monster, bool knows_spells, struct notes *notes,
                    struct arena *arena);

/* Notes that a monster's Legendary Resistance is never spent, if it has any. */
void dnd_note_legendary_resistance(const struct dnd_monster *monster, struct notes *notes,
                                   struct arena *arena);
