/* What each game's way of reading a line provides, and what they share. */
#pragma once

#include "reckoner/query/query.h"
#include "reckoner/query/tree.h"

enum {
    VOCABULARY_INDEXES_MAX = 20
};

/* The names that may stand in a line, the likeliest first, for suggestions and completions. */
struct vocabulary {
    struct arena *arena;
    size_t place; /* the index of the word that a name would stand for */
    const struct name_index *indexes[VOCABULARY_INDEXES_MAX];
    size_t count;
    struct name_index keywords; /* these come last */
};

struct grammar {
    const char *marks; /* that are words of their own */
    /* Sets the route and fills the request, or returns false after telling the problem why. */
    bool (*read)(struct query *query);
    /* Lists the names that suit the line as far as it goes. */
    void (*list)(const struct query *query, struct vocabulary *vocabulary);
};

extern const struct grammar damage_grammar;
extern const struct grammar odds_grammar;
extern const struct grammar stats_grammar;
extern const struct grammar weakness_grammar;
extern const struct grammar dnd_grammar;
extern const struct grammar dice_grammar;
extern const struct grammar openfront_grammar;

/* Tells whether a line has dice or a character in it. */
bool is_dnd_line(const struct query *query);

/* Adds the classes and builds with which a D&D line may start. */
void list_dnd_openings(const struct query *query, struct vocabulary *vocabulary);

/* Each adds names: an index that outlives the vocabulary, a phrase a|b|c, a set of choices. */
void vocabulary_add_index(struct vocabulary *vocabulary, const struct name_index *index);
void vocabulary_add_phrase(struct vocabulary *vocabulary, const char *phrase);
void vocabulary_add_choices(struct vocabulary *vocabulary, const struct choices *choices);

/* Fills a vocabulary for the word at `place`, ending with its keywords. */
void vocabulary_gather(const struct query *query, size_t place, struct vocabulary *vocabulary);

/* Tells whether reading should go on: words are left, and nothing has failed. */
bool query_continues(const struct query *query);

/* Adds an error about the line, at the word `index` if there is one, and returns false. */
bool query_refuse(struct query *query, size_t index, enum error_code code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Refuses the word at `index` as not understood, with suggestions, and returns false. */
bool query_refuse_word(struct query *query, size_t index);

/* Sets `path` below `object`, or refuses the line if it has already given another value. */
bool query_put(struct query *query, json_t *object, const char *path, json_t *value);

/* Sets `path` in the request, unless it is set. */
void query_imply(struct query *query, const char *path, json_t *value);

/* Appends a string as a part of a URL. */
void query_add_encoded(struct text *url, const char *string);
