/* One typed line, for any game: it is read into a request for another route, which answers it. */
#pragma once

#include "reckoner/query/defaults.h"

enum {
    QUERY_TEXT_LIMIT = 1000
};

/* What /v1/query is asked. */
struct query_request {
    const char *text;
    struct query_defaults defaults;
};

struct query_example {
    const char *text;
    const char *meaning;
    const char **words; /* that say other things of the same kind */
    size_t word_count;
};

struct query_examples {
    struct query_example *items;
    size_t count;
};

/* The same question, with the usual set for each bare name. */
struct query_variant {
    const char *summary; /* NULL if there is none */
    const char *reading;
    json_t *request;
    struct outcome outcome;
};

/* An answered line. `help` has only a reading and examples. */
struct query {
    const char *route;
    json_t *request;
    const char *reading;
    struct outcome outcome;
    const char *summary;
    struct notes notes;   /* on how the line was read */
    struct notes remarks; /* those, and the result's in the words of a line */
    struct query_variant usual;
    struct query_examples examples;
};

enum query_purpose {
    QUERY_FOR_REPLY,
    QUERY_FOR_CHART, /* the request also asks for what its chart needs */
};

/* Returns a request for `text`, checked as /v1/query checks it; NULL if the call has failed. */
const struct query_request *query_request_of(struct call *call, json_t *text);

/* Reads a line and runs its request; false means that the call has failed, always at /text. */
bool query_answer(struct call *call, const struct query_request *request,
                  enum query_purpose purpose, struct query *query);

/* Lists the examples of a game's terms, or for NULL the chief ones of every game. */
void help_list(struct arena *arena, const char *game, struct query_examples *examples);

/* Appends a string as a part of a URL. */
void query_add_encoded(struct text *url, const char *string);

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
extern const struct operation pokemon_replay_operation; /* whose hits have typed lines */
extern const struct operation line_png_operation;
extern const struct operation line_svg_operation;
extern const struct operation request_png_operation;
extern const struct operation request_svg_operation;
