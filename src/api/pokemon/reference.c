#include "reference.h"

static const struct field list_request_fields[] = {
    EDITION_FIELDS(struct list_request, generation),
    INLINE(struct list_request, listing, &listing_request_schema),
};
const struct schema pokemon_list_request_schema = {
    SCHEMA("PokemonListRequest", struct list_request, list_request_fields)};

bool pokemon_list_records(struct call *call, const struct list_request *request, size_t offset,
                          struct listing *listing)
{
    const char *dex = (const char *)call_dex(call, request->generation);
    const struct name_index *index = (const struct name_index *)(dex + offset);
    return listing_fill(call, &request->listing, index, NULL, NULL, listing);
}
