/* How many times a move hits. */
#include "pokemon/strike.h"

static void set_lottery(struct strike *move, enum lottery lottery, int fewest, int most)
{
    move->lottery = lottery;
    move->fewest_hits = (uint8_t)fewest;
    move->hits = (uint8_t)most;
}

void strike_plan_hits(struct strike *move, const struct fighter *user)
{
    int fewest = move->record->min_hits;
    int most = move->record->max_hits;
    bool is_linked = user->ability == ABILITY_SKILL_LINK;
    bool checks_each = move->flags & FLAG(MULTI_ACCURACY);
    if (move->choice->hits || fewest == most || throws_three_shurikens(move->record, user)) {
        return;
    }
    if (user->item == ITEM_LOADED_DICE && (checks_each || !is_linked)) {
        set_lottery(move, LOTTERY_EVEN, CLAMP(FEWEST_HITS_WITH_DICE, fewest, most), most);
    } else if (checks_each && !is_linked) {
        set_lottery(move, LOTTERY_UNTIL_MISS, fewest, most);
    } else if (!is_linked) {
        set_lottery(move, fewest == 2 && most == 5 ? LOTTERY_WEIGHTED : LOTTERY_EVEN, fewest, most);
    }
}

double battle_further_hit_chance(const struct battle *battle, int landed, double accuracy)
{
    /* How many of 40 uses land at least 2, 3, 4 and 5 hits. */
    static const double old_reach[] = {40, 25, 10, 5};
    static const double new_reach[] = {40, 26, 12, 6};
    const struct strike *move = &battle->move;
    if (landed >= move->hits) {
        return 0;
    }
    if (move->lottery == LOTTERY_NONE || landed < move->fewest_hits) {
        return 1;
    }
    if (move->lottery == LOTTERY_WEIGHTED) {
        const double *reach = battle->generation & GENS(1, 4) ? old_reach : new_reach;
        return reach[landed - 1] / reach[landed - 2];
    }
    double left = move->hits - landed;
    return move->lottery == LOTTERY_EVEN ? left / (left + 1) : accuracy;
}
