/* The field tables of OpenFront's records, and where their names are looked up. */
#pragma once

#include "reckoner/catalog/catalog.h"
#include "reckoner/openfront/screen.h"
#include "reckoner/schema/decoder.h"

extern const struct schema openfront_ruleset_schema;      /* struct openfront_ruleset */
extern const struct schema openfront_ruleset_item_schema; /* the same, in a list */
extern const struct name_source openfront_ruleset_names;

extern const struct schema openfront_map_schema; /* struct openfront_map */
extern const struct name_source openfront_map_names;
