#include "reckoner/api/dnd/reference.h"

static const struct field list_request_fields[] = {
    DND_RULES_FIELD(struct dnd_list_request, rules, .doc = "The edition to list."),
    INLINE(struct dnd_list_request, listing, &listing_request_schema),
};
const struct schema dnd_list_request_schema = {
    SCHEMA("DndListRequest", struct dnd_list_request, list_request_fields)};

const struct dnd_edition *dnd_listed_edition(const struct call *call,
                                             const struct dnd_list_request *request)
{
    return &call->catalog->dnd->editions[request->rules];
}

bool dnd_list(struct call *call, const struct dnd_list_request *request,
              const struct name_index *index, struct listing *reply)
{
    return listing_fill(call, &request->listing, index, NULL, NULL, reply);
}

bool dnd_copy_record(const struct dnd_record_request *request, void *reply, size_t size)
{
    memcpy(reply, request->record, size);
    return true;
}
