/* What a log leaves open about a strike, besides the two sets: Hidden Power's type, for one. */
#pragma once

#include "staging.h"

enum {
    VARIATIONS_MAX = 64
};

struct variation {
    struct move_choice choice;
    uint8_t category;   /* that a move such as Tera Blast is to choose; 0 leaves it to the stats */
    bool is_favourable; /* each ally that may help the attacker does, and none helps the defender */
};

struct variations {
    struct variation items[VARIATIONS_MAX];
    size_t count;
};

/* Lists ways in which a blow may have been struck, whose damage spans that of every other way. */
void variations_list(struct variations *variations, const struct blow *blow, const struct dex *dex);

/* Adds to a blow's lineup what the allies lend, and sets off the abilities that they would. */
void variation_lend(const struct variation *variation, const struct blow *blow,
                    struct lineup *lineup);
