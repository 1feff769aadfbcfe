/* The arithmetic of a dice expression. */
#include "dice_tree.h"

#include <assert.h>

enum {
    UNITS_PER_NODE = 20,
    UNITS_PER_PAIR = 4,
};

struct roller {
    struct dnd_calculation *calculation;
    struct workspace *work;
    const struct dice_expression *expression;
    struct dice_options options;
};

static struct distribution refuse(struct roller *roller, const struct dice_node *node,
                                  const char *message)
{
    struct dice_fault *fault = &roller->calculation->fault;
    if (fault->kind == DICE_SOUND) {
        *fault = (struct dice_fault){.kind = DICE_OUT_OF_RANGE,
                                     .message = message,
                                     .column = node->column,
                                     .expression = roller->expression};
    }
    roller->work->failed = true;
    return (struct distribution){0};
}

/* Both values are within the magnitude limit, and 32-bit division is the quicker. */
static int64_t operate(enum dice_node_kind kind, int64_t left, int64_t right)
{
    if (kind == NODE_MULTIPLY) {
        return left * right;
    }
    assert(right != 0);
    int32_t quotient = (int32_t)left / (int32_t)right;
    bool rounded_up = quotient * right != left && (left < 0) != (right < 0);
    return quotient - rounded_up;
}

/* Where an end's chance has underflowed, a chance of 0 between the ends proves nothing. */
static bool can_be_zero(struct distribution of)
{
    if (of.min > 0 || distribution_max(of) < 0) {
        return false;
    }
    return of.pmf[-of.min] > 0 || of.pmf[0] == 0 || of.pmf[of.count - 1] == 0;
}

static bool is_possible(struct distribution of, size_t index)
{
    return of.pmf[index] > 0 || index == 0 || index == of.count - 1;
}

/* For each right operand the result only rises or only falls with the left one. */
static void find_extremes(enum dice_node_kind kind, struct distribution left,
                          struct distribution right, int64_t *min, int64_t *max)
{
    *min = INT64_MAX;
    *max = INT64_MIN;
    for (size_t index = 0; index < right.count; index++) {
        if (is_possible(right, index)) {
            int64_t operand = right.min + (int64_t)index;
            int64_t first = operate(kind, left.min, operand);
            int64_t last = operate(kind, distribution_max(left), operand);
            *min = MIN(*min, MIN(first, last));
            *max = MAX(*max, MAX(first, last));
        }
    }
}

static struct distribution combine(struct workspace *work, enum dice_node_kind kind,
                                   struct distribution left, struct distribution right)
{
    struct distribution result = {0};
    if (!workspace_charge(work, 2 * right.count * UNITS_PER_PAIR)) {
        return result;
    }
    int64_t min = 0;
    int64_t max = 0;
    find_extremes(kind, left, right, &min, &max);
    double *pmf = distribution_make(work, min, max, &result);
    uint64_t pairs = 0;
    for (size_t index = 0; index < right.count; index++) {
        pairs += right.pmf[index] > 0 ? left.count : 0;
    }
    if (!pmf || !workspace_charge(work, pairs * UNITS_PER_PAIR)) {
        return result;
    }
    for (size_t outer = 0; outer < right.count; outer++) {
        for (size_t inner = 0; right.pmf[outer] > 0 && inner < left.count; inner++) {
            int64_t value = operate(kind, left.min + (int64_t)inner, right.min + (int64_t)outer);
            pmf[value - min] += left.pmf[inner] * right.pmf[outer];
        }
    }
    return result;
}

static struct distribution lower(struct workspace *work, struct distribution left,
                                 struct distribution right)
{
    struct distribution first = distribution_negate(work, left);
    struct distribution second = distribution_negate(work, right);
    return distribution_negate(work, dice_higher(work, first, second));
}

static struct distribution roll_node(struct roller *roller, const struct dice_node *node);

static struct distribution roll_operator(struct roller *roller, const struct dice_node *node)
{
    struct distribution left = roll_node(roller, node->left);
    if (node->kind == NODE_NEGATE) {
        return distribution_negate(roller->work, left);
    }
    struct distribution right = roll_node(roller, node->right);
    if (left.count == 0 || right.count == 0) {
        return (struct distribution){0};
    }
    if (node->kind == NODE_ADD) {
        return distribution_add(roller->work, left, right);
    }
    if (node->kind == NODE_HIGHER) {
        return dice_higher(roller->work, left, right);
    }
    if (node->kind == NODE_LOWER) {
        return lower(roller->work, left, right);
    }
    if (node->kind == NODE_DIVIDE && can_be_zero(right)) {
        return refuse(roller, node,
                      roller->options.twice ? "on a critical hit the divisor can be 0"
                                            : "the divisor can be 0");
    }
    return combine(roller->work, node->kind, left, right);
}

static struct distribution roll_node(struct roller *roller, const struct dice_node *node)
{
    struct distribution value = {0};
    if (!workspace_charge(roller->work, UNITS_PER_NODE)) {
        return value;
    }
    if (node->kind == NODE_NUMBER) {
        value = distribution_point(node->number);
    } else if (node->kind == NODE_DICE) {
        value = dice_roll_term(roller->work, node->term, roller->options);
    } else {
        value = roll_operator(roller, node);
    }
    if (roller->work->too_wide) {
        return refuse(roller, node, "the result spans more than 100,000 values");
    }
    if (value.min < -DICE_MAGNITUDE_LIMIT || distribution_max(value) > DICE_MAGNITUDE_LIMIT) {
        return refuse(roller, node, "the result can be beyond 1,000,000,000");
    }
    return roller->work->failed ? (struct distribution){0} : value;
}

struct distribution dice_roll_part(struct dnd_calculation *calculation,
                                   const struct dice_expression *expression, size_t part,
                                   struct dice_options options)
{
    struct roller roller = {calculation, &calculation->work, expression, options};
    unsigned underflow = underflow_begin();
    struct distribution value = roll_node(&roller, expression->parts[part].terms);
    underflow_end(underflow);
    return value;
}

struct distribution dice_roll(struct dnd_calculation *calculation,
                              const struct dice_expression *expression, int explode_depth)
{
    struct dice_options options = {.explode_depth = explode_depth};
    return expression ? dice_roll_part(calculation, expression, 0, options) : distribution_point(0);
}
