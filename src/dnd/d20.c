#include "d20.h"

#include "reckoner/base/macros.h"

enum {
    FACES = 20,
    /* Chances are counted in whole ways for four dice to fall: three and a lucky reroll. */
    ALL_WAYS = FACES * FACES * FACES * FACES,
};

/* Returns the ways, of ALL_WAYS, in which each of `dice` dice shows one of `faces` faces. */
static int ways_all_within(int faces, int dice)
{
    int ways = 1;
    for (int die = 0; die < 4; die++) {
        ways *= die < dice ? faces : FACES;
    }
    return ways;
}

/* Returns the ways in which the die that counts shows `natural` or more. */
static int ways_at_least(const struct d20_roll *roll, int natural)
{
    if (natural <= 1) {
        return ALL_WAYS;
    }
    if (roll->edge == D20_DISADVANTAGE) {
        /* With luck, either die may instead show a 1 whose reroll is high enough. */
        int ways = ways_all_within(FACES + 1 - natural, 2);
        return roll->halfling_luck ? ways + 2 * ways / FACES : ways;
    }
    int dice = roll->edge == D20_STRAIGHT ? 1 : 2 + roll->elven_accuracy;
    int low_faces = natural - 1;
    int all_low = ways_all_within(low_faces, dice);
    if (roll->halfling_luck) {
        /* Where a 1 is among them, its reroll must be low too. */
        int without_a_one = ways_all_within(low_faces - 1, dice);
        all_low = without_a_one + (all_low - without_a_one) / FACES * low_faces;
    }
    return ALL_WAYS - all_low;
}

/* Returns the least natural roll, from `low` to `high`, that one value of the bonus needs. */
static int needed(const struct d20_roll *roll, size_t bonus_index, int goal, int low, int high)
{
    int64_t natural = goal - (roll->bonus.min + (int64_t)bonus_index);
    return (int)CLAMP(natural, low, high);
}

struct attack_odds d20_attack(struct d20_roll roll, int crit_range, int ac)
{
    int crits = ways_at_least(&roll, crit_range);
    double misses = 0;
    double hits = 0;
    for (size_t index = 0; index < roll.bonus.count; index++) {
        int landing = ways_at_least(&roll, needed(&roll, index, ac, 2, crit_range));
        misses += roll.bonus.pmf[index] * (ALL_WAYS - landing);
        hits += roll.bonus.pmf[index] * (landing - crits);
    }
    return (struct attack_odds){misses / ALL_WAYS, hits / ALL_WAYS, (double)crits / ALL_WAYS};
}

struct mended_odds d20_rerolled_attack(struct d20_roll roll, int crit_range, int ac)
{
    struct mended_odds odds = {d20_attack(roll, crit_range, ac)};
    odds.unspent.miss = 0;
    for (size_t index = 0; index < roll.bonus.count; index++) {
        int least = needed(&roll, index, ac, 2, crit_range);
        int misses = ALL_WAYS - ways_at_least(&roll, least);
        double each_face = roll.bonus.pmf[index] * misses / ALL_WAYS / FACES;
        odds.spent.miss += each_face * (least - 1);
        odds.spent.hit += each_face * (crit_range - least);
        odds.spent.crit += each_face * (FACES + 1 - crit_range);
    }
    return odds;
}

struct mended_odds d20_precise_attack(struct d20_roll roll, int crit_range, int ac, int sides,
                                      int within)
{
    struct mended_odds odds = {d20_attack(roll, crit_range, ac)};
    odds.unspent.miss = 0;
    for (size_t index = 0; index < roll.bonus.count; index++) {
        double each_way = roll.bonus.pmf[index] / ALL_WAYS;
        int least = needed(&roll, index, ac - within, 2, crit_range);
        odds.unspent.miss += each_way * (ALL_WAYS - ways_at_least(&roll, least));
        for (int natural = least; natural < needed(&roll, index, ac, 2, crit_range); natural++) {
            int ways = ways_at_least(&roll, natural) - ways_at_least(&roll, natural + 1);
            int64_t short_by = ac - (natural + roll.bonus.min + (int64_t)index);
            int too_low = (int)MIN(short_by - 1, sides);
            odds.spent.miss += each_way * ways * too_low / sides;
            odds.spent.hit += each_way * ways * (sides - too_low) / sides;
        }
    }
    return odds;
}

struct save_odds d20_save(struct d20_roll roll, int dc)
{
    double failures = 0;
    double successes = 0;
    for (size_t index = 0; index < roll.bonus.count; index++) {
        int saving = ways_at_least(&roll, needed(&roll, index, dc, 1, FACES + 1));
        failures += roll.bonus.pmf[index] * (ALL_WAYS - saving);
        successes += roll.bonus.pmf[index] * saving;
    }
    return (struct save_odds){failures / ALL_WAYS, successes / ALL_WAYS};
}

struct save_odds d20_plain_save(int bonus, int dc)
{
    return d20_save((struct d20_roll){.edge = D20_STRAIGHT, .bonus = distribution_point(bonus)},
                    dc);
}
