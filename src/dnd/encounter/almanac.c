#include "almanac.h"

#include "reckoner/base/hash.h"

enum {
    UNITS_PER_LESSON = 600,
    FATE_LIMIT = ATTACK_BRANCH_LIMIT * MARK_SET_COUNT,
};

_Static_assert((int)OPENING_BRANCH_LIMIT <= FATE_LIMIT, "an opening's fates fit");

/* Fates while they are being listed. */
struct lesson {
    struct almanac *almanac;
    struct fate fates[FATE_LIMIT];
    double weights[FATE_LIMIT];
    size_t count;
};

static struct state *state_of(struct almanac *almanac, struct situation situation)
{
    struct memo_key key = {NULL, hash_words(&situation, sizeof situation / sizeof(uint64_t))};
    struct state *newest = memo_find(&almanac->parts, key);
    for (struct state *state = newest; state; state = state->similar) {
        if (memcmp(&state->situation, &situation, sizeof situation) == 0) {
            return state;
        }
    }
    struct state *state = workspace_alloc(almanac->work, 1, sizeof *state);
    if (state) {
        *state = (struct state){situation, .similar = newest};
    }
    return memo_keep(almanac->work, &almanac->parts, key, state);
}

struct state *almanac_start(struct almanac *almanac)
{
    return memo_start(almanac->work, &almanac->draws) && memo_start(almanac->work, &almanac->parts)
               ? state_of(almanac, (struct situation){0})
               : NULL;
}

struct state *almanac_turn_away(struct almanac *almanac, struct state *state)
{
    if (!state->turned) {
        state->turned = state_of(almanac, situation_next_target(state->situation));
    }
    return state->turned;
}

const struct amount *almanac_amount(struct almanac *almanac, struct distribution of)
{
    /* The least value and the count fit side by side, as no span passes its limit. */
    uint64_t shape = (uint64_t)of.min * (DISTRIBUTION_SPAN_LIMIT + 2) + of.count;
    struct memo_key key = {of.pmf, shape};
    struct amount *amount = memo_find(&almanac->parts, key);
    if (amount) {
        return amount;
    }
    amount = workspace_alloc(almanac->work, 1, sizeof *amount);
    if (amount) {
        *amount = (struct amount){of.min, lottery_make(almanac->work, of.pmf, of.count)};
    }
    return memo_keep(almanac->work, &almanac->parts, key, amount);
}

const struct typed_amounts *almanac_damage(struct almanac *almanac,
                                           const struct prepared_effect *effect)
{
    struct memo_key key = {effect, 0};
    struct typed_amounts *damage = memo_find(&almanac->parts, key);
    if (damage) {
        return damage;
    }
    damage = workspace_alloc(almanac->work, 1, sizeof *damage);
    for (enum dnd_damage_type type = 0; damage && type < DND_DAMAGE_TYPE_COUNT; type++) {
        struct distribution rolled = effect->damage.of[type];
        const struct amount *amount = rolled.count > 0 ? almanac_amount(almanac, rolled) : NULL;
        if (amount) {
            damage->types[damage->count] = type;
            damage->amounts[damage->count++] = *amount;
        }
    }
    return memo_keep(almanac->work, &almanac->parts, key, damage);
}

static struct fate *add_fate(struct lesson *lesson, struct situation next, double weight)
{
    lesson->weights[lesson->count] = weight;
    struct fate *fate = &lesson->fates[lesson->count++];
    *fate = (struct fate){state_of(lesson->almanac, next)};
    return fate;
}

static const struct fates *keep(const struct lesson *lesson, struct memo_key key)
{
    struct workspace *work = lesson->almanac->work;
    workspace_charge(work, UNITS_PER_LESSON);
    struct fates *fates = workspace_alloc(work, 1, sizeof *fates);
    struct fate *items = workspace_alloc(work, lesson->count, sizeof *items);
    if (!items) {
        return NULL;
    }
    memcpy(items, lesson->fates, lesson->count * sizeof *items);
    *fates = (struct fates){lottery_make(work, lesson->weights, lesson->count), items};
    return memo_keep(work, &lesson->almanac->draws, key, fates);
}

static void add_blow(struct lesson *lesson, struct situation next, double weight,
                     struct distribution damage, unsigned marks)
{
    workspace_charge(lesson->almanac->work, damage.count);
    double share = 0; /* of the whole harm that this damage is */
    for (size_t index = 0; index < damage.count; index++) {
        share += damage.pmf[index];
    }
    struct fate *fate = add_fate(lesson, next, weight * share);
    const struct amount *amount = almanac_amount(lesson->almanac, damage);
    fate->damage = amount ? *amount : fate->damage;
    fate->marks = marks;
}

static void add_branch(struct lesson *lesson, const struct branch *branch)
{
    for (unsigned marks = 0; marks < MARK_SET_COUNT; marks++) {
        struct distribution damage = branch_marked(branch, marks);
        if (damage.count > 0) {
            add_blow(lesson, branch->next, branch->weight, damage, marks);
        }
    }
}

static void learn_attack(struct lesson *lesson, const struct situation *now, struct aim *aim,
                         struct listed_roll roll)
{
    struct roll_outcome outcomes[ROLL_OUTCOME_LIMIT];
    size_t count = roll_attack(now, roll, aim, outcomes);
    if (count == 0) {
        add_blow(lesson, *now, 1, distribution_point(0), 0);
    }
    for (const struct roll_outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        for (size_t index = 0; index < outcome->branch_count; index++) {
            add_branch(lesson, &outcome->branches[index]);
        }
    }
}

const struct fates *almanac_learn_roll(struct almanac *almanac, struct memo_key key,
                                       struct pairing *pairing, struct listed_roll roll)
{
    const struct prepared_routine *routine = pairing->engagement.routine;
    struct situation now = ((const struct state *)key.subject)->situation;
    struct lesson lesson = {almanac};
    if (roll.kind == LISTED_ATTACK) {
        learn_attack(&lesson, &now, &pairing->engagement.aims[roll.index], roll);
    } else if (roll.kind == LISTED_EFFECT) {
        bool acts = roll_effect(&now, routine, &routine->effects[roll.index]);
        add_fate(&lesson, now, 1)->acts = acts;
    } else {
        struct branch branches[INTERLUDE_BRANCH_LIMIT];
        size_t count = roll_interlude(&now, roll, routine, branches);
        for (size_t index = 0; index < count; index++) {
            add_fate(&lesson, branches[index].next, branches[index].weight);
        }
    }
    return keep(&lesson, key);
}

const struct fates *almanac_learn_opening(struct almanac *almanac, struct memo_key key,
                                          struct pairing *pairing, int round, int targets)
{
    const struct repertoire *repertoire = pairing_repertoire(almanac->work, pairing, targets);
    if (!repertoire) {
        return NULL;
    }
    const struct state *before = key.subject;
    struct branch branches[OPENING_BRANCH_LIMIT];
    size_t count = roll_opening(&before->situation, repertoire, round, branches);
    struct lesson lesson = {almanac};
    for (const struct branch *branch = branches; branch < branches + count; branch++) {
        add_fate(&lesson, branch->next, branch->weight)->script =
            script_write(almanac->work, repertoire, branch->next.turn, round, 0);
    }
    return keep(&lesson, key);
}
