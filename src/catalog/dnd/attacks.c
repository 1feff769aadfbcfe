/* Weapons and cantrips. */
#include <stdlib.h>

#include "catalog/loader.h"
#include "reckoner/catalog/dnd.h"
#include "reckoner/schema/encoder.h"

struct stored_cantrip {
    struct dnd_cantrip cantrip;
    enum dnd_rules rules;
};

static const struct name_index *weapon_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->weapons;
}

const struct name_source dnd_weapon_names = {"weapon", weapon_index, true};

static void decode_dice(struct decoder *decoder, const struct field *field, json_t *value,
                        void *member)
{
    (void)field;
    struct dnd_dice *dice = member;
    char *end = NULL;
    dice->count = (int)strtol(json_is_string(value) ? json_string_value(value) : "", &end, 10);
    dice->sides = *end == 'd' ? (int)strtol(end + 1, &end, 10) : 0;
    if (*end || dice->count < 1) {
        decoder_refuse(decoder, NULL, ERROR_SYNTAX, "Expected dice such as \"2d6\", or \"1\".");
    }
}

static void encode_dice(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct dnd_dice *dice = member;
    struct arena *arena = encoder->out->arena;
    encode_string(encoder, dice->sides > 0 ? text_format(arena, "%dd%d", dice->count, dice->sides)
                                           : text_format(arena, "%d", dice->count));
}

static const struct field *const dice_forms[] = {ITEM_TEXT(.doc = "Dice notation.")};

static const struct field dice_fields[] = {
    INT(struct dnd_dice, count, "count", .doc = "The dice; with no sides, the damage itself."),
    INT(struct dnd_dice, sides, "sides", .doc = "The sides of each."),
};
static const struct schema dice_schema = {SCHEMA("StoredDice", struct dnd_dice, dice_fields)};

static const struct custom dice_value = {decode_dice, encode_dice, FORMS(dice_forms),
                                         .stored = ITEM_OBJECT(struct dnd_dice, &dice_schema)};

static bool is_versatile(const void *object)
{
    return ((const struct dnd_weapon *)object)->properties & DND_BIT(DND_VERSATILE);
}

static const struct field weapon_fields[] = {
    CHOICE(struct dnd_weapon, rules, "rules", &dnd_rules_names,
           .doc = "The edition that it belongs to."),
    TEXT(struct dnd_weapon, name, "name", .max = DND_NAME_LIMIT,
         .doc = "What to send as `weapon` or `offHand`."),
    CHOICE(struct dnd_weapon, category, "category", &dnd_weapon_category_names,
           .doc = "The proficiency that it needs."),
    BOOL(struct dnd_weapon, ranged, "ranged", .doc = "It is a ranged weapon, not a melee one."),
    CUSTOM(struct dnd_weapon, damage, "damage", &dice_value, .doc = "Its damage dice."),
    CHOICE(struct dnd_weapon, damage_type, "damageType", &dnd_damage_type_names,
           .doc = "The type of its damage."),
    CHOICE_SET(struct dnd_weapon, properties, "properties", &dnd_weapon_property_names,
               .doc = "Its properties."),
    CUSTOM(struct dnd_weapon, versatile_damage, "versatileDamage", &dice_value,
           .shown = is_versatile, .doc = "If versatile: its damage in two hands."),
    CHOICE(struct dnd_weapon, mastery, "mastery", &dnd_mastery_names, .optional = true,
           .doc = "In 2024: its mastery property."),
};
const struct schema dnd_weapon_schema = {SCHEMA("DndWeapon", struct dnd_weapon, weapon_fields)};

static const struct field stored_weapon_fields[] = {
    EXTENDS(struct dnd_weapon, &dnd_weapon_schema),
    CHOICE(struct dnd_weapon, group, "group", &dnd_weapon_group_names, .column = "weapon_group",
           .doc = "Set where a feature lists the weapon by name, as Polearm Master does."),
};
static const struct schema stored_weapon_schema = {
    SCHEMA("StoredWeapon", struct dnd_weapon, stored_weapon_fields)};

static void add_other_names(struct arena *arena, struct dnd_edition *edition)
{
    static const char *const aliases[][2] = {
        {"Unarmed", "Unarmed Strike"},
        {"Crossbow, hand", "Hand Crossbow"},
        {"Crossbow, heavy", "Heavy Crossbow"},
        {"Crossbow, light", "Light Crossbow"},
    };
    name_index_add(&edition->wieldables, arena, dnd_unarmed_strike.name, &dnd_unarmed_strike);
    for (size_t index = 0; index < COUNT_OF(aliases); index++) {
        name_index_alias(&edition->weapons, arena, aliases[index][0], aliases[index][1]);
        name_index_alias(&edition->wieldables, arena, aliases[index][0], aliases[index][1]);
    }
}

static void load_weapons(struct loader *loader)
{
    struct dnd_edition *editions = loader->catalog->dnd->editions;
    struct records records = loader_read(loader, &dnd_weapon_kind);
    const struct dnd_weapon *weapons = records.items;
    for (size_t index = 0; index < records.count; index++) {
        const struct dnd_weapon *weapon = &weapons[index];
        loader_index(loader, &editions[weapon->rules].weapons, weapon->name, weapon);
        loader_index(loader, &editions[weapon->rules].wieldables, weapon->name, weapon);
    }
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        add_other_names(loader->arena, &editions[rules]);
    }
}

const struct record_kind dnd_weapon_kind = {"dnd_weapon", "dnd-weapons.jsonl",
                                            &stored_weapon_schema, .load = load_weapons};

#define CANTRIP struct stored_cantrip
static const struct field cantrip_fields[] = {
    DND_RULES_FIELD(CANTRIP, rules, .required = true),
    TEXT(CANTRIP, cantrip.name, "name", .required = true, .max = DND_NAME_LIMIT),
    INT(CANTRIP, cantrip.sides, "die", .required = true, .min = 4, .max = 12),
    CHOICE(CANTRIP, cantrip.damage_type, "damageType", &dnd_damage_type_names, .required = true),
    CHOICE(CANTRIP, cantrip.save, "save", &dnd_ability_names, GIVEN(CANTRIP, cantrip.has_save),
           .doc = "If absent, it makes an attack roll."),
    BOOL(CANTRIP, cantrip.beams, "beams", .doc = "It gains attacks where others gain dice."),
    BOOL(CANTRIP, cantrip.evocation, "evocation", .doc = "Its school is Evocation."),
    CHOICE_SET(CANTRIP, cantrip.classes, "classes", &dnd_class_names, .required = true),
    CHOICE(CANTRIP, cantrip.form, "form", &dnd_cantrip_form_names,
           .doc = "Absent for a plain one."),
};
static const struct schema cantrip_schema = {SCHEMA("StoredCantrip", CANTRIP, cantrip_fields)};

static void load_cantrips(struct loader *loader)
{
    struct records records = loader_read(loader, &dnd_cantrip_kind);
    const struct stored_cantrip *stored = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct dnd_edition *edition = &loader->catalog->dnd->editions[stored[index].rules];
        loader_index(loader, &edition->cantrips, stored[index].cantrip.name,
                     &stored[index].cantrip);
    }
}

const struct record_kind dnd_cantrip_kind = {"dnd_cantrip", "dnd-cantrips.jsonl", &cantrip_schema,
                                             .load = load_cantrips};
