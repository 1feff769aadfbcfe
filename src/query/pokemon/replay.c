/* POST /v1/pokemon/replay: the handler's reply, with a typed line for each hit that has a range. */
#include "reckoner/api/pokemon/replay.h"

#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/query/query.h"
#include "reenactment.h"

/* The line is asked as a user would ask it, so that none is given that says something else. */
static bool gives_range(struct call *call, const char *line, struct interval range)
{
    struct arena_mark mark = arena_mark(call->arena);
    struct problem problem = problem_make(call->arena, 1);
    struct call trial = *call;
    struct query query;
    trial.problem = &problem;
    bool is_same = query_answer(&trial, &(struct query_request){line}, QUERY_FOR_REPLY, &query) &&
                   query.outcome.operation == &pokemon_damage_operation;
    if (is_same) {
        const struct damage_reply *reply = query.outcome.reply;
        is_same = reply->result.min == range.low && reply->result.max == range.high;
    }
    arena_rewind(call->arena, mark);
    return is_same;
}

static const char *find_line(struct call *call, const struct dex *dex, const struct replay_hit *hit)
{
    for (int wording = 0; wording < WORDING_COUNT && !call->budget->spent; wording++) {
        const char *line = reenactment_line(hit->reenactment, dex, wording, call->arena);
        if (gives_range(call, line, hit->damage)) {
            return line;
        }
    }
    return NULL;
}

static bool answer(struct call *call, const void *request, void *reply)
{
    if (!replay_answer(call, request, reply)) {
        return false;
    }
    const struct replay *replay = ((struct replay_reply *)reply)->replay;
    for (size_t index = 0; index < replay->hit_count; index++) {
        struct replay_hit *hit = &replay->hits[index];
        hit->line = hit->reenactment ? find_line(call, replay->dex, hit) : NULL;
    }
    return true;
}

DEFINE_GIST(struct replay_reply, summary, notes)

const struct operation pokemon_replay_operation = {
    .id = "pokemonReplay",
    .title = "An opponent's sets, from a battle's log",
    .description =
        "Reads a Showdown battle, or the games of a match, and says what it proves of each "
        "Pokémon: bounds on its stats, what it came with, and which of the format's "
        "usual sets fit. Gens 3-9 and Champions, in Singles and Doubles.",
    .example = "{\"log\":\"|gen|9\\n|tier|[Gen 9] Custom Game\\n"
               "|switch|p1a: Mew|Mew|341/341\\n|switch|p2a: Garchomp|Garchomp, F|100/100\\n"
               "|turn|1\\n|move|p2a: Garchomp|Earthquake|p1a: Mew\\n|-damage|p1a: Mew|101/341\","
               "\"team\":[\"Mew\"]}",
    .request = &replay_request_schema,
    .reply = &replay_reply_schema,
    .run = answer,
    .gist = gist_of,
    .is_search = true,
    .has_large_body = true,
};
