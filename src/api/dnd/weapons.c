/* GET /v1/dnd/weapons and /v1/dnd/weapons/{name} */
#include "reckoner/api/dnd/reference.h"
#include "reckoner/schema/encoder.h"

static const struct name_index *weapon_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->weapons;
}

static const struct name_source weapon_names = {"weapon", weapon_index, true};

static void encode_dice(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct dnd_dice *dice = member;
    struct arena *arena = encoder->out->arena;
    encode_string(encoder, dice->sides > 0 ? text_format(arena, "%dd%d", dice->count, dice->sides)
                                           : text_format(arena, "%d", dice->count));
}

static const struct field *const dice_forms[] = {ITEM_TEXT(.doc = "Dice notation.")};
static const struct custom dice_value = {NULL, encode_dice, FORMS(dice_forms)};

static bool is_versatile(const void *object)
{
    return ((const struct dnd_weapon *)object)->properties & DND_BIT(DND_VERSATILE);
}

static const struct field weapon_fields[] = {
    CHOICE(struct dnd_weapon, rules, "rules", &dnd_rules_names,
           .doc = "The edition that it belongs to."),
    TEXT(struct dnd_weapon, name, "name", .doc = "What to send as `weapon` or `offHand`."),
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
static const struct schema weapon_schema = {SCHEMA("DndWeapon", struct dnd_weapon, weapon_fields)};

static const struct field list_fields[] = {LISTING_FIELDS(struct dnd_weapon, &weapon_schema)};
static const struct schema list_schema = {SCHEMA("DndWeaponList", struct listing, list_fields)};

static bool list_weapons(struct call *call, const void *request, void *reply)
{
    return dnd_list(call, request, &dnd_listed_edition(call, request)->weapons, reply);
}

const struct operation dnd_weapons_operation = {
    .id = "dndListWeapons",
    .title = "List the weapons",
    .description = "The weapons of SRD 5.1 (2014) or SRD 5.2.1 (2024), without the Net.",
    .example = "{\"rules\":\"2024\",\"q\":\"sword\"}",
    .request = &dnd_list_request_schema,
    .reply = &list_schema,
    .run = list_weapons,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&weapon_names)};
static const struct schema request_schema = {
    SCHEMA("DndWeaponRequest", struct dnd_record_request, request_fields)};

static bool get_weapon(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_weapon));
}

const struct operation dnd_weapon_operation = {
    .id = "dndWeapon",
    .title = "One weapon",
    .description = "A weapon's dice, properties and mastery.",
    .example = "{\"name\":\"longsword\"}",
    .request = &request_schema,
    .reply = &weapon_schema,
    .run = get_weapon,
};
