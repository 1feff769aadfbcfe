/* What runs out: one fight's share of a day's uses, and the slots as they are handed out. */
#pragma once

#include "plan.h"

enum rest {
    LONG_REST,
    SHORT_REST,
};

/* Returns this fight's share of a resource, of which the character has `count` after a rest. */
int plan_uses(struct plan *plan, int count, enum rest rest);

/* The same for Ki and sorcery points, which never run out where the slots do not. */
int plan_points(struct plan *plan, int count, enum rest rest);

/* Tells whether a class of the character's is one whose subclass casts a Wizard's spells. */
bool plan_casts_as_wizard(const struct plan *plan, enum dnd_class_id class);

/* Tells whether it has one Smite a day for no slot, which counts as a slot of level 1. */
bool plan_has_free_smite(const struct plan *plan);

/* Returns the highest level of which it was given more slots than a rest brings, or 0. */
int plan_surplus_slot_level(const struct plan *plan);

/* Deals the fight its slots and Ki, and what lasts a fight; `concentration` takes its slot. */
void plan_deal_resources(struct plan *plan);

/*
 * Takes a slot of level `least` or more: the highest that is not above `ceiling`, or for a ceiling
 * of 0 the lowest. Returns its level, or 0 if there is none.
 */
int purse_take(struct purse *purse, int least, int ceiling);

/* Returns the most Ki that a feature may take, one a round, where others wait for the rest or not.
 */
int plan_ki_share(const struct plan *plan, bool others_wait);

/* Tell whether the character would spend Ki on Hand of Harm, and on Stunning Strike. */
bool plan_wants_to_harm(const struct plan *plan);
bool plan_wants_to_stun(const struct plan *plan);
