#include "reckoner/openfront/battle.h"

#include "front.h"
#include "reckoner/openfront/series.h"

enum {
    UNITS_PER_TICK = 90,
    UNITS_PER_TILE = 20,
    UNITS_PER_GROUND = 7,
    UNITS_PER_SIZES = 55,
};

/* What every attempt at one battle shares. */
struct campaign {
    const struct openfront_battle_query *query;
    struct front front;
    struct budget *budget;
    /*
     * The size factors by tiles taken, as far as any attempt has come; NULL if there is only one
     * attempt. They are the dearest part of a tile, and do not depend on the troops.
     */
    struct openfront_size_factors *sizes;
    int sizes_known;
};

/* One attempt. */
struct fight {
    struct openfront_battle_point now;
    double defender_loss;
    bool is_over;
    enum openfront_outcome outcome;
};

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
    } else if (taken >= OPENFRONT_BATTLE_MAX_TILES) {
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
    const struct openfront_player *defender = &front->attack->defender.player;
    struct openfront_battle_point *now = &fight->now;
    now->tick++;
    if (front->attack->has_defender && campaign->query->regrowth) {
        double cap =
            openfront_troop_cap(front->constants, defender, defender->tiles - now->tiles_taken);
        now->defender_left =
            openfront_growth_step(front->constants, defender, cap, now->defender_left);
    }
    uint64_t tile_units = UNITS_PER_TILE + UNITS_PER_GROUND * (front->ground_count - 1);
    double allowance = front_tick_budget(front, now->attacker_left, now->defender_left, NULL);
    while (allowance > 0 && !fight->is_over && budget_charge(campaign->budget, tile_units)) {
        allowance -= take_tile(campaign, fight);
    }
    now->attacker_left = MAX(now->attacker_left, 0);
    if (!fight->is_over && now->tick == OPENFRONT_BATTLE_MAX_TICKS) {
        end(fight, OPENFRONT_LIMIT);
    }
}

/* Plays an attack of `troops`; `log`, unless NULL, gets the end of every tick from 0. */
static struct fight play(struct campaign *campaign, int troops, struct openfront_battle_point *log)
{
    struct fight fight = {
        .now.attacker_left = troops,
        .now.defender_left = campaign->query->attack.defender.player.troops,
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

static bool succeeds(struct campaign *campaign, int troops)
{
    enum openfront_outcome outcome = play(campaign, troops, NULL).outcome;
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

bool openfront_forecast_battle(const struct openfront_ruleset *ruleset,
                               const struct openfront_battle_query *query, struct arena *arena,
                               struct budget *budget, struct openfront_battle *battle)
{
    struct campaign campaign = {query, front_make(ruleset, &query->attack, NULL), budget};
    struct openfront_battle_point *log = NULL;
    if (query->wants_series) {
        log = arena_take(arena, (OPENFRONT_BATTLE_MAX_TICKS + 1) * sizeof *log);
    }
    struct arena_mark before_sizes = arena_mark(arena);
    if (query->has_target) {
        campaign.sizes = arena_take(arena, (size_t)query->target_tiles * sizeof *campaign.sizes);
    }
    if (arena->failed) {
        return false;
    }

    int troops = query->attack.attacker.troops;
    struct fight fight = play(&campaign, troops, log);
    *battle = (struct openfront_battle){
        .outcome = fight.outcome,
        .end = fight.now,
        .attacker_loss = troops - fight.now.attacker_left,
        .defender_loss = fight.defender_loss,
        .has_target = query->has_target,
        .least_troops = query->has_target ? least_troops(&campaign) : OPENFRONT_NONE,
    };
    arena_rewind(arena, before_sizes);
    if (log) {
        plot(log, battle);
    }
    return !budget->spent;
}
