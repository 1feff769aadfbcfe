/* GET /v1/dnd/spells and /v1/dnd/spells/{name} */
#include "reckoner/api/dnd/reference.h"

struct spell_search {
    struct dnd_list_request list;
    bool has_level;
    int level;
    enum dnd_class_id class;
};

static const struct field search_fields[] = {
    INLINE(struct spell_search, list, &dnd_list_request_schema),
    INT(struct spell_search, level, "level", GIVEN(struct spell_search, has_level), .min = 0,
        .max = DND_SLOT_LIMIT, .doc = "Only spells of this level; 0 for cantrips."),
    CHOICE(struct spell_search, class, "class", &dnd_class_names, .optional = true,
           .doc = "Only spells on the list of this class."),
};
static const struct schema search_schema = {
    SCHEMA("DndSpellListRequest", struct spell_search, search_fields)};

static const struct field list_fields[] = {LISTING_FIELDS(struct dnd_spell, &dnd_spell_schema)};
static const struct schema list_schema = {SCHEMA("DndSpellList", struct listing, list_fields)};

static bool is_wanted(const void *record, const void *context)
{
    const struct dnd_spell *spell = record;
    const struct spell_search *search = context;
    return (!search->has_level || spell->level == search->level) &&
           (search->class == DND_NO_CLASS || (spell->classes & DND_BIT(search->class)));
}

static bool list_spells(struct call *call, const void *request, void *reply)
{
    const struct spell_search *search = request;
    const struct dnd_edition *edition = dnd_listed_edition(call, &search->list);
    return listing_fill(call, &search->list.listing, &edition->spells, is_wanted, search, reply);
}

const struct operation dnd_spells_operation = {
    .id = "dndListSpells",
    .title = "List the spells",
    .description = "The spells that deal damage, of SRD 5.1 (2014) or SRD 5.2.1 (2024).",
    .example = "{\"level\":3,\"class\":\"Wizard\"}",
    .request = &search_schema,
    .reply = &list_schema,
    .run = list_spells,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_spell_names)};
static const struct schema request_schema = {
    SCHEMA("DndSpellRequest", struct dnd_record_request, request_fields)};

static bool get_spell(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_spell));
}

static void write_delivery(const struct dnd_spell_part *part, struct text *out)
{
    if (part->kind == DND_BY_SAVE) {
        text_add_format(out, "%s save%s", dnd_ability_title(part->ability),
                        part->on_save == DND_SAVE_HALF ? " for half" : "");
    } else if (part->kind == DND_BY_ATTACK) {
        text_add(out, "spell attack");
    } else {
        text_add(out, part->kind == DND_BY_RIDER ? "on a hit" : "no roll");
    }
}

static void write_part(const struct dnd_spell_part *part, struct text *out)
{
    write_delivery(part, out);
    if (part->damage) {
        text_add(out, ", ");
        if (part->count > 1) {
            text_add_format(out, "%d × ", part->count);
        }
        text_add_format(out, "%s%s", part->damage, part->adds_modifier ? " + modifier" : "");
    }
    if (part->has_rounds && part->rounds[0] == part->rounds[1]) {
        text_add_format(out, " in round %d", part->rounds[0]);
    } else if (part->has_rounds && part->uses == 0) {
        text_add(out, " each round");
    }
}

static void write_brief(const void *reply, struct text *out)
{
    const struct dnd_spell *spell = reply;
    text_add_format(out, "%s: ", spell->name);
    if (spell->level == 0) {
        text_add(out, "cantrip");
    } else {
        text_add_format(out, "level %d", spell->level);
    }
    if (spell->has_area) {
        text_add_format(out, ", %d-foot %s", spell->area.feet,
                        choice_name(&dnd_shape_names, spell->area.shape));
    }
    text_add(out, spell->concentration ? ", concentration" : "");
    for (size_t index = 0; index < spell->part_count; index++) {
        text_add(out, "; ");
        write_part(&spell->parts[index], out);
    }
}

const struct operation dnd_spell_operation = {
    .id = "dndSpell",
    .title = "One spell",
    .description = "A spell's level and area, and the parts that deal its damage.",
    .example = "{\"name\":\"fireball\"}",
    .request = &request_schema,
    .reply = &dnd_spell_schema,
    .run = get_spell,
    .write_brief = write_brief,
};
