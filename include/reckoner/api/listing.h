/* What every list route shares: search by `q`, and paging by `limit` and `offset`. */
#pragma once

#include "reckoner/api/call.h"

struct listing_request {
    const char *query;
    int limit;
    int offset;
};

struct listing {
    size_t total;
    const void **items; /* records of the index */
    size_t count;
};

/* The keys `q`, `limit` and `offset`, to INLINE in a list route's request. */
extern const struct schema listing_request_schema;

/* The rows `total` and `items` of a reply over `struct listing`, for records of `type`. */
#define LISTING_FIELDS(type, item_schema)                                                   \
    INT(struct listing, total, "total", .doc = "How many records match, on all pages."),    \
        LIST(struct listing, items, count, "items", ITEM_OBJECT_POINTER(type, item_schema), \
             .doc = "This page of the records that match.")

/* Tells whether a record passes a route's own filters. */
typedef bool listing_filter(const void *record, const void *context);

/* Fills one page: names that start with `q`, then those that hold it. `filter` may be NULL. */
bool listing_fill(struct call *call, const struct listing_request *request,
                  const struct name_index *index, listing_filter *filter, const void *context,
                  struct listing *listing);
