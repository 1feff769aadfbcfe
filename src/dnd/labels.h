/* Tells the builds of a comparison apart. */
#pragma once

#include "reckoner/dnd/compare.h"

/* Gives each named entrant its name as a label, with what sets it apart if another has that too. */
void label_entrants(struct arena *arena, const struct dnd_contest *contest,
                    struct dnd_entrant *entrants);
