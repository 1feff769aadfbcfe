/* All of /v1/pokemon/replay but its hits' typed lines, which the query layer adds. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/pokemon/replay.h"

struct replay_reply {
    const char *summary;
    const struct replay *replay;
    struct notes notes;
};

extern const struct schema replay_request_schema;
extern const struct schema replay_reply_schema;

/* Fills a `struct replay_reply`, as an operation's `run` does. */
bool replay_answer(struct call *call, const void *request, void *reply);
