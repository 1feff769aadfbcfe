#include "reckoner/openfront/battle.h"

#include "campaign.h"
#include "reckoner/openfront/series.h"

static bool succeeds(struct campaign *campaign, int troops)
{
    enum openfront_outcome outcome = campaign_play(campaign, troops, NULL).outcome;
    return outcome == OPENFRONT_CONQUERED || outcome == OPENFRONT_TARGET_REACHED;
}

/*
 * The bracket is always the whole range. Success need not rise with every added troop, since ticks
 * round, so a bracket taken from the troops sent could make the answer depend on them.
 */
static int least_troops(struct campaign *campaign)
{
    int too_few = 0;
    int enough = OPENFRONT_MAX_TROOPS;
    if (!succeeds(campaign, enough)) {
        return OPENFRONT_NONE;
    }
    while (enough - too_few > 1) {
        int middle = too_few + (enough - too_few) / 2;
        if (succeeds(campaign, middle)) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    return enough;
}

/* Thins the log of every tick to a series, in place. */
static void plot(struct openfront_battle_point *log, struct openfront_battle *battle)
{
    battle->series = log;
    battle->series_length = openfront_series_length(battle->end.tick);
    for (size_t index = 0; index < battle->series_length; index++) {
        log[index] = log[openfront_series_tick(battle->end.tick, index)];
    }
}

static void fight_on_other_fronts(struct campaign *campaign, struct openfront_battle *battle)
{
    for (size_t index = 0; index < OPENFRONT_OTHER_FRONTS; index++) {
        int width = campaign_width(campaign, other_front_quarters[index]);
        campaign->front.width = width;
        struct fight fight = campaign_play(campaign, campaign->query->attack.attacker.troops, NULL);
        battle->fronts[index] =
            (struct openfront_other_front){width, fight.outcome, fight.now.tiles_taken};
    }
}

static void settle(struct campaign *campaign, struct openfront_battle_point *log,
                   struct openfront_battle *battle)
{
    int troops = campaign->query->attack.attacker.troops;
    struct fight fight = campaign_play(campaign, troops, log);
    battle->outcome = fight.outcome;
    battle->end = fight.now;
    battle->attacker_loss = troops - fight.now.attacker_left;
    battle->defender_loss = fight.defender_loss;
    battle->boat = campaign_crossing(campaign, troops);
    battle->conquest_gold = fight.outcome == OPENFRONT_CONQUERED ? campaign_spoils(campaign) : 0;
    battle->least_troops = battle->has_target ? least_troops(campaign) : OPENFRONT_NONE;
    if (battle->has_fronts) {
        fight_on_other_fronts(campaign, battle);
    }
}

bool openfront_forecast_battle(const struct openfront_ruleset *ruleset,
                               const struct openfront_battle_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_battle *battle)
{
    const struct openfront_defender *defender = &query->attack.defender;
    *battle = (struct openfront_battle){
        .has_target = query->has_target,
        .has_fronts =
            query->attack.has_defender && defender->player.tiles <= OPENFRONT_BATTLE_MAX_COMPARED,
        .has_boat = query->has_boat,
        .has_gold = defender->has_gold,
    };
    struct campaign campaign = campaign_make(ruleset, query, budget);
    struct openfront_battle_point *log = NULL;
    if (query->wants_series) {
        log = arena_take(arena, (OPENFRONT_BATTLE_MAX_TICKS + 1) * sizeof *log);
    }
    struct arena_mark before_sizes = arena_mark(arena);
    if (battle->has_target || battle->has_fronts) {
        int furthest = battle->has_target ? query->target_tiles : defender->player.tiles;
        campaign.sizes = arena_take(arena, (size_t)furthest * sizeof *campaign.sizes);
    }
    if (arena->failed) {
        return false;
    }
    settle(&campaign, log, battle);
    arena_rewind(arena, before_sizes);
    if (log) {
        plot(log, battle);
    }
    return !budget->spent;
}
