/* One strike as evidence: what the battle so far makes of its power, and whether it can be used. */
#include "staging.h"
#include "tracker.h"

enum {
    RAGE_FIST_HITS_MAX = 6,
    REPEATS_MAX = 10,
};

#define FOLLOWED_HISTORY                                                                \
    "|Assurance|Avalanche|Revenge|Fickle Beam|Fusion Bolt|Fusion Flare|Lash Out|Round|" \
    "Last Respects|Rage Fist|Retaliate|Stomping Tantrum|Temper Flare|"

/* What puts a hit in doubt: a state of either Pokémon or of its target, with one of some moves. */
static const struct {
    unsigned of_attacker;
    unsigned of_defender;
    const char *moves; /* NULL for all */
    const char *reason;
} doubts[] = {
    {STATE_DISGUISED, STATE_DISGUISED, NULL, "One of the two is an Illusion."},
    {STATE_DOUBTFUL, STATE_DOUBTFUL, NULL,
     "One of the two may be another Pokémon: an Illusion, or a second of its species."},
    {STATE_TRANSFORMED, STATE_TRANSFORMED, NULL, "One of the two has transformed."},
    {STATE_REBUILT, STATE_REBUILT, NULL,
     "A move such as Power Split or Forest's Curse has changed stats or types."},
    {STATE_EMBARGOED, STATE_EMBARGOED, NULL, "Embargo is not modelled."},
    {STATE_ELECTRIFIED, 0, NULL, "Electrify is not modelled."},
    {0, STATE_EXPOSED, NULL, "The doubled damage after Glaive Rush is not modelled."},
    {STATE_LIGHTENED, STATE_LIGHTENED, "|Low Kick|Grass Knot|Heavy Slam|Heat Crash|",
     "Autotomize has changed a weight."},
    {0, STATE_MINIMIZED,
     "|Stomp|Steamroller|Body Slam|Flying Press|Dragon Rush|Heat Crash|Heavy Slam|Phantom Force|"
     "Shadow Force|Malicious Moonsault|Supercell Slam|Astonish|Extrasensory|Needle Arm|",
     "The doubled damage after Minimize is not modelled."},
    {0, STATE_OUT_OF_REACH, "|Earthquake|Magnitude|Surf|Whirlpool|Gust|Twister|",
     "The doubled damage to one that is underground, under water or in the air is not modelled."},
};

static const char *doubt_of_field(const struct blow *blow)
{
    const struct snapshot *snapshot = &blow->snapshot;
    const struct presence *attacker = PRESENCE_OF(blow, ATTACKER);
    const struct presence *defender = PRESENCE_OF(blow, DEFENDER);
    if (snapshot->sports) {
        return "Mud Sport and Water Sport are not modelled.";
    }
    if (snapshot->field.terrain && ((attacker->states | defender->states) & STATE_FLOATING)) {
        return "Magnet Rise and Telekinesis are not modelled beside a terrain.";
    }
    if (attacker->item_source == SOURCE_UNKNOWN || defender->item_source == SOURCE_UNKNOWN ||
        attacker->ability_source == SOURCE_UNKNOWN || defender->ability_source == SOURCE_UNKNOWN) {
        return "An item or an ability has changed hands unseen.";
    }
    if ((attacker->states & STATE_OUT_OF_ORDER) && blow->move->priority > 0) {
        return "A move that Encore forces, or the like, may lack its priority.";
    }
    bool is_on_ally = blow->positions[ATTACKER] / 2 == blow->positions[DEFENDER] / 2;
    return is_on_ally && blow->move->priority > 0 ? "A move with priority hit an ally." : NULL;
}

/* The formula has one order, but these moves mind only their target, and Analytic everyone. */
static bool may_ask_order_twice(const struct blow *blow)
{
    enum move_effect effect = blow->move->effect;
    return (effect == MOVE_PAYBACK || effect == MOVE_BOLT_BEAK) &&
           presence_has(&blow->snapshot, blow->positions[ATTACKER], ABILITY_ANALYTIC) != SURELY_NOT;
}

/* Some moves are in doubt only beside one ability or Tera type. */
static const char *doubt_of_pairing(const struct blow *blow)
{
    const struct pokemon_move *move = blow->move;
    if (may_ask_order_twice(blow)) {
        return "Analytic is not modelled beside a move that goes by the order.";
    }
    if (blow->is_shell_raised && move->effect == MOVE_COLLISION_COURSE) {
        return "The simulator and the calculator differ on this move against Tera Shell.";
    }
    if (move->effect == MOVE_STRUGGLE && PRESENCE_OF(blow, ATTACKER)->tera_type == TYPE_STELLAR) {
        return "The simulator raises the power of a Stellar Pokémon's Struggle.";
    }
    bool is_bonded = blow->number > 0 && move->max_hits <= 1;
    if (is_bonded && presence_has(&blow->snapshot, blow->positions[ATTACKER],
                                  ABILITY_PARENTAL_BOND) == SURELY_NOT) {
        return "Parental Bond was lost between its two hits.";
    }
    return NULL;
}

static const char *doubt_of(const struct blow *blow)
{
    const struct pokemon_move *move = blow->move;
    for (size_t row = 0; row < COUNT_OF(doubts); row++) {
        bool is_in_state = (PRESENCE_OF(blow, ATTACKER)->states & doubts[row].of_attacker) ||
                           (PRESENCE_OF(blow, DEFENDER)->states & doubts[row].of_defender);
        if (is_in_state && (!doubts[row].moves || is_among(move->name, doubts[row].moves))) {
            return doubts[row].reason;
        }
    }
    bool has_rule = !(move->flags & FLAG(INCALCULABLE)) || (move->flags & FLAG(ONE_HIT_KO));
    bool lacks_history =
        (move->flags & FLAG(NEEDS_HISTORY)) && !is_among(move->name, FOLLOWED_HISTORY);
    if (!has_rule || lacks_history || move->effect == MOVE_BEAT_UP ||
        move->category == CATEGORY_STATUS) {
        return "The move's damage goes by luck or by earlier turns.";
    }
    const char *doubt = doubt_of_field(blow);
    return doubt ? doubt : doubt_of_pairing(blow);
}

static bool is_doubled(const struct tracker *tracker, const struct blow *blow)
{
    const struct use *use = &tracker->use;
    const struct pokemon_move *move = blow->move;
    const int *faint_turns = tracker->faint_turns[use->user / 2];
    enum move_effect before = use->previous ? use->previous->effect : MOVE_PLAIN;
    if (move->effect == MOVE_FUSION_BOLT || move->effect == MOVE_FUSION_FLARE) {
        return before != move->effect &&
               (before == MOVE_FUSION_BOLT || before == MOVE_FUSION_FLARE);
    }
    if (is_among(move->name, "|Avalanche|Revenge|")) {
        const struct member *const *strikers = tracker->stays[use->user].strikers;
        const struct member *target = PRESENCE_OF(blow, DEFENDER)->member;
        return strikers[blow->positions[DEFENDER]] == target ||
               strikers[blow->positions[DEFENDER] ^ 1] == target;
    }
    if (is_named(move->name, "Retaliate")) {
        return tracker->turn > 1 &&
               (faint_turns[0] == tracker->turn - 1 || faint_turns[1] == tracker->turn - 1);
    }
    if (is_named(move->name, "Lash Out")) {
        return PRESENCE_OF(blow, ATTACKER)->states & STATE_LOWERED;
    }
    return move->effect == MOVE_ASSURANCE ? PRESENCE_OF(blow, DEFENDER)->states & STATE_HURT
                                          : use->is_doubled;
}

/* The log does not always tell a failure, or whether a first move set a second's power off. */
static struct interval power_so_far(struct tracker *tracker, const struct blow *blow)
{
    const struct pokemon_move *move = blow->move;
    int times = is_doubled(tracker, blow) ? 2 : 1;
    if (move->effect == MOVE_LAST_RESPECTS) {
        times = 1 + tracker->faint_counts[tracker->use.user / 2];
    } else if (is_named(move->name, "Rage Fist")) {
        int hits = keepsakes_of(tracker, PRESENCE_OF(blow, ATTACKER)->member)->times_hit;
        times = 1 + MIN(hits, RAGE_FIST_HITS_MAX);
    }
    bool may_double = (move->effect == MOVE_STOMPING_TANTRUM && tracker->use.follows_failure) ||
                      (is_named(move->name, "Lash Out") && tracker->turn == 1);
    return (struct interval){move->power * times, move->power * (may_double ? 2 : times)};
}

/* Payback spares a target that has just entered, from gen 5, and Analytic minds every Pokémon. */
static bool is_last(const struct tracker *tracker, const struct blow *blow)
{
    unsigned states = PRESENCE_OF(blow, DEFENDER)->states;
    bool is_new = (states & STATE_JUST_ENTERED) && !(tracker->generation & GEN(4));
    if (blow->move->effect == MOVE_PAYBACK || blow->move->effect == MOVE_BOLT_BEAK) {
        return (states & STATE_HAS_ACTED) && !is_new;
    }
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *other = &blow->snapshot.positions[position];
        if (is_standing(other) && !(other->states & (STATE_HAS_ACTED | STATE_LEAVING))) {
            return false;
        }
    }
    return true;
}

/* The log has an item spent before the strike that it acts on. */
static void lend_item(struct presence *presence, const struct pokemon_item *item)
{
    if (item) {
        presence->item = item;
    }
}

static struct blow blow_of(const struct cue *cue, struct bar after)
{
    struct tracker *tracker = cue->tracker;
    const struct use *use = &tracker->use;
    const struct omens *omens = &cue->stay->omens;
    struct blow blow = {
        .snapshot = tracker->now,
        .positions = {(uint8_t)use->user, (uint8_t)cue->position},
        .hit = omens->hit - 1,
        .move = use->move,
        .after = after,
        .repeats = tracker->stays[use->user].repeats,
        .effectiveness = omens->effectiveness,
        .number = MIN(omens->strikes, HITS_MAX - 1),
        .category = use->category,
        .is_critical = omens->is_critical,
        .is_spread = use->is_spread,
        .is_through_protect = omens->is_through_protect,
        .is_resisted_by_berry = omens->spent_item && omens->spent_item->is_berry,
        .is_shell_raised = omens->is_shell_raised,
    };
    blow.repeats =
        (struct interval){MIN(blow.repeats.low, REPEATS_MAX), MIN(blow.repeats.high, REPEATS_MAX)};
    lend_item(PRESENCE_OF(&blow, ATTACKER), use->spent_item);
    lend_item(PRESENCE_OF(&blow, DEFENDER), omens->spent_item);
    const uint8_t *against = tracker->dex->chart[use->move->type];
    const uint8_t *types = cue->presence->species->types;
    blow.meets_immunity =
        !against[types[0]] || !against[types[1]] || !against[cue->presence->tera_type];
    blow.is_last = is_last(tracker, &blow);
    blow.may_be_spent =
        keepsakes_of(tracker, PRESENCE_OF(&blow, ATTACKER)->member)->has_struck_stellar;
    if (use->move->flags & FLAG(NEEDS_HISTORY)) {
        blow.power = power_so_far(tracker, &blow);
    }
    return blow;
}

/* Returns the hit of the move in use on the cue's Pokémon, or NULL if the arena is full. */
static struct replay_hit *open_hit(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    struct replay *replay = tracker->replay;
    const struct use *use = &tracker->use;
    if (cue->stay->omens.hit) {
        return &replay->hits[cue->stay->omens.hit - 1];
    }
    replay->hits =
        arena_extend(replay->arena, replay->hits, replay->hit_count, sizeof *replay->hits);
    if (!replay->hits) {
        return NULL;
    }
    replay->hits[replay->hit_count] = (struct replay_hit){
        .game = (int)tracker->game + 1,
        .turn = tracker->turn,
        .attacker =
            use->user == NOWHERE ? use->absent.member : tracker->now.positions[use->user].member,
        .defender = cue->presence->member,
        .move = use->name,
        .reason = use->doubt,
    };
    cue->stay->omens.hit = ++replay->hit_count;
    return &replay->hits[replay->hit_count - 1];
}

static void remember(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    struct omens *omens = &cue->stay->omens;
    struct keepsakes *struck = keepsakes_of(tracker, cue->presence->member);
    struck->times_hit = (uint8_t)MIN(struck->times_hit + 1, RAGE_FIST_HITS_MAX);
    *omens = (struct omens){.hit = omens->hit,
                            .strikes = omens->strikes + 1,
                            .is_through_protect = omens->is_through_protect,
                            .is_shell_raised = omens->is_shell_raised};
    if (tracker->use.user != NOWHERE && !tracker->use.absent.member) {
        const struct presence *user = &tracker->now.positions[tracker->use.user];
        keepsakes_of(tracker, user->member)->has_struck_stellar |= user->tera_type == TYPE_STELLAR;
        tracker->stays[tracker->use.user].success_turn = tracker->turn;
        cue->stay->strikers[tracker->use.user] = user->member;
    }
}

void blow_record(const struct cue *cue, struct bar after)
{
    struct chronicle *chronicle = cue->tracker->chronicle;
    struct replay_hit *hit = open_hit(cue);
    if (hit && !cue->tracker->use.doubt) {
        struct blow blow = blow_of(cue, after);
        hit->reason = hit->reason ? hit->reason : doubt_of(&blow);
        silence_await_strike(cue, &blow);
        chronicle->blows = arena_extend(cue->tracker->replay->arena, chronicle->blows,
                                        chronicle->blow_count, sizeof blow);
        if (chronicle->blows) {
            chronicle->blows[chronicle->blow_count++] = blow;
        }
    }
    remember(cue);
}
