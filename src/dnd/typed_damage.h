/* Damage kept apart by type, and what a target's defences leave of it. */
#pragma once

#include "reckoner/dnd/fight.h"

/* Independent amounts; a type that is absent has an empty distribution. */
struct typed_damage {
    struct distribution of[DND_DAMAGE_TYPE_COUNT];
};

/* The sets of damage types that a target's defences meet, for one source of damage. */
struct guard {
    unsigned immune;
    unsigned resistant;
    unsigned vulnerable;
};

/* Returns the type of an expression's first tag, or DND_UNTYPED. */
static inline enum dnd_damage_type main_type_of(const struct dice_expression *damage)
{
    return damage->parts[0].type;
}

/* Adds an amount of one type to `damage`. */
void typed_damage_add(struct workspace *work, struct typed_damage *damage,
                      enum dnd_damage_type type, struct distribution amount);

/* Adds all of `extra` to `damage`; what is untyped in it takes the type `untagged`. */
void typed_damage_merge(struct workspace *work, struct typed_damage *damage,
                        const struct typed_damage *extra, enum dnd_damage_type untagged);

/* Adds an expression to `damage`; its terms after the last tag take the type `untagged`. */
void typed_damage_roll(struct dnd_calculation *calculation, struct typed_damage *damage,
                       const struct dice_expression *expression, enum dnd_damage_type untagged,
                       struct dice_options options);

/* Returns the defences that meet `attack`, or, for NULL, damage that is no attack. */
struct guard guard_against(const struct dnd_toughness *target, const struct dnd_attack *attack);

/* Returns the total that one roll of `damage` does to `whole` targets, and by half to `halved`. */
struct distribution typed_damage_taken(struct workspace *work, const struct typed_damage *damage,
                                       struct guard guard, int whole, int halved);
