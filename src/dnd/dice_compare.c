/* One total beside another: the higher of the two, and who wins. */
#include "dice_tree.h"

enum {
    UNITS_PER_VALUE = 4
};

static double chance_of(struct distribution of, int64_t value)
{
    return value >= of.min && value <= distribution_max(of) ? of.pmf[value - of.min] : 0;
}

/* Summed from the least value, since 1 less the rest would lose a small chance. */
static double chance_below(struct distribution of, int64_t value)
{
    return distribution_weight(distribution_between(of, of.min, value - 1));
}

struct distribution dice_higher(struct workspace *work, struct distribution left,
                                struct distribution right)
{
    if (!workspace_charge(work, UNITS_PER_VALUE * (left.count + right.count))) {
        return (struct distribution){0};
    }
    struct distribution higher;
    double *pmf = distribution_make(work, MAX(left.min, right.min),
                                    MAX(distribution_max(left), distribution_max(right)), &higher);
    double left_below = chance_below(left, higher.min);
    double right_below = chance_below(right, higher.min);
    for (size_t index = 0; pmf && index < higher.count; index++) {
        double left_here = chance_of(left, higher.min + (int64_t)index);
        double right_here = chance_of(right, higher.min + (int64_t)index);
        pmf[index] = left_here * (right_below + right_here) + right_here * left_below;
        left_below += left_here;
        right_below += right_here;
    }
    return higher;
}

static double chance_ahead(struct distribution leader, struct distribution follower)
{
    if (leader.min > distribution_max(follower)) {
        return 1;
    }
    double ahead = 0;
    double below = chance_below(follower, leader.min);
    for (size_t index = 0; index < leader.count; index++) {
        ahead += leader.pmf[index] * below;
        below += chance_of(follower, leader.min + (int64_t)index);
    }
    return MIN(ahead, 1);
}

struct dice_contest dice_contest(struct distribution own, struct distribution other)
{
    struct dice_contest contest = {.win = chance_ahead(own, other),
                                   .lose = chance_ahead(other, own)};
    for (size_t index = 0; index < own.count; index++) {
        contest.tie += own.pmf[index] * chance_of(other, own.min + (int64_t)index);
    }
    return contest;
}
