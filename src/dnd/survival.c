#include "survival.h"

enum {
    UNITS_PER_VALUE = 2,
    UNITS_PER_SAVE = 30,
};

/* Returns the chances that a blow would drop the target and does, or leaves it 1 hit point. */
static struct save_odds last_stand(const struct survival *survival, struct distribution lost,
                                   struct distribution blow, unsigned marks)
{
    const struct dnd_toughness *target = survival->target;
    struct save_odds total = {0};
    blow = distribution_between(blow, target->hp - distribution_max(lost), INT64_MAX);
    uint64_t each = target->undead_fortitude ? UNITS_PER_SAVE : UNITS_PER_VALUE;
    if (!workspace_charge(survival->chain->work, blow.count * each + lost.count)) {
        return total;
    }
    double is_enough = 0; /* the chance that so much had been lost that this damage drops it */
    size_t counted_from = lost.count;
    for (size_t index = 0; index < blow.count; index++) {
        struct wound wound = {blow.min + (int64_t)index, marks};
        while (counted_from > 0 &&
               lost.min + (int64_t)counted_from - 1 + wound.damage >= target->hp) {
            is_enough += lost.pmf[--counted_from];
        }
        struct save_odds odds = roll_fortitude(target, wound);
        total.failure += is_enough * blow.pmf[index] * odds.failure;
        total.success += is_enough * blow.pmf[index] * odds.success;
    }
    return total;
}

static void follow_marked(struct survival *survival, size_t from, struct branch branch,
                          unsigned marks)
{
    struct chain *chain = survival->chain;
    struct distribution lost = chain->nodes[from].damage;
    int64_t most = survival->target->hp - 1;
    struct save_odds stand = last_stand(survival, lost, branch.damage, marks);
    survival->dropped += branch.weight * stand.failure;
    branch.next.scorched |= (marks & MARK_SCORCHES) != 0;
    branch.damage = distribution_between(branch.damage, 0, most - lost.min);
    if (branch.damage.count > 0) {
        chain_branch(chain, from, &branch);
    }
    if (stand.success > 0) {
        chain_settle(chain, branch.next, most, branch.weight * stand.success);
    }
}

void survival_branch(struct survival *survival, size_t from, const struct branch *branch)
{
    if (!branch->harm) {
        chain_branch(survival->chain, from, branch);
        return;
    }
    for (unsigned marks = 0; marks < MARK_SET_COUNT; marks++) {
        struct branch part = *branch;
        part.damage = branch_marked(branch, marks);
        if (part.damage.count > 0) {
            follow_marked(survival, from, part, marks);
        }
    }
}

void survival_clear(struct survival *survival)
{
    struct chain *chain = survival->chain;
    for (size_t index = 0; index < chain->count; index++) {
        struct distribution *lost = &chain->nodes[index].damage;
        *lost = distribution_between(*lost, 0, survival->target->hp - 1);
    }
}

static int64_t regained(int64_t lost, const void *amount)
{
    return MAX(lost - *(const int *)amount, 0);
}

void survival_regenerate(struct survival *survival)
{
    struct chain *chain = survival->chain;
    const int *amount = &survival->target->regeneration.amount;
    for (size_t index = 0; *amount > 0 && index < chain->count; index++) {
        struct chain_node *node = &chain->nodes[index];
        if (!node->situation.scorched) {
            node->damage = distribution_map(chain->work, node->damage, regained, amount);
        }
    }
}
