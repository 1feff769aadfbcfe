/* What D&D's reference routes share. */
#pragma once

#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/listing.h"

struct dnd_list_request {
    enum dnd_rules rules;
    struct listing_request listing;
};

/* The request of a route that ends in /{name}. */
struct dnd_record_request {
    enum dnd_rules rules;
    const char *const *record; /* which starts with its name */
};

extern const struct schema dnd_list_request_schema;

/* The rows of a `struct dnd_record_request` whose name is looked up in `source`. */
#define DND_RECORD_REQUEST_FIELDS(source)                                                \
    DND_RULES_FIELD(struct dnd_record_request, rules, .doc = "The edition to look in."), \
        NAME(struct dnd_record_request, record, "name", source, .required = true,        \
             .doc = "Its name, however it is spelt.")

/* Returns the records of the rules that a list request asks for. */
const struct dnd_edition *dnd_listed_edition(const struct call *call,
                                             const struct dnd_list_request *request);

/* Fills a list route's reply with a page of `index`. */
bool dnd_list(struct call *call, const struct dnd_list_request *request,
              const struct name_index *index, struct listing *reply);

/* Fills a reply with the record, of `size` bytes, that the request named. */
bool dnd_copy_record(const struct dnd_record_request *request, void *reply, size_t size);
