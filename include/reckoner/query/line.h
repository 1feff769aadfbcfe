/* A typed line as words, and the ways to recognise them. Case, accents and punctuation are free. */
#pragma once

#include "reckoner/base/choice.h"
#include "reckoner/base/names.h"

struct word {
    const char *text;
    const char *folded;
    size_t start; /* in the line's text */
    size_t end;
    bool is_mark;       /* it has no letter or digit */
    bool is_signed;     /* it starts with + or -, and then a digit */
    double number;      /* that it starts with */
    const char *suffix; /* what follows that number; NULL if it starts with none */
};

struct line {
    const char *text; /* with plain spaces, quotes and dashes, and without chat's markup */
    struct word *words;
    size_t count;
    size_t next;  /* the first word that has not been read */
    size_t start; /* in the text, of what has been split */
};

/* Returns UTF-8 text as a line with no words yet; it is empty if the arena has failed. */
struct line line_make(struct arena *arena, const char *typed);

/* Splits what is still unread into words afresh. Each of `marks` is a word of its own. */
void line_split(struct line *line, struct arena *arena, const char *marks);

/* Returns the word at `index`; past the end it is an empty mark. */
const struct word *line_word(const struct line *line, size_t index);

/* Returns the text of `count` words from `first` on, as it was typed. */
const char *line_slice(const struct line *line, struct arena *arena, size_t first, size_t count);

/* Returns how many words from `index` on spell `phrase`, or the longest of its parts a|b|c. */
size_t line_match(const struct line *line, size_t index, const char *phrase);

/* Reads `phrase` if it comes next, and tells whether it did. */
bool line_take(struct line *line, const char *phrase);

/* Returns the index of the first unread word that starts `phrase`, or the count of words. */
size_t line_find(const struct line *line, const char *phrase);

/* Returns the record that exactly `count` words from `first` on name, or NULL. */
const void *line_record(const struct line *line, size_t first, size_t count,
                        const struct name_index *index);

/* The longest name that starts at a word. */
struct match {
    size_t count; /* of its words; 0 if there is none */
    const char *name;
    const void *record; /* or its `struct choice` */
};

enum {
    LONGEST_NAME = 7 /* in words */
};

/* Return the longest name of an index, or of a set of choices, that starts at `first`. */
struct match line_name(const struct line *line, size_t first, const struct name_index *index);
struct match line_choice(const struct line *line, size_t first, const struct choices *choices);

/* Tells whether a word is a number with nothing after it. */
bool word_is_number(const struct word *word);

/* Reads a word such as "10-20" into `range`, and tells whether it is one. */
bool word_as_range(const struct word *word, double range[2]);

#define VERSUS "vs|versus|against"
