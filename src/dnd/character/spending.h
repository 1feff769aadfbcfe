/* The rows that spend slots: the spell that the action casts, and the two kinds of Smite. */
#pragma once

#include "resources.h"

/* Casts the character's `spell` in each turn that it has a slot and a use for. */
void cast_spell(struct plan *plan, struct strike *strike);

/* Tells whether a slot is left for the character's `spell`. */
bool spell_is_possible(const struct plan *plan, const struct strike *strike);

/* Tells whether a strike can carry an Eldritch Smite, and has it carry one. */
bool eldritch_smite_is_possible(const struct plan *plan, const struct strike *strike);
void eldritch_smite(struct plan *plan, struct strike *strike);

/* Tells whether a strike is melee, as the main attack is too, and a slot is left for a Smite. */
bool smite_is_possible(const struct plan *plan, const struct strike *strike);

/* Has a strike carry a Smite, with the highest slots first. */
void divine_smite(struct plan *plan, struct strike *strike);
