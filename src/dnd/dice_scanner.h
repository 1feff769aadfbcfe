/* The text of a dice expression as symbols, and the first fault that is found in it. */
#pragma once

#include "dice_tree.h"

enum {
    ANY_FACE = DICE_MAGNITUDE_LIMIT + 1
};

struct parser {
    struct arena *arena;
    struct dice_fault *fault;
    struct dice_expression *expression;
    char symbols[DICE_TEXT_LIMIT + 1]; /* one a character, in lower case */
    int at;
};

/* Fills `symbols` from UTF-8, refusing a text that is too long. */
void parser_read_symbols(struct parser *parser, const char *text);

/* Records the first fault, at the symbol with index `at`. */
void parser_refuse(struct parser *parser, enum dice_fault_kind kind, int at, const char *message);

/* Records that `what` should have come at the present symbol. */
void parser_expected(struct parser *parser, const char *what);

/* Reads a whole number; if there is none, `what` was expected. */
int parser_number(struct parser *parser, const char *what);

/* Reads a dice term from its sides on; it began at `start`, with `count`. */
struct dice_term parser_term(struct parser *parser, int start, int count);

/* Tells whether there is a fault, or the arena is full. */
static inline bool parser_has_failed(const struct parser *parser)
{
    return parser->fault->kind != DICE_SOUND || parser->arena->failed;
}

/* Returns the present symbol, which is NUL at the end. */
static inline char peek(const struct parser *parser)
{
    return parser->symbols[parser->at];
}

/* Passes over spaces, and returns the symbol after them. */
static inline char next_token(struct parser *parser)
{
    while (peek(parser) == ' ') {
        parser->at++;
    }
    return peek(parser);
}

/* Passes over `word` if it comes next, and tells whether it did. */
static inline bool accept(struct parser *parser, const char *word)
{
    int length = 0;
    for (; word[length]; length++) {
        if (parser->symbols[parser->at + length] != word[length]) {
            return false;
        }
    }
    parser->at += length;
    return true;
}

/* Tells whether a digit comes next. */
static inline bool at_digit(const struct parser *parser)
{
    return peek(parser) >= '0' && peek(parser) <= '9';
}
