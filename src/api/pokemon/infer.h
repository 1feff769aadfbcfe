/* The request of /v1/pokemon/infer. */
#pragma once

#include "reckoner/pokemon/formats.h"
#include "reckoner/pokemon/inference.h"
#include "reckoner/schema/field.h"

struct infer_request {
    int generation;
    struct inquiry inquiry;
    bool tries_any_item;
    const struct pokemon_format *draws_on; /* for candidates; or NULL */
    bool is_listed;                        /* in that format */
};

extern const struct schema infer_request_schema;
