/* The operations that serve what a browser shows. */
#pragma once

#include "reckoner/api/call.h"

extern const struct operation page_operation;
extern const struct operation reference_operation;
extern const struct operation asset_operation;
