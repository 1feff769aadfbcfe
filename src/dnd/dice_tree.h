/* The tree of a dice expression. The limit on the text's length bounds its depth. */
#pragma once

#include "reckoner/dnd/dice.h"

/* The values from `low` to `high`. */
struct face_range {
    int low;
    int high;
};

enum reroll {
    REROLL_NEVER,
    REROLL_ONCE,
    REROLL_ALWAYS,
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
    bool explodes;
    struct face_range exploding;
};

enum dice_node_kind {
    NODE_NUMBER,
    NODE_DICE,
    NODE_NEGATE,
    NODE_ADD,
    NODE_MULTIPLY,
    NODE_DIVIDE,
};

struct dice_node {
    enum dice_node_kind kind;
    int column;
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
