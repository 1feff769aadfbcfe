#include "reckoner/openfront/timers.h"

enum {
    SECONDS_PER_MINUTE = 60
};

static struct openfront_timer timer_ending(int ends_at, int now)
{
    return (struct openfront_timer){ends_at, MAX(0, ends_at - now), now < ends_at};
}

static struct openfront_spawn_timer spawn_timer(const struct openfront_constants *constants,
                                                const struct openfront_history *history)
{
    const int phases[] = {
        [OPENFRONT_MULTIPLAYER] = constants->spawn_phase_ticks,
        [OPENFRONT_SINGLEPLAYER] = constants->singleplayer_spawn_phase_ticks,
        [OPENFRONT_RANDOM_SPAWN] = constants->random_spawn_phase_ticks,
    };
    return (struct openfront_spawn_timer){
        .phase_ticks = phases[history->mode],
        .immunity_ticks = constants->spawn_immunity_ticks,
        .is_immune = history->now < constants->spawn_immunity_ticks,
    };
}

int openfront_alliance_ticks(const struct openfront_constants *constants,
                             const struct openfront_alliance *alliance)
{
    return alliance->has_minutes
               ? alliance->minutes * SECONDS_PER_MINUTE * constants->ticks_per_second
               : constants->alliance_ticks;
}

static enum openfront_alliance_state alliance_state(const struct openfront_constants *constants,
                                                    int ticks_left, int agreed)
{
    static const enum openfront_alliance_state by_agreed[] = {
        OPENFRONT_ALLIANCE_RENEWABLE,
        OPENFRONT_ALLIANCE_AWAITING_OTHER,
        OPENFRONT_ALLIANCE_RENEWED,
    };
    if (ticks_left <= 0) {
        return OPENFRONT_ALLIANCE_EXPIRED;
    }
    return ticks_left > constants->alliance_prompt_ticks ? OPENFRONT_ALLIANCE_ACTIVE
                                                         : by_agreed[agreed];
}

static struct openfront_alliance_timer alliance_timer(const struct openfront_constants *constants,
                                                      const struct openfront_alliance *alliance,
                                                      int now)
{
    int length = openfront_alliance_ticks(constants, alliance);
    int ends_at = alliance->started_at + length;
    enum openfront_alliance_state state =
        alliance_state(constants, ends_at - now, alliance->agreed);
    if (state == OPENFRONT_ALLIANCE_RENEWED) {
        ends_at = now + length;
    }
    return (struct openfront_alliance_timer){
        .timer = timer_ending(ends_at, now),
        .state = state,
        .prompt_at = ends_at - constants->alliance_prompt_ticks,
    };
}

static struct openfront_traitor_timer traitor_timer(const struct openfront_constants *constants,
                                                    int betrayed_at, int now)
{
    struct openfront_timer timer = timer_ending(betrayed_at + constants->traitor_ticks, now);
    return (struct openfront_traitor_timer){
        .timer = timer,
        .loss_factor = timer.is_active ? constants->traitor_loss_factor : 1,
        .cost_factor = timer.is_active ? constants->traitor_cost_factor : 1,
    };
}

struct openfront_timers openfront_read_timers(const struct openfront_constants *constants,
                                              const struct openfront_history *history)
{
    struct openfront_timers timers = {
        .spawn = spawn_timer(constants, history),
        .has_alliance = history->has_alliance,
        .has_traitor = history->has_betrayal,
        .has_embargo =
            history->has_attack || (history->has_betrayal && constants->betrayal_starts_embargo),
    };
    if (timers.has_alliance) {
        timers.alliance = alliance_timer(constants, &history->alliance, history->now);
    }
    if (timers.has_traitor) {
        timers.traitor = traitor_timer(constants, history->betrayed_at, history->now);
    }
    if (timers.has_embargo) {
        int started_at = history->has_attack ? history->attacked_at : history->betrayed_at;
        timers.embargo = timer_ending(started_at + constants->embargo_ticks, history->now);
    }
    return timers;
}
