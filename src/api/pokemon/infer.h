/* The request of /v1/pokemon/infer. */
#pragma once

#include "reckoner/pokemon/inference.h"
#include "reckoner/schema/field.h"

/* An observation as it is given, before anything is activated. */
struct stated_observation {
    struct observation seen;
    unsigned activations;
};

struct infer_request {
    int generation;
    struct inquiry inquiry; /* without its observations */
    struct stated_observation observations[OBSERVATIONS_MAX];
    size_t observation_count;
};

extern const struct schema infer_request_schema;
