/* The routes that tools reach, read off the table of routes. */
#pragma once

#include "reckoner/api/routes.h"

/* Returns "dnd/spells" for /v1/dnd/spells and /v1/dnd/spells/{name}; NULL if no tool reaches it. */
const char *menu_name(struct arena *arena, const struct route *route);

/* Returns the names of the routes with that method, as a JSON list. */
json_t *menu_names(struct call *call, enum method method);

/* Appends a line for each route with that method: its name, its title and perhaps its example. */
void menu_write(struct call *call, enum method method, bool has_examples, struct text *out);

/*
 * Finds a route by its name or its URL; where a list and a record share the name, `wants_record`
 * decides. Returns false after refusing the argument "route".
 */
bool menu_find(struct call *call, const char *typed, bool wants_record, struct target *target);
