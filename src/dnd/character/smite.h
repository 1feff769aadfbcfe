/* Divine Smite, and the spell slots that it spends. */
#pragma once

#include "plan.h"

/* Tells whether a strike is melee, as the main attack is too. */
bool smite_is_possible(const struct plan *plan, const struct strike *strike);

/* Has a strike carry a Smite, with the slot that was asked for or the highest there is. */
void divine_smite(struct plan *plan, struct strike *strike);
