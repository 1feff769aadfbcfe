/* The operations that belong to no game. */
#pragma once

#include "reckoner/api/call.h"

extern const struct operation batch_operation;
extern const struct operation health_operation;
extern const struct operation readiness_operation;
extern const struct operation metrics_operation;
extern const struct operation openapi_json_operation;
extern const struct operation openapi_yaml_operation;
