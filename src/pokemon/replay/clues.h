/* What did or did not happen, and the items and abilities that this speaks against. */
#pragma once

#include "reckoner/pokemon/replay.h"

enum clue {
    CLUE_CHANGED_MOVE,
    CLUE_STATUS_MOVE,
    CLUE_Z_MOVE,
    CLUE_NO_RECOIL,
    CLUE_NO_RECOIL_WITH_EFFECT, /* from a move that Sheer Force would boost */
    CLUE_NO_RECOVERY,
    CLUE_NO_BERRY_AT_HALF,
    CLUE_NO_STATUS,
    CLUE_FELLED_FROM_FULL,
    CLUE_HURT_BY_HAZARD,
    CLUE_NO_BALLOON,
    CLUE_NO_BOOSTER,
    CLUE_NO_BARBS,
    CLUE_NO_POLICY,
    CLUE_QUIET_ENTRY,
    CLUE_NO_WEATHER,
    CLUE_NO_TERRAIN,
};

/* Returns 0 if the clues rule an item and ability out, 1 if they suit them, or else a little. */
double clues_weigh(const struct member *member, int generation, const struct pokemon_item *item,
                   const struct pokemon_ability *ability);
