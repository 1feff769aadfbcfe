/* What a monster can do in a round, as its stat block says. */
#pragma once

#include "reckoner/dnd/vocabulary.h"

enum {
    DND_ACTION_LIMIT = 24,
    DND_MULTIATTACK_LIMIT = 8, /* of options, and of the slots of one */
    DND_LEGENDARY_OPTION_LIMIT = 8,
    DND_LEGENDARY_USE_LIMIT = 10,
    DND_LIMITED_LIMIT = 6, /* actions, or entries of a routine, that have a `struct dnd_limit` */
    DND_RECHARGE_DIE = 6,
};

/* How often something can be done. A 0 is no limit of that kind. */
struct dnd_limit {
    int recharge; /* the least d6 that restores it */
    int uses;     /* in the fight */
};

struct dnd_names {
    const char **items;
    size_t count;
};

/* A saving throw that follows each hit of an attack. */
struct dnd_action_save {
    int dc;
    enum dnd_ability ability;
    const char *damage;
    enum dnd_on_save on_save;
};

struct dnd_action {
    const char *name; /* NULL in a legendary option, which has the name */
    enum dnd_delivery kind;
    const char *damage;
    int to_hit;
    const char *crit_damage; /* may be NULL */
    bool ranged;
    struct dnd_action_save *save; /* may be NULL */
    int dc;
    enum dnd_ability ability;
    enum dnd_on_save on_save;
    bool area;
    int count;
    bool magical;
    struct dnd_limit limit;
    enum dnd_need needs;
};

/* So many actions of a Multiattack, each chosen freely among the names. */
struct dnd_slot {
    int count;
    struct dnd_names of;
    enum dnd_need needs;
};

/* One way to fill a Multiattack. */
struct dnd_multiattack {
    struct dnd_slot *slots;
    size_t slot_count;
};

/* It takes one of the actions named in `of`, or else has an `action` of its own. */
struct dnd_legendary_option {
    const char *name;
    int cost;
    bool once_per_round;
    struct dnd_names of;
    struct dnd_action *action;
};

struct dnd_legendary_actions {
    int uses;
    struct dnd_legendary_option *options;
    size_t option_count;
};

/* Tells whether something can run out. */
static inline bool dnd_is_limited(struct dnd_limit limit)
{
    return limit.recharge > 0 || limit.uses > 0;
}
