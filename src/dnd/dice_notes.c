/* What a reader may take amiss in dice notation. */
#include "reckoner/dnd/dice.h"

void dice_add_notes(const struct dice_expression *expression, int explode_depth,
                    struct notes *notes, struct arena *arena)
{
    if (!expression) {
        return;
    }
    notes_add_all(notes, arena, &expression->readings);
    if (expression->rounds_early) {
        notes_add(notes, arena, "diceReading",
                  "Each / rounds down at once. Roll20 and Avrae round no part: for that, divide "
                  "last, as in (1d6+1d6)/2.");
    }
    if (expression->compares_strictly) {
        notes_add(notes, arena, "strictComparison",
                  "In dice, < and > are read strictly, as Avrae does: ro<3 rerolls a 1 or a 2. "
                  "For Roll20's meaning, write <= or >=.");
    }
    if (expression->explodes) {
        notes_add(notes, arena, "explodeDepth",
                  "An exploding die adds at most %d more; explodeDepth changes that.",
                  explode_depth);
    }
}
