/* All that a monster can use, as the entries of a routine that has no turns yet. */
#pragma once

#include "aim.h"
#include "reckoner/dnd/monster_routine.h"

enum {
    ARSENAL_LIMIT = DND_ACTION_LIMIT + DND_LEGENDARY_OPTION_LIMIT
};

/* An action that is not left out, under a name that no other has. */
struct weapon {
    const char *name;
    struct dnd_action action;
    const struct dnd_legendary_option *option; /* whose own action it is; else NULL */
};

struct arsenal {
    struct dnd_stance stance;
    struct weapon weapons[ARSENAL_LIMIT];
    size_t count;
    struct dnd_routine routine;
};

/* Lists of a routine's names, the best first. */
struct turn_list {
    struct dnd_names *items;
    size_t count;
};

/* Returns a monster's arsenal, or NULL with the work failed. */
struct arsenal *arsenal_make(struct workspace *work, const struct dnd_stance *stance);

/* Appends the entry of one weapon to a routine. */
void arsenal_add_entry(struct workspace *work, const struct arsenal *arsenal,
                       const struct weapon *weapon, struct dnd_routine *routine);

/*
 * Returns the turns that the monster takes against the target at which its routine is aimed, where
 * an area catches `targets`: the best, and then the best for each way that its actions can run out.
 */
struct turn_list arsenal_choose_turns(struct workspace *work, const struct arsenal *arsenal,
                                      struct engagement *engagement, int targets);
