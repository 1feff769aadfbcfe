/*
 * The outcomes of roll.h, kept as lotteries. The rules are asked once for each situation, roll and
 * pairing that the fights meet; after that a roll is a look-up and two draws.
 */
#pragma once

#include "dnd/roll.h"
#include "lottery.h"
#include "memo.h"
#include "muster.h"

/* A situation of which there is only one copy, so that its address stands for it. */
struct state {
    struct situation situation;
    struct state *turned;  /* the same against another target; NULL until it is first needed */
    struct state *similar; /* another with the same hash */
};

/* A distribution to draw from. */
struct amount {
    int64_t least;
    struct lottery above;
};

/* One way that a roll, or the opening of a round, can go. */
struct fate {
    struct state *next;
    struct amount damage; /* of an attack */
    unsigned marks;
    bool acts;            /* of an effect */
    struct script script; /* of an opening */
};

struct fates {
    struct lottery lottery;
    struct fate *items;
};

/* An effect's damage before any defence, by type. */
struct typed_amounts {
    size_t count;
    enum dnd_damage_type types[DND_DAMAGE_TYPE_COUNT];
    struct amount amounts[DND_DAMAGE_TYPE_COUNT];
};

/* All that has been asked so far. Each function below gives NULL once the work has failed. */
struct almanac {
    struct workspace *work;
    struct memo draws;
    struct memo parts; /* the states and amounts that the draws are made of */
};

/* Starts an almanac whose `work` is set, and returns the state in which a fight starts. */
struct state *almanac_start(struct almanac *almanac);

/* Returns the state against another target. */
struct state *almanac_turn_away(struct almanac *almanac, struct state *state);

/* Returns a distribution as an amount. */
const struct amount *almanac_amount(struct almanac *almanac, struct distribution of);

/* Returns an effect's damage as amounts. */
const struct typed_amounts *almanac_damage(struct almanac *almanac,
                                           const struct prepared_effect *effect);

/* These two work out what almanac_roll and almanac_opening have not yet met. */
const struct fates *almanac_learn_roll(struct almanac *almanac, struct memo_key key,
                                       struct pairing *pairing, struct listed_roll roll);
const struct fates *almanac_learn_opening(struct almanac *almanac, struct memo_key key,
                                          struct pairing *pairing, int round, int targets);

/* Returns the low 15 bits of a question. The kind of an opening is that of no roll. */
static inline uint64_t almanac_question(uint16_t number, unsigned kind)
{
    _Static_assert(DND_SIDE_COUNT * DND_SIDE_LIMIT * DND_SIDE_LIMIT <= 1 << 12, "a number fits");
    _Static_assert(LISTED_KIND_COUNT < 1 << 3, "a kind fits");
    return number | (uint64_t)kind << 12;
}

/* Returns the fates of a roll, in the pairing that has this `number` among all. */
static inline const struct fates *almanac_roll(struct almanac *almanac, const struct state *state,
                                               struct pairing *pairing, uint16_t number,
                                               struct listed_roll roll)
{
    uint64_t question = almanac_question(number, roll.kind) | (uint64_t)roll.is_helped << 15 |
                        (uint64_t)roll.index << 16 | (uint64_t)roll.limited << 24 |
                        (uint64_t)roll.riders << 32 | (uint64_t)roll.last_for << 48;
    struct memo_key key = {state, question};
    const struct fates *known = memo_find(&almanac->draws, key);
    return known ? known : almanac_learn_roll(almanac, key, pairing, roll);
}

/* Returns the ways in which a creature's turn can open, where an area would catch `targets`. */
static inline const struct fates *almanac_opening(struct almanac *almanac,
                                                  const struct state *state,
                                                  struct pairing *pairing, uint16_t number,
                                                  int round, int targets)
{
    uint64_t question = almanac_question(number, LISTED_KIND_COUNT) | (uint64_t)round << 24 |
                        (uint64_t)targets << 32;
    struct memo_key key = {state, question};
    const struct fates *known = memo_find(&almanac->draws, key);
    return known ? known : almanac_learn_opening(almanac, key, pairing, round, targets);
}

/* Draws a fate. */
static inline const struct fate *fates_draw(const struct fates *fates, uint64_t *luck)
{
    return fates->lottery.count == 1 ? fates->items
                                     : &fates->items[lottery_draw(fates->lottery, luck)];
}

/* Draws a value. */
static inline int64_t amount_draw(const struct amount *amount, uint64_t *luck)
{
    return amount->least + lottery_draw(amount->above, luck);
}
