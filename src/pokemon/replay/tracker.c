/* Follows a game: who stands where, in what forme and with how much HP. */
#include "tracker.h"

enum {
    UNITS_PER_EVENT = 600,
    TURN_MAX = 9999,
};

struct presence *tracker_find(struct tracker *tracker, const char *text)
{
    int position = position_in(text);
    bool is_there = position != NOWHERE && tracker->now.positions[position].member;
    return is_there ? &tracker->now.positions[position] : NULL;
}

struct keepsakes *keepsakes_of(struct tracker *tracker, const struct member *member)
{
    return &tracker->keepsakes[member->side][member->index];
}

bool snapshot_announces(const struct snapshot *snapshot, unsigned excepted,
                        enum ability_effect ability)
{
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *presence = &snapshot->positions[position];
        if (presence->announced == ability && !(excepted >> position & 1) &&
            is_standing(presence) && !(presence->states & STATE_SUPPRESSED)) {
            return true;
        }
    }
    return false;
}

static enum bar_kind kind_of_bar(const struct tracker *tracker, int scale)
{
    if (scale == FULL_BAR) {
        return bar_of_percent(FULL_BAR, tracker->dex->generation).kind;
    }
    bool has_pixels = (tracker->generation & GENS(3, 6)) &&
                      !tracker->replay->games[tracker->game].has_percentages;
    return scale == PIXEL_BAR && has_pixels ? BAR_ROUNDED_DOWN : BAR_EXACT;
}

void tracker_read_health(const struct tracker *tracker, struct presence *presence, const char *text)
{
    const char *slash = strchr(text, '/');
    int scale = slash ? number_in(slash + 1, HP_LIMIT) : 0;
    if (scale == 0) {
        presence->bar.value = *text == '0' ? 0 : presence->bar.value;
        return;
    }
    const char *letter = slash + 1 + strspn(slash + 1, "0123456789");
    const char *status = strchr(letter, ' ');
    presence->bar = (struct bar){(uint16_t)number_in(text, scale), (uint16_t)scale,
                                 kind_of_bar(tracker, scale), *letter};
    presence->status = status ? choice_in(&ailment_choices, status + 1) : AILMENT_NONE;
}

/* A forme with an ability of its own, such as a Mega, has that in place of the one it came with. */
static void take_lasting_forme(struct presence *presence, const struct species *species)
{
    presence->species = species;
    if (species != presence->member->species && species->ability_count == 1) {
        presence->ability = species->abilities[0];
        presence->ability_source = SOURCE_SHOWN;
        presence->announced = ABILITY_PLAIN;
    }
}

static void leave(struct tracker *tracker, const struct presence *presence)
{
    if (presence->member && !(presence->states & STATE_DOUBTFUL)) {
        struct keepsakes *keepsakes = keepsakes_of(tracker, presence->member);
        keepsakes->item = presence->item;
        keepsakes->item_source = presence->item_source;
        keepsakes->times_hit = tracker->generation & CHAMPIONS ? 0 : keepsakes->times_hit;
    }
}

/* Older logs do not say that a switch is a Baton Pass's. */
static bool passes_baton(const struct cue *cue)
{
    const struct use *use = &cue->tracker->use;
    return is_named(effect_name(cue->event->from), "Baton Pass") ||
           (cue->event->kind == EVENT_SWITCH && use->user == cue->position &&
            is_named(use->name, "Baton Pass") && is_standing(cue->presence));
}

static void learn_from_entry(const struct presence *presence, struct details details)
{
    struct member *member = presence->member;
    if (presence->states & (STATE_DOUBTFUL | STATE_DISGUISED)) {
        return;
    }
    member->level = details.level;
    member->gender = details.gender;
    if (presence->bar.kind == BAR_EXACT &&
        presence->species->base_stats[STAT_HP] == member->species->base_stats[STAT_HP]) {
        member->clues.max_hp = presence->bar.scale;
    }
}

static void on_switch(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const struct casting *casting =
        &tracker->castings[cue->event - tracker->replay->games[tracker->game].events];
    if (!casting->member) {
        return;
    }
    struct presence *presence = &tracker->now.positions[cue->position];
    struct presence left = *presence;
    bool inherits = passes_baton(cue);
    struct details details = details_read(tracker->dex, cue->event->arguments[1]);
    const struct keepsakes *keepsakes = keepsakes_of(tracker, casting->member);
    use_finish(tracker);
    leave(tracker, presence);
    *presence = (struct presence){.member = casting->member,
                                  .item = keepsakes->item,
                                  .item_source = keepsakes->item_source,
                                  .bar = bar_of_percent(FULL_BAR, tracker->dex->generation),
                                  .tera_type = details.tera_type,
                                  .states = STATE_JUST_ENTERED | STATE_HAS_ACTED};
    presence->states |= casting->is_masked ? STATE_DISGUISED : 0;
    presence->states |= casting->is_doubtful || casting->member->has_twin ? STATE_DOUBTFUL : 0;
    if (inherits) {
        memcpy(presence->stages, left.stages, sizeof left.stages);
        presence->states |= left.states & STATES_PASSED;
    }
    take_lasting_forme(presence, casting->is_masked ? casting->member->species : details.species);
    tracker_read_health(tracker, presence, cue->event->arguments[2]);
    learn_from_entry(presence, details);
    tracker->stays[cue->position] = (struct stay){.charged_turn = cue->stay->charged_turn};
    silence_await_entry(cue);
}

static void on_replace(const struct cue *cue)
{
    cue->presence->states &= ~STATE_DISGUISED;
    cue->presence->member->ability =
        name_index_find(&cue->tracker->dex->abilities, "Illusion", strlen("Illusion"));
}

static void on_forme(const struct cue *cue)
{
    struct presence *presence = cue->presence;
    const struct species *species =
        details_read(cue->tracker->dex, cue->event->arguments[1]).species;
    presence->type_count = 0;
    if (!species) {
        presence->states |= STATE_REBUILT;
    } else if (cue->event->kind == EVENT_FORME) {
        presence->species = species;
    } else if (!(presence->states & STATE_DISGUISED)) {
        take_lasting_forme(presence, species);
        presence->states |= cue->tracker->generation & GEN(7) ? STATE_OUT_OF_ORDER : 0;
    }
}

static void on_stone(const struct cue *cue)
{
    const char *name = cue->event->arguments[cue->event->kind == EVENT_PRIMAL ? 1 : 2];
    if (*name) {
        possessions_show_item(cue->tracker, cue->presence, name);
    }
}

static void on_terastallize(const struct cue *cue)
{
    struct presence *presence = cue->presence;
    presence->tera_type = choice_in(&type_choices, cue->event->arguments[1]);
    if (!(presence->states & STATE_DOUBTFUL) && !presence->member->tera_type) {
        presence->member->tera_type = presence->tera_type;
    }
}

static void on_transform(const struct cue *cue)
{
    const struct presence *model = tracker_find(cue->tracker, cue->event->arguments[1]);
    cue->presence->states |= STATE_TRANSFORMED;
    cue->presence->ability_source = SOURCE_UNKNOWN;
    if (model) {
        memmove(cue->presence->stages, model->stages, sizeof model->stages);
    }
}

/* An older log gives both bars of a Pain Split in one line. */
static void on_heal(const struct cue *cue)
{
    struct presence *other = tracker_find(cue->tracker, cue->event->arguments[2]);
    tracker_read_health(cue->tracker, cue->presence, cue->event->arguments[1]);
    cue->stay->awaited &= ~(1U << CLUE_NO_RECOVERY);
    if (other) {
        tracker_read_health(cue->tracker, other, cue->event->arguments[3]);
    }
}

/* One that wakes as it moves had its place in the order while it slept. */
static void on_status(const struct cue *cue)
{
    struct presence *presence = cue->presence;
    bool is_cured = cue->event->kind != EVENT_STATUS;
    if (is_cured && presence->status >= AILMENT_SLEEP) {
        presence->states |= STATE_OUT_OF_ORDER;
    }
    presence->status = is_cured ? 0 : choice_in(&ailment_choices, cue->event->arguments[1]);
    if (cue->event->kind == EVENT_CURE_TEAM) {
        cue->tracker->now.positions[cue->position ^ 1].status = AILMENT_NONE;
    }
}

static void on_faint(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    int side = cue->position / 2;
    cue->presence->states |= STATE_FAINTED;
    tracker->faint_counts[side] = (uint8_t)MIN(tracker->faint_counts[side] + 1, LEVEL_MAX);
    if (tracker->faint_turns[side][0] != tracker->turn) {
        tracker->faint_turns[side][1] = tracker->faint_turns[side][0];
        tracker->faint_turns[side][0] = tracker->turn;
    }
}

static void on_swap(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    struct presence moved = *cue->presence;
    struct stay stay = *cue->stay;
    use_finish(tracker);
    *cue->presence = tracker->now.positions[cue->position ^ 1];
    *cue->stay = tracker->stays[cue->position ^ 1];
    tracker->now.positions[cue->position ^ 1] = moved;
    tracker->stays[cue->position ^ 1] = stay;
    tracker->is_disordered = true;
}

static void on_upkeep(const struct cue *cue)
{
    use_finish(cue->tracker);
    silence_settle_turn(cue->tracker);
}

/* Before gen 9 a Charge ends, unannounced, with the turn after it. */
static void on_turn(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    use_finish(tracker);
    silence_settle_entries(tracker);
    tracker->turn = number_in(cue->event->arguments[0], TURN_MAX);
    for (int position = 0; position < POSITION_COUNT; position++) {
        struct presence *presence = &tracker->now.positions[position];
        struct stay *stay = &tracker->stays[position];
        bool is_spent =
            (tracker->generation & GENS(3, 8)) && tracker->turn > stay->charged_turn + 1;
        presence->states &= ~(STATES_OF_TURN | (is_spent ? STATE_CHARGED : 0));
        memset((void *)stay->strikers, 0, sizeof stay->strikers);
        stay->awaited = (unsigned)(presence->bar.value < presence->bar.scale) << CLUE_NO_RECOVERY;
    }
    tracker->now.is_ionized = false;
    tracker->at_turn_start = tracker->now;
    tracker->action_count = 0;
    tracker->is_disordered = false;
    tracker->has_block_ended = false;
    tracker->use.move = NULL;
}

static const struct {
    void (*follow)(const struct cue *cue);
    bool needs_nobody; /* it is followed even if it starts with no Pokémon in battle */
} handlers[EVENT_KIND_COUNT] = {
    [EVENT_ABILITY] = {on_ability},
    [EVENT_ACTIVATE] = {on_activate},
    [EVENT_ANIMATION] = {on_omen},
    [EVENT_BOOST] = {on_stages},
    [EVENT_BURST] = {on_stone},
    [EVENT_CANT] = {on_cant},
    [EVENT_CLEAR_ALL_BOOSTS] = {on_stages, true},
    [EVENT_CLEAR_BOOSTS] = {on_stages},
    [EVENT_CLEAR_DROPS] = {on_stages},
    [EVENT_CLEAR_RISES] = {on_stages},
    [EVENT_COPY_BOOSTS] = {on_stages},
    [EVENT_CRITICAL] = {on_omen},
    [EVENT_CURE] = {on_status},
    [EVENT_CURE_TEAM] = {on_status},
    [EVENT_DAMAGE] = {on_damage},
    [EVENT_DETAILS] = {on_forme},
    [EVENT_DRAG] = {on_switch, true},
    [EVENT_END] = {on_end},
    [EVENT_END_ABILITY] = {on_ability},
    [EVENT_END_ITEM] = {on_end_item},
    [EVENT_FAINT] = {on_faint},
    [EVENT_FIELD_ACTIVATE] = {on_field, true},
    [EVENT_FIELD_END] = {on_field, true},
    [EVENT_FIELD_START] = {on_field, true},
    [EVENT_FORME] = {on_forme},
    [EVENT_HEAL] = {on_heal},
    [EVENT_INVERT_BOOSTS] = {on_stages},
    [EVENT_ITEM] = {on_item},
    [EVENT_MEGA] = {on_stone},
    [EVENT_MOVE] = {on_move},
    [EVENT_PREPARE] = {on_omen},
    [EVENT_PRIMAL] = {on_stone},
    [EVENT_REPLACE] = {on_replace},
    [EVENT_RESISTED] = {on_omen},
    [EVENT_SET_BOOST] = {on_stages},
    [EVENT_SET_HP] = {on_heal},
    [EVENT_SIDE_END] = {on_side, true},
    [EVENT_SIDE_START] = {on_side, true},
    [EVENT_SINGLE_MOVE] = {on_start},
    [EVENT_SINGLE_TURN] = {on_start},
    [EVENT_START] = {on_start},
    [EVENT_STATUS] = {on_status},
    [EVENT_SUPER_EFFECTIVE] = {on_omen},
    [EVENT_SWAP] = {on_swap},
    [EVENT_SWAP_BOOSTS] = {on_stages},
    [EVENT_SWAP_SIDES] = {on_side, true},
    [EVENT_SWITCH] = {on_switch, true},
    [EVENT_TERASTALLIZE] = {on_terastallize},
    [EVENT_TRANSFORM] = {on_transform},
    [EVENT_TURN] = {on_turn, true},
    [EVENT_UNBOOST] = {on_stages},
    [EVENT_UPKEEP] = {on_upkeep, true},
    [EVENT_WAITING] = {on_omen},
    [EVENT_WEATHER] = {on_weather, true},
    [EVENT_Z_BROKEN] = {on_omen},
    [EVENT_Z_POWER] = {on_omen},
};

static void follow(struct tracker *tracker, const struct event *event)
{
    struct presence nobody = {0};
    struct stay nothing = {0};
    int position = position_in(event->arguments[0]);
    struct cue cue = {tracker, event, position, &nobody, &nothing};
    if (position != NOWHERE) {
        cue.presence = &tracker->now.positions[position];
        cue.stay = &tracker->stays[position];
    }
    possessions_note_cause(&cue);
    if (handlers[event->kind].follow &&
        (cue.presence->member || handlers[event->kind].needs_nobody)) {
        handlers[event->kind].follow(&cue);
    }
}

bool chronicle_add_game(struct chronicle *chronicle, struct replay *replay, size_t game)
{
    const struct transcript *transcript = &replay->games[game];
    struct tracker *tracker = ARENA_NEW(replay->arena, struct tracker);
    if (!tracker || !budget_charge(replay->budget, transcript->count * UNITS_PER_EVENT)) {
        return false;
    }
    tracker->replay = replay;
    tracker->chronicle = chronicle;
    tracker->dex = replay->dex;
    tracker->generation = GEN(replay->dex->generation);
    tracker->game = game;
    tracker->castings = casting_make(replay, game);
    tracker->shows_barb = possessions_show_barb(transcript);
    tracker->now.field.is_doubles = transcript->is_doubles;
    tracker->use = (struct use){.user = NOWHERE, .name = ""};
    for (size_t index = 0; index < transcript->count && !replay->arena->failed; index++) {
        follow(tracker, &transcript->events[index]);
    }
    return !replay->arena->failed;
}
