/* A term for each key of a request's own field table, so that a new key needs no row. */
#include "grammar.h"

enum {
    KEY_COST = 2 /* a row of the table wins over these */
};

static const struct schema *schema_in(const struct field *field)
{
    for (size_t form = 0; field->custom && form < field->custom->form_count; form++) {
        if (field->custom->forms[form]->schema) {
            return field->custom->forms[form]->schema;
        }
    }
    return field->item ? schema_in(field->item) : field->schema;
}

static const struct schema *schema_at(const struct schema *schema, const char *path)
{
    size_t length = strcspn(path, "/");
    const struct schema *found = length > 0 ? NULL : schema;
    for (size_t index = 0; schema && !found && index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            found = schema_at(field->schema, path);
        } else if (field->key_length == length && strncmp(field->key, path, length) == 0) {
            found = schema_at(schema_in(field), path + length + (path[length] == '/'));
        }
    }
    return found;
}

/* A key that several questions share is one term, or its words would have several readings. */
static void add_term(struct compiler *compiler, const struct term *row, const char *patterns,
                     const char *sets)
{
    for (struct rule *rule = compiler->grammar->rules; rule; rule = rule->next) {
        if (rule->section == compiler->section && strcmp(rule->term.patterns, patterns) == 0 &&
            strcmp(rule->term.sets, sets) == 0) {
            rule->term.place.asks |= row->place.asks ? row->place.asks : ~0U;
            rule->term.place.in |= row->place.in ? row->place.in : ~0U;
            return;
        }
    }
    compiler_add_term(compiler, &(struct term){patterns, sets, NULL, row->place, .cost = KEY_COST});
}

static void add_flag(struct compiler *compiler, const struct term *row, const char *words,
                     const char *slot)
{
    const char *yes = row->is_loose ? " [true|={true|yes|on}]" : "={true|yes|on}";
    const char *no = row->is_loose ? "{={false|no|off}| false| off}" : "={false|no|off}";
    struct arena *arena = compiler->arena;
    add_term(compiler, row, text_format(arena, "%s%s", words, yes), slot);
    add_term(compiler, row, text_format(arena, "%s%s", words, no),
             text_format(arena, "%s=false", slot));
}

static void add_key(struct compiler *compiler, const struct term *row, const char *key,
                    const struct field *field)
{
    struct arena *arena = compiler->arena;
    struct text words = text_make(arena);
    text_add(&words, row->patterns);
    if (row->is_loose) {
        text_add_as_words(&words, key, strlen(key));
    } else {
        text_add(&words, key);
    }
    const char *name = text_string(&words);
    const char *slot = text_format(arena, "%s%s", row->sets, key);
    const char *sets =
        text_format(arena, "%s%s=<value>", slot, field->kind == FIELD_CHOICE_SET ? "/*+" : "");
    const char *equals = row->is_loose ? " [=] " : "=";
    if (field->kind == FIELD_BOOL) {
        add_flag(compiler, row, name, slot);
    } else if (field->kind == FIELD_INT || field->kind == FIELD_REAL) {
        const char *value = field->min < 0 ? "<number:value>" : "<n:value>";
        const char *reversed = row->is_loose ? text_format(arena, "|%s %s", value, name) : "";
        add_term(compiler, row, text_format(arena, "%s%s%s%s", name, equals, value, reversed),
                 sets);
    } else if (field->choices || field->names) {
        const char *vocabulary = compiler_vocabulary(
            compiler, (struct vocabulary){.names = field->names, .choices = field->choices});
        add_term(compiler, row, text_format(arena, "%s%s<%s:value>", name, equals, vocabulary),
                 sets);
    }
}

static void add_keys(struct compiler *compiler, const struct term *row, const struct schema *schema)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            add_keys(compiler, row, field->schema);
            continue;
        }
        add_key(compiler, row, field->key, field);
        /* The number that dice may be is the table's to read. */
        for (size_t form = 0; field->custom && form < field->custom->form_count; form++) {
            if (field->custom->forms[form]->kind != FIELD_INT) {
                add_key(compiler, row, field->key, field->custom->forms[form]);
            }
        }
    }
}

void compiler_add_keys(struct compiler *compiler, const struct term *row)
{
    const struct schema *schema = schema_at(row->keys_of->request, row->example);
    compiler->arena->failed |= !schema;
    if (schema) {
        add_keys(compiler, row, schema);
    }
}
