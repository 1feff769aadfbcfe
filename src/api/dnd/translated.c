/* The reply of a route that translates its request into one to /dpr. */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"

static const struct field reply_fields[] = {
    INLINE(struct dnd_translated_reply, dpr, &dnd_dpr_reply_schema),
    OBJECT(struct dnd_translated_reply, request, "request", &dnd_fight_schema, .terse = true,
           .doc = "The request to `/v1/dnd/dpr` that it became, which gives the same figures."),
    DND_ASSUMPTIONS_FIELD(struct dnd_translated_reply, remarks),
};
const struct schema dnd_translated_reply_schema = {
    SCHEMA("DndTranslatedReply", struct dnd_translated_reply, reply_fields)};

bool dnd_answer_translated(struct call *call, const char *title, struct dnd_translated_reply *reply)
{
    struct dnd_objection objection = dnd_routine_check(&reply->request.routine, call->arena);
    if (objection.key) {
        return call_refuse(call, ERROR_OUT_OF_RANGE, "", "%s.", objection.message);
    }
    reply->dpr.notes = reply->remarks.notes;
    if (!dnd_answer_fight(call, &reply->request, &reply->dpr)) {
        return false;
    }
    reply->dpr.summary = text_format(call->arena, "%s: %s", title, reply->dpr.summary);
    return true;
}

struct gist dnd_translated_gist(const void *reply)
{
    const struct dnd_translated_reply *typed = reply;
    return (struct gist){typed->dpr.summary, typed->dpr.notes};
}
