/* The keys of a character, wherever one appears. */
#include "reckoner/catalog/dnd.h"
#include "reckoner/schema/encoder.h"

static const struct name_index *wieldable_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->wieldables;
}

static const struct name_index *cantrip_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->cantrips;
}

const struct name_source dnd_wieldable_names = {"weapon", wieldable_index, true};
const struct name_source dnd_cantrip_names = {"cantrip", cantrip_index, true};

static const struct field class_level_fields[] = {
    NAME(struct dnd_class_level, class, "class", &dnd_class_source, .required = true,
         .doc = "The class."),
    CHOICE(struct dnd_class_level, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "Its subclass; by default none."),
    INT(struct dnd_class_level, level, "level", .min = 1, .max = DND_LEVEL_LIMIT, .fallback = 1,
        .doc = "Levels in this class."),
};
static const struct schema class_level_schema = {
    SCHEMA("DndClassLevel", struct dnd_class_level, class_level_fields)};

static const struct field smite_fields[] = {
    INT(struct dnd_smite, slot_level, "slotLevel", GIVEN(struct dnd_smite, has_slot_level),
        .min = 1, .max = DND_SLOT_LIMIT,
        .doc = "The slot spent; by default, and at most, the character's highest."),
    INT(struct dnd_smite, per_turn, "perTurn", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "The most Smites in a turn; only 1 in 2024."),
    INT(struct dnd_smite, uses, "uses", GIVEN(struct dnd_smite, has_uses), .min = 1,
        .max = DND_COUNT_LIMIT, .doc = "The most Smites in the fight; by default no limit."),
    CHOICE(struct dnd_smite, policy, "policy", &dnd_policy_names,
           .doc = "It is spent on any hit; on crits; or on crits and the round's last chance."),
};
static const struct schema smite_schema = {SCHEMA("DndSmite", struct dnd_smite, smite_fields)};

static const struct field *const smite_forms[] = {
    ITEM_BOOL(.doc = "Once a turn, with the highest slot."),
    ITEM_OBJECT(struct dnd_smite, &smite_schema, .terse = true),
};

static void decode_smite(struct decoder *decoder, const struct field *field, json_t *value,
                         void *member)
{
    (void)field;
    struct dnd_smite *smite = member;
    if (decode_as_bool(value, &smite->active)) {
        decode_object(decoder, &smite_schema, NULL, smite);
    } else if (json_is_object(value)) {
        smite->active = true;
        decode_object(decoder, &smite_schema, value, smite);
    } else {
        decoder_refuse(decoder, NULL, ERROR_WRONG_TYPE,
                       "Expected true, false or an object such as {\"slotLevel\":2}.");
    }
}

static void encode_smite(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct dnd_smite *smite = member;
    if (smite->has_slot_level || smite->has_uses || smite->per_turn != 1 ||
        smite->policy != DND_FIRST_HIT) {
        encode_value(encoder, smite_forms[1], smite);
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

static const struct custom smite_value = {decode_smite, encode_smite, FORMS(smite_forms),
                                          .stored =
                                              ITEM_OBJECT(struct dnd_smite, &stored_smite_schema)};

static bool smites(const void *object)
{
    return ((const struct dnd_character *)object)->smite.active;
}

#define FLAG(option, key, ...) BOOL(struct dnd_character, flags[option], key, __VA_ARGS__)

static const struct field character_fields[] = {
    NAME(struct dnd_character, build, "build", &dnd_build_names, .optional = true,
         .doc = "A stored character to start from; the keys given replace its own."),
    NAME(struct dnd_character, class, "class", &dnd_class_source, .optional = true,
         .doc = "The character's one class."),
    CHOICE(struct dnd_character, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "The subclass of `class`; by default none."),
    LIST(struct dnd_character, classes, class_count, "classes",
         ITEM_OBJECT(struct dnd_class_level, &class_level_schema), .min = 1,
         .max = DND_CLASS_COUNT - 1, .optional = true,
         .doc = "In place of `class`: each class once, with 20 levels at most."),
    INT(struct dnd_character, level, "level", GIVEN(struct dnd_character, has_level), .min = 1,
        .max = DND_LEVEL_LIMIT,
        .doc = "By default 1, or the sum of `classes`, whose levels are taken in order; the last "
               "class takes any surplus."),
    OBJECT(struct dnd_character, abilities, "abilities", &dnd_scores_schema,
           GIVEN(struct dnd_character, has_abilities),
           .doc = "Final scores. An absent one is 16; for the main attack's ability, 18 from "
                  "level 4 and 20 from 8."),
    NAME(struct dnd_character, weapon, "weapon", &dnd_wieldable_names, .optional = true,
         .doc = "The main attack: a weapon or Unarmed Strike. By default the first class's."),
    NAME(struct dnd_character, cantrip, "cantrip", &dnd_cantrip_names, .optional = true,
         .doc = "The main attack, in place of `weapon`."),
    NAME(struct dnd_character, off_hand, "offHand", &dnd_wieldable_names, .optional = true,
         .doc = "A second weapon. Both must be light, and in 2014 melee."),
    FLAG(DND_TWO_HANDED, "twoHanded", .doc = "A versatile weapon is held in two hands."),
    INT(struct dnd_character, magic_bonus, "magicBonus", .min = 0, .max = DND_MAGIC_BONUS_LIMIT,
        .doc = "To hit and damage with each weapon; above 0 they are magical."),
    CHOICE_SET(struct dnd_character, styles, "fightingStyles", &dnd_style_names,
               .doc = "They need Fighter 1, Paladin 2 or Ranger 2."),
    CHOICE_SET(struct dnd_character, feats, "feats", &dnd_feat_names,
               .doc = "Feats. Any increase that they bring belongs in `abilities`."),
    FLAG(DND_ADVANTAGE, "advantage", .doc = "On every attack roll."),
    FLAG(DND_DISADVANTAGE, "disadvantage", .doc = "On every attack roll."),
    FLAG(DND_BLESS, "bless", .doc = "+1d4 on every attack roll."),
    FLAG(DND_HEX, "hex", .doc = "1d6 necrotic on every attack."),
    FLAG(DND_HUNTERS_MARK, "huntersMark",
         .doc = "1d6 on weapon attacks; in 2024, 1d6 force on every attack."),
    FLAG(DND_FIRST_ROUND, "firstRound",
         .doc = "Round 1 opens the combat, and the target has not acted."),
    FLAG(DND_SURPRISE, "surprise", .doc = "The target is surprised; it implies `firstRound`."),
    CHOICE(struct dnd_character, power_attack, "powerAttack", &dnd_power_attack_names,
           .doc = "-5/+10 wherever a feat allows. `best` takes it if it deals more at the AC."),
    FLAG(DND_MASTERY, "mastery", GIVEN(struct dnd_character, mastery_given), .fallback = true,
         .doc = "2024: a class with Weapon Mastery uses Graze, Nick, Topple and Vex. On unless "
                "false."),
    FLAG(DND_RAGE, "rage", .doc = "Barbarian 1."),
    FLAG(DND_RECKLESS_ATTACK, "recklessAttack", .doc = "Barbarian 2."),
    FLAG(DND_BRUTAL_STRIKE, "brutalStrike", .doc = "2024 Barbarian 9, with `recklessAttack`."),
    FLAG(DND_ACTION_SURGE, "actionSurge", .doc = "Fighter 2: a second action in round 1."),
    FLAG(DND_FLURRY, "flurry", .doc = "Monk 2: Flurry of Blows in every round."),
    CUSTOM(struct dnd_character, smite, "smite", &smite_value, .shown = smites,
           .doc = "Paladin 2: Divine Smite."),
    FLAG(DND_SACRED_WEAPON, "sacredWeapon", .doc = "Devotion Paladin 3."),
    FLAG(DND_SNEAK_ATTACK, "sneakAttack", GIVEN(struct dnd_character, sneak_attack_given),
         .fallback = true, .doc = "Rogue 1. On unless false."),
    FLAG(DND_PACT_WEAPON, "pactWeapon",
         .doc = "Warlock 3 (2024: 1): a melee main weapon is the pact weapon."),
    FLAG(DND_HEXBLADES_CURSE, "hexbladesCurse", .doc = "Hexblade Warlock 1 (2024: 3)."),
};

/* Giving the first key also displaces the build's second, which could not stand beside it. */
static const char *const displacements[][2] = {
    {"class", "classes"}, {"class", "subclass"}, {"classes", "class"},  {"classes", "subclass"},
    {"classes", "level"}, {"weapon", "cantrip"}, {"cantrip", "weapon"}, {"cantrip", "offHand"},
};

static bool is_replaced(const struct decoder *decoder, const struct dnd_character *character,
                        const char *key)
{
    bool keeps_class = character->class && character->class == character->build->character.class;
    for (size_t index = 0; index < COUNT_OF(displacements); index++) {
        const char *rival = displacements[index][0];
        if (strcmp(displacements[index][1], key) == 0 && decoder_given(decoder, rival) &&
            !(keeps_class && strcmp(rival, "class") == 0)) {
            return true;
        }
    }
    return decoder_given(decoder, key);
}

static void copy_member(void *to, const void *from, size_t offset, size_t size)
{
    memcpy((char *)to + offset, (const char *)from + offset, size);
}

/* Goes by the table, so that a new key is inherited with no more said. */
static void inherit(const struct decoder *decoder, struct dnd_character *character)
{
    const struct dnd_character *base = &character->build->character;
    for (size_t index = 0; index < COUNT_OF(character_fields); index++) {
        const struct field *field = &character_fields[index];
        if (is_replaced(decoder, character, field->key)) {
            continue;
        }
        copy_member(character, base, field->offset,
                    field->by_pointer ? sizeof(void *) : field->size);
        copy_member(character, base, field->count_offset, field->count_size);
        if (field->given) {
            copy_member(character, base, field->given - 1, sizeof(bool));
        }
    }
}

static void finish_character(struct decoder *decoder, void *object)
{
    struct dnd_character *character = object;
    if (character->build) {
        inherit(decoder, character);
    }
    struct dnd_objection objection =
        dnd_character_check(character, decoder->edition, decoder->arena);
    if (objection.key) {
        bool has_class = character->class || character->class_count > 0;
        decoder_refuse(decoder, objection.key, has_class ? ERROR_CONFLICT : ERROR_REQUIRED, "%s.",
                       objection.message);
    }
}

const struct schema dnd_character_schema = {
    SCHEMA("DndCharacter", struct dnd_character, character_fields), .finish = finish_character};
