/* The weapons, fighting styles and feats with which a character deals the most. */
#pragma once

#include "reckoner/dnd/data.h"

enum {
    DND_TOP_LIMIT = 50
};

struct dnd_quest {
    struct dnd_setting setting;
    struct dnd_character character; /* what is decided; only its classes have been checked */
    size_t top;
};

struct dnd_found_build {
    struct dnd_character character;
    double dpr;
    const char *text;
    enum dnd_option feats[DND_FEAT_LIMIT + DND_OPTION_COUNT]; /* the character's list */
};

struct dnd_findings {
    struct dnd_found_build *builds; /* the best first */
    size_t count;
    size_t tried;
    struct dnd_remarks remarks; /* of the best */
};

/*
 * Fills the zeroed `findings`, or returns false with the calculation failed. They are empty if the
 * character is refused whatever it wields.
 */
bool dnd_optimize(struct dnd_calculation *calculation, const struct dnd_quest *quest,
                  const struct name_index *weapons, struct dnd_findings *findings);
