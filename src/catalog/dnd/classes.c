/* Classes. */
#include "catalog/loader.h"
#include "reckoner/catalog/dnd.h"

static const struct name_index *class_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->classes;
}

const struct name_source dnd_class_source = {"class", class_index};

static const struct field item_fields[] = {
    TEXT(struct dnd_class, name, "name", .max = DND_NAME_LIMIT, .doc = "What to send as `class`."),
    TEXT(struct dnd_class, default_attack, "defaultAttack", .max = DND_NAME_LIMIT,
         .doc = "The weapon or cantrip of a character that names none."),
    CHOICE_SET(struct dnd_class, subclasses, "subclasses", &dnd_subclass_names,
               .doc = "What may be sent as `subclass`."),
};
const struct schema dnd_class_item_schema = {
    SCHEMA("DndClassListItem", struct dnd_class, item_fields)};

static const struct field stored_fields[] = {
    EXTENDS(struct dnd_class, &dnd_class_item_schema),
    CHOICE(struct dnd_class, casting_ability, "castingAbility", &dnd_ability_names,
           .fallback = DND_INT),
    INT(struct dnd_class, hit_die, "hitDie", .required = true, .min = 6, .max = 12),
    CHOICE_SET(struct dnd_class, saving_throws, "savingThrows", &dnd_ability_names,
               .required = true, .packed = true),
    CHOICE(struct dnd_class, armor, "armor", &dnd_armor_names, .required = true),
    BOOL(struct dnd_class, uses_shield, "shield", .doc = "It carries one in a free hand."),
};
static const struct schema stored_schema = {SCHEMA("StoredClass", struct dnd_class, stored_fields)};

/* A class has a record for each set of rules, since its attack and its features differ. */
static void list_class(struct loader *loader, const struct dnd_class *stored, enum dnd_rules rules)
{
    struct dnd_edition *edition = &loader->catalog->dnd->editions[rules];
    struct dnd_class *class = ARENA_NEW(loader->arena, struct dnd_class);
    if (!class) {
        return;
    }
    const struct choice *id = choice_find(&dnd_class_names, stored->name, strlen(stored->name));
    const char *attack = stored->default_attack;
    *class = *stored;
    class->weapon = name_index_find(&edition->weapons, attack, strlen(attack));
    class->cantrip = name_index_find(&edition->cantrips, attack, strlen(attack));
    if (!id || (!class->weapon && !class->cantrip)) {
        loader_fail(loader, "the class %s, or its default attack, is unknown", class->name);
        return;
    }
    class->id = id->value;
    dnd_class_list_features(class, rules, loader->arena);
    loader_index(loader, &edition->classes, class->name, class);
}

static void load_classes(struct loader *loader)
{
    struct records records = loader_read(loader, &dnd_class_kind);
    const struct dnd_class *classes = records.items;
    for (size_t index = 0; index < records.count; index++) {
        for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
            list_class(loader, &classes[index], rules);
        }
    }
}

const struct record_kind dnd_class_kind = {"dnd_class", "dnd-classes.jsonl", &stored_schema,
                                           .load = load_classes};
