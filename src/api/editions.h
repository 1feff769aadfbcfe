/* The generations of Pokémon's keys, as a module for the page, which does not fetch /openapi.json.
 */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/base/text.h"

/* Appends the module that src/web/pokemon/editions.d.ts describes; false if the arena is full. */
bool editions_write_module(struct call *call, struct text *out);
