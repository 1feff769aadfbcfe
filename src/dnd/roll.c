#include "roll.h"

enum {
    UNITS_PER_BONUS = 10
};

static bool is_made(const struct dnd_attack *entry, const struct situation *now)
{
    if (entry->is_reaction) {
        return now->reacting;
    }
    return entry->when == DND_ALWAYS || now->has_crit == (entry->when == DND_AFTER_CRIT);
}

static enum d20_edge edge_in(const struct dnd_attack *entry, const struct situation *now)
{
    bool advantage = entry->advantage || now->vex != VEX_NONE || (now->prone && !entry->ranged);
    bool disadvantage = entry->disadvantage || (now->prone && entry->ranged);
    return d20_edge_of(advantage, disadvantage);
}

static bool wants(enum dnd_policy policy, bool crit, bool is_last)
{
    return crit || policy == DND_FIRST_HIT || (policy == DND_CRIT_OR_LAST && is_last);
}

/* Takes all of a rider's costs in `next`, or returns false and takes none. */
static bool pay(const struct prepared_routine *routine, const struct prepared_rider *rider,
                struct situation *next)
{
    const struct cost *end = rider->costs + rider->cost_count;
    for (const struct cost *cost = rider->costs; cost < end; cost++) {
        if (next->spent[cost->resource] + cost->amount > routine->supplies[cost->resource]) {
            return false;
        }
    }
    for (const struct cost *cost = rider->costs; cost < end; cost++) {
        next->spent[cost->resource] += cost->amount;
    }
    return true;
}

/* Returns the riders that join a hit. Of two that want the last of a pool, the first gets it. */
static uint8_t spend_riders(const struct aim *aim, struct listed_roll roll, bool crit,
                            struct situation *next)
{
    uint8_t spent = 0;
    for (unsigned left = aim->attack->riders; left; left &= left - 1) {
        int index = __builtin_ctz(left);
        const struct prepared_rider *rider = &aim->routine->riders[index];
        if (wants(rider->policy, crit, roll.last_for & DND_BIT(index)) &&
            pay(aim->routine, rider, next)) {
            spent |= DND_BIT(index);
        }
    }
    return spent;
}

static struct branch *split(struct roll_outcome *outcome, const struct branch *branch)
{
    struct branch *copy = &outcome->branches[outcome->branch_count++];
    *copy = *branch;
    return copy;
}

/* Only a hit that deals damage vexes, so one that may deal none is split in two. */
static void vex(const struct aim *aim, struct roll_outcome *outcome)
{
    struct branch *branch = &outcome->branches[0];
    struct distribution damage = branch->damage;
    if (distribution_max(damage) <= 0) {
        return;
    }
    if (damage.min == 0) {
        workspace_charge(aim->work, damage.count);
        branch->damage.count = 1;
        branch->damage_chance = damage.pmf[0];
        branch = split(outcome, branch);
        branch->damage = (struct distribution){1, damage.count - 1, damage.pmf + 1};
        branch->damage_chance = distribution_at_least(damage, 1);
    }
    branch->next.vex = VEX_FRESH;
}

static void topple(struct save_odds save, struct roll_outcome *outcome)
{
    size_t count = outcome->branch_count;
    for (size_t index = 0; index < count; index++) {
        struct branch *branch = &outcome->branches[index];
        struct branch *fallen = branch;
        if (save.success > 0) {
            fallen = split(outcome, branch);
            branch->weight *= save.success;
        }
        fallen->weight *= save.failure;
        fallen->next.prone = true;
    }
}

/* Gives an outcome its one branch so far, with no damage. Any roll uses up Vex. */
static struct branch *begin(struct roll_outcome *outcome, enum roll_result result, double chance,
                            const struct situation *now)
{
    outcome->result = result;
    outcome->chance = chance;
    outcome->branch_count = 1;
    struct branch *branch = &outcome->branches[0];
    branch->next = *now;
    branch->next.vex = VEX_NONE;
    branch->weight = chance;
    branch->damage_chance = 1;
    return branch;
}

static void miss(const struct situation *now, const struct aim *aim, double chance,
                 struct roll_outcome *outcome)
{
    begin(outcome, ROLL_MISS, chance, now)->damage = distribution_point(aim->graze);
    outcome->riders = 0;
    outcome->own_mean = (double)aim->graze;
    outcome->mean = outcome->own_mean;
}

static void land(const struct situation *now, struct listed_roll roll, struct aim *aim, bool crit,
                 double chance, struct roll_outcome *outcome)
{
    const struct dnd_attack *entry = aim->attack->entry;
    struct branch *branch = begin(outcome, crit ? ROLL_CRIT : ROLL_HIT, chance, now);
    struct blow_kind kind = {crit, entry->savage_attacker && !now->savage_spent};
    const struct blow *own = aim_blow(aim, kind);
    kind.riders = spend_riders(aim, roll, crit, &branch->next);
    const struct blow *blow = kind.riders ? aim_blow(aim, kind) : own;
    outcome->riders = kind.riders;
    outcome->own_mean = own->mean;
    outcome->mean = blow->mean;
    branch->damage = blow->damage;
    branch->next.savage_spent |= entry->savage_attacker;
    branch->next.has_crit |= crit && aim->attack->marks_crits;
    if (entry->vex) {
        vex(aim, outcome);
    }
    if (aim->topple.failure > 0 && !now->prone) {
        topple(aim->topple, outcome);
    }
}

__attribute__((flatten)) size_t roll_attack(const struct situation *now, struct listed_roll roll,
                                            struct aim *aim,
                                            struct roll_outcome outcomes[ROLL_RESULT_COUNT])
{
    const struct dnd_attack *entry = aim->attack->entry;
    if (!is_made(entry, now)) {
        return 0;
    }
    const struct attack_odds *odds = aim_odds(aim, edge_in(entry, now));
    size_t count = 0;
    miss(now, aim, odds->miss, &outcomes[count++]);
    if (odds->hit > 0) {
        land(now, roll, aim, false, odds->hit, &outcomes[count++]);
    }
    land(now, roll, aim, true, odds->crit, &outcomes[count++]);
    return count;
}

struct save_outcomes roll_save(struct workspace *work, const struct prepared_effect *effect,
                               const struct dnd_toughness *target)
{
    const struct dnd_save *save = effect->save;
    bool advantage = save->advantage || (save->magical && target->magic_resistance);
    struct d20_roll roll = {.edge = d20_edge_of(advantage, save->disadvantage),
                            .bonus = effect->bonus};
    roll.bonus.min += target->save_bonuses.of[save->ability];
    workspace_charge(work, roll.bonus.count * UNITS_PER_BONUS);
    bool halves = save->on_save == DND_SAVE_HALF;
    bool evades = halves && save->ability == DND_DEX && target->evasion;
    return (struct save_outcomes){
        .odds = d20_save(roll, save->dc),
        .on_failure = evades ? PORTION_HALF : PORTION_WHOLE,
        .on_success = halves && !evades ? PORTION_HALF : PORTION_NONE,
    };
}
