/* The one table of routes, composed from the operations of the layers below. */
#pragma once

#include "reckoner/api/routes.h"

extern const struct route_table all_routes;
