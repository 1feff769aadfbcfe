/*
 * One typed line, for any game. Reading it only builds a request for another route: what that
 * route's field table checks is not checked here.
 */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/query/defaults.h"

enum {
    QUERY_TEXT_LIMIT = 1000
};

/* What /v1/query is asked. */
struct query_request {
    const char *text;
    struct query_defaults defaults;
};

struct grammar;

struct query {
    struct call *call;
    struct query_defaults defaults; /* the server's, with the request's over them */
    const struct grammar *grammar;
    struct line line;

    /* What the line comes to. `help` has no route. */
    const char *route;
    json_t *request;
    struct notes notes; /* on how the line was read */
    /* Words a reply that has no summary of its own; otherwise NULL. */
    const char *(*summarise)(struct query *query, const struct outcome *outcome);
};

struct query_example {
    const char *text;
    const char *meaning;
};

extern const struct query_example query_examples[];
extern const size_t query_example_count;

/* Returns a request for `text`, checked as /v1/query checks it; NULL if the call has failed. */
const struct query_request *query_request_of(struct call *call, json_t *text);

/* Splits a line and picks its grammar, reading no further; false if the call has failed. */
bool query_open(struct call *call, const struct query_request *request, struct query *query);

/* Reads a whole line into a route and a request; false if the call has failed. */
bool query_read(struct call *call, const struct query_request *request, struct query *query);

/* Runs the query's request at its route, telling of any fault as one of the line. */
bool query_run(struct query *query, struct outcome *outcome);

/* Returns the result in one line. */
const char *query_summary(struct query *query, const struct outcome *outcome);

/* Returns the address of a line's chart: absolute if the service knows its own. */
const char *query_chart_url(struct call *call, const struct query_request *request);

enum {
    COMPLETIONS_MAX = 25,
    COMPLETION_LENGTH_MAX = 100, /* in characters, as Discord allows */
};

struct completion {
    const char *line;
};

struct completions {
    struct completion items[COMPLETIONS_MAX];
    size_t count;
};

/* Finds the lines that a half-typed one may become; false if the call has failed. */
bool query_complete(struct call *call, const struct query_request *request,
                    struct completions *completions);

extern const struct operation query_operation;
extern const struct operation query_complete_operation;
extern const struct operation line_png_operation;
extern const struct operation line_svg_operation;
extern const struct operation request_png_operation;
extern const struct operation request_svg_operation;
