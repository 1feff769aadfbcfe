/* What the six reference routes share. */
#pragma once

#include "reckoner/api/listing.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"

struct list_request {
    int generation;
    struct listing_request listing;
};

struct record_request {
    int generation;
    const struct named_record *record;
};

/* Every record starts so. */
struct named_record {
    const char *name;
};

/* The keys `gen`, `q`, `limit` and `offset`, over `struct list_request`. */
extern const struct schema pokemon_list_request_schema;

// clang-format off
/* The rows of a request for one record, over `struct record_request`. */
#define RECORD_REQUEST_FIELDS(names) \
    EDITION_FIELDS(struct record_request, generation), \
    NAME(struct record_request, record, "name", names, .required = true, \
         .doc = "Its name, its id or an alias.")
// clang-format on

/* Fills a page from the index at `offset` in the request's dex. */
bool pokemon_list_records(struct call *call, const struct list_request *request, size_t offset,
                          struct listing *listing);
