#include "roll.h"

#include <limits.h>

enum {
    FORTITUDE_BASE_DC = 5
};

/* One roll while its outcomes are being listed. */
struct attempt {
    const struct situation *now;
    struct listed_roll roll;
    struct aim *aim;
    rider_set mended; /* the rider that has been spent to mend it, if any */
    struct roll_outcome *outcomes;
    size_t count;
};

static bool is_acting(const struct timing *timing, const struct situation *now)
{
    return (now->acting & timing->limited) == timing->limited &&
           (!timing->is_reaction || now->reacting);
}

static bool is_made(const struct prepared_attack *attack, const struct situation *now)
{
    enum dnd_when when = attack->entry->when;
    bool has_happened = now->triggers & attack->awaits;
    return is_acting(&attack->timing, now) &&
           (when == DND_ALWAYS || has_happened == (when != DND_NO_CRIT));
}

static enum d20_edge edge_in(const struct dnd_attack *entry, struct listed_roll roll,
                             const struct situation *now)
{
    bool advantage = entry->advantage || roll.is_helped;
    if (entry->at_other_target) {
        return d20_edge_of(advantage, entry->disadvantage);
    }
    advantage |= now->vex != SPAN_OVER || now->stun != SPAN_OVER || now->crushed ||
                 (now->prone && !entry->ranged);
    return d20_edge_of(advantage, entry->disadvantage || (now->prone && entry->ranged));
}

static bool wants(enum dnd_policy policy, bool crit, bool is_last)
{
    return crit || policy == DND_FIRST_HIT || (policy == DND_CRIT_OR_LAST && is_last);
}

static bool has_left(const struct prepared_rider *rider, const struct situation *now)
{
    const struct dnd_rider *entry = rider->entry;
    return (!entry->has_per_turn || now->spent[rider->by_turn] < entry->per_turn) &&
           (!entry->has_uses || now->spent[rider->by_fight] < entry->uses);
}

/* Takes one use of a rider in `next`, and returns the stage that the use belongs to. */
static uint64_t use(const struct prepared_rider *rider, struct situation *next)
{
    const struct dnd_rider *entry = rider->entry;
    if (entry->has_per_turn) {
        next->spent[rider->by_turn]++;
    }
    if (rider->by_fight == NO_RESOURCE) {
        return 0;
    }
    uint64_t stage = 0;
    for (int earlier = next->spent[rider->by_fight];
         stage < entry->stage_count && earlier >= entry->stages[stage].uses; stage++) {
        earlier -= entry->stages[stage].uses;
    }
    next->spent[rider->by_fight] += entry->has_uses || stage < entry->stage_count;
    return stage;
}

/* Adds to `kind` the riders that join a hit. None is spent on a stun that could do nothing. */
static void spend_riders(const struct attempt *attempt, struct blow_kind *kind,
                         struct situation *next)
{
    const struct prepared_routine *routine = attempt->aim->routine;
    unsigned offered = attempt->roll.riders & ~routine->mending;
    if (next->stun != SPAN_OVER || !aim_can_inflict(attempt->aim, DND_STUNNED)) {
        offered &= ~routine->stunning;
    }
    for (; offered; offered &= offered - 1) {
        int index = __builtin_ctz(offered);
        const struct prepared_rider *rider = &routine->riders[index];
        if (wants(rider->entry->policy, kind->crit, attempt->roll.last_for & DND_BIT(index)) &&
            has_left(rider, next)) {
            kind->stages |= use(rider, next) << (index * STAGE_BITS);
            kind->riders |= DND_BIT(index);
            /* A hit forces one save of each sort. */
            offered &= rider->entry->stun_dc > 0 ? ~routine->stunning | DND_BIT(index) : ~0U;
            offered &= rider->entry->doubling_dc > 0 ? ~routine->doubling | DND_BIT(index) : ~0U;
        }
    }
}

/* Returns the first of a set of riders that is not empty. */
static const struct dnd_rider *first_of(const struct aim *aim, rider_set riders)
{
    return aim->routine->riders[__builtin_ctz(riders)].entry;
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
    branch->next.vex = SPAN_NEXT_ROUND;
}

/* Leaves a branch to the success of a save that can fail, and returns that of its failure. */
static struct branch *fail_save(struct save_odds save, struct roll_outcome *outcome,
                                struct branch *branch)
{
    struct branch *failed = branch;
    if (save.success > 0) {
        failed = split(outcome, branch);
        branch->weight *= save.success;
    }
    failed->weight *= save.failure;
    return failed;
}

static void topple(struct save_odds save, struct roll_outcome *outcome)
{
    size_t count = outcome->branch_count;
    for (size_t index = 0; index < count; index++) {
        fail_save(save, outcome, &outcome->branches[index])->next.prone = true;
    }
}

/* In 2024 the stun is shorter, and a save that succeeds still helps the round's next roll. */
static void stun(const struct aim *aim, int dc, struct roll_outcome *outcome)
{
    struct save_odds save = aim_plain_save(aim, DND_CON, dc);
    bool is_2024 = aim->routine->rules == DND_2024;
    size_t count = outcome->branch_count;
    for (size_t index = 0; index < count; index++) {
        struct branch *branch = &outcome->branches[index];
        if (save.failure > 0) {
            fail_save(save, outcome, branch)->next.stun =
                is_2024 ? SPAN_THIS_ROUND : SPAN_NEXT_ROUND;
        }
        if (is_2024 && save.success > 0) {
            branch->next.vex = MAX(branch->next.vex, SPAN_THIS_ROUND);
        }
    }
}

/* Adds an outcome with one branch so far, which leads to `next` and deals `harm`. */
static struct roll_outcome *add_outcome(struct attempt *attempt, enum roll_result result,
                                        double chance, const struct situation *next,
                                        const struct harm *harm)
{
    struct roll_outcome *outcome = &attempt->outcomes[attempt->count++];
    outcome->result = result;
    outcome->chance = chance;
    outcome->riders = attempt->mended;
    outcome->own_mean = harm->mean;
    outcome->mean = harm->mean;
    outcome->branch_count = 1;
    outcome->branches[0] = (struct branch){*next, chance, harm->damage, 1, harm};
    return outcome;
}

static void miss(struct attempt *attempt, double chance)
{
    const struct prepared_attack *attack = attempt->aim->attack;
    struct situation *next =
        &add_outcome(attempt, ROLL_MISS, chance, attempt->now, attempt->aim->miss)
             ->branches[0]
             .next;
    if (!attack->entry->at_other_target) {
        next->vex = attack->entry->vex_on_miss ? SPAN_NEXT_ROUND : SPAN_OVER;
        next->triggers |= attack->triggers[DND_AFTER_A_MISS];
    }
}

/* Once a round is for the target alone, since a roll at another enemy sets nothing off. */
static void owe_effect(const struct prepared_attack *attack, struct situation *next)
{
    const struct dnd_attack *entry = attack->entry;
    bool is_once = entry->follow_up && entry->follow_up->once_per_round && !entry->at_other_target;
    next->owes_effect = attack->has_effect && !(is_once && next->has_followed_up);
    next->has_followed_up |= is_once;
}

/* Any roll at the target uses up Vex. */
static void remember_hit(const struct aim *aim, struct blow_kind kind, struct situation *next)
{
    const struct prepared_attack *attack = aim->attack;
    const struct prepared_action *action = &aim->routine->actions[attack->timing.action];
    next->vex = SPAN_OVER;
    next->savage_spent |= kind.savage;
    next->piercer_spent |= kind.pierced;
    next->triggers |= attack->triggers[DND_AFTER_A_HIT];
    next->triggers |= kind.crit ? attack->triggers[DND_AFTER_CRIT] : 0;
    next->crushed |= kind.crit && attack->entry->crusher;
    next->prone |= (kind.riders & aim->routine->felling) && aim_can_inflict(aim, DND_PRONE);
    next->has_hit |= action->awaits_hit ? action->casting : 0;
}

static void add_hit(struct attempt *attempt, struct blow_kind kind, double chance,
                    const struct situation *next)
{
    struct aim *aim = attempt->aim;
    const struct harm *own =
        aim_blow(aim, (struct blow_kind){kind.crit, kind.savage, kind.pierced});
    struct roll_outcome *outcome = add_outcome(attempt, kind.crit ? ROLL_CRIT : ROLL_HIT, chance,
                                               next, kind.riders ? aim_blow(aim, kind) : own);
    outcome->riders |= kind.riders;
    outcome->own_mean = own->mean;
    if (aim->attack->entry->at_other_target) {
        return;
    }
    if (aim->attack->entry->vex) {
        vex(aim, outcome);
    }
    if (aim->topple.failure > 0 && !next->prone) {
        topple(aim->topple, outcome);
    }
    if (kind.riders & aim->routine->stunning) {
        stun(aim, first_of(aim, kind.riders & aim->routine->stunning)->stun_dc, outcome);
    }
}

static void land(struct attempt *attempt, bool crit, double chance)
{
    const struct aim *aim = attempt->aim;
    const struct dnd_attack *entry = aim->attack->entry;
    struct situation next = *attempt->now;
    struct blow_kind kind = {crit};
    spend_riders(attempt, &kind, &next);
    owe_effect(aim->attack, &next);
    if (!entry->at_other_target) {
        kind.savage = entry->savage_attacker && !next.savage_spent;
        kind.pierced = entry->piercer && !next.piercer_spent;
        remember_hit(aim, kind, &next);
    }
    rider_set doubling = kind.riders & aim->routine->doubling;
    struct save_odds save = {.success = 1};
    if (doubling) {
        save = aim_plain_save(aim, DND_CON, first_of(aim, doubling)->doubling_dc);
    }
    if (save.success > 0) {
        add_hit(attempt, kind, chance * save.success, &next);
    }
    if (save.failure > 0) {
        kind.doubled = true;
        add_hit(attempt, kind, chance * save.failure, &next);
    }
}

static void add_results(struct attempt *attempt, const struct attack_odds *odds)
{
    if (odds->miss > 0) {
        miss(attempt, odds->miss);
    }
    if (odds->hit > 0) {
        land(attempt, false, odds->hit);
    }
    if (odds->crit > 0) {
        land(attempt, true, odds->crit);
    }
}

/* Returns, as a set, the first rider that a miss could take. */
static rider_set find_mender(const struct attempt *attempt, enum d20_edge edge)
{
    const struct prepared_routine *routine = attempt->aim->routine;
    unsigned offered = attempt->aim->always_misses ? 0 : attempt->roll.riders & routine->mending;
    for (; offered; offered &= offered - 1) {
        const struct prepared_rider *rider = &routine->riders[__builtin_ctz(offered)];
        if (has_left(rider, attempt->now) && !(rider->entry->rerolls && edge == D20_DISADVANTAGE)) {
            return (rider_set)(offered & -offered);
        }
    }
    return 0;
}

size_t roll_attack(const struct situation *now, struct listed_roll roll, struct aim *aim,
                   struct roll_outcome outcomes[ROLL_OUTCOME_LIMIT])
{
    if (!is_made(aim->attack, now)) {
        return 0;
    }
    struct attempt attempt = {now, roll, aim, .outcomes = outcomes};
    enum d20_edge edge = edge_in(aim->attack->entry, roll, now);
    rider_set mender = find_mender(&attempt, edge);
    if (!mender) {
        add_results(&attempt, aim_odds(aim, edge));
        return attempt.count;
    }
    const struct mended_odds *odds = aim_mended_odds(aim, edge, first_of(aim, mender));
    add_results(&attempt, &odds->unspent);
    struct situation poorer = *now;
    use(&aim->routine->riders[__builtin_ctz(mender)], &poorer);
    attempt.now = &poorer;
    attempt.mended = mender;
    add_results(&attempt, &odds->spent);
    return attempt.count;
}

bool roll_effect(struct situation *now, const struct prepared_routine *routine,
                 const struct prepared_effect *effect)
{
    if (effect->follows_attack) {
        bool is_owed = now->owes_effect;
        now->owes_effect = false;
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

static double reaction_chance(const struct prepared_routine *routine, struct listed_roll roll)
{
    if (roll.kind == LISTED_SECOND_TURN) {
        return 0;
    }
    return roll.kind == LISTED_REACTION ? routine->attacks[roll.index].entry->reaction_chance
                                        : routine->effects[roll.index].save->reaction_chance;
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
    double chance = reaction_chance(routine, roll);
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
