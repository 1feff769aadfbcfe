/* D&D's reference data, as a snapshot holds it. */
#pragma once

#include "reckoner/base/names.h"
#include "reckoner/dnd/character.h"

/* The records of one set of rules. */
struct dnd_edition {
    struct name_index monsters;   /* struct dnd_monster */
    struct name_index spells;     /* struct dnd_spell */
    struct name_index weapons;    /* struct dnd_weapon */
    struct name_index wieldables; /* the same, and the Unarmed Strike */
    struct name_index cantrips;   /* struct dnd_cantrip */
    struct name_index classes;    /* struct dnd_class */
    struct name_index builds;     /* struct dnd_build */
};

struct dnd_data {
    struct dnd_edition editions[DND_RULES_COUNT];
};
