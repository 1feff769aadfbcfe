/* What is said of a line that cannot be answered: in its own words, and never in a request's. */
#pragma once

#include "search.h"

/* Sets the problem from an objection, and returns false. */
bool refuse_line(struct inquiry *inquiry, struct objection objection);

/* Says why none of the attempts read the line; they understood it equally well. */
bool refuse_attempts(struct attempt *const *attempts, size_t count);

/* Points the route's errors at the words that they came from. */
void refuse_request(const struct reading *reading, json_t *request);

/* Returns a route's sentence with each of its keys as what to type. */
const char *in_words(const struct reading *reading, const char *sentence);
