#include "repertoire.h"

enum {
    UNITS_PER_NAME = 100
};

static void add_action(const struct prepared_routine *routine, struct prepared_turn *turn,
                       size_t action)
{
    turn->actions[turn->count++] = (uint8_t)action;
    turn->rounds &= routine->actions[action].rounds;
    for (size_t index = 0; index < routine->limit_count; index++) {
        turn->times[index] += routine->limits[index].timing->action == action;
    }
}

bool repertoire_make(struct workspace *work, const struct prepared_routine *routine,
                     const struct dnd_names *turns, size_t count, struct repertoire *repertoire)
{
    *repertoire = (struct repertoire){routine, .count = count + 1, .standing = UINT64_MAX};
    repertoire->turns = workspace_alloc(work, repertoire->count, sizeof *repertoire->turns);
    for (size_t index = 0; !work->failed && index < count; index++) {
        struct prepared_turn *turn = &repertoire->turns[index];
        workspace_charge(work, turns[index].count * UNITS_PER_NAME);
        turn->actions = workspace_alloc(work, turns[index].count, sizeof *turn->actions);
        turn->rounds = UINT32_MAX;
        for (size_t place = 0; turn->actions && place < turns[index].count; place++) {
            size_t action = prepared_action_named(routine, turns[index].items[place]);
            add_action(routine, turn, action);
            repertoire->standing &= ~(UINT64_C(1) << action);
        }
    }
    return !work->failed;
}

/* Tells whether the limited entry at `index` has enough left to act so many times in a turn. */
static bool has_left(const struct prepared_routine *routine, size_t index, int times,
                     const struct situation *now)
{
    struct dnd_limit limit = routine->limits[index].limit;
    bool is_charged = times == 1 && !(now->recharging & DND_BIT(index));
    return (limit.recharge == 0 || is_charged) &&
           (limit.uses == 0 || now->used[index] + times <= limit.uses);
}

static bool is_due(const struct prepared_routine *routine, size_t index, int round)
{
    return routine->limits[index].timing->rounds & DND_BIT(round);
}

static bool can_take(const struct prepared_routine *routine, const struct prepared_turn *turn,
                     int round, const struct situation *now)
{
    bool can = turn->rounds & DND_BIT(round);
    for (size_t index = 0; can && index < routine->limit_count; index++) {
        can = turn->times[index] == 0 || !is_due(routine, index, round) ||
              has_left(routine, index, turn->times[index], now);
    }
    return can;
}

static void spend(const struct prepared_routine *routine, size_t index, int times,
                  struct situation *now)
{
    struct dnd_limit limit = routine->limits[index].limit;
    now->acting |= DND_BIT(index);
    now->recharging |= limit.recharge > 0 ? DND_BIT(index) : 0;
    now->used[index] += limit.uses > 0 ? times : 0;
}

void repertoire_choose(const struct repertoire *repertoire, int round, struct situation *now)
{
    const struct prepared_routine *routine = repertoire->routine;
    const struct prepared_turn *turn = repertoire->turns;
    while (turn < repertoire->turns + repertoire->count - 1 &&
           !can_take(routine, turn, round, now)) {
        turn++;
    }
    now->turn = (uint8_t)(turn - repertoire->turns);
    for (size_t index = 0; index < routine->limit_count; index++) {
        bool stands = repertoire->standing >> routine->limits[index].timing->action & 1;
        int times = stands ? 1 : turn->times[index];
        if (times > 0 && is_due(routine, index, round) && has_left(routine, index, times, now)) {
            spend(routine, index, times, now);
        }
    }
}
