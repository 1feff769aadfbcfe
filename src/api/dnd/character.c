/* POST /v1/dnd/character */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"
#include "reckoner/schema/encoder.h"

struct character_request {
    struct dnd_setting setting;
    struct dnd_character character;
    bool explain;
};

static const struct field request_fields[] = {
    INLINE(struct character_request, setting, &dnd_setting_schema),
    OBJECT(struct character_request, character, "character", &dnd_character_schema,
           .required = true, .doc = "Who attacks."),
    DND_DAY_FIELD(struct character_request, setting),
    EXPLAIN_FIELD(struct character_request, explain),
};
static const struct schema request_schema = {
    SCHEMA("DndCharacterRequest", struct character_request, request_fields)};

#define REPLY struct dnd_character_reply

static const struct field fight_fields[] = {
    REAL(struct dnd_fight_mean, dpr, "dpr", .doc = "Damage per round in this fight."),
};
static const struct schema fight_schema = {
    SCHEMA("DndFightMean", struct dnd_fight_mean, fight_fields)};

static void encode_break_even(struct encoder *encoder, const struct field *field,
                              const void *member)
{
    (void)field;
    int ac = *(const int *)member;
    if (ac > 0) {
        encode_integer(encoder, ac);
    } else {
        encode_null(encoder);
    }
}

static const struct custom break_even = {.encode = encode_break_even,
                                         .json_schema = "{\"type\":[\"integer\",\"null\"]}"};

static bool has_ac_range(const void *object)
{
    return ((const REPLY *)object)->appraisal.ac_count > 0;
}

static const struct field reply_fields[] = {
    INLINE(REPLY, translated, &dnd_translated_reply_schema),
    REAL(REPLY, burst, "burst", .doc = "The highest `mean` of `byRound`."),
    CUSTOM(REPLY, appraisal.break_even_ac, "breakEvenAc", &break_even, .shown = has_ac_range,
           .doc =
               "With `acRange`: the AC up to which -5/+10 deals more. It is null if the character "
               "has none, if it fails at AC 1, or if it still pays at 40."),
    ARRAY(REPLY, appraisal.day.fights, appraisal.day.fight_count, "byEncounter",
          ITEM_OBJECT(struct dnd_fight_mean, &fight_schema), .optional = true,
          .doc = "With `day`: one for each fight. `dpr`, `byAc` and `breakEvenAc` then go by their "
                 "mean, and the rest of the reply is the first fight's."),
};
static const struct schema reply_schema = {SCHEMA("DndCharacterReply", REPLY, reply_fields)};

static const char *title_of(const struct character_request *request, const struct dnd_verdict *day,
                            struct arena *arena)
{
    const char *title = dnd_character_title(&request->character, true, arena);
    if (day->fight_count < 2) {
        return title;
    }
    return text_format(arena, "%s: %s damage per round over a day of %zu fights. In the first",
                       title, text_rounded(arena, day->dpr, 2), day->fight_count);
}

/* The first fight is evaluated at one AC, since each other AC makes its own choice of -5/+10. */
static void join_appraisal(REPLY *reply)
{
    struct dnd_outcome *outcome = &reply->translated.dpr.outcome;
    const struct dnd_appraisal *appraisal = &reply->appraisal;
    reply->translated.request.setting.has_ac_range = appraisal->ac_count > 0;
    outcome->by_ac = appraisal->by_ac;
    outcome->ac_count = appraisal->ac_count;
    outcome->dpr = appraisal->day.fight_count > 1 ? appraisal->day.dpr : outcome->dpr;
    for (size_t index = 0; index < outcome->round_count; index++) {
        reply->burst = MAX(reply->burst, outcome->by_round[index].mean);
    }
}

static bool answer(struct call *call, const void *decoded, void *result)
{
    const struct character_request *request = decoded;
    REPLY *reply = result;
    struct dnd_fight *fight = &reply->translated.request;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    fight->setting = request->setting;
    fight->explain = request->explain;
    if (!dnd_appraise(&calculation, &request->character, fight, &reply->translated.remarks,
                      &reply->appraisal)) {
        bool is_at_fault = calculation.refusal || calculation.fault.kind != DICE_SOUND;
        return dnd_refuse(call, &calculation, is_at_fault ? "/character" : "", "use fewer rounds");
    }
    fight->setting.has_ac_range = false;
    if (!dnd_answer_translated(call, title_of(request, &reply->appraisal.day, call->arena),
                               &reply->translated)) {
        return false;
    }
    join_appraisal(reply);
    return true;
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
