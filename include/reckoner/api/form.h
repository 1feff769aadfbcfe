/* Percent-encoded text, as in a URL or a posted form, turned into JSON for the one decoder. */
#pragma once

#include "reckoner/api/routes.h"

/* Adds each key=value of a form to `object` as a string; false means that the call has failed. */
bool form_read(struct call *call, const char *form, size_t length, json_t *object);

/* Adds a target's query, and its path's name as "name", to `object`. */
bool form_read_target(struct call *call, const struct target *target, json_t *object);
