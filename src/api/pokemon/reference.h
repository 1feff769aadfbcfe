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

/* Writes the id of the record that it is given: its name, folded. */
extern const struct custom pokemon_record_id;

// clang-format off
/* The rows `id` and `name` of a record. */
#define IDENTITY_FIELDS(type) \
    COMPUTED(type, "id", &pokemon_record_id, .doc = "The name in lower-case letters and digits."), \
    TEXT(type, name, "name", .doc = "The name.")

/* The rows of a request for one record, over `struct record_request`. */
#define RECORD_REQUEST_FIELDS(names) \
    GEN_FIELD(struct record_request, generation), \
    NAME(struct record_request, record, "name", names, .required = true, \
         .doc = "Its name, its id or an alias.")
// clang-format on

/* Fills a page from the index at `offset` in the request's dex. */
bool pokemon_list_records(struct call *call, const struct list_request *request, size_t offset,
                          struct listing *listing);
