#include "storer.h"

#include <stdio.h>

#include "layout.h"
#include "reckoner/schema/decoder.h"
#include "reckoner/schema/member.h"
#include "reckoner/schema/parse.h"

enum {
    SCRATCH_LIMIT = 256 * 1024 * 1024
};

struct storer {
    sqlite3 *database;
    const struct catalog *catalog;
    struct catalog_error *error;
    struct arena scratch;
    struct layout layout;
};

static bool prepare(struct storer *storer, struct layout *layout)
{
    struct text sql = text_make(&storer->scratch);
    text_add_format(&sql, "INSERT INTO %s (%s%s) VALUES (", layout->table,
                    text_string(&layout->names), layout->list.field ? "parent" : "id");
    for (size_t index = 0; index < layout->column_count; index++) {
        text_add(&sql, "?,");
    }
    text_add(&sql, "?)");
    bool is_ready =
        !storer->scratch.failed && sqlite3_prepare_v2(storer->database, text_string(&sql), -1,
                                                      &layout->insert, NULL) == SQLITE_OK;
    for (size_t index = 0; is_ready && index < layout->child_count; index++) {
        is_ready = prepare(storer, &layout->children[index]);
    }
    return is_ready;
}

static void finalize(const struct layout *layout)
{
    sqlite3_finalize(layout->insert);
    for (size_t index = 0; index < layout->child_count; index++) {
        finalize(&layout->children[index]);
    }
}

static void bind(sqlite3_stmt *insert, int number, const struct field *field, const char *base)
{
    if (!field_is_present(field, base)) {
        sqlite3_bind_null(insert, number);
    } else if (field->kind == FIELD_REAL) {
        sqlite3_bind_double(insert, number, *(const double *)(base + field->offset));
    } else if (field->kind == FIELD_TEXT || field->kind == FIELD_NAME ||
               field->kind == FIELD_CHOICE) {
        sqlite3_bind_text(insert, number, field_string(field, base), -1, SQLITE_STATIC);
    } else {
        sqlite3_bind_int64(insert, number, field_integer(field, base));
    }
}

/* Inserts the columns that are bound. A record has no parent, and leaves its id to SQLite. */
static bool insert_row(const struct layout *layout, int64_t parent)
{
    if (parent) {
        sqlite3_bind_int64(layout->insert, (int)layout->column_count + 1, parent);
    }
    return sqlite3_step(layout->insert) == SQLITE_DONE &&
           sqlite3_reset(layout->insert) == SQLITE_OK;
}

static bool store_object(const struct layout *layout, const char *object, int64_t parent);

static bool store_set(const struct layout *layout, const char *base, int64_t parent)
{
    const struct field *set = layout->list.field;
    bool is_stored = true;
    for (uint64_t left = field_integer(set, base); is_stored && left; left &= left - 1) {
        const char *name = choice_name(set->choices, __builtin_ctzll(left));
        sqlite3_bind_text(layout->insert, 1, name, -1, SQLITE_STATIC);
        is_stored = insert_row(layout, parent);
    }
    return is_stored;
}

static bool is_all_zero(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static size_t count_rows(const struct field *list, const char *base)
{
    if (list->kind == FIELD_LIST) {
        return field_is_present(list, base) ? field_count(list, base) : 0;
    }
    const char *object = field_contents(list, base);
    return list->by_pointer ? object != NULL : !is_all_zero(object, list->size);
}

static bool store_list(const struct layout *layout, const char *base, int64_t parent)
{
    const struct field *list = layout->list.field;
    if (list->kind == FIELD_CHOICE_SET) {
        return store_set(layout, base, parent);
    }
    size_t count = count_rows(list, base);
    bool is_stored = true;
    for (size_t index = 0; is_stored && index < count; index++) {
        is_stored = store_object(layout, field_contents(list, base) + index * list->size, parent);
    }
    return is_stored;
}

static bool store_object(const struct layout *layout, const char *object, int64_t parent)
{
    for (size_t index = 0; index < layout->column_count; index++) {
        const struct place *column = &layout->columns[index];
        bind(layout->insert, (int)index + 1, column->field, object + column->base);
    }
    bool is_stored = insert_row(layout, parent);
    int64_t id = sqlite3_last_insert_rowid(sqlite3_db_handle(layout->insert));
    for (size_t index = 0; is_stored && index < layout->child_count; index++) {
        const struct layout *child = &layout->children[index];
        is_stored = store_list(child, object + child->list.base, id);
    }
    return is_stored;
}

static bool store_line(struct storer *storer, struct record_lines line, size_t number)
{
    struct arena *arena = &storer->scratch;
    struct budget budget = {UINT64_MAX};
    struct problem problem = problem_make(arena, 1);
    char *record = arena_alloc(arena, 1, line.schema->size);
    json_t *value = parse_json(line.bytes, line.length, SIZE_MAX, &problem);
    struct decoder decoder = {arena, &budget, &problem, storer->catalog, record};
    if (!record || !value || !decode_object(&decoder, line.schema, value, record)) {
        struct catalog_error *error = storer->error;
        snprintf(error->message, sizeof error->message, "record %zu: %s", number,
                 arena->failed ? "it does not fit in memory" : problem_detail(&problem));
        error->cause = CAUSE_OTHER;
        return false;
    }
    return store_object(&storer->layout, record, 0) ||
           database_fail(storer->database, "storing records", storer->error);
}

static bool store_lines(struct storer *storer, struct record_lines lines)
{
    struct arena_mark mark = arena_mark(&storer->scratch);
    const char *end = lines.bytes + lines.length;
    bool is_stored = true;
    for (size_t number = 1; is_stored && lines.bytes < end; number++) {
        const char *newline = memchr(lines.bytes, '\n', (size_t)(end - lines.bytes));
        lines.length = (size_t)((newline ? newline : end) - lines.bytes);
        is_stored = store_line(storer, lines, number);
        arena_rewind(&storer->scratch, mark);
        lines.bytes += lines.length + 1;
    }
    return is_stored;
}

bool storer_store(sqlite3 *database, const struct catalog *catalog, const struct record_kind *kind,
                  struct record_lines lines, struct catalog_error *error)
{
    struct storer storer = {database, catalog, error, arena_make(SCRATCH_LIMIT)};
    storer.layout = layout_make(&storer.scratch, kind);
    struct arena *outer = parse_use_arena(&storer.scratch);
    bool is_stored = prepare(&storer, &storer.layout) ? store_lines(&storer, lines)
                                                      : database_fail(database, kind->table, error);
    parse_use_arena(outer);
    finalize(&storer.layout);
    arena_release(&storer.scratch);
    return is_stored;
}
