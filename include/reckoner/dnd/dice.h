/* Dice notation: text parses to a tree, and a tree rolls to its exact distribution. */
#pragma once

#include "reckoner/base/distribution.h"
#include "reckoner/base/notes.h"
#include "reckoner/dnd/vocabulary.h"

enum {
    DICE_TEXT_LIMIT = 256,
    DICE_COUNT_LIMIT = 100,
    DICE_SIDES_LIMIT = 1000,
    DICE_MAGNITUDE_LIMIT = 1000000000,
    DICE_EXPLODE_DEPTH_LIMIT = 20,
    DICE_USUAL_EXPLODE_DEPTH = 5,
};

struct dice_node;

/* The terms that one type tag covers; those after the last tag are DND_UNTYPED. */
struct dice_part {
    const struct dice_node *terms;
    enum dnd_damage_type type;
};

struct dice_expression {
    const char *text;
    struct dice_part *parts; /* at least one; the first has the main type */
    size_t part_count;
    bool explodes;
    bool compares_strictly; /* it has a `<` or `>` that Roll20 would read as `<=` or `>=` */
    bool rounds_early;      /* it rounds a part where Roll20 and Avrae round only the total */
    struct notes readings;  /* on terms that another tool reads differently */
};

enum dice_dialect {
    DICE_PLAIN,
    DICE_DAMAGE, /* with type tags */
};

enum dice_fault_kind {
    DICE_SOUND,
    DICE_SYNTAX,
    DICE_UNKNOWN_TYPE,
    DICE_OUT_OF_RANGE,
};

/* Why an expression could not be read or rolled. */
struct dice_fault {
    enum dice_fault_kind kind;
    const char *message;
    int column; /* in characters, from 1 */
    struct suggestions suggestions;
    const struct dice_expression *expression; /* NULL if it did not parse */
};

/* What a calculation draws on. If `work` fails because of one expression, `fault` says why. */
struct dnd_calculation {
    struct workspace work;
    struct dice_fault fault;
    const char *refusal; /* or else this does, if a translation gave what cannot be evaluated */
};

/* What is done to every dice term of an expression. */
struct dice_options {
    int explode_depth;
    bool twice;      /* it is rolled twice and summed, as on a critical hit */
    bool reroll_low; /* it gains `ro<3`, unless it has a reroll */
    int least_face;  /* above 0, it gains this `mi`, unless it has a minimum */
};

/* Parses `text`, which must outlive the result, or returns NULL with a fault or a failed arena. */
const struct dice_expression *dice_parse(struct arena *arena, const char *text,
                                         enum dice_dialect dialect, struct dice_fault *fault);

/* Returns the distribution of one part of an expression. */
struct distribution dice_roll_part(struct dnd_calculation *calculation,
                                   const struct dice_expression *expression, size_t part,
                                   struct dice_options options);

/* Returns the distribution of a plain expression; NULL stands for 0. */
struct distribution dice_roll(struct dnd_calculation *calculation,
                              const struct dice_expression *expression, int explode_depth);

/* The chances that one total is above another, equal to it, and below it. */
struct dice_contest {
    double win;
    double tie;
    double lose;
};

/* Returns the contest of two independent totals. */
struct dice_contest dice_contest(struct distribution own, struct distribution other);

/* Notes whatever a reader may take amiss in an expression, which may be NULL. */
void dice_add_notes(const struct dice_expression *expression, int explode_depth,
                    struct notes *notes, struct arena *arena);
