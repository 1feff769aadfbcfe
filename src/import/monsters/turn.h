/* A monster's turn while it is being read. */
#pragma once

#include "stat_block.h"

#define LEGENDARY_USES "# legendary action|# legendary actions|legendary action uses : #"

struct turn {
    const struct conversion *conversion;
    struct repertoire repertoire;
    json_t *actions;
    json_t *options; /* legendary ones */
    int legendary_uses;
    struct dnd_limit breath; /* of breaths that state none themselves */
    int limited;             /* actions that recharge or have uses */
};

/* Returns a whole number that counts something, or 0. */
static inline int integer_of(const json_t *value)
{
    json_int_t number = json_integer_value(value);
    return (int)CLAMP(number, 0, DND_COUNT_LIMIT);
}

/* Tells whether an action recharges or has uses. */
static inline bool is_limited(const json_t *action)
{
    return get(action, "recharge") || get(action, "uses");
}

/* Reads what an action deals, with its limit, and names whatever of it is left out. */
struct effect turn_read_effect(struct turn *turn, const struct feature *feature, bool is_legendary);

/* Adds an ordinary action. */
void turn_add_action(struct turn *turn, const struct feature *feature);

/* Notes the limit of an action that only heads a list of breaths. */
void turn_find_breath(struct turn *turn, const struct feature *feature);

/* Adds a legendary action, if it deals damage. The ordinary ones must have been added. */
void turn_add_legendary(struct turn *turn, const struct feature *feature);
