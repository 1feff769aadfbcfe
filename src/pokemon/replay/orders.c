/* Who moved before whom, where only priority and Speed can have decided that. */
#include "tracker.h"

enum {
    UNFIT_STATES = STATE_OUT_OF_ORDER | STATE_REBUILT | STATE_EMBARGOED | STATE_TRANSFORMED |
                   STATE_DOUBTFUL | STATE_JUST_ENTERED
};

static bool is_fit(const struct presence *presence)
{
    return presence->member && !(presence->states & UNFIT_STATES) && !presence->dynamax &&
           presence->item_source != SOURCE_UNKNOWN && presence->ability_source != SOURCE_UNKNOWN;
}

/* From gen 8 the order is settled anew after each move; before, once a turn. */
static void add_race(const struct cue *cue, const struct action *first,
                     const struct pokemon_move *move)
{
    struct tracker *tracker = cue->tracker;
    struct chronicle *chronicle = tracker->chronicle;
    struct race race = {tracker->generation & SINCE(8) ? first->snapshot : tracker->at_turn_start,
                        {(uint8_t)first->position, (uint8_t)cue->position},
                        {first->move, move},
                        tracker->generation & GENS(3, 4)};
    if (!is_fit(PRESENCE_OF(&race, ATTACKER)) || !is_fit(PRESENCE_OF(&race, DEFENDER))) {
        return;
    }
    chronicle->races =
        arena_extend(tracker->replay->arena, chronicle->races, chronicle->race_count, sizeof race);
    if (chronicle->races) {
        chronicle->races[chronicle->race_count++] = race;
    }
}

void order_record(const struct cue *cue, const struct pokemon_move *move)
{
    struct tracker *tracker = cue->tracker;
    if (tracker->is_disordered || (cue->presence->states & STATE_HAS_ACTED) ||
        !is_fit(cue->presence) || tracker->action_count == POSITION_COUNT) {
        return;
    }
    for (size_t index = 0; index < tracker->action_count; index++) {
        add_race(cue, &tracker->actions[index], move);
    }
    tracker->actions[tracker->action_count++] = (struct action){tracker->now, cue->position, move};
}
