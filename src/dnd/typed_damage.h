/* Damage kept apart by type, and what a target's defences leave of it. */
#pragma once

#include "reckoner/dnd/fight.h"

/* Independent amounts; a type that is absent has an empty distribution. */
struct typed_damage {
    struct distribution of[DND_DAMAGE_TYPE_COUNT];
};

/* The sets of damage types that a target's defences and traits meet, for one source of damage. */
struct guard {
    unsigned immune;
    unsigned resistant;
    unsigned vulnerable;
    unsigned scorching; /* they stop its regeneration */
    unsigned felling;   /* they allow it no Undead Fortitude */
};

/* How much of a roll of damage a target takes. */
enum portion {
    PORTION_NONE,
    PORTION_HALF,
    PORTION_WHOLE,
    PORTION_COUNT,
};

/* What a blow does to a target's traits, beside its damage. */
enum mark {
    MARK_SCORCHES = 1,
    MARK_FELLS = 2,
    MARK_SET_COUNT = 4,
};

/* What one blow does to one target, after defences. */
struct harm {
    struct distribution damage;
    double mean;
    struct distribution marked[MARK_SET_COUNT]; /* `damage`, parted by its set of marks */
};

/* One value of a harm. */
struct wound {
    int64_t damage;
    unsigned marks;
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

/*
 * Adds an expression to `damage`; its terms after the last tag take the type `untagged`. Dice of
 * the type `adept`, if that is one, count a 1 as 2.
 */
void typed_damage_roll(struct dnd_calculation *calculation, struct typed_damage *damage,
                       const struct dice_expression *expression, enum dnd_damage_type untagged,
                       struct dice_options options, enum dnd_damage_type adept);

/* Tells whether damage is that of a spell which cannot affect the target. */
static inline bool is_shrugged_off(const struct dnd_toughness *target, struct dnd_origin origin)
{
    return origin.is_spell && target->limited_magic_immunity > 0 &&
           origin.level <= target->limited_magic_immunity;
}

/* Returns the defences that meet `attack`, or, for NULL, damage that is no attack. */
struct guard guard_against(const struct dnd_toughness *target, const struct dnd_attack *attack,
                           struct dnd_origin origin, enum dnd_damage_type adept);

/* Adds to a wound what a target takes of the amount that was rolled for one type. */
void wound_add(struct wound *wound, const struct guard *guard, enum portion portion,
               enum dnd_damage_type type, int64_t rolled);

/* Fills the zeroed `harm` with what a target takes of one roll of `damage`. */
void typed_damage_harm(struct workspace *work, const struct typed_damage *damage,
                       struct guard guard, enum portion portion, bool is_crit, struct harm *harm);

/* Returns the total that one roll of `damage` does to `whole` targets, and by half to `halved`. */
struct distribution typed_damage_taken(struct workspace *work, const struct typed_damage *damage,
                                       struct guard guard, int whole, int halved);
