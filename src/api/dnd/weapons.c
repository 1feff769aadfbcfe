/* GET /v1/dnd/weapons and /v1/dnd/weapons/{name} */
#include "reckoner/api/dnd/reference.h"

static const struct field list_fields[] = {LISTING_FIELDS(struct dnd_weapon, &dnd_weapon_schema)};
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

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_weapon_names)};
static const struct schema request_schema = {
    SCHEMA("DndWeaponRequest", struct dnd_record_request, request_fields)};

static bool get_weapon(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_weapon));
}

static void write_brief(const void *reply, struct text *out)
{
    const struct dnd_weapon *weapon = reply;
    text_add_format(out, "%s: %s, %d", weapon->name,
                    choice_name(&dnd_weapon_category_names, weapon->category),
                    weapon->damage.count);
    if (weapon->damage.sides) {
        text_add_format(out, "d%d", weapon->damage.sides);
    }
    text_add_format(out, " %s", choice_name(&dnd_damage_type_names, weapon->damage_type));
    for (size_t index = 0; index < dnd_weapon_property_names.count; index++) {
        const struct choice *property = &dnd_weapon_property_names.items[index];
        if (weapon->properties & DND_BIT(property->value)) {
            text_add_format(out, ", %s", property->name);
        }
    }
}

const struct operation dnd_weapon_operation = {
    .id = "dndWeapon",
    .title = "One weapon",
    .description = "A weapon's dice, properties and mastery.",
    .example = "{\"name\":\"longsword\"}",
    .request = &request_schema,
    .reply = &dnd_weapon_schema,
    .run = get_weapon,
    .write_brief = write_brief,
};
