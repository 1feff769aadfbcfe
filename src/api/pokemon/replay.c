/* POST /v1/pokemon/replay */
#include "replay.h"

static bool open_match(struct call *call, const struct logs *logs, struct replay *replay)
{
    static const char *const details[] = {
        [REPLAY_OTHER_FORMAT] = "This game is of another generation or game type than the first.",
        [REPLAY_OTHER_PLAYERS] = "This game has other players than the first.",
        [REPLAY_OTHER_TEAMS] = "This game has other teams than the first.",
    };
    enum replay_fault fault = replay_open(replay);
    const char *pointer =
        logs->is_list ? text_format(call->arena, "/log/%zu", replay->faulty_game) : "/log";
    switch (fault) {
    case REPLAY_SOUND:
        return true;
    case REPLAY_UNKNOWN_SPECIES:
        return call_refuse(call, ERROR_UNKNOWN_NAME, pointer, "The Pokémon %s is not in gen %s.",
                           text_quoted(call->arena, replay->culprit),
                           choice_name(&generation_choices, replay->dex->generation));
    case REPLAY_TOO_MANY_POKEMON:
        return call_refuse(call, ERROR_OUT_OF_RANGE, pointer, "A side may have at most %d Pokémon.",
                           TEAM_SETS_MAX);
    case REPLAY_SAME_GAME:
        return call_refuse(call, ERROR_CONFLICT, pointer,
                           "This game is given twice, and would count twice. Keep the fuller log.");
    default:
        return call_refuse(call, ERROR_CONFLICT, pointer, "%s A list holds the games of one match.",
                           details[fault]);
    }
}

static void note_formats(struct call *call, const struct transcript *game, struct notes *notes)
{
    const struct name_index *formats = &call->catalog->pokemon->formats;
    struct text ids = text_make(call->arena);
    for (size_t index = 0; index < formats->count; index++) {
        const struct pokemon_format *format = formats->entries[index].record;
        if (format->generation == game->generation) {
            text_add_format(&ids, "%s%s", ids.length ? ", " : "", format->id);
        }
    }
    notes_add(notes, call->arena, "formatNotSet",
              "There is no usage for %s, so there are no candidates. %s%s.",
              *game->tier ? text_quoted(call->arena, game->tier) : "a log with no tier",
              ids.length ? "`format` may name one of " : "Its generation has no format",
              text_string(&ids));
}

/* A tier's name, folded and less any "(Bo3)", is its format's id. */
static const struct pokemon_format *format_of_tier(struct call *call, const struct transcript *game,
                                                   struct notes *notes)
{
    const char *series = strstr(game->tier, "(Bo");
    size_t length = series ? (size_t)(series - game->tier) : strlen(game->tier);
    const struct pokemon_format *format =
        name_index_find(&call->catalog->pokemon->formats, game->tier, length);
    if (!format || format->generation != game->generation) {
        note_formats(call, game, notes);
        return NULL;
    }
    return format;
}

/* A log may not show a whole team, and a user may not give one. */
static bool is_team_of(const struct replay *replay, int side, const struct team *team)
{
    size_t count = replay_count_matches(replay, side, team);
    return count > 0 && (count == replay->sides[side].count || count == team->count);
}

static void note_unmatched(struct call *call, const struct replay_side *side, struct notes *notes)
{
    for (size_t index = 0; index < side->count; index++) {
        if (!side->members[index].set) {
            notes_add(notes, call->arena, "assumed", "%s's %s has no given set, so it is inferred.",
                      side->id, side->members[index].species->name);
        }
    }
}

static bool give_team(struct call *call, struct replay *replay, int side, const struct team *team,
                      struct notes *notes)
{
    if (!replay_give_team(replay, side, team)) {
        return false;
    }
    note_unmatched(call, &replay->sides[side], notes);
    return true;
}

static bool give_own_team(struct call *call, struct replay *replay, const struct given_team *given,
                          struct notes *notes)
{
    struct team team;
    if (!call_read_team(call, &(struct paste_defaults){replay->dex->generation}, "/team", given,
                        &team, notes)) {
        return false;
    }
    bool is_second = is_team_of(replay, 1, &team);
    if (is_team_of(replay, 0, &team) == is_second) {
        return call_refuse(call, ERROR_CONFLICT, "/team",
                           "Its species match %s. Name its side in `teams`, as {\"p1\": ...} or "
                           "{\"p2\": ...}.",
                           is_second ? "both sides" : "neither side");
    }
    return give_team(call, replay, is_second, &team, notes);
}

static bool give_named_team(struct call *call, struct replay *replay, int side,
                            const struct given_team *given, struct notes *notes)
{
    const char *pointer = side ? "/teams/p2" : "/teams/p1";
    struct team team;
    if (!call_read_team(call, &(struct paste_defaults){replay->dex->generation}, pointer, given,
                        &team, notes)) {
        return false;
    }
    if (replay->sides[side].count > 0 && replay_count_matches(replay, side, &team) == 0) {
        return call_refuse(call, ERROR_CONFLICT, pointer,
                           "None of its species is on that side, which has %s.",
                           replay->sides[side].members[0].species->name);
    }
    return give_team(call, replay, side, &team, notes);
}

static bool give_teams(struct call *call, const struct replay_request *request,
                       struct replay *replay, struct notes *notes)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct given_team *given = &request->teams.of[side];
        if (is_team_given(given) && !give_named_team(call, replay, side, given, notes)) {
            return false;
        }
    }
    return !is_team_given(&request->team) || give_own_team(call, replay, &request->team, notes);
}

bool replay_answer(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct replay_request *request = typed_request;
    const struct transcript *first = request->logs.games;
    struct replay_reply *reply = typed_reply;
    struct replay *replay = ARENA_NEW(call->arena, struct replay);
    if (!replay || call->budget->spent) {
        return false;
    }
    replay->dex = call_dex(call, first->generation);
    replay->format = request->format ? request->format : format_of_tier(call, first, &reply->notes);
    replay->games = first;
    replay->game_count = request->logs.count;
    replay->arena = call->arena;
    replay->budget = call->budget;
    if (!open_match(call, &request->logs, replay) ||
        !give_teams(call, request, replay, &reply->notes)) {
        return false;
    }
    if (!replay_study(replay, &reply->notes)) {
        return call->budget->spent &&
               call_refuse(call, ERROR_TOO_COSTLY, "/log",
                           "This is too much to work through. Give your own `team`, or fewer games "
                           "or turns.");
    }
    reply->replay = replay;
    reply->summary = replay_summary(replay);
    return true;
}
