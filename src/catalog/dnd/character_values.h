/* The values of a character's keys that take more than one form. */
#pragma once

#include "reckoner/catalog/dnd.h"

extern const struct custom dnd_smite_value;          /* struct dnd_smite */
extern const struct custom dnd_eldritch_smite_value; /* the same */
extern const struct custom dnd_slots_value;          /* struct dnd_slots */
extern const struct custom dnd_extras_value; /* struct dnd_extras; only its source is stored */
extern const struct schema dnd_spell_choice_schema;  /* struct dnd_spell_choice */
extern const struct schema dnd_concentration_schema; /* the same */
