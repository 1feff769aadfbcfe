/*
 * The text of a stat block as words, and the search for phrases in them.
 *
 * A PATTERN is phrases with | between them, and a phrase is words with a space between them:
 * "saving throw|save". # stands for any number, and * for any one word.
 */
#pragma once

#include "reckoner/base/text.h"

enum word_kind {
    WORD_OTHER,  /* letters, or one mark */
    WORD_NUMBER, /* also "two" */
    WORD_DICE,   /* with its bonus, as "2d6+3" */
};

struct word {
    const char *text; /* in lower case, without apostrophes */
    enum word_kind kind;
    int number; /* of dice, their mean rounded down */
    const char *typed;
    const char *typed_end;
};

/* The words from `start` to just before `end`. */
struct prose {
    const struct word *start;
    const struct word *end;
};

/* Splits a text, without its Markdown. An empty line is a full stop, and a long dash a comma. */
struct prose prose_split(struct arena *arena, const char *text);

/* Returns some words, which are not none, much as they were typed. */
const char *prose_text(struct arena *arena, struct prose prose);

/* Returns the words from `start` on. */
static inline struct prose prose_from(struct prose prose, const struct word *start)
{
    return (struct prose){start, prose.end};
}

/* Returns the words before `end`. */
static inline struct prose prose_before(struct prose prose, const struct word *end)
{
    return (struct prose){prose.start, end};
}

/* Tells whether there are no words. */
static inline bool prose_is_empty(struct prose prose)
{
    return prose.start >= prose.end;
}

/* Passes over the first phrase of `pattern` that comes next, and tells whether one did. */
bool prose_take(struct prose *prose, const char *pattern);

/* Tells whether a phrase of `pattern` comes next. */
bool prose_starts(struct prose prose, const char *pattern);

/* Returns the start of the first match, or `prose.end`. */
const struct word *prose_find(struct prose prose, const char *pattern);

/* Tells whether there is a match anywhere. */
bool prose_has(struct prose prose, const char *pattern);

/* Returns the words before the first match, or all of them. */
struct prose prose_until(struct prose prose, const char *pattern);

/* Returns the words after the first match, or none. */
struct prose prose_after(struct prose prose, const char *pattern);

/* Returns the first number within the first match, or 0. */
int prose_number(struct prose prose, const char *pattern);

/* Returns the sentence that holds a word, without its full stop. */
struct prose prose_sentence(struct prose prose, const struct word *word);

/* Takes and returns the words before the next `separator`, and passes over that too. */
struct prose prose_cut(struct prose *prose, const char *separator);
