/* Fills structs from their tables, by their field table: a parent table whole, then each child. */
#include "layout.h"
#include "loader.h"
#include "reckoner/schema/decoder.h"
#include "reckoner/schema/member.h"

/* A row that has been read, as its children need it. */
struct parent {
    char *object;
    int edition;
};

struct reading {
    struct layout *layout;
    const struct parent *parents; /* by id, from 1; NULL for the records themselves */
    struct parent *rows;          /* the same of this table, if it has children */
    size_t row_count;
    char *next;  /* room for the next record, or item of a list that points to its items */
    size_t size; /* of one of those */
    struct decoder names;
    struct loader *loader;
    sqlite3_value **values; /* room for a row's */
};

static const struct choice *choice_of(struct loader *loader, const struct field *field,
                                      sqlite3_value *value)
{
    static const struct choice none;
    const char *name = (const char *)sqlite3_value_text(value);
    const struct choice *choice = name ? choice_find(field->choices, name, strlen(name)) : NULL;
    if (!choice) {
        loader_fail(loader, "unknown %s \"%.60s\"", field->choices->noun, name ? name : "");
    }
    return choice ? choice : &none;
}

/* Returns a copy of a text, or the record that a name finds. */
static const void *pointer_of(struct loader *loader, const struct decoder *names,
                              const struct field *field, sqlite3_value *value)
{
    const char *text = (const char *)sqlite3_value_text(value);
    if (!text) {
        loader->arena->failed = true;
        return NULL;
    }
    if (field->kind == FIELD_TEXT) {
        return arena_copy(loader->arena, text, strlen(text));
    }
    const void *record = name_index_find(field->names->index(names), text, strlen(text));
    if (!record) {
        loader_fail(loader, "unknown %s \"%.60s\"", field->names->noun, text);
    }
    return record;
}

/* NULL is the key's default, as when a request leaves it out. */
static void read_column(struct loader *loader, const struct decoder *names,
                        const struct field *field, sqlite3_value *value, char *base)
{
    char *member = base + field->offset;
    bool is_null = sqlite3_value_type(value) == SQLITE_NULL;
    if (field->given) {
        *(bool *)(base + field->given - 1) = !is_null;
    }
    if (field->kind == FIELD_REAL) {
        *(double *)member = is_null ? field->fallback : sqlite3_value_double(value);
    } else if (field->kind == FIELD_TEXT || field->kind == FIELD_NAME) {
        store_pointer(member, is_null ? NULL : pointer_of(loader, names, field, value));
    } else if (is_null) {
        store_integer(member, field->size, (int64_t)field->fallback);
    } else if (field->kind == FIELD_CHOICE) {
        store_integer(member, field->size, choice_of(loader, field, value)->value);
    } else {
        store_integer(member, field->size, sqlite3_value_int64(value));
    }
}

static void read_object(struct loader *loader, struct reading *reading, sqlite3_value **row,
                        char *object)
{
    const struct layout *layout = reading->layout;
    for (size_t index = 0; index < layout->column_count; index++) {
        const struct field *field = layout->columns[index].field;
        char *base = object + layout->columns[index].base;
        read_column(loader, &reading->names, field, row[index], base);
        if (field->sets_edition) {
            reading->names.edition = field_edition(field, base);
        }
    }
    if (reading->rows) {
        reading->rows[reading->row_count] = (struct parent){object, reading->names.edition};
    }
    reading->row_count++;
}

static char *take_room(struct reading *reading)
{
    reading->next += reading->size;
    return reading->next - reading->size;
}

/* A tuple has no count, but has all its rows; an object has one row. */
static size_t next_index(const struct reading *reading, const struct field *list, const char *base)
{
    if (list->count_size) {
        return field_count(list, base);
    }
    return list->kind == FIELD_LIST ? reading->row_count % field_count(list, base) : 0;
}

/* Lengthens a list, and returns its new item. */
static char *append(struct reading *reading, const struct field *list, char *base)
{
    size_t index = next_index(reading, list, base);
    if (list->count_size) {
        store_integer(base + list->count_offset, list->count_size, (int64_t)index + 1);
    }
    if (!list->by_pointer) {
        return base + list->offset + index * list->size;
    }
    if (index == 0) {
        store_pointer(base + list->offset, reading->next);
    }
    return take_room(reading);
}

static void read_item(struct loader *loader, struct reading *reading, sqlite3_value **row)
{
    const struct field *list = reading->layout->list.field;
    size_t last = reading->layout->column_count;
    const struct parent *parent = &reading->parents[sqlite3_value_int64(row[last]) - 1];
    char *base = parent->object + reading->layout->list.base;
    reading->names.edition = parent->edition;
    if (list->kind == FIELD_CHOICE_SET) {
        uint64_t bit = UINT64_C(1) << choice_of(loader, list, row[0])->value;
        store_integer(base + list->offset, list->size, field_integer(list, base) | (int64_t)bit);
    } else {
        read_object(loader, reading, row, append(reading, list, base));
    }
}

static void take_values(struct reading *reading, sqlite3_value **row)
{
    struct loader *loader = reading->loader;
    if (loader->failed || loader->arena->failed) {
        return;
    }
    if (reading->parents) {
        read_item(loader, reading, row);
    } else {
        read_object(loader, reading, row, take_room(reading));
    }
}

static void take_arguments(sqlite3_context *context, int count, sqlite3_value **row)
{
    (void)count;
    take_values(sqlite3_user_data(context), row);
}

static void take_columns(struct loader *loader, sqlite3_stmt *row, void *context)
{
    (void)loader;
    struct reading *reading = context;
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        reading->values[column] = sqlite3_column_value(row, column);
    }
    take_values(reading, reading->values);
}

/*
 * An SQL function gets a row for much less work than a step of a query takes. It is always NULL, so
 * its query gives no row. Only a table with more columns than a function may take is stepped.
 */
static void take_rows(struct loader *loader, struct reading *reading)
{
    struct layout *layout = reading->layout;
    struct arena *scratch = layout->names.arena;
    const char *columns = text_format(scratch, "%s%s", text_string(&layout->names),
                                      reading->parents ? "parent" : "id");
    bool is_wide =
        (int)layout->column_count >= sqlite3_limit(loader->database, SQLITE_LIMIT_FUNCTION_ARG, -1);
    const char *query =
        is_wide
            ? text_format(scratch, "SELECT %s FROM %s ORDER BY id", columns, layout->table)
            : text_format(scratch, "SELECT 1 FROM %s NOT INDEXED WHERE take_row(%s) ORDER BY id",
                          layout->table, columns);
    reading->loader = loader;
    reading->values = ARENA_ARRAY(scratch, sqlite3_value *, layout->column_count + 1);
    int result = sqlite3_create_function(loader->database, "take_row", -1, SQLITE_UTF8, reading,
                                         take_arguments, NULL, NULL);
    loader->arena->failed |= scratch->failed || result != SQLITE_OK;
    loader_each(loader, query, take_columns, reading);
}

static struct records read_table(struct loader *loader, struct reading reading)
{
    struct layout *layout = reading.layout;
    struct arena *scratch = layout->names.arena;
    size_t count = loader_count(loader, layout->table);
    struct records records = {arena_alloc(loader->arena, count, reading.size), count};
    reading.next = records.items;
    reading.rows = layout->child_count ? ARENA_ARRAY(scratch, struct parent, count) : NULL;
    reading.names.catalog = loader->catalog;
    take_rows(loader, &reading);
    for (size_t index = 0; index < layout->child_count && !loader->failed; index++) {
        struct layout *child = &layout->children[index];
        size_t size = child->list.field->by_pointer ? child->list.field->size : 0;
        read_table(loader, (struct reading){child, reading.rows, .size = size});
    }
    return loader->failed ? (struct records){0} : records;
}

struct records loader_read(struct loader *loader, const struct record_kind *kind)
{
    struct arena scratch = arena_make(loader->arena->limit);
    struct layout layout = layout_make(&scratch, kind);
    struct records records =
        read_table(loader, (struct reading){&layout, .size = kind->schema->size});
    arena_release(&scratch);
    return records;
}

static bool rebind_rows(const struct decoder *names, const struct schema *schema, char *object);

static bool rebind(const struct decoder *names, const struct field *field, char *base)
{
    const char *name = field->kind == FIELD_NAME ? field_string(field, base) : NULL;
    if (name) {
        const void *record = name_index_find(field->names->index(names), name, strlen(name));
        store_pointer(base + field->offset, record);
        return record != NULL;
    }
    char *contents = (char *)field_contents(field, base);
    if (!contents) {
        return true;
    }
    bool is_bound = !field->schema || rebind_rows(names, field->schema, contents);
    for (size_t index = 0; is_bound && field->item && index < field_count(field, base); index++) {
        is_bound = rebind(names, field->item, contents + index * field->size);
    }
    return is_bound;
}

static bool rebind_rows(const struct decoder *names, const struct schema *schema, char *object)
{
    bool is_bound = true;
    for (size_t index = 0; is_bound && index < schema->field_count; index++) {
        is_bound = rebind(names, &schema->fields[index], object);
    }
    return is_bound;
}

bool loader_rebind(const struct loader *loader, const struct schema *schema, int edition,
                   void *record)
{
    const struct decoder names = {.catalog = loader->catalog, .edition = edition};
    return rebind_rows(&names, schema, record);
}
