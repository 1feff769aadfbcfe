/* POST /v1/dnd/optimize */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

static const struct field request_fields[] = {
    INLINE(struct dnd_quest, setting, &dnd_ground_schema),
    OBJECT(struct dnd_quest, character, "character", &dnd_draft_schema, .required = true,
           .doc =
               "What is decided. An absent `weapon`, `twoHanded` or `offHand` is searched, and so "
               "is what can be added to `fightingStyles` and `feats`, which are paid for."),
    DND_DAY_FIELD(struct dnd_quest, setting),
    INT(struct dnd_quest, top, "top", .min = 1, .max = DND_TOP_LIMIT, .fallback = 10,
        .doc = "The most builds to give."),
};
static const struct schema request_schema = {
    SCHEMA("DndOptimizeRequest", struct dnd_quest, request_fields)};

static const struct field build_fields[] = {
    OBJECT(struct dnd_found_build, character, "character", &dnd_character_schema, .terse = true,
           .doc = "Sent to `/v1/dnd/character` with the same setting, it gives `dpr`."),
    REAL(struct dnd_found_build, dpr, "dpr", .doc = "Its damage per round."),
    TEXT(struct dnd_found_build, text, "text", .doc = "Its attack, and what the search has added."),
};
static const struct schema build_schema = {
    SCHEMA("DndFoundBuild", struct dnd_found_build, build_fields)};

#define REPLY struct dnd_optimize_reply
static const struct field reply_fields[] = {
    SUMMARY_FIELD(REPLY, summary),
    LIST(REPLY, findings.builds, findings.count, "builds",
         ITEM_OBJECT(struct dnd_found_build, &build_schema),
         .doc = "The best first. Any two differ in `dpr` or in their feats."),
    INT(REPLY, findings.tried, "tried", .doc = "How many builds were evaluated."),
    NOTES_FIELD(REPLY, findings.remarks.notes),
    DND_ASSUMPTIONS_FIELD(REPLY, findings.remarks),
};
static const struct schema reply_schema = {SCHEMA("DndOptimizeReply", REPLY, reply_fields)};

static const char *summarise(struct arena *arena, const struct dnd_quest *quest,
                             const struct dnd_found_build *best)
{
    struct text text = text_make(arena);
    text_add_format(&text, "The best %s against ",
                    dnd_character_title(&best->character, true, arena));
    dnd_add_target(&text, &quest->setting.target);
    text_add_format(&text, ": %s, for ", best->text);
    text_add_rounded(&text, best->dpr, 2);
    text_add(&text, " damage per round");
    return text_string(&text);
}

static bool answer(struct call *call, const void *request, void *result)
{
    const struct dnd_quest *quest = request;
    REPLY *reply = result;
    enum dnd_rules rules = quest->setting.rules;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    if (!dnd_optimize(&calculation, quest, &call->catalog->dnd->editions[rules].wieldables,
                      &reply->findings)) {
        return dnd_refuse(call, &calculation, "",
                          "give a weapon or some feats, or use fewer rounds or fights");
    }
    if (reply->findings.count == 0) {
        struct dnd_objection objection = dnd_character_check(&quest->character, rules, call->arena);
        return call_refuse(call, ERROR_CONFLICT,
                           text_format(call->arena, "/character/%s", objection.key), "%s.",
                           objection.message);
    }
    reply->summary = summarise(call->arena, quest, &reply->findings.builds[0]);
    return true;
}

DEFINE_GIST(REPLY, summary, findings.remarks.notes)

const struct operation dnd_optimize_operation = {
    .id = "dndOptimize",
    .title = "The best build",
    .description =
        "Searches the weapons, fighting styles and feats that a character can have, and "
        "gives those with which it deals the most. The notes and assumptions are the best one's.",
    .example = "{\"character\":{\"class\":\"Fighter\",\"level\":4},\"top\":3}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = answer,
    .gist = gist_of,
    .is_search = true,
};
