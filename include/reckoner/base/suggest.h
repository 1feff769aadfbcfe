/* Did you mean: keeps the few candidates nearest to what was typed. */
#pragma once

#include "reckoner/base/fold.h"

enum {
    SUGGESTIONS_MAX = 5,
    SUGGEST_ONE_SLIP = 10, /* the distance of a name that one letter would mend */
    SUGGEST_UNITS_PER_CANDIDATE = 150,
};

struct suggestions {
    size_t count;
    const char *names[SUGGESTIONS_MAX]; /* the nearest first */
};

struct suggester {
    struct folded typed;
    struct suggestions best;
    size_t distances[SUGGESTIONS_MAX];
};

/* Starts a search; text of 100 characters or more will get no suggestions. */
void suggester_start(struct suggester *suggester, const char *typed, size_t length);

/* Considers `name`, which must outlive the search. */
void suggester_offer(struct suggester *suggester, const char *name);

/* Considers `name` by an already folded spelling, its own or an alias's. */
void suggester_offer_folded(struct suggester *suggester, const char *name, const char *folded);
