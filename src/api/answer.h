/* The step that a lone request and a batch's entry share. */
#pragma once

#include "reckoner/api/routes.h"

/*
 * Runs the typed operation at `target` on `request` (NULL for none) and on the target's own query,
 * and appends the reply as JSON. Returns false if the call has failed.
 */
bool answer_target(struct call *call, const struct target *target, json_t *request,
                   struct text *out);
