/* POST /v1/openfront/timers */
#include "fields.h"
#include "wording.h"

enum {
    LAST_MOMENT = 1000000
};

static const struct field alliance_fields[] = {
    INT(struct openfront_alliance, started_at, "startedAt", .required = true, .max = LAST_MOMENT,
        .doc = "When it was made or last renewed."),
    INT(struct openfront_alliance, agreed, "agreed", .max = 2,
        .doc = "How many sides have asked to renew it."),
    INT(struct openfront_alliance, minutes, "minutes", .min = 1, .max = 15,
        GIVEN(struct openfront_alliance, has_minutes),
        .doc = "Its length, if the lobby sets one; by default the ruleset's, which is 5."),
};
static const struct schema alliance_schema = {
    SCHEMA("OpenFrontAlliance", struct openfront_alliance, alliance_fields)};

static void refuse_future(struct decoder *decoder, const char *path, int moment, int now)
{
    if (moment > now) {
        decoder_refuse(decoder, path, ERROR_OUT_OF_RANGE,
                       "Tick %d has not come yet, since \"now\" is %d.", moment, now);
    }
}

static void finish_history(struct decoder *decoder, void *object)
{
    struct openfront_history *history = object;
    if (!decoder_given(decoder, "now")) {
        int last_offence = MAX(history->betrayed_at, history->attacked_at);
        history->now = MAX(history->alliance.started_at, last_offence);
    }
    refuse_future(decoder, "alliance/startedAt", history->alliance.started_at, history->now);
    refuse_future(decoder, "betrayedAt", history->betrayed_at, history->now);
    refuse_future(decoder, "attackedAt", history->attacked_at, history->now);
}

static const struct field history_fields[] = {
    INT(struct openfront_history, now, "now", .max = LAST_MOMENT, .no_default = true,
        .doc = "Ticks since the spawn phase ended. No other moment may be later; by default it is "
               "the latest of them, or 0."),
    CHOICE(struct openfront_history, mode, "mode", &openfront_modes,
           .fallback = OPENFRONT_MULTIPLAYER, .doc = "The kind of game."),
    OBJECT(struct openfront_history, alliance, "alliance", &alliance_schema,
           GIVEN(struct openfront_history, has_alliance), .doc = "An alliance to follow."),
    INT(struct openfront_history, betrayed_at, "betrayedAt", .max = LAST_MOMENT,
        GIVEN(struct openfront_history, has_betrayal),
        .doc = "When the player broke with an ally who was neither a traitor nor disconnected."),
    INT(struct openfront_history, attacked_at, "attackedAt", .max = LAST_MOMENT,
        GIVEN(struct openfront_history, has_attack),
        .doc = "When an attack, with no bot on either side, made its victim start an embargo."),
};
static const struct schema history_schema = {
    SCHEMA("OpenFrontHistory", struct openfront_history, history_fields), .finish = finish_history};

static const struct field request_fields[] = {
    INLINE(struct openfront_timers_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_timers_request, history, &history_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontTimersRequest", struct openfront_timers_request, request_fields)};

static const struct field timer_fields[] = {
    INT(struct openfront_timer, ends_at, "endsAt", .doc = "The first tick at which it is over."),
    INT(struct openfront_timer, remaining, "remaining", .doc = "Ticks left."),
    BOOL(struct openfront_timer, is_active, "active", .doc = "It is still running."),
};
static const struct schema timer_schema = {
    SCHEMA("OpenFrontTimer", struct openfront_timer, timer_fields)};

static const struct field spawn_fields[] = {
    INT(struct openfront_spawn_timer, phase_ticks, "phaseTicks",
        .doc = "The length of the spawn phase."),
    INT(struct openfront_spawn_timer, immunity_ticks, "immunityTicks",
        .doc = "Ticks of immunity after it. Bots neither have it nor respect it."),
    BOOL(struct openfront_spawn_timer, is_immune, "immune", .doc = "Immunity still holds."),
};
static const struct schema spawn_schema = {
    SCHEMA("OpenFrontSpawnTimer", struct openfront_spawn_timer, spawn_fields)};

static const struct field alliance_timer_fields[] = {
    CHOICE(struct openfront_alliance_timer, state, "state", &openfront_alliance_states,
           .doc = "How it stands. If `renewed`, its new term starts now."),
    INLINE(struct openfront_alliance_timer, timer, &timer_schema),
    INT(struct openfront_alliance_timer, prompt_at, "promptAt",
        .doc = "The tick from which it can be renewed."),
};
static const struct schema alliance_timer_schema = {
    SCHEMA("OpenFrontAllianceTimer", struct openfront_alliance_timer, alliance_timer_fields)};

static const struct field traitor_fields[] = {
    INLINE(struct openfront_traitor_timer, timer, &timer_schema),
    REAL(struct openfront_traitor_timer, loss_factor, "lossFactor",
         .doc = "Multiplies the losses of whoever attacks the traitor now."),
    REAL(struct openfront_traitor_timer, cost_factor, "costFactor",
         .doc = "Multiplies the cost of the traitor's tiles now."),
};
static const struct schema traitor_schema = {
    SCHEMA("OpenFrontTraitorTimer", struct openfront_traitor_timer, traitor_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_timers_reply, heading, &openfront_heading_schema),
    OBJECT(struct openfront_timers_reply, timers.spawn, "spawn", &spawn_schema,
           .doc = "The start of the game."),
    OBJECT(struct openfront_timers_reply, timers.alliance, "alliance", &alliance_timer_schema,
           GIVEN(struct openfront_timers_reply, timers.has_alliance),
           .doc = "With `alliance`: its term."),
    OBJECT(struct openfront_timers_reply, timers.traitor, "traitor", &traitor_schema,
           GIVEN(struct openfront_timers_reply, timers.has_traitor),
           .doc = "With `betrayedAt`: the traitor mark."),
    OBJECT(struct openfront_timers_reply, timers.embargo, "embargo", &timer_schema,
           GIVEN(struct openfront_timers_reply, timers.has_embargo),
           .doc = "With `attackedAt`: the victim's embargo."),
    NOTES_FIELD(struct openfront_timers_reply, heading.notes),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontTimersReply", struct openfront_timers_reply, reply_fields)};

static void say_timer(struct wording *wording, const char *subject,
                      const struct openfront_timer *timer)
{
    wording_say(wording, subject);
    if (timer->is_active) {
        wording_time(wording, " ends in ", timer->remaining);
    } else {
        wording_say(wording, " is over");
    }
}

static void say_alliance(struct wording *wording, const struct openfront_alliance_timer *alliance,
                         int now)
{
    static const char *const endings[] = {
        [OPENFRONT_ALLIANCE_ACTIVE] = " and can be renewed in ",
        [OPENFRONT_ALLIANCE_RENEWABLE] = " unless both sides renew it",
        [OPENFRONT_ALLIANCE_AWAITING_OTHER] = " unless the other side also renews it",
        [OPENFRONT_ALLIANCE_RENEWED] = ", having just been renewed",
        [OPENFRONT_ALLIANCE_EXPIRED] = "",
    };
    say_timer(wording, "; the alliance", &alliance->timer);
    wording_say(wording, endings[alliance->state]);
    if (alliance->state == OPENFRONT_ALLIANCE_ACTIVE) {
        wording_time(wording, "", alliance->prompt_at - now);
    }
}

static void summarise(struct wording *wording, int now, const struct openfront_timers *timers)
{
    if (timers->spawn.is_immune) {
        wording_time(wording, "The spawn phase lasts ", timers->spawn.phase_ticks);
        wording_time(wording, "; immunity ends in ", timers->spawn.immunity_ticks - now);
    } else {
        wording_time(wording, "At ", now);
        wording_say(wording, ", spawn immunity is over");
    }
    if (timers->has_alliance) {
        say_alliance(wording, &timers->alliance, now);
    }
    if (timers->has_traitor) {
        say_timer(wording, "; the traitor mark", &timers->traitor.timer);
    }
    if (timers->has_embargo) {
        say_timer(wording, "; the embargo", &timers->embargo);
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_timers_request *request = typed_request;
    struct openfront_timers_reply *reply = typed_reply;
    const struct openfront_constants *constants = &request->basis.ruleset->constants;
    const struct openfront_history *history = &request->history;
    reply->timers = openfront_read_timers(constants, history);

    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    if (reply->timers.has_embargo && !history->has_attack) {
        wording_caveat(&wording, OPENFRONT_TOPIC_BETRAYAL_EMBARGO);
    }
    if (openfront_alliance_ticks(constants, &history->alliance) != constants->alliance_ticks) {
        wording_caveat(&wording, OPENFRONT_TOPIC_ALLIANCE_MINUTES);
    }
    summarise(&wording, history->now, &reply->timers);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_timers_reply, heading.summary, heading.retold)

const struct operation openfront_timers_operation = {
    .id = "openfrontTimers",
    .title = "Timers",
    .description = "Spawn immunity, an alliance, the traitor mark and an embargo, at one moment.",
    .example = "{\"now\":4000,\"alliance\":{\"startedAt\":1200,\"agreed\":1},\"betrayedAt\":3900}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
};
