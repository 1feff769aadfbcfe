/* The step that a lone request and a batch's entry share. */
#pragma once

#include "reckoner/api/routes.h"

/* Runs a target as `target_run` does, and appends the reply as JSON; false if the call failed. */
bool answer_target(struct call *call, const struct target *target, json_t *request,
                   struct text *out);
