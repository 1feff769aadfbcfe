/* The lines that change a Pokémon's stages. */
#include "tracker.h"

static void change_one(const struct cue *cue)
{
    const struct event *event = cue->event;
    int8_t *stage = &cue->presence->stages[choice_in(&stat_choices, event->arguments[1])];
    const char *digits = event->arguments[2];
    int size =
        *digits == '-' ? -number_in(digits + 1, 2 * STAGE_MAX) : number_in(digits, 2 * STAGE_MAX);
    int changed = event->kind == EVENT_SET_BOOST ? size
                  : event->kind == EVENT_BOOST   ? *stage + size
                                                 : *stage - size;
    cue->presence->states |= changed < *stage ? STATE_LOWERED : 0;
    *stage = (int8_t)CLAMP(changed, -STAGE_MAX, STAGE_MAX);
}

static void share(const struct cue *cue)
{
    struct presence *other = tracker_find(cue->tracker, cue->event->arguments[1]);
    const char *listed = cue->event->arguments[2];
    for (int stat = STAT_ATK; other && stat < STAGED_STAT_COUNT; stat++) {
        if (!*listed || strstr(listed, choice_name(&stat_choices, stat))) {
            int8_t own = cue->presence->stages[stat];
            cue->presence->stages[stat] = other->stages[stat];
            if (cue->event->kind == EVENT_SWAP_BOOSTS) {
                other->stages[stat] = own;
            }
        }
    }
}

static void reset(struct presence *presence, enum event_kind kind)
{
    for (int8_t *stage = presence->stages; stage < presence->stages + STAGED_STAT_COUNT; stage++) {
        bool stays =
            (kind == EVENT_CLEAR_DROPS && *stage > 0) || (kind == EVENT_CLEAR_RISES && *stage < 0);
        *stage = (int8_t)(kind == EVENT_INVERT_BOOSTS ? -*stage : stays ? *stage : 0);
    }
}

void on_stages(const struct cue *cue)
{
    enum event_kind kind = cue->event->kind;
    if (kind == EVENT_BOOST || kind == EVENT_UNBOOST || kind == EVENT_SET_BOOST) {
        change_one(cue);
    } else if (kind == EVENT_COPY_BOOSTS || kind == EVENT_SWAP_BOOSTS) {
        share(cue);
    } else if (kind == EVENT_CLEAR_ALL_BOOSTS) {
        for (int position = 0; position < POSITION_COUNT; position++) {
            reset(&cue->tracker->now.positions[position], kind);
        }
    } else {
        reset(cue->presence, kind);
    }
}
