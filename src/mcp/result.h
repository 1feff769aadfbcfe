/* What a tool gives back: words for the assistant, and the same as JSON. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/schema/encoder.h"

struct tool_result {
    const char *text;   /* NULL if the JSON is all that there is to say */
    const char *json;   /* the structured content; NULL if there is none */
    bool has_json_text; /* the JSON is also given as text, which is all that some clients show */
    bool is_error;
};

/* Makes the result that retells an outcome; false means that the call has failed. */
bool result_of_outcome(struct call *call, const struct outcome *outcome, bool is_full,
                       struct tool_result *result);

/* Returns the result that tells of a problem, with a last line of `advice` unless that is NULL. */
struct tool_result result_of_problem(const struct problem *problem, const char *advice);

/* Writes the keys of a result. */
void result_write(const struct tool_result *result, struct encoder *encoder);
