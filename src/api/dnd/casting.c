/* POST /v1/dnd/spell */
#include "reckoner/dnd/casting.h"
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

enum {
    LOWEST_MODIFIER = -5,
    HIGHEST_MODIFIER = 20,
};

struct spell_request {
    struct dnd_fight fight; /* its routine has the attacks that a rider joins */
    struct dnd_casting casting;
};

#define CASTING struct dnd_casting
static const struct field casting_fields[] = {
    NAME(CASTING, spell, "spell", &dnd_spell_names, .required = true,
         .doc = "A spell of these `rules` that deals damage."),
    INT(CASTING, slot_level, "slotLevel", GIVEN(CASTING, given.slot_level), .min = 0,
        .max = DND_SLOT_LIMIT, .doc = "The slot that casts it; by default the spell's level."),
    INT(CASTING, caster_level, "casterLevel", GIVEN(CASTING, given.caster_level), .min = 1,
        .max = DND_LEVEL_LIMIT,
        .doc = "It sets the proficiency bonus and a cantrip's dice; by default the first level "
               "with that slot."),
    INT(CASTING, modifier, "modifier", GIVEN(CASTING, given.modifier), .min = LOWEST_MODIFIER,
        .max = HIGHEST_MODIFIER,
        .doc = "Of the casting ability; by default 3, or 4 from level 4, or 5 from level 8."),
    INT(CASTING, to_hit, "toHit", GIVEN(CASTING, given.to_hit), .min = -DND_BONUS_LIMIT,
        .max = DND_BONUS_LIMIT, .doc = "By default the proficiency bonus + `modifier`."),
    INT(CASTING, dc, "dc", GIVEN(CASTING, given.dc), .min = 1, .max = DND_DC_LIMIT,
        .doc = "By default 8 + the proficiency bonus + `modifier`."),
    INT(CASTING, targets, "targets", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Copies of the target that its saves and automatic damage catch."),
    CHOICE(CASTING, damage_type, "damageType", &dnd_damage_type_names, .optional = true,
           .doc = "One of the spell's `damageTypes`; by default the first."),
    BOOL(CASTING, advantage, "advantage", .doc = "On the spell's attack rolls."),
    BOOL(CASTING, disadvantage, "disadvantage", .doc = "On the spell's attack rolls."),
};

static void finish_casting(struct decoder *decoder, void *object)
{
    dnd_casting_complete(object);
    struct dnd_objection objection = dnd_casting_check(object, decoder->arena);
    if (objection.key) {
        bool is_number =
            strcmp(objection.key, "slotLevel") == 0 || strcmp(objection.key, "targets") == 0;
        decoder_refuse(decoder, objection.key, is_number ? ERROR_OUT_OF_RANGE : ERROR_UNSUPPORTED,
                       "%s.", objection.message);
    }
}

static const struct schema casting_schema = {SCHEMA("DndCasting", CASTING, casting_fields),
                                             .finish = finish_casting};

static void finish_request(struct decoder *decoder, void *object)
{
    const struct spell_request *request = object;
    const struct dnd_spell *spell = request->casting.spell;
    struct dnd_objection objection = dnd_routine_check(&request->fight.routine, decoder->arena);
    if (request->fight.routine.attack_count > 0 && !dnd_spell_has(spell, DND_BY_RIDER)) {
        decoder_refuse(decoder, "attacks", ERROR_CONFLICT,
                       "%s adds nothing to a hit, so it takes no \"attacks\".", spell->name);
    } else if (objection.key) {
        decoder_refuse(decoder, objection.key, ERROR_OUT_OF_RANGE, "%s.", objection.message);
    }
}

static const struct field request_fields[] = {
    INLINE(struct spell_request, fight.setting, &dnd_setting_schema),
    INLINE(struct spell_request, casting, &casting_schema),
    LIST(struct spell_request, fight.routine.attacks, fight.routine.attack_count, "attacks",
         ITEM_OBJECT(struct dnd_attack, &dnd_attack_schema), .max = DND_ATTACK_LIMIT,
         .doc = "For a spell such as Hex: the attacks that it joins, whose own damage counts too. "
                "By default one a round, with no damage of its own."),
    EXPLAIN_FIELD(struct spell_request, fight.explain),
};
static const struct schema request_schema = {
    SCHEMA("DndCastingRequest", struct spell_request, request_fields), .finish = finish_request};

/* Returns a title such as "Fireball (level 5 slot, DC 17)". */
static const char *title_of(const struct spell_request *request, struct arena *arena)
{
    const struct dnd_casting *casting = &request->casting;
    const struct dnd_spell *spell = casting->spell;
    struct text title = text_make(arena);
    if (spell->level == 0) {
        text_add_format(&title, "%s (level %d caster", spell->name, casting->caster_level);
    } else {
        text_add_format(&title, "%s (level %d slot", spell->name, casting->slot_level);
    }
    bool is_carried =
        dnd_spell_has(spell, DND_BY_RIDER) && request->fight.routine.attack_count == 0;
    if (is_carried || dnd_spell_has(spell, DND_BY_ATTACK)) {
        text_add_format(&title, ", %+d to hit", casting->to_hit);
    }
    if (dnd_spell_has(spell, DND_BY_SAVE)) {
        text_add_format(&title, ", DC %d", casting->dc);
    }
    text_add_char(&title, ')');
    return text_string(&title);
}

static bool answer(struct call *call, const void *decoded, void *result)
{
    const struct spell_request *request = decoded;
    struct dnd_translated_reply *reply = result;
    struct dnd_fight *fight = &reply->request;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    *fight = request->fight;
    dnd_casting_remark(&request->casting, &fight->routine, &reply->remarks, call->arena);
    if (!dnd_cast(&calculation.work, &request->casting, fight->setting.rounds, &fight->routine)) {
        return dnd_refuse(call, &calculation, "", "use a lower slot");
    }
    dnd_assume_target(fight, &reply->remarks, call->arena);
    return dnd_answer_translated(call, title_of(request, call->arena), reply);
}

const struct operation dnd_casting_operation = {
    .id = "dndCastSpell",
    .title = "A spell's damage",
    .description = "Turns a spell, its slot and its caster into a request to `/v1/dnd/dpr`, and "
                   "gives its reply, that request and every assumption made.",
    .example = "{\"spell\":\"Fireball\",\"slotLevel\":5,\"targets\":4,"
               "\"target\":{\"monster\":\"Ogre\"}}",
    .request = &request_schema,
    .reply = &dnd_translated_reply_schema,
    .run = answer,
    .gist = dnd_translated_gist,
};
