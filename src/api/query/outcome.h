/* What the typed requests and replies of all routes have in common, found by their tables. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/base/notes.h"

/* Returns the member of `object` that holds `key`, or NULL if its table has no such key. */
const void *schema_member(const struct schema *schema, const void *object, const char *key);

/* Returns a reply's summary, or "" if it has none. */
const char *outcome_summary(const struct outcome *outcome);

/* Returns a reply's notes. */
struct notes outcome_notes(const struct outcome *outcome);
