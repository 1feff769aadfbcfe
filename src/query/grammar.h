/* A game's table of terms, made ready for matching. It is built once, on first use. */
#pragma once

#include "terms.h"

enum {
    VOCABULARIES_MAX = 64,
    ASSIGNMENTS_MAX = 8,
    NO_VARIABLE = -1,
};

/* One `slot=value`. Its slot has a bare * where its key goes. */
struct assignment {
    const char *slot;
    const char *key; /* "+" and "." as in the table; NULL if it has none or is a variable's */
    int key_variable;
    const char *literal;
    int variable;
};

/* One way to type a term. */
struct phrase {
    const char *text; /* with a byte of 1 for each variable */
    const struct rule *rule;
    uint8_t variables[VARIABLES_MAX]; /* in the order of the text */
    uint8_t lexicons[VARIABLES_MAX];
    size_t count;
    unsigned mask;                 /* of its variables */
    struct phrase *next_alike;     /* that ends at the same node */
    struct phrase *next_canonical; /* of its rule, with other variables */
};

struct rule {
    const struct section *section;
    struct term term; /* its place has the section's masks too */
    struct assignment assignments[ASSIGNMENTS_MAX];
    size_t assignment_count;
    struct phrase *canonical;
    uint64_t lexicons; /* a bit for each that it uses */
    size_t rank;
    struct rule *next;
    struct rule *next_of_slot; /* whose first assignment has the same slot */
};

/* Returns the words that show a rule in use. */
static inline const char *rule_example(const struct rule *rule)
{
    return rule->term.example ? rule->term.example : rule->canonical->text;
}

/* A trie of all phrases. A symbol is a character, or FIRST_LEXICON plus a lexicon's index. */
struct node {
    struct node *child;
    struct node *sibling;
    struct phrase *phrases;
    uint8_t symbol;
};

enum {
    FIRST_LEXICON = 128
};

/* A vocabulary, with its fixed names indexed. */
struct lexicon {
    struct vocabulary vocabulary;
    struct name_index index;
    size_t longest; /* of those names, folded */
};

struct grammar {
    const struct game *game;
    struct lexicon lexicons[VOCABULARIES_MAX];
    size_t lexicon_count;
    struct rule *rules;
    struct node root;
    struct node edition_root;   /* only the phrases that name an edition */
    struct name_index slots;    /* the first rule that may print each */
    struct name_index keywords; /* the canonical phrases that have no variable */
    struct name_index words;    /* of all phrases that mean something */
};

/* Returns a game's grammar, or NULL if there was no memory for it. */
const struct grammar *grammar_of(const struct game *game);

/* Tells whether a rule does more than pass over its words. */
bool rule_has_meaning(const struct rule *rule);

/* Appends a key such as "critRange" as the words "crit range". */
void text_add_as_words(struct text *out, const char *key, size_t length);

/* What the compiler and the terms for a request's keys share. */
struct compiler {
    struct arena *arena;
    struct grammar *grammar;
    const struct section *section;
    struct rule *last;
    const char *variables[VARIABLES_MAX + 1]; /* of the last rule */
};

/* Adds a term to the grammar. */
void compiler_add_term(struct compiler *compiler, const struct term *term);

/* Returns the name of the vocabulary with those names or choices, adding one if need be. */
const char *compiler_vocabulary(struct compiler *compiler, struct vocabulary vocabulary);

/* Adds the terms that a row with `keys_of` stands for (keys.c). */
void compiler_add_keys(struct compiler *compiler, const struct term *row);
