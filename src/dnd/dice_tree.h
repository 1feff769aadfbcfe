/* The tree of a dice expression. The limit on the text's length bounds its depth. */
#pragma once

#include "reckoner/dnd/dice.h"

/* The values from `low` to `high`. */
struct face_range {
    int low;
    int high;
};

/* Tells whether a face is in a range. */
static inline bool in_range(struct face_range range, int64_t face)
{
    return face >= range.low && face <= range.high;
}

enum reroll {
    REROLL_NEVER,
    REROLL_ONCE,
    REROLL_ALWAYS,
};

/* What becomes of the dice that show certain faces. */
enum matching {
    MATCHES_IGNORED,
    MATCHES_DROPPED,
    MATCHES_COUNTED, /* the term is their number */
};

enum explosion {
    EXPLODE_NEVER,
    EXPLODE_TO_DEPTH, /* each die adds at most `explode_depth` more */
    EXPLODE_CAPPED,   /* the whole term adds at most `most_added` more */
};

struct dice_term {
    int count;
    int sides;
    enum reroll reroll;
    struct face_range rerolled;
    bool has_minimum;
    struct face_range bounds;
    int kept;
    bool keeps_lowest;
    enum matching matching;
    struct face_range matched;
    enum explosion explosion;
    struct face_range exploding;
    int most_added;
};

enum dice_node_kind {
    NODE_NUMBER,
    NODE_DICE,
    NODE_NEGATE,
    NODE_ADD,
    NODE_MULTIPLY,
    NODE_DIVIDE,
    NODE_HIGHER,
    NODE_LOWER,
};

struct dice_node {
    enum dice_node_kind kind;
    int column;
    bool is_rounded; /* by a `/`, which Roll20 and Avrae would leave as a fraction */
    union {
        int number;
        struct dice_term term;
        struct {
            const struct dice_node *left;
            const struct dice_node *right;
        };
    };
};

/* Returns the distribution of one dice term. */
struct distribution dice_roll_term(struct workspace *work, struct dice_term term,
                                   struct dice_options options);

/*
 * Returns the sum of the dice that a term keeps, which are 1 or more of `die`, as branches by the
 * number of them that would explode: `kept` + 1 branches, or one if the term does not explode.
 * Returns NULL if the work has failed.
 */
const struct distribution *dice_keep(struct workspace *work, struct distribution die,
                                     const struct dice_term *term);

/* Returns the higher of two independent values. */
struct distribution dice_higher(struct workspace *work, struct distribution left,
                                struct distribution right);
