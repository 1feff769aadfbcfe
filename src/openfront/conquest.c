/* Sketches find the least troops nearly, and one attack played tile by tile proves them enough. */
#include "reckoner/openfront/conquest.h"

#include <math.h>

#include "reckoner/openfront/screen.h"
#include "sketch.h"

/* The search's last bracket, and what is added for a sketch's error, are one part in this many. */
enum {
    BRACKET_PARTS = 1000,
    MARGIN_PARTS = 300,
};

/* Returns `count` units of troops with the margin, as internal troops within their bounds. */
static int with_margin(int count, int unit)
{
    return MIN(count + count / MARGIN_PARTS, OPENFRONT_MAX_TROOPS / unit) * unit;
}

/* The answer may be of any order of magnitude, so the bracket's ratio is halved, not its length. */
static int estimate(struct campaign *campaign, int width, int unit)
{
    int too_few = 0;
    int enough = OPENFRONT_MAX_TROOPS / unit;
    campaign->front.width = width;
    if (!sketch_conquers(campaign, enough * unit)) {
        return OPENFRONT_NONE;
    }
    while (enough - too_few > MAX(1, enough / BRACKET_PARTS)) {
        int middle = (int)sqrt((too_few + 1.0) * enough);
        if (sketch_conquers(campaign, middle * unit)) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    return with_margin(enough, unit);
}

static void find_least(struct campaign *campaign, int unit, struct openfront_conquest *conquest)
{
    int most = OPENFRONT_MAX_TROOPS / unit * unit;
    int estimated = estimate(campaign, campaign->query->attack.front_width, unit);
    int troops = estimated == OPENFRONT_NONE ? most : estimated;
    struct fight fight = campaign_play(campaign, troops, NULL);
    while (fight.outcome == OPENFRONT_EXHAUSTED && troops < most) {
        troops = with_margin(troops / unit + 1, unit);
        fight = campaign_play(campaign, troops, NULL);
    }
    bool conquers = fight.outcome == OPENFRONT_CONQUERED;
    conquest->least_troops = conquers ? troops : OPENFRONT_NONE;
    conquest->ticks = conquers ? fight.now.tick : OPENFRONT_NONE;
}

/* A width that the reply already has keeps its figure. */
static struct openfront_demand demand_at(struct campaign *campaign, int width, int unit,
                                         const struct openfront_conquest *conquest)
{
    if (width == campaign->query->attack.front_width) {
        return (struct openfront_demand){width, conquest->least_troops};
    }
    for (size_t index = 0; index < OPENFRONT_OTHER_FRONTS; index++) {
        if (conquest->fronts[index].front_width == width) {
            return conquest->fronts[index];
        }
    }
    return (struct openfront_demand){width, estimate(campaign, width, unit)};
}

static void plot(struct campaign *campaign, int unit, struct openfront_conquest *conquest)
{
    static const int quarters[OPENFRONT_CONQUEST_MAX_POINTS] = {1, 2, 3, 4, 6, 10, 16};
    int last_width = 0;
    for (size_t index = 0; index < COUNT_OF(quarters); index++) {
        int width = campaign_width(campaign, quarters[index]);
        if (width > last_width) {
            struct openfront_demand demand = demand_at(campaign, width, unit, conquest);
            conquest->series[conquest->series_length++] = demand;
        }
        last_width = width;
    }
}

static void advise(const struct campaign *campaign, struct openfront_conquest *conquest)
{
    conquest->boat = campaign_crossing(campaign, conquest->least_troops);
    conquest->conquest_gold = campaign_spoils(campaign);
    if (conquest->least_troops == OPENFRONT_NONE) {
        conquest->boat.retreat_loss = OPENFRONT_NONE;
        conquest->attack_percent = OPENFRONT_NONE;
    } else {
        int army = campaign->query->attack.attacker.troops;
        conquest->attack_percent = openfront_least_percent(army, conquest->least_troops);
    }
    conquest->verdict =
        conquest->attack_percent == OPENFRONT_NONE ? OPENFRONT_TOO_FEW : OPENFRONT_ATTACK;
}

bool openfront_plan_conquest(const struct openfront_ruleset *ruleset,
                             const struct openfront_conquest_query *query, struct budget *budget,
                             struct openfront_conquest *conquest)
{
    *conquest = (struct openfront_conquest){
        .has_army = query->has_army,
        .has_boat = query->battle.has_boat,
        .has_gold = query->battle.attack.defender.has_gold,
        .has_series = query->battle.wants_series,
    };
    struct campaign campaign = campaign_make(ruleset, &query->battle, budget);
    campaign.is_endless = true;
    find_least(&campaign, query->troop_unit, conquest);
    for (size_t index = 0; index < OPENFRONT_OTHER_FRONTS; index++) {
        int width = campaign_width(&campaign, other_front_quarters[index]);
        conquest->fronts[index] = demand_at(&campaign, width, query->troop_unit, conquest);
    }
    if (conquest->has_series) {
        plot(&campaign, query->troop_unit, conquest);
    }
    advise(&campaign, conquest);
    return !budget->spent;
}
