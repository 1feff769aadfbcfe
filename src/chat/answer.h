/* What a chat command comes to, before a platform dresses it. */
#pragma once

#include "reckoner/api/dispatch.h"
#include "reckoner/charts/chart.h"
#include "reckoner/query/query.h"

#define HELP_HINT "\"help pokemon\", \"help dnd\" and \"help openfront\" show more."

enum answer_kind {
    ANSWER_RESULT,
    ANSWER_HELP,
    ANSWER_MISTAKE,
    ANSWER_BUSY, /* it needs more effort than the call has */
};

struct chat_answer {
    enum answer_kind kind;
    const char *typed; /* the user's line, or a result's reading; or NULL */
    /* The summary, or what is wrong. Like the notes, it may quote what the user typed. */
    const char *text;
    struct suggestions suggestions;
    struct notes notes;
    struct query_examples examples; /* for help */
    bool has_chart;
    struct chart chart;
    const char *chart_url; /* NULL unless the service knows its address, and draws it soon */
};

/* Answers a typed line. A mistake, or a line that costs too much, is an answer too. */
struct chat_answer chat_answer_line(struct call *call, json_t *text);

/* A call whose failure is the user's to hear of, not the platform's. */
struct attempt {
    struct call call;
    struct problem problem;
    struct arena_mark start;
};

/* Starts an attempt within a call. */
void attempt_start(struct attempt *attempt, const struct call *call);

/* Returns the answer that says why an attempt failed; `typed` may be NULL. */
struct chat_answer attempt_tell_mistake(struct attempt *attempt, const char *typed);

/* Runs an operation, and returns its result or its mistake. */
struct chat_answer attempt_answer(struct attempt *attempt, const struct operation *operation,
                                  json_t *request);

/* Returns what stands for the character at `at`, which is within `text`, or NULL to keep it. */
typedef const char *escape_function(const char *text, const char *at);

/* Returns the text escaped, and cut with an ellipsis to at most `limit` units of UTF-16. */
const char *chat_escape(struct arena *arena, const char *text, escape_function *escape,
                        size_t limit);

/* Returns "Did you mean ...?", or "" if there are no suggestions. */
const char *chat_suggestions(struct arena *arena, const struct suggestions *suggestions);

/* Returns the sentence that stands for `count` notes with no room. */
const char *chat_more_notes(struct arena *arena, size_t count);

/* Returns whether a request is signed, and recent, or else sets its 401 or the route's 404. */
bool discord_verify(struct call *call, const struct api_request *request);
bool slack_verify(struct call *call, const struct api_request *request);

#define DISCORD_SIGNATURE "X-Signature-Ed25519"
#define SLACK_SIGNATURE "X-Slack-Signature"
