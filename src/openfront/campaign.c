#include "campaign.h"

#include <math.h>

const int other_front_quarters[OPENFRONT_OTHER_FRONTS] = {1, 16};

double campaign_regrow(const struct campaign *campaign, double troops, int tiles_taken)
{
    const struct front *front = &campaign->front;
    const struct openfront_player *defender = &front->attack->defender.player;
    if (!front->attack->has_defender || !campaign->query->regrowth) {
        return troops;
    }
    double cap = openfront_troop_cap(front->constants, defender, defender->tiles - tiles_taken);
    return openfront_growth_step(front->constants, defender, cap, troops);
}

struct campaign campaign_make(const struct openfront_ruleset *ruleset,
                              const struct openfront_battle_query *query, struct budget *budget)
{
    struct campaign campaign = {query, front_make(ruleset, &query->attack, NULL), budget,
                                .defenders = query->attack.defender.player.troops};
    if (query->has_boat) {
        campaign.crossing_ticks = (int)ceil(query->boat_distance / ruleset->constants.boat_speed);
    }
    for (int tick = 0; tick < campaign.crossing_ticks && budget_charge(budget, UNITS_PER_TICK);
         tick++) {
        campaign.defenders = campaign_regrow(&campaign, campaign.defenders, 0);
    }
    return campaign;
}

int campaign_width(const struct campaign *campaign, int quarters)
{
    int width = (campaign->query->attack.front_width * quarters + 3) / 4;
    return MIN(width, OPENFRONT_MAX_FRONT_WIDTH);
}

struct openfront_crossing campaign_crossing(const struct campaign *campaign, double troops)
{
    return (struct openfront_crossing){
        .ticks = campaign->crossing_ticks,
        .defender_troops = campaign->defenders,
        .retreat_loss = troops * campaign->front.constants->boat_retreat_loss,
    };
}

int64_t campaign_spoils(const struct campaign *campaign)
{
    const struct openfront_defender *defender = &campaign->query->attack.defender;
    bool is_human = defender->player.type == OPENFRONT_HUMAN;
    double share = is_human ? campaign->front.constants->human_conquest_gold_share : 1;
    return (int64_t)floor((double)defender->gold * share);
}

static struct openfront_size_factors sizes_after(struct campaign *campaign, int tiles_taken)
{
    if (tiles_taken < campaign->sizes_known) {
        return campaign->sizes[tiles_taken];
    }
    if (campaign->query->attack.has_defender) {
        budget_charge(campaign->budget, UNITS_PER_SIZES);
    }
    struct openfront_size_factors sizes = front_sizes(&campaign->front, tiles_taken);
    if (campaign->sizes) {
        campaign->sizes[campaign->sizes_known++] = sizes;
    }
    return sizes;
}

static void end(struct fight *fight, enum openfront_outcome outcome)
{
    fight->is_over = true;
    fight->outcome = outcome;
}

static void end_if_decided(const struct campaign *campaign, struct fight *fight)
{
    const struct openfront_battle_query *query = campaign->query;
    int defender_tiles = query->attack.defender.player.tiles;
    int taken = fight->now.tiles_taken;
    if (query->attack.has_defender &&
        defender_tiles - taken < campaign->front.constants->conquest_tiles) {
        fight->now.tiles_taken = defender_tiles;
        end(fight, OPENFRONT_CONQUERED);
    } else if (query->has_target && taken >= query->target_tiles) {
        end(fight, OPENFRONT_TARGET_REACHED);
    } else if (fight->now.attacker_left < 1) {
        end(fight, OPENFRONT_EXHAUSTED);
    } else if (taken >= OPENFRONT_BATTLE_MAX_TILES && !campaign->is_endless) {
        end(fight, OPENFRONT_LIMIT);
    }
}

/* Takes one tile, and returns its cost. */
static double take_tile(struct campaign *campaign, struct fight *fight)
{
    const struct front *front = &campaign->front;
    struct openfront_battle_point *now = &fight->now;
    struct clash clash = front_clash(front, now->attacker_left, now->defender_left,
                                     now->tiles_taken, sizes_after(campaign, now->tiles_taken));
    struct toll toll = front_toll(front, &clash);
    /* The game keeps whole troops at home, and fractions in an attack. */
    int64_t fallen = (int64_t)clash.density;
    now->attacker_left -= toll.loss;
    now->defender_left -= (double)fallen;
    now->tiles_taken++;
    fight->defender_loss += (double)fallen;
    end_if_decided(campaign, fight);
    return toll.cost;
}

static void play_tick(struct campaign *campaign, struct fight *fight)
{
    const struct front *front = &campaign->front;
    struct openfront_battle_point *now = &fight->now;
    now->tick++;
    now->defender_left = campaign_regrow(campaign, now->defender_left, now->tiles_taken);
    uint64_t tile_units = campaign_toll_units(campaign);
    double allowance = front_tick_budget(front, now->attacker_left, now->defender_left, NULL);
    while (allowance > 0 && !fight->is_over && budget_charge(campaign->budget, tile_units)) {
        allowance -= take_tile(campaign, fight);
    }
    now->attacker_left = MAX(now->attacker_left, 0);
    if (!fight->is_over && now->tick == OPENFRONT_BATTLE_MAX_TICKS && !campaign->is_endless) {
        end(fight, OPENFRONT_LIMIT);
    }
}

struct fight campaign_play(struct campaign *campaign, int troops,
                           struct openfront_battle_point *log)
{
    struct fight fight = {
        .now.attacker_left = troops,
        .now.defender_left = campaign->defenders,
        .outcome = OPENFRONT_LIMIT,
    };
    while (true) {
        if (log) {
            log[fight.now.tick] = fight.now;
        }
        if (fight.is_over || !budget_charge(campaign->budget, UNITS_PER_TICK)) {
            return fight;
        }
        play_tick(campaign, &fight);
    }
}
