/* The lines of one use of a move, from its name to its damage. */
#include "tracker.h"

#define CALLING_MOVES "|Assist|Copycat|Me First|Metronome|Mirror Move|Nature Power|Sleep Talk|"

void use_finish(struct tracker *tracker)
{
    silence_settle_use(tracker);
    for (int position = 0; position < POSITION_COUNT; position++) {
        tracker->stays[position].omens = (struct omens){0};
    }
    tracker->use = (struct use){.user = NOWHERE, .name = "", .move = tracker->use.move};
}

static bool is_own_move(const struct cue *cue, const struct pokemon_move *move)
{
    const struct keepsakes *keepsakes = keepsakes_of(cue->tracker, cue->presence->member);
    return move != keepsakes->copied_move && move->effect != MOVE_STRUGGLE &&
           !(move->flags & (FLAG(Z_MOVE) | FLAG(MAX_MOVE))) && !cue->presence->dynamax &&
           !(cue->presence->states & (STATE_TRANSFORMED | STATE_DOUBTFUL));
}

/* A Crowned forme turns Iron Head into its own move, and a set may list either. */
static void credit_move(struct member *member, const struct pokemon_move *move)
{
    if (!is_among(move->name, CROWNED_MOVES)) {
        member_learn(member, move);
    }
}

static void note_choice(const struct cue *cue, const struct pokemon_move *move)
{
    struct stay *stay = cue->stay;
    stay->is_choice_free |= cue->tracker->now.field.magic_room ||
                            cue->presence->ability_source == SOURCE_UNKNOWN ||
                            is_among(move->name, "|Mimic|Sketch|");
    if (stay->first_choice && stay->first_choice != move && !stay->is_choice_free) {
        silence_note(cue->tracker, cue->presence, CLUE_CHANGED_MOVE);
    }
    stay->first_choice = stay->first_choice ? stay->first_choice : move;
    if (move->category == CATEGORY_STATUS && !is_named(move->name, "Me First")) {
        silence_note(cue->tracker, cue->presence, CLUE_STATUS_MOVE);
    }
}

/* A Metronome counts the move that another calls, and only while it is held and at work. */
static void count_repeats(const struct cue *cue, const struct pokemon_move *move)
{
    struct stay *stay = cue->stay;
    if (is_among(move->name, CALLING_MOVES)) {
        return;
    }
    bool has_worked = cue->presence->item_source == SOURCE_OWN && !stay->is_choice_free;
    bool has_struck = stay->success_turn == cue->tracker->turn - 1 && !*cue->event->from;
    struct interval more = {has_worked && has_struck ? stay->repeats.low + 1 : 0,
                            stay->repeats.high + 1};
    stay->repeats = move == stay->last_move ? more : (struct interval){0, 0};
    stay->last_move = move;
}

static void take_turn(const struct cue *cue)
{
    cue->presence->states |= STATE_HAS_ACTED;
    cue->presence->states &= ~(STATE_OUT_OF_REACH | STATE_EXPOSED);
    cue->stay->moved_turn = cue->tracker->turn;
}

/* A move with a cause is called by another, or goes on from an earlier turn. */
static void follow_choice(const struct cue *cue, const struct pokemon_move *move)
{
    const char *cause = effect_name(cue->event->from);
    bool is_chosen = !*cause || is_named(cause, move->name);
    if (is_own_move(cue, move) && (is_chosen || is_named(cause, "Sleep Talk"))) {
        credit_move(cue->presence->member, move);
    }
    if (is_own_move(cue, move) && is_chosen) {
        note_choice(cue, move);
    }
    if (!*cause || is_named(cause, "lockedmove")) {
        order_record(cue, move);
    }
}

static const char *doubt_of_cause(const struct cue *cue, const struct pokemon_move *move)
{
    const char *cause = effect_name(cue->event->from);
    if (!move) {
        return "The move is not known in this generation.";
    }
    bool is_combined = (move->flags & FLAG(PLEDGE)) && strstr(cause, "Pledge");
    return is_combined || is_named(cause, "Me First") ? "Another move changed its power." : NULL;
}

void on_move(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const struct event *event = cue->event;
    const struct pokemon_move *move = dex_move(tracker->dex, event->arguments[1]);
    int last_turn = tracker->turn - 1;
    use_finish(tracker);
    tracker->use = (struct use){
        .user = cue->position,
        .name = event->arguments[1],
        .move = move,
        .previous = tracker->use.move,
        .doubt = doubt_of_cause(cue, move),
        .target = position_in(event->arguments[2]),
        .is_spread = event->is_spread,
        .is_doubled = is_named(effect_name(event->from), "Round"),
        .follows_failure = cue->stay->moved_turn >= last_turn && cue->stay->moved_turn > 0 &&
                           cue->stay->success_turn != last_turn,
    };
    if (text_starts_with(event->animation, "Shell Side Arm ")) {
        tracker->use.category =
            choice_in(&category_choices, event->animation + strlen("Shell Side Arm "));
    }
    if (move) {
        follow_choice(cue, move);
        count_repeats(cue, move);
    }
    tracker->is_disordered |= tracker->use.is_doubled;
    cue->presence->states |= is_named(event->arguments[1], "Minimize") ? STATE_MINIMIZED : 0;
    if (!is_among(effect_name(event->from), "|Dancer|Magic Bounce|Magic Coat|Snatch|")) {
        take_turn(cue);
    }
}

/* An ability such as Armor Tail is named with its holder, which loses no turn by it. */
void on_cant(const struct cue *cue)
{
    if (!*cue->event->of) {
        use_finish(cue->tracker);
        take_turn(cue);
    }
}

void use_land_foreseen(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    struct member *foreseer = tracker->foreseers[cue->position];
    use_finish(tracker);
    struct use *use = &tracker->use;
    use->name = effect_name(cue->event->arguments[1]);
    use->move = dex_move(tracker->dex, use->name);
    use->absent.member = foreseer;
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *presence = &tracker->now.positions[position];
        if (presence->member == foreseer && is_standing(presence) && position != cue->position) {
            use->user = position;
        }
    }
    if (use->user == NOWHERE || !use->move || (tracker->generation & GENS(3, 4)) ||
        tracker->now.positions[use->user].dynamax) {
        use->doubt = "The move was used two turns before, as its user then stood.";
    }
}

void on_omen(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    struct omens *omens = &cue->stay->omens;
    switch (cue->event->kind) {
    case EVENT_CRITICAL:
        omens->is_critical = true;
        break;
    case EVENT_SUPER_EFFECTIVE:
    case EVENT_RESISTED:
        omens->effectiveness = cue->event->kind == EVENT_RESISTED ? -1 : 1;
        break;
    case EVENT_Z_BROKEN:
        omens->is_through_protect = true;
        break;
    case EVENT_Z_POWER:
        silence_note(tracker, cue->presence, CLUE_Z_MOVE);
        break;
    case EVENT_PREPARE:
        cue->presence->states |= STATE_OUT_OF_REACH;
        break;
    case EVENT_ANIMATION:
        cue->presence->states &= ~STATE_OUT_OF_REACH;
        break;
    case EVENT_WAITING:
        tracker->is_disordered = true;
        break;
    default:
        break;
    }
}

/* A strike that is absorbed hurts nobody, for Avalanche. */
static void strike(const struct cue *cue, struct bar after)
{
    const struct use *use = &cue->tracker->use;
    bool is_absorbed = cue->stay->omens.is_absorbed;
    blow_record(cue, after);
    if (use->user == NOWHERE) {
        return;
    }
    if (is_absorbed) {
        cue->stay->strikers[use->user] = NULL;
    }
    if (use->move && (use->move->flags & FLAG(CONTACT))) {
        possessions_note_contact(cue->tracker, &cue->tracker->now.positions[use->user],
                                 cue->presence);
    }
}

void on_damage(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const char *cause = effect_name(cue->event->from);
    const struct use *use = &tracker->use;
    struct presence struck = *cue->presence;
    tracker_read_health(tracker, &struck, cue->event->arguments[1]);
    bool is_hurt = !cue->stay->omens.is_absorbed;
    bool has_user = use->user != NOWHERE || use->absent.member;
    if (!*cause && has_user && use->user != cue->position) {
        strike(cue, struck.bar);
    } else if (is_among(cause, "|Stealth Rock|Spikes|")) {
        silence_note(tracker, cue->presence, CLUE_HURT_BY_HAZARD);
    } else if (is_named(cause, "confusion")) {
        use_finish(tracker);
        take_turn(cue);
    }
    cue->presence->bar = struck.bar;
    cue->presence->status = struck.status;
    cue->presence->states |= is_hurt ? STATE_HURT : 0;
}
