/* POST /v1/dnd/monster */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"
#include "reckoner/dnd/monster_routine.h"

struct turn_request {
    struct dnd_fight fight; /* with no routine yet */
    struct dnd_stance stance;
};

static void finish_request(struct decoder *decoder, void *object)
{
    const struct dnd_monster *monster = ((const struct turn_request *)object)->stance.monster;
    if (!dnd_monster_acts(monster)) {
        decoder_refuse(decoder, "monster", ERROR_UNSUPPORTED,
                       "%s has no action whose damage can be counted.", monster->name);
    }
}

static const struct field request_fields[] = {
    INLINE(struct turn_request, fight.setting, &dnd_setting_schema),
    NAME(struct turn_request, stance.monster, "monster", &dnd_monster_names, .required = true,
         .doc = "The monster that attacks, of these `rules`."),
    INT(struct turn_request, stance.targets, "targets", .min = 1, .max = DND_COUNT_LIMIT,
        .fallback = 1, .doc = "Copies of the target that an action with an `area` catches."),
    BOOL(struct turn_request, stance.advantage, "advantage", .doc = "On its attack rolls."),
    BOOL(struct turn_request, stance.disadvantage, "disadvantage", .doc = "On its attack rolls."),
    BOOL(struct turn_request, stance.legendary, "legendary", .fallback = true,
         .doc = "It takes its legendary actions, in every round."),
    EXPLAIN_FIELD(struct turn_request, fight.explain),
};
static const struct schema request_schema = {
    SCHEMA("DndMonsterTurnRequest", struct turn_request, request_fields), .finish = finish_request};

static bool answer(struct call *call, const void *decoded, void *result)
{
    const struct turn_request *request = decoded;
    struct dnd_translated_reply *reply = result;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    reply->request = request->fight;
    if (!dnd_monster_routine(&calculation, &request->stance, &reply->request, &reply->remarks)) {
        return dnd_refuse(call, &calculation, "/monster", "give the monster fewer choices");
    }
    dnd_assume_target(&reply->request, &reply->remarks, call->arena);
    return dnd_answer_translated(call, request->stance.monster->name, reply);
}

const struct operation dnd_monster_turn_operation = {
    .id = "dndMonsterTurn",
    .title = "A monster's damage",
    .description = "Turns a monster's Multiattack, breath and legendary actions into a request to "
                   "`/v1/dnd/dpr`, and gives its reply, that request and every assumption made.",
    .example = "{\"monster\":\"Young Red Dragon\",\"target\":{\"ac\":18,\"hp\":90},\"rounds\":3}",
    .request = &request_schema,
    .reply = &dnd_translated_reply_schema,
    .run = answer,
    .gist = dnd_translated_gist,
};
