#include "regions.h"

#include "pokemon/fighter.h"

enum {
    UNITS_PER_CUT = 200
};

struct ranking ranking_of(const struct matchup *matchup, enum role role)
{
    const struct pokemon *pokemon = role == ATTACKER ? matchup->attacker : matchup->defender;
    struct ranking ranking = {pokemon->boosted_stat == BOOSTED_STAT_AUTO};
    if (!ranking.is_auto) {
        return ranking;
    }
    struct battle battle;
    battle_enter(&battle, matchup, NULL);
    for (int place = STAT_ATK; place < STAT_COUNT; place++) {
        ranking.places[battle.fighters[role].origins[place]] = (uint8_t)place;
        ranking.stages[place] = (int8_t)pokemon->boosts.values[place];
    }
    return ranking;
}

static uint32_t rank_at(const struct survey *survey, size_t index, int stat, int step)
{
    const struct ranking *ranking = &survey->rankings[index];
    int place = ranking->places[stat];
    return stat_rank(survey->stats[stat][step], ranking->stages[place], place);
}

/* Returns the first step of `stat` in the region that ranks above `rank`, or one past the last. */
static int first_above(const struct survey *survey, size_t index, const struct region *region,
                       int stat, uint32_t rank)
{
    int low = region->first[stat];
    int high = region->last[stat] + 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (rank_at(survey, index, stat, middle) > rank) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* Returns the first step of `leader` that outranks the others at their lowest. */
static int first_to_lead(const struct survey *survey, size_t index, const struct region *region,
                         int leader)
{
    uint32_t rank = 0;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (stat != leader) {
            rank = MAX(rank, rank_at(survey, index, stat, region->first[stat]));
        }
    }
    return first_above(survey, index, region, leader, rank);
}

/* Returns the part that starts at a step of `leader`, and ends before another stat gains room. */
static struct region cut(const struct survey *survey, size_t index, const struct region *region,
                         int leader, int step)
{
    struct region part = *region;
    part.first[leader] = (uint8_t)step;
    part.highest[index] = survey->rankings[index].places[leader];
    uint32_t rank = rank_at(survey, index, leader, step);
    uint32_t next_rival = UINT32_MAX;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        int beyond = first_above(survey, index, region, stat, rank);
        if (stat != leader && beyond <= region->last[stat]) {
            part.last[stat] = (uint8_t)(beyond - 1);
            next_rival = MIN(next_rival, rank_at(survey, index, stat, beyond));
        }
    }
    part.last[leader] = (uint8_t)(first_above(survey, index, region, leader, next_rival) - 1);
    return part;
}

/* Cuts a region by each ranking from `index` on. One that is like an earlier one cuts nothing. */
static bool divide(const struct survey *survey, size_t index, const struct region *region)
{
    while (index < RANKINGS_MAX && !survey->rankings[index].is_auto) {
        index++;
    }
    if (index == RANKINGS_MAX) {
        return survey->visit(survey->context, region);
    }
    for (int leader = STAT_ATK; leader < STAT_COUNT; leader++) {
        for (int step = first_to_lead(survey, index, region, leader);
             step <= region->last[leader];) {
            struct region part = cut(survey, index, region, leader, step);
            if (!budget_charge(survey->budget, UNITS_PER_CUT) ||
                !divide(survey, index + 1, &part)) {
                return false;
            }
            step = part.last[leader] + 1;
        }
    }
    return true;
}

bool survey_regions(const struct survey *survey, const struct region *whole)
{
    return divide(survey, 0, whole);
}
