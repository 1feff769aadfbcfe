/* A typed line as tokens. No game's words are known here. */
#pragma once

#include "reckoner/base/names.h"
#include "reckoner/base/text.h"

enum {
    TOKENS_MAX = 250
};

/* As token_is_among takes them. */
#define DENIALS " no not non without neither "

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_DICE, /* one term, such as 4d6kh3 */
    TOKEN_MARK,
};

/* How a token follows the one before it. */
enum joint {
    JOINT_SPACE,
    JOINT_HYPHEN,
    JOINT_TIGHT,
};

/* Bits, so that a pattern can take several. */
enum number_form {
    FORM_PLAIN = 1 << 0,
    FORM_PLUS = 1 << 1,
    FORM_MINUS = 1 << 2,
    FORM_ORDINAL = 1 << 3,
    FORM_UNCLEAR = 1 << 4, /* 1.500 and 1,5 each mean two things, by country */
};

/* The tokens from one on, folded as a name. */
struct span {
    struct name_key key;
    size_t length;
    size_t end; /* the token after them */
};

struct token {
    enum token_kind kind;
    enum joint joint;
    size_t start; /* in the line's text */
    size_t end;
    const char *key; /* folded as names are; empty if it can be no part of a name */
    char mark;       /* every bracket is a round one */
    char scale;      /* the k or m that ends a number, which `number` includes */
    unsigned form;
    double number;
    struct span *spans; /* NULL until line_spans is asked */
    size_t span_count;
};

struct line {
    const char *text;     /* with plain spaces, quotes and dashes, and without chat's markup */
    struct token *tokens; /* and then a TOKEN_END */
    size_t count;         /* TOKENS_MAX + 1 if there are too many */
};

/* Splits UTF-8 text into tokens; false means that the arena has failed. */
bool line_split(struct line *line, struct arena *arena, const char *typed);

/* Returns the text of the tokens from `first` to just before `end`, as it was typed. */
const char *line_slice(const struct line *line, struct arena *arena, size_t first, size_t end);

/* Returns the token at `at`, with every name that may start there, the shortest first. */
const struct token *line_spans(const struct line *line, struct arena *arena, size_t at);

/* Returns the span from `first` to just before `end`, or NULL if those tokens can be no name. */
const struct span *line_span(const struct line *line, struct arena *arena, size_t first,
                             size_t end);

/* Tells whether a token's key is one of `words`, which has a space before and after each. */
bool token_is_among(const struct token *token, const char *words);
