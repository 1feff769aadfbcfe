/* One casting of a spell, and its translation into entries of a routine. */
#pragma once

#include "reckoner/dnd/fight.h"
#include "reckoner/dnd/spell.h"

struct dnd_casting {
    const struct dnd_spell *spell;
    int slot_level; /* 0 for a cantrip */
    int caster_level;
    int modifier;
    int to_hit;
    int dc;
    int targets;
    enum dnd_damage_type damage_type; /* DND_UNTYPED leaves the spell as it is written */
    bool advantage;
    bool disadvantage;
    /* Which of the numbers were stated. */
    struct {
        bool slot_level;
        bool caster_level;
        bool modifier;
        bool to_hit;
        bool dc;
    } given;
};

/* Fills what was not stated of a casting with what is usual for its spell. */
void dnd_casting_complete(struct dnd_casting *casting);

/* Returns the first reason for which a completed casting is refused. */
struct dnd_objection dnd_casting_check(const struct dnd_casting *casting, struct arena *arena);

/*
 * Appends to `routine` what a checked casting does in a fight of `rounds`: a cantrip in each round,
 * and any other spell once, in round 1. A rider joins the attacks that the routine already has, or
 * else one with no damage of its own. False means that the work has failed.
 */
bool dnd_cast(struct workspace *work, const struct dnd_casting *casting, int rounds,
              struct dnd_routine *routine);

/* Says what dnd_cast takes for granted and what it leaves out; `routine` is as it was before. */
void dnd_casting_remark(const struct dnd_casting *casting, const struct dnd_routine *routine,
                        struct dnd_remarks *remarks, struct arena *arena);

/* Notes what the parts of a spell leave out. */
void dnd_note_omissions(const struct dnd_spell *spell, struct notes *notes, struct arena *arena);

/* Tells whether cover does nothing against the spell of this name. */
bool dnd_spell_ignores_cover(const char *name);
