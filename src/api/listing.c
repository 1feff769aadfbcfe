#include "reckoner/api/listing.h"

enum {
    LONGEST_QUERY = 100,
    DEFAULT_LIMIT = 50,
    LARGEST_LIMIT = 2000,
    LARGEST_OFFSET = 1000 * 1000,
    UNITS_PER_RECORD = 60,
};

// clang-format off
static const struct field request_fields[] = {
    TEXT(struct listing_request, query, "q", .max = LONGEST_QUERY,
         .doc = "Part of a name. Names that start with it come first, then those that hold it."),
    INT(struct listing_request, limit, "limit", .min = 0, .max = LARGEST_LIMIT,
        .fallback = DEFAULT_LIMIT, .doc = "The most records to give."),
    INT(struct listing_request, offset, "offset", .min = 0, .max = LARGEST_OFFSET,
        .doc = "How many records to skip."),
};
// clang-format on
const struct schema listing_request_schema = {
    SCHEMA("Listing", struct listing_request, request_fields)};

enum rank {
    RANK_EQUAL,
    RANK_PREFIX,
    RANK_INSIDE,
    RANK_NONE,
};

static enum rank rank_of(const struct name_entry *entry, const struct folded *query)
{
    const char *found = strstr(entry->folded, query->bytes);
    if (found != entry->folded) {
        return found ? RANK_INSIDE : RANK_NONE;
    }
    return query->length == 0 || found[query->length] == '\0' ? RANK_EQUAL : RANK_PREFIX;
}

static void add_match(const struct listing_request *request, const void *record,
                      struct listing *listing)
{
    if (listing->total >= (size_t)request->offset && listing->count < (size_t)request->limit) {
        listing->items[listing->count++] = record;
    }
    listing->total++;
}

bool listing_fill(struct call *call, const struct listing_request *request,
                  const struct name_index *index, listing_filter *filter, const void *context,
                  struct listing *listing)
{
    const char *typed = request->query ? request->query + strspn(request->query, " ") : "";
    *listing = (struct listing){0};
    listing->items =
        ARENA_ARRAY(call->arena, const void *, MIN((size_t)request->limit, index->count));
    if (!listing->items || !budget_charge(call->budget, index->count * UNITS_PER_RECORD)) {
        return false;
    }
    struct folded query;
    if (!fold_name(typed, strlen(typed), &query)) {
        return true;
    }
    for (enum rank rank = RANK_EQUAL; rank < RANK_NONE; rank++) {
        for (size_t position = 0; position < index->count; position++) {
            const struct name_entry *entry = &index->entries[position];
            if (rank_of(entry, &query) == rank && (!filter || filter(entry->record, context))) {
                add_match(request, entry->record, listing);
            }
        }
    }
    return true;
}
