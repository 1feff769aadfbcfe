/* The keys that /threats and /speeds share: a format's opponents, and the field. */
#pragma once

#include "presets.h"
#include "reckoner/pokemon/variants.h"

struct metagame_request {
    int generation;
    int top;
    struct metagame metagame;
};

/* To INLINE first in a request, since it has `gen`. */
extern const struct schema metagame_request_schema;

/* The keys `format` and `month` of a reply, over `struct pokemon_format`. */
extern const struct schema format_credit_schema;

/* Notes what the variants take for granted, and how much of the published spreads they cover. */
void note_variants(const struct metagame *metagame, double coverage, struct notes *notes,
                   struct arena *arena);
