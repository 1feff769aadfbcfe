/* Building a JSON request by paths such as "attacker/evs/spa". Any argument may be NULL. */
#pragma once

#include <jansson.h>

#include "reckoner/base/choice.h"

/* Returns the value at `path`, or NULL. A step of digits is an index into a list. */
json_t *tree_get(json_t *root, const char *path);

/* Sets the value at `path`, making the objects and lists on the way. */
void tree_set(json_t *root, const char *path, json_t *value);

/* Appends to the list at `path`, making it if need be. */
void tree_append(json_t *root, const char *path, json_t *value);

/* Returns a JSON number, which is an integer if `value` is whole. */
json_t *tree_number(double value);

/* Returns the value of the choice that a string or an integer names, or 0. */
int tree_choice(const json_t *name, const struct choices *choices);

/* Returns what a table's text stands for: a flag, a number or else a string. */
json_t *tree_literal(const char *text);
