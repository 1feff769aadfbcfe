/* What a reader may take amiss in dice notation. */
#include "reckoner/dnd/dice.h"

void dice_add_notes(const struct dice_expression *expression, int explode_depth,
                    struct notes *notes, struct arena *arena)
{
    if (expression && expression->compares_strictly) {
        notes_add(notes, arena, "strictComparison",
                  "In dice, < and > are read strictly, as Avrae does: ro<2 rerolls only a 1. "
                  "For Roll20's meaning, write <= or >=.");
    }
    if (expression && expression->explodes) {
        notes_add(notes, arena, "explodeDepth",
                  "An exploding die adds at most %d more; explodeDepth changes that.",
                  explode_depth);
    }
}
