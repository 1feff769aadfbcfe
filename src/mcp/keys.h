/* A field table as text for an assistant: what its JSON Schema says, in fewer tokens. */
#pragma once

#include "reckoner/schema/describe.h"
#include "reckoner/schema/problem.h"

/* Appends a line for each key of `schema`, and then those of each object that it holds. */
void keys_write(struct text *out, const struct schema *schema, enum direction direction);

/* Appends a line with the keys of each object in which one was unknown (known_keys.c). */
void keys_write_known(struct text *out, const struct schema *request,
                      const struct problem *problem);
