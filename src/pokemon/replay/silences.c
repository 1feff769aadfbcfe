/* What would have shown in the log by now, had a Pokémon some item or ability. */
#include "tracker.h"

#define CLUE(name) (1U << CLUE_##name)

enum {
    CLUES_OF_ABILITY = CLUE(QUIET_ENTRY) | CLUE(NO_WEATHER) | CLUE(NO_TERRAIN),
    CLUES_OF_ENTRY = CLUES_OF_ABILITY | CLUE(NO_BALLOON) | CLUE(NO_BOOSTER),
    CLUES_OF_USE = CLUE(NO_RECOIL) | CLUE(NO_RECOIL_WITH_EFFECT) | CLUE(NO_BARBS) | CLUE(NO_POLICY),
};

/* One that it has been given, unlike its own, would not be there to excuse the item later. */
static bool has_lent_excuse(const struct presence *presence)
{
    return presence->ability_source == SOURCE_UNKNOWN ||
           (presence->ability_source == SOURCE_SHOWN &&
            is_among(presence->ability->name, "|Klutz|Magic Guard|Sheer Force|"));
}

void silence_note(struct tracker *tracker, const struct presence *presence, enum clue clue)
{
    bool has_ability = presence->ability_source == SOURCE_OWN &&
                       !(presence->states & STATE_SUPPRESSED) &&
                       !snapshot_announces(&tracker->now, 0, ABILITY_NEUTRALIZING_GAS);
    bool has_item = presence->item_source == SOURCE_OWN && !tracker->now.field.magic_room &&
                    !(presence->states & STATE_EMBARGOED) && !has_lent_excuse(presence);
    if ((CLUES_OF_ABILITY >> clue & 1 ? has_ability : has_item) &&
        !(presence->states & STATE_DOUBTFUL)) {
        presence->member->clues.seen |= 1U << clue;
    }
}

static void settle(struct tracker *tracker, int position, unsigned clues)
{
    const struct presence *presence = &tracker->now.positions[position];
    const struct stay *stay = &tracker->stays[position];
    bool is_alive = is_standing(presence) && presence->bar.value > 0;
    for (unsigned left = stay->awaited & clues; is_alive && left; left &= left - 1) {
        silence_note(tracker, presence, __builtin_ctz(left));
    }
}

/* Intimidate and Download need a foe to act on. */
void silence_await_entry(const struct cue *cue)
{
    const struct snapshot *now = &cue->tracker->now;
    const struct presence *foes = &now->positions[(cue->position ^ 2) & 2];
    bool meets_foe = cue->tracker->turn == 0 || is_standing(&foes[0]) || is_standing(&foes[1]);
    cue->stay->awaited =
        (meets_foe ? CLUE(QUIET_ENTRY) : 0) | (now->field.weather ? 0 : CLUE(NO_WEATHER)) |
        (now->field.terrain ? 0 : CLUE(NO_TERRAIN)) | (now->field.gravity ? 0 : CLUE(NO_BALLOON));
    if (snapshot_announces(now, 0, ABILITY_NEUTRALIZING_GAS) || now->field.magic_room) {
        cue->stay->awaited = 0;
    }
}

/* A bar that has not moved may be behind a Disguise. */
void silence_await_strike(const struct cue *cue, const struct blow *blow)
{
    struct tracker *tracker = cue->tracker;
    const struct presence *target = cue->presence;
    const struct pokemon_move *move = blow->move;
    if (blow->after.value == target->bar.value || tracker->use.absent.member) {
        return;
    }
    if (move->power > 0 && move->effect != MOVE_FLING) {
        tracker->stays[tracker->use.user].awaited |=
            move->flags & FLAG(SECONDARY) ? CLUE(NO_RECOIL_WITH_EFFECT) : CLUE(NO_RECOIL);
    }
    cue->stay->awaited |= (target->states & STATE_JUST_ENTERED ? 0 : CLUE(NO_RECOVERY)) |
                          (move->flags & FLAG(CONTACT) ? CLUE(NO_BARBS) : 0) |
                          (blow->effectiveness > 0 ? CLUE(NO_POLICY) : 0);
    if (blow->after.value == 0 && target->bar.value == target->bar.scale) {
        silence_note(tracker, target, CLUE_FELLED_FROM_FULL);
    }
    if (blow->effectiveness > 0 && target->item_source == SOURCE_OWN) {
        target->member->clues.unresisted |= 1U << move->type;
    }
}

/* A user that a Red Card sends out pays nothing for its Life Orb. */
void silence_settle_use(struct tracker *tracker)
{
    for (int position = 0; position < POSITION_COUNT; position++) {
        settle(tracker, position, tracker->use.is_repelled ? 0 : CLUES_OF_USE);
        tracker->stays[position].awaited &= ~CLUES_OF_USE;
    }
}

void silence_settle_entries(struct tracker *tracker)
{
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *presence = &tracker->now.positions[position];
        const struct pokemon_ability *first =
            presence->member ? presence->species->abilities[0] : NULL;
        bool is_idle_paradox = first && !presence->boosted_stat &&
                               is_among(first->name, "|Protosynthesis|Quark Drive|") &&
                               (tracker->stays[position].awaited & CLUE(QUIET_ENTRY)) &&
                               presence->ability_source == SOURCE_OWN &&
                               !snapshot_announces(&tracker->now, 0, ABILITY_NEUTRALIZING_GAS);
        tracker->stays[position].awaited |= is_idle_paradox ? CLUE(NO_BOOSTER) : 0;
        settle(tracker, position, CLUES_OF_ENTRY);
    }
}

/* A berry is due at half HP, and two fifths is surely below that. In gen 3 it may be late. */
void silence_settle_turn(struct tracker *tracker)
{
    bool may_go_uneaten = (tracker->generation & GEN(3)) ||
                          snapshot_announces(&tracker->at_turn_start, 0, ABILITY_UNNERVE) ||
                          snapshot_announces(&tracker->now, 0, ABILITY_UNNERVE);
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *presence = &tracker->now.positions[position];
        struct stay *stay = &tracker->stays[position];
        bool is_low = 5 * presence->bar.value <= 2 * presence->bar.scale;
        if (tracker->has_block_ended ||
            (presence->states & (STATE_HEAL_BLOCKED | STATE_JUST_ENTERED))) {
            continue;
        }
        stay->awaited |=
            (is_low && (presence->states & STATE_HURT) && !may_go_uneaten ? CLUE(NO_BERRY_AT_HALF)
                                                                          : 0) |
            (presence->status ? 0 : CLUE(NO_STATUS));
        settle(tracker, position, ~(unsigned)CLUES_OF_ENTRY);
    }
}
