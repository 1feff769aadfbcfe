#include "roll.h"

#include <limits.h>

enum {
    FORTITUDE_BASE_DC = 5
};

static bool is_acting(const struct timing *timing, const struct situation *now)
{
    return (now->acting & timing->limited) == timing->limited;
}

static bool is_made(const struct prepared_attack *attack, const struct situation *now)
{
    const struct dnd_attack *entry = attack->entry;
    if (!is_acting(&attack->timing, now)) {
        return false;
    }
    if (entry->is_reaction) {
        return now->reacting;
    }
    return entry->when == DND_ALWAYS || now->has_crit == (entry->when == DND_AFTER_CRIT);
}

static enum d20_edge edge_in(const struct dnd_attack *entry, struct listed_roll roll,
                             const struct situation *now)
{
    bool advantage = entry->advantage || roll.is_helped || now->vex != VEX_NONE ||
                     (now->prone && !entry->ranged);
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
    for (unsigned left = roll.riders; left; left &= left - 1) {
        int index = __builtin_ctz(left);
        const struct prepared_rider *rider = &aim->routine->riders[index];
        if (wants(rider->entry->policy, crit, roll.last_for & DND_BIT(index)) &&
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
    struct branch *branch = begin(outcome, ROLL_MISS, chance, now);
    branch->harm = aim->miss;
    branch->damage = aim->miss->damage;
    outcome->riders = 0;
    outcome->own_mean = aim->miss->mean;
    outcome->mean = outcome->own_mean;
}

static void remember_hit(const struct aim *aim, bool crit, struct situation *next)
{
    const struct prepared_attack *attack = aim->attack;
    const struct prepared_action *action = &aim->routine->actions[attack->timing.action];
    next->savage_spent |= attack->entry->savage_attacker;
    next->has_crit |= crit && attack->marks_crits;
    next->has_hit |= action->awaits_hit ? action->casting : 0;
    next->owes_save = attack->entry->save != NULL;
}

static void land(const struct situation *now, struct listed_roll roll, struct aim *aim, bool crit,
                 double chance, struct roll_outcome *outcome)
{
    const struct dnd_attack *entry = aim->attack->entry;
    struct branch *branch = begin(outcome, crit ? ROLL_CRIT : ROLL_HIT, chance, now);
    struct blow_kind kind = {crit, entry->savage_attacker && !now->savage_spent};
    const struct harm *own = aim_blow(aim, kind);
    kind.riders = spend_riders(aim, roll, crit, &branch->next);
    const struct harm *blow = kind.riders ? aim_blow(aim, kind) : own;
    outcome->riders = kind.riders;
    outcome->own_mean = own->mean;
    outcome->mean = blow->mean;
    branch->damage = blow->damage;
    branch->harm = blow;
    remember_hit(aim, crit, &branch->next);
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
    if (!is_made(aim->attack, now)) {
        return 0;
    }
    const struct attack_odds *odds = aim_odds(aim, edge_in(aim->attack->entry, roll, now));
    size_t count = 0;
    miss(now, aim, odds->miss, &outcomes[count++]);
    if (odds->hit > 0) {
        land(now, roll, aim, false, odds->hit, &outcomes[count++]);
    }
    if (odds->crit > 0) {
        land(now, roll, aim, true, odds->crit, &outcomes[count++]);
    }
    return count;
}

bool roll_effect(struct situation *now, const struct prepared_routine *routine,
                 const struct prepared_effect *effect)
{
    if (effect->follows_attack) {
        bool is_owed = now->owes_save;
        now->owes_save = false;
        return is_owed;
    }
    unsigned casting = routine->actions[effect->timing.action].casting;
    return is_acting(&effect->timing, now) &&
           (effect->after != DND_AFTER_HIT || (now->has_hit & casting));
}

static struct branch harmless(struct situation next, double chance)
{
    return (struct branch){next, chance, distribution_point(0), 1};
}

static struct situation start_casting(struct situation now, unsigned casting)
{
    now.has_hit &= ~casting;
    now.first_has_saved &= ~casting;
    now.others_saved[__builtin_ctz(casting)] = 0;
    return now;
}

size_t roll_interlude(const struct situation *now, struct listed_roll roll,
                      const struct prepared_routine *routine,
                      struct branch branches[INTERLUDE_BRANCH_LIMIT])
{
    if (roll.kind == LISTED_CASTING) {
        bool starts = roll_starts_casting(now, roll);
        unsigned casting = routine->actions[roll.index].casting;
        branches[0] = harmless(starts ? start_casting(*now, casting) : *now, 1);
        return 1;
    }
    double chance = routine->attacks[roll.index].entry->reaction_chance;
    size_t count = 0;
    if (chance < 1) {
        branches[count++] = harmless(situation_next_turn(*now, false), 1 - chance);
    }
    if (chance > 0) {
        branches[count++] = harmless(situation_next_turn(*now, true), chance);
    }
    return count;
}

/* Returns the chance that, of the entries in `spent`, just those in `restored` recharge. */
static double recharge_chance(const struct prepared_routine *routine, unsigned spent,
                              unsigned restored)
{
    double chance = 1;
    for (; spent; spent &= spent - 1) {
        int index = __builtin_ctz(spent);
        int failing_faces = routine->limits[index].limit.recharge - 1;
        int faces = restored & DND_BIT(index) ? DND_RECHARGE_DIE - failing_faces : failing_faces;
        chance *= (double)faces / DND_RECHARGE_DIE;
    }
    return chance;
}

size_t roll_opening(const struct situation *before, const struct repertoire *repertoire, int round,
                    struct branch branches[OPENING_BRANCH_LIMIT])
{
    unsigned spent = before->recharging;
    size_t count = 0;
    for (unsigned restored = spent;; restored = (restored - 1) & spent) {
        struct situation next = situation_next_round(*before);
        next.recharging &= ~restored;
        repertoire_choose(repertoire, round, &next);
        branches[count++] = harmless(next, recharge_chance(repertoire->routine, spent, restored));
        if (restored == 0) {
            return count;
        }
    }
}

struct save_odds roll_fortitude(const struct dnd_toughness *target, struct wound wound)
{
    int64_t dc = FORTITUDE_BASE_DC + wound.damage;
    if (!target->undead_fortitude || (wound.marks & MARK_FELLS) || dc > INT_MAX) {
        return (struct save_odds){.failure = 1};
    }
    return d20_plain_save(target->save_bonuses.of[DND_CON], (int)dc);
}
