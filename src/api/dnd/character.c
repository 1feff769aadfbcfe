/* POST /v1/dnd/character */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

struct character_request {
    struct dnd_setting setting;
    struct dnd_character character;
    bool explain;
};

static const struct field request_fields[] = {
    INLINE(struct character_request, setting, &dnd_setting_schema),
    OBJECT(struct character_request, character, "character", &dnd_character_schema,
           .required = true, .doc = "Who attacks."),
    EXPLAIN_FIELD(struct character_request, explain),
};
static const struct schema request_schema = {
    SCHEMA("DndCharacterRequest", struct character_request, request_fields)};

static const struct field reply_fields[] = {
    EXTENDS(struct dnd_translated_reply, &dnd_translated_reply_schema)};
static const struct schema reply_schema = {
    SCHEMA("DndCharacterReply", struct dnd_translated_reply, reply_fields)};

static bool answer(struct call *call, const void *decoded, void *result)
{
    const struct character_request *request = decoded;
    struct dnd_translated_reply *reply = result;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    reply->request.setting = request->setting;
    reply->request.explain = request->explain;
    if (!dnd_choose_routine(&calculation, &request->character, &reply->request, &reply->remarks)) {
        return dnd_refuse(call, &calculation, "", "use fewer rounds");
    }
    const char *title = dnd_character_title(&request->character, true, call->arena);
    return dnd_answer_translated(call, title, reply);
}

const struct operation dnd_character_operation = {
    .id = "dndCharacter",
    .title = "A character's round",
    .description = "Turns classes, levels, a weapon and feats into a request to `/v1/dnd/dpr`, and "
                   "gives its reply, that request and every assumption made.",
    .example = "{\"character\":{\"class\":\"Fighter\",\"subclass\":\"Champion\",\"level\":11,"
               "\"feats\":[\"Great Weapon Master\"]},\"target\":{\"monster\":\"Troll\"}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = answer,
    .gist = dnd_translated_gist,
};
