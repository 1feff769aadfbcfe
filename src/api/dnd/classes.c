/* GET /v1/dnd/classes and /v1/dnd/classes/{name} */
#include "reckoner/api/dnd/reference.h"

static const struct field feature_fields[] = {
    TEXT(struct dnd_feature, name, "name", .doc = "The feature's name."),
    INT(struct dnd_feature, level, "level", .doc = "The class level from which it acts."),
    CHOICE(struct dnd_feature, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "The subclass that has it, if not all do."),
    CHOICE(struct dnd_feature, option, "flag", &dnd_flag_names, .optional = true,
           .doc = "The key of a character that turns it on, if it is not always on."),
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

static const struct field list_fields[] = {
    LISTING_FIELDS(struct dnd_class, &dnd_class_item_schema)};
static const struct schema list_schema = {SCHEMA("DndClassList", struct listing, list_fields)};

static bool list_classes(struct call *call, const void *request, void *reply)
{
    return dnd_list(call, request, &dnd_listed_edition(call, request)->classes, reply);
}

const struct operation dnd_classes_operation = {
    .id = "dndListClasses",
    .title = "List the classes",
    .description = "The twelve classes, with the subclasses that a character may have.",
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
