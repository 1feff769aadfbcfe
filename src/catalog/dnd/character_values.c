#include "character_values.h"

#include "reckoner/schema/encoder.h"

static const struct field eldritch_smite_fields[] = {
    INT(struct dnd_smite, uses, "uses", GIVEN(struct dnd_smite, has_uses), .min = 1,
        .max = DND_COUNT_LIMIT,
        .doc = "The most Smites in the fight; by default as many as there are slots."),
    CHOICE(struct dnd_smite, policy, "policy", &dnd_policy_names,
           .doc = "It is spent on any hit; on crits; or on crits and the round's last chance."),
};
static const struct schema eldritch_smite_schema = {
    SCHEMA("DndEldritchSmite", struct dnd_smite, eldritch_smite_fields)};

static const struct field smite_fields[] = {
    INT(struct dnd_smite, slot_level, "slotLevel", GIVEN(struct dnd_smite, has_slot_level),
        .min = 1, .max = DND_SLOT_LIMIT,
        .doc = "Each Smite takes the highest slot left that is not above this."),
    INT(struct dnd_smite, per_turn, "perTurn", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "The most Smites in a turn; only 1 in 2024."),
    EXTENDS(struct dnd_smite, &eldritch_smite_schema),
};
static const struct schema smite_schema = {SCHEMA("DndSmite", struct dnd_smite, smite_fields)};

static const struct field *const smite_forms[] = {
    ITEM_BOOL(.doc = "Once a turn, with the highest slot."),
    ITEM_OBJECT(struct dnd_smite, &smite_schema, .terse = true),
};

static const struct field *const eldritch_smite_forms[] = {
    ITEM_BOOL(.doc = "Once a turn, while pact slots last."),
    ITEM_OBJECT(struct dnd_smite, &eldritch_smite_schema, .terse = true),
};

static void decode_smite(struct decoder *decoder, const struct field *field, json_t *value,
                         void *member)
{
    const struct schema *schema = field->custom->forms[1]->schema;
    struct dnd_smite *smite = member;
    if (decode_as_bool(value, &smite->active)) {
        decode_object(decoder, schema, NULL, smite);
    } else if (json_is_object(value)) {
        smite->active = true;
        decode_object(decoder, schema, value, smite);
    } else {
        decoder_refuse(decoder, NULL, ERROR_WRONG_TYPE,
                       "Expected true, false or an object such as {\"uses\":2}.");
    }
}

static void encode_smite(struct encoder *encoder, const struct field *field, const void *member)
{
    const struct dnd_smite *smite = member;
    if (smite->has_slot_level || smite->has_uses || smite->per_turn > 1 ||
        smite->policy != DND_FIRST_HIT) {
        encode_value(encoder, field->custom->forms[1], smite);
    } else {
        encode_bool(encoder, true);
    }
}

static const struct field stored_smite_fields[] = {
    BOOL(struct dnd_smite, active, "active", .column = ""),
    EXTENDS(struct dnd_smite, &smite_schema),
};
static const struct schema stored_smite_schema = {
    SCHEMA("StoredSmite", struct dnd_smite, stored_smite_fields)};

const struct custom dnd_smite_value = {decode_smite, encode_smite, FORMS(smite_forms),
                                       .stored =
                                           ITEM_OBJECT(struct dnd_smite, &stored_smite_schema)};

static const struct field stored_eldritch_smite_fields[] = {
    BOOL(struct dnd_smite, active, "active", .column = ""),
    EXTENDS(struct dnd_smite, &eldritch_smite_schema),
};
static const struct schema stored_eldritch_smite_schema = {
    SCHEMA("StoredEldritchSmite", struct dnd_smite, stored_eldritch_smite_fields)};

const struct custom dnd_eldritch_smite_value = {
    decode_smite, encode_smite, FORMS(eldritch_smite_forms),
    .stored = ITEM_OBJECT(struct dnd_smite, &stored_eldritch_smite_schema)};

static bool has_slot_level(const void *object)
{
    return ((const struct dnd_spell_choice *)object)->slot_level > 0;
}

static bool has_targets(const void *object)
{
    return ((const struct dnd_spell_choice *)object)->targets > 0;
}

static bool has_uses(const void *object)
{
    return ((const struct dnd_spell_choice *)object)->uses > 0;
}

#define CHOSEN struct dnd_spell_choice
static const struct field reach_fields[] = {
    INT(CHOSEN, slot_level, "slotLevel", .min = 1, .max = DND_SLOT_LIMIT, .no_default = true,
        .shown = has_slot_level,
        .doc = "It takes the highest slot left that is not above this; by default the lowest."),
    INT(CHOSEN, targets, "targets", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true,
        .shown = has_targets,
        .doc = "The enemies that it catches; by default the character's `targets`, if it can."),
};
static const struct schema reach_schema = {SCHEMA("DndSpellReach", CHOSEN, reach_fields)};

static const struct field spell_fields[] = {
    NAME(CHOSEN, spell, "name", &dnd_spell_names, .required = true, .optional = true,
         .doc = "A spell of these `rules` that deals damage."),
    EXTENDS(CHOSEN, &reach_schema),
    INT(CHOSEN, uses, "uses", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true,
        .shown = has_uses,
        .doc = "The most castings in a fight; by default as many as there are slots."),
    CHOICE(CHOSEN, damage_type, "damageType", &dnd_damage_type_names, .optional = true,
           .doc = "One of the types that the spell offers; by default its first."),
};
const struct schema dnd_spell_choice_schema = {SCHEMA("DndSpellChoice", CHOSEN, spell_fields),
                                               .shorthand = "name"};

static const struct field concentration_fields[] = {
    CHOICE(CHOSEN, running, "name", &dnd_concentration_names, .required = true, .optional = true,
           .doc = "The spell."),
    EXTENDS(CHOSEN, &reach_schema),
};
const struct schema dnd_concentration_schema = {
    SCHEMA("DndConcentration", CHOSEN, concentration_fields), .shorthand = "name"};

#define SLOT_COUNT \
    ITEM_INT(int, .min = 0, .max = DND_SLOT_COUNT_LIMIT, .doc = "The slots of one level.")

static const struct field *const slots_forms[] = {
    ITEM_CHOICE(enum dnd_slot_source, &dnd_slot_source_names, .doc = "Where they come from."),
    ITEM_LIST(struct dnd_slots, counts, count, SLOT_COUNT, .max = DND_SLOT_LIMIT,
              .doc = "From level 1 up; pact slots are not among them."),
};

static void decode_slots(struct decoder *decoder, const struct field *field, json_t *value,
                         void *member)
{
    (void)field;
    struct dnd_slots *slots = member;
    slots->source = DND_COUNTED_SLOTS;
    decode_value(decoder, slots_forms[json_is_array(value)], value, slots);
}

static void encode_slots(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct dnd_slots *slots = member;
    encode_value(encoder, slots_forms[slots->source == DND_COUNTED_SLOTS], slots);
}

static const struct field stored_slots_fields[] = {
    INT(struct dnd_slots, source, "source", .column = ""),
    LIST(struct dnd_slots, counts, count, "counts", SLOT_COUNT, .max = DND_SLOT_LIMIT),
};
static const struct schema stored_slots_schema = {
    SCHEMA("StoredSlots", struct dnd_slots, stored_slots_fields)};

const struct custom dnd_slots_value = {decode_slots, encode_slots, FORMS(slots_forms),
                                       .stored =
                                           ITEM_OBJECT(struct dnd_slots, &stored_slots_schema)};

static const struct field *const extras_forms[] = {
    ITEM_OBJECT(struct dnd_routine, &dnd_extras_schema, .terse = true),
};

static void decode_extras(struct decoder *decoder, const struct field *field, json_t *value,
                          void *member)
{
    (void)field;
    struct dnd_extras *extras = member;
    const void *preset = decoder->preset;
    decoder->preset = &dnd_extras_schema; /* so its dice are read as formulas */
    if (decode_value(decoder, extras_forms[0], value, &extras->routine)) {
        struct text source = text_make(decoder->arena);
        encode_json(&(struct encoder){&source}, value);
        extras->source = text_string(&source);
    }
    decoder->preset = preset;
}

static void encode_extras(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_value(encoder, extras_forms[0], &((const struct dnd_extras *)member)->routine);
}

const struct custom dnd_extras_value = {decode_extras, encode_extras, FORMS(extras_forms),
                                        .stored = ITEM_TEXT(.optional = true)};
