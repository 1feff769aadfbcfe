#include "layout.h"

#include <ctype.h>

/* Whether an object or a list that has GIVEN was there, which its own keys and rows cannot say. */
static const struct field presence = {.kind = FIELD_BOOL, .size = sizeof(bool)};

static void add_field(struct layout *layout, struct place place, const char *name);

static const char *name_of(struct arena *arena, const char *prefix, const struct field *field)
{
    const char *key = field->column ? field->column : field->key;
    if (!key || !*key) {
        return prefix;
    }
    struct text name = text_make(arena);
    text_add(&name, prefix);
    text_add(&name, *prefix ? "_" : "");
    for (const unsigned char *letter = (const unsigned char *)key; *letter; letter++) {
        text_add(&name, isupper(*letter) && !isupper(letter[-1]) ? "_" : "");
        text_add_char(&name, (char)tolower(*letter));
    }
    return text_string(&name);
}

static void add_column(struct layout *layout, struct place place, const char *name)
{
    struct place *columns =
        arena_extend(layout->names.arena, layout->columns, layout->column_count, sizeof place);
    if (columns) {
        layout->columns = columns;
        columns[layout->column_count++] = place;
        text_add_format(&layout->names, "\"%s\",", *name ? name : "value");
    }
}

static void add_rows(struct layout *layout, const struct schema *schema, size_t base,
                     const char *prefix)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (!field->derived) {
            add_field(layout, (struct place){field, base},
                      name_of(layout->names.arena, prefix, field));
        }
    }
}

static void add_child(struct layout *layout, struct place list, const char *name)
{
    struct arena *arena = layout->names.arena;
    struct layout *children =
        arena_extend(arena, layout->children, layout->child_count, sizeof *children);
    if (!children) {
        return;
    }
    layout->children = children;
    struct layout *child = &children[layout->child_count++];
    child->table = text_format(arena, "%s_%s", layout->table, *name ? name : "items");
    child->names = text_make(arena);
    child->list = list;
    if (list.field->kind == FIELD_CHOICE_SET) {
        add_column(child, (struct place){list.field}, "");
    } else if (list.field->kind == FIELD_OBJECT) {
        add_rows(child, list.field->schema, 0, "");
    } else {
        add_field(child, (struct place){list.field->item}, "");
    }
}

static void add_field(struct layout *layout, struct place place, const char *name)
{
    const struct field *field = place.field;
    size_t member = place.base + field->offset;
    bool is_list = field->kind == FIELD_LIST || field->rare || field->by_pointer ||
                   (field->kind == FIELD_CHOICE_SET && !field->packed);
    if (field->given && (is_list || field->schema || field->custom)) {
        add_column(layout, (struct place){&presence, place.base + field->given - 1}, name);
    }
    if (is_list) {
        add_child(layout, place, name);
    } else if (field->schema) {
        add_rows(layout, field->schema, member, name);
    } else if (field->custom) {
        add_field(layout, (struct place){field->custom->stored, member}, name);
    } else {
        add_column(layout, place, name);
    }
}

struct layout layout_make(struct arena *arena, const struct record_kind *kind)
{
    struct layout layout = {kind->table, text_make(arena)};
    add_rows(&layout, kind->schema, 0, "");
    return layout;
}
