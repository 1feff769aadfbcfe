/* Writes a reply's summary, notes and assumptions, in the numbers on the player's screen. */
#pragma once

#include "reckoner/api/openfront/operations.h"
#include "reckoner/base/text.h"

struct wording {
    struct openfront_heading *heading;
    const struct openfront_constants *constants;
    struct text summary;
    /* The assumptions, for whoever retells the reply. */
    struct text defaults;
    struct text paragraph; /* of idealisations, which is still growing */
    struct notes idealisations;
    bool counts_troops; /* the summary does, so it must say in which units */
};

/* Starts the heading of a reply to a request with `basis`. */
struct wording wording_start(struct call *call, const struct openfront_basis *basis,
                             struct openfront_heading *heading);

/* Ends the summary with its ruleset and units; returns false if the arena has failed. */
bool wording_end(struct wording *wording);

/* Appends plain words to the summary. */
void wording_say(struct wording *wording, const char *words);

/* Each appends `words` and then a number: a plain one, such as 1,250 or 0.35; */
void wording_number(struct wording *wording, const char *words, double number);
/* a whole one and its noun, such as "1 tile" or "3 tiles"; */
void wording_count(struct wording *wording, const char *words, int count, const char *noun);
/* internal troops, as the screen shows them; */
void wording_troops(struct wording *wording, const char *words, double troops);
/* ticks, as seconds. */
void wording_time(struct wording *wording, const char *words, double ticks);

/* Adds a note. */
void wording_note(struct wording *wording, const char *code, const char *text);

/* Adds whatever the ruleset has to say of a result that depends on `topic`. */
void wording_caveat(struct wording *wording, enum openfront_topic topic);

/* Adds an idealisation to the assumptions, unless it is there; it must outlive the reply. */
void wording_assume(struct wording *wording, const char *sentence);

/* Likewise adds a default for a fact of the match, retold as `phrase`; with NULL it is a note. */
void wording_default(struct wording *wording, const char *phrase, const char *sentence);

struct noun {
    const char *one;  /* opens a summary */
    const char *many; /* follows a count */
};

/* Returns what a summary calls a unit. */
const struct noun *unit_noun(enum openfront_unit unit);
