/* GET /v1/dnd/classes and /v1/dnd/classes/{name} */
#include "reckoner/api/dnd/reference.h"

static const struct field feature_fields[] = {
    TEXT(struct dnd_feature, name, "name", .doc = "The feature's name."),
    INT(struct dnd_feature, level, "level", .doc = "The class level from which it acts."),
    CHOICE(struct dnd_feature, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "The subclass that has it, if not all do."),
    CHOICE(struct dnd_feature, option, "flag", &dnd_flag_names, .optional = true,
           .doc = "The key of a character that turns it on, if it is not always on."),
    BOOL(struct dnd_feature, is_on_by_default, "onByDefault",
         .doc = "Its `flag` is on unless it is turned off."),
    TEXT(struct dnd_feature, effect, "description", .doc = "What it does."),
    BOOL(struct dnd_feature, modelled, "modelled",
         .doc = "If false, it adds nothing, and a character that has it gets a note."),
};
static const struct schema feature_schema = {
    SCHEMA("DndFeature", struct dnd_feature, feature_fields)};

static const struct field class_fields[] = {
    EXTENDS(struct dnd_class, &dnd_class_item_schema),
    LIST(struct dnd_class, features, feature_count, "features",
         ITEM_OBJECT(struct dnd_feature, &feature_schema),
         .doc = "Its features that bear on damage, by level."),
};
static const struct schema class_schema = {SCHEMA("DndClass", struct dnd_class, class_fields)};

/* What a character of any class may name. */
struct class_list {
    struct listing listing;
    struct dnd_names styles;
    struct dnd_names feats;
    struct dnd_names species;
    struct dnd_names cantrips;
    struct dnd_names concentration;
};

// NOLINTBEGIN(bugprone-macro-parentheses): `member` names a member.
#define OFFER_FIELD(member, key, meaning)                                                 \
    LIST(struct class_list, member.items, member.count, key, ITEM_TEXT(.doc = "A name."), \
         .doc = (meaning))
// NOLINTEND(bugprone-macro-parentheses)

static const struct field listing_fields[] = {
    LISTING_FIELDS(struct dnd_class, &dnd_class_item_schema)};
static const struct schema listing_schema = {SCHEMA("DndClasses", struct listing, listing_fields)};

static const struct field list_fields[] = {
    INLINE(struct class_list, listing, &listing_schema),
    OFFER_FIELD(styles, "fightingStyles", "What may be in `fightingStyles`."),
    OFFER_FIELD(feats, "feats", "What may be in `feats`."),
    OFFER_FIELD(species, "species", "What may be sent as `species`."),
    OFFER_FIELD(cantrips, "cantrips", "What may be sent as `cantrip` under these `rules`."),
    OFFER_FIELD(concentration, "concentration", "What may be sent as `concentration`, likewise."),
};
static const struct schema list_schema = {SCHEMA("DndClassList", struct class_list, list_fields)};

static struct dnd_names offer(struct arena *arena, const struct choices *choices, unsigned edition)
{
    struct dnd_names names = {ARENA_ARRAY(arena, const char *, choices->count)};
    for (size_t index = 0; names.items && index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        if (!choice_is_alias(choices, index) &&
            (!choice->editions || (choice->editions & edition))) {
            names.items[names.count++] = choice->name;
        }
    }
    return names;
}

static bool list_classes(struct call *call, const void *request, void *result)
{
    const struct dnd_edition *edition = dnd_listed_edition(call, request);
    unsigned rules = DND_BIT(edition - call->catalog->dnd->editions);
    struct class_list *reply = result;
    reply->styles = offer(call->arena, &dnd_style_names, rules);
    reply->feats = offer(call->arena, &dnd_feat_names, rules);
    reply->species = offer(call->arena, &dnd_species_names, rules);
    reply->concentration = offer(call->arena, &dnd_concentration_names, rules);
    reply->cantrips.items = ARENA_ARRAY(call->arena, const char *, edition->cantrips.count);
    for (size_t index = 0; reply->cantrips.items && index < edition->cantrips.count; index++) {
        reply->cantrips.items[reply->cantrips.count++] = edition->cantrips.entries[index].name;
    }
    return dnd_list(call, request, &edition->classes, &reply->listing);
}

const struct operation dnd_classes_operation = {
    .id = "dndListClasses",
    .title = "List the classes",
    .description = "The twelve classes, with their subclasses, and the styles, feats, species and "
                   "spells that a character may name.",
    .example = "{}",
    .request = &dnd_list_request_schema,
    .reply = &list_schema,
    .run = list_classes,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_class_source)};
static const struct schema request_schema = {
    SCHEMA("DndClassRequest", struct dnd_record_request, request_fields)};

static bool get_class(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_class));
}

static void write_brief(const void *reply, struct text *out)
{
    const struct dnd_class *class = reply;
    text_add(out, class->name);
    for (size_t index = 0; index < class->feature_count; index++) {
        const struct dnd_feature *feature = &class->features[index];
        text_add_format(out, "%s%s (%d)", index ? ", " : ": ", feature->name, feature->level);
    }
}

const struct operation dnd_class_operation = {
    .id = "dndClass",
    .title = "One class",
    .description = "A class, with the features that `/v1/dnd/character` applies or notes.",
    .example = "{\"name\":\"paladin\",\"rules\":\"2024\"}",
    .request = &request_schema,
    .reply = &class_schema,
    .run = get_class,
    .write_brief = write_brief,
};
