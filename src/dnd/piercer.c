#include "piercer.h"

#include "dice_tree.h"

static const struct dice_node *first_term(const struct dice_node *node)
{
    while (node->kind == NODE_ADD) {
        node = node->left;
    }
    return node;
}

bool piercer_suits(const struct dice_expression *damage)
{
    const struct dice_node *node = first_term(damage->parts[0].terms);
    const struct dice_term *term = &node->term;
    return node->kind == NODE_DICE && term->count > 0 && term->kept == term->count &&
           term->reroll == REROLL_NEVER && term->bounds.low <= 1 &&
           term->bounds.high >= term->sides && term->matching == MATCHES_IGNORED &&
           term->explosion == EXPLODE_NEVER;
}

/* Returns the branch of one die in which it shows `least` or more. */
static struct distribution faces_from(struct workspace *work, int least, int sides)
{
    struct distribution faces = {0};
    double *chances = least <= sides ? distribution_make(work, least, sides, &faces) : NULL;
    for (size_t index = 0; chances && index < faces.count; index++) {
        chances[index] = 1.0 / sides;
    }
    return faces;
}

/* Returns the sum of the other dice, in the branch in which the lowest of all shows `lowest`. */
static struct distribution beside_lowest(struct workspace *work, int count, int sides, int lowest)
{
    struct distribution higher = faces_from(work, lowest + 1, sides);
    struct distribution no_lower = faces_from(work, lowest, sides);
    struct distribution others = {0};
    /* The first die to show it has only higher ones before it. */
    for (int before = 0; before < (lowest < sides ? count : 1); before++) {
        struct distribution sum = distribution_repeat(work, no_lower, count - 1 - before);
        if (before > 0) {
            sum = distribution_add(work, sum, distribution_repeat(work, higher, before));
        }
        others = distribution_mix(work, others, sum, 1.0 / sides);
    }
    return others;
}

static struct distribution roll_weapon(struct workspace *work, int count, int sides)
{
    struct distribution die = faces_from(work, 1, sides);
    struct distribution total = {0};
    for (int lowest = 1; lowest <= sides && !work->failed; lowest++) {
        struct distribution last = 2 * lowest <= sides ? die : distribution_point(lowest);
        struct distribution others = beside_lowest(work, count, sides, lowest);
        total = distribution_mix(work, total, distribution_add(work, others, last), 1);
    }
    return total;
}

struct distribution piercer_roll(struct dnd_calculation *calculation,
                                 const struct dice_expression *damage, struct dice_options options)
{
    const struct dice_node *node = damage->parts[0].terms;
    const struct dice_term *dice = &first_term(node)->term;
    struct distribution total =
        roll_weapon(&calculation->work, dice->count * (options.twice ? 2 : 1), dice->sides);
    for (; node->kind == NODE_ADD; node = node->left) {
        struct dice_expression rest = {damage->text, &(struct dice_part){node->right}, 1};
        total = distribution_add(&calculation->work, total,
                                 dice_roll_part(calculation, &rest, 0, options));
    }
    return total;
}
