#include "keys.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#include "reckoner/base/number.h"
#include "reckoner/schema/decoder.h"

enum {
    UNITS_PER_KEY_TRIED = 400
};

/* Words that mean a key, perhaps with its value. */
struct mention {
    size_t count;
    const struct key *key;
    const char *value;
};

const struct field *schema_field(const struct schema *schema, const char *key)
{
    const struct field *found = NULL;
    for (size_t index = 0; !found && index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            found = schema_field(field->schema, key);
        } else if (strcmp(field->key, key) == 0) {
            found = field;
        }
    }
    return found;
}

static const char *join(struct arena *arena, const char *start, const char *end)
{
    struct text text = text_make(arena);
    text_add(&text, start);
    text_add(&text, end);
    return text_string(&text);
}

static bool takes_text(const struct field *field)
{
    bool found = false;
    for (size_t form = 0; form < field->custom->form_count; form++) {
        found |= field->custom->forms[form]->kind == FIELD_TEXT;
    }
    return found;
}

static void add_key(struct keys *keys, struct arena *arena, struct key key)
{
    const struct field *field = key.field;
    if (field->kind == FIELD_OBJECT) {
        keys_add(keys, arena, field->schema, join(arena, key.path, "/"));
    } else if (field->kind == FIELD_CUSTOM) {
        /* Dice are the caller's to read. */
        for (size_t form = 0; form < field->custom->form_count && !takes_text(field); form++) {
            add_key(keys, arena, (struct key){key.path, key.name, field->custom->forms[form]});
        }
    } else if (field->kind != FIELD_LIST && field->kind != FIELD_TEXT) {
        struct key *items = arena_extend(arena, keys->items, keys->count, sizeof key);
        if (items) {
            keys->items = items;
            keys->items[keys->count++] = key;
        }
    }
}

void keys_add(struct keys *keys, struct arena *arena, const struct schema *schema,
              const char *prefix)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            keys_add(keys, arena, field->schema, prefix);
        } else {
            const char *path = *prefix ? join(arena, prefix, field->key) : field->key;
            add_key(keys, arena, (struct key){path, field->key, field});
        }
    }
}

static bool is_under(const struct key *key, const char *prefix)
{
    return prefix && strncmp(key->path, prefix, strlen(prefix)) == 0;
}

static bool is_numeric(const struct key *key)
{
    return key && (key->field->kind == FIELD_INT || key->field->kind == FIELD_REAL);
}

/* The longer wins; then the preferred; then the earlier. */
static void consider(const struct keys *keys, struct mention *best, struct mention other)
{
    if (other.count == 0 || other.count < best->count || is_under(other.key, keys->barred)) {
        return;
    }
    if (other.count > best->count ||
        (is_under(other.key, keys->preferred) && !is_under(best->key, keys->preferred))) {
        *best = other;
    }
}

static bool is_synonym(const struct line *line, const struct keys *keys, size_t at)
{
    const struct synonym *synonym = keys->synonyms;
    while (synonym->words && line_match(line, at, synonym->words) != 1) {
        synonym++;
    }
    return synonym->words != NULL;
}

static struct mention find_key(const struct keys *keys, const struct line *line, size_t at)
{
    struct mention best = {0};
    for (const struct key *key = keys->items; key < keys->items + keys->count; key++) {
        consider(keys, &best, (struct mention){line_match(line, at, key->name), key});
    }
    for (const struct synonym *synonym = keys->synonyms; synonym->words; synonym++) {
        size_t count = line_match(line, at, synonym->words);
        /* "dis adv" is two flags, not "disadv" typed apart. */
        if (count > 1 && is_synonym(line, keys, at + count - 1)) {
            continue;
        }
        for (const struct key *key = keys->items; count && key < keys->items + keys->count; key++) {
            if (strcmp(key->name, synonym->key) == 0) {
                consider(keys, &best, (struct mention){count, key, synonym->value});
            }
        }
    }
    return best;
}

static const struct name_index *names_of(const struct query *query, const struct keys *keys,
                                         const struct field *field)
{
    struct decoder decoder = {.catalog = query->call->catalog, .edition = keys->edition};
    return field->names->index(&decoder);
}

static struct mention match_value(const struct query *query, const struct keys *keys,
                                  const struct key *key)
{
    const struct line *line = &query->line;
    struct match match = {0};
    if (key->field->kind == FIELD_NAME) {
        match = line_name(line, line->next, names_of(query, keys, key->field));
    } else if (key->field->choices) {
        match = line_choice(line, line->next, key->field->choices);
    }
    return (struct mention){match.count, key, match.name};
}

/* A second name goes to the next key that takes it: a second weapon is the off hand. */
static struct mention find_value(const struct query *query, const struct keys *keys)
{
    struct mention best = {0};
    for (const struct key *key = keys->items; key < keys->items + keys->count; key++) {
        struct mention value = match_value(query, keys, key);
        if (value.count > 0 && value.count == best.count && key->field->kind == FIELD_NAME &&
            tree_get(keys->object, best.key->path)) {
            best.count = 0;
        }
        consider(keys, &best, value);
    }
    return best;
}

bool word_is_quantity(const struct word *word)
{
    const char *unit = word->suffix ? word->suffix + strspn(word->suffix, "0123456789,.") : "?";
    return strlen(unit) <= 1 && strchr("kKmM%", *unit);
}

/* 1,500 and 1.500 each mean two things, by country; 1,500,000 and 0.125 mean one. */
static bool read_digits(struct arena *arena, const char *text, size_t length, double *number)
{
    struct text plain = text_make(arena);
    size_t commas = 0;
    for (size_t index = 0; index < length; index++) {
        bool groups = strspn(text + index + 1, "0123456789") == 3;
        if (text[index] == ',' && groups) {
            commas++;
        } else if (text[index] == '.' && groups && text[strspn(text, "+-")] != '0') {
            return false;
        } else {
            text_add_char(&plain, text[index]);
        }
    }
    return commas != 1 && number_parse(text_string(&plain), number);
}

/* "goblin +2 ac" and "str +3" mean a change and a modifier, not an AC of 2 and a score of 3. */
static bool is_total(const struct key *key)
{
    return key->field->min >= 0 && !strstr(key->name, "Bonus") && strcmp(key->name, "graze") != 0;
}

static void read_number(struct query *query, const struct keys *keys, const struct key *key,
                        size_t at)
{
    const struct word *word = line_word(&query->line, at);
    const char *quoted = text_quoted(query->call->arena, word->text);
    size_t length = strspn(word->text, "+-0123456789,.");
    int unit = tolower((unsigned char)word->text[length]);
    double number = 0;
    if (!read_digits(query->call->arena, word->text, length, &number)) {
        query_refuse(query, at, ERROR_SYNTAX,
                     "%s is ambiguous, since commas and points differ by country. Write 1500, "
                     "1.5k or 1.5.",
                     quoted);
    } else if (unit == '%' && key->field->kind == FIELD_INT) {
        query_refuse(query, at, ERROR_WRONG_TYPE, "%s is a count, so it cannot be %s.", key->name,
                     quoted);
    } else if (*word->text == '+' && is_total(key)) {
        query_refuse(query, at, ERROR_SYNTAX, "Give %s in full, not as a bonus such as %s.",
                     key->name, quoted);
    } else if (!word->is_signed && number != 0 && is_under(key, keys->bonuses)) {
        query_refuse(query, at, ERROR_SYNTAX,
                     "Give %s as a bonus with its sign, as in \"%s +2\"; %s may be a score.",
                     key->name, key->name, quoted);
    } else {
        number *= unit == 'k' ? 1e3 : unit == 'm' ? 1e6 : unit == '%' ? 1e-2 : 1;
        /* 1.1k is 1100, not 1100.0000000000002. */
        query_put(query, keys->object, key->path, tree_number(round(number * 1e6) / 1e6));
    }
}

void keys_read_number(struct query *query, const struct keys *keys, const char *path)
{
    for (const struct key *key = keys->items; key < keys->items + keys->count; key++) {
        if (strcmp(key->path, path) == 0) {
            read_number(query, keys, key, query->line.next);
        }
    }
    query->line.next++;
}

static void put_value(struct query *query, const struct keys *keys, struct mention mention)
{
    const struct key *key = mention.key;
    bool is_name = key->field->kind == FIELD_NAME || key->field->choices;
    json_t *value = is_name ? json_string(mention.value) : tree_literal(mention.value);
    query->line.next += mention.count;
    if (key->field->kind == FIELD_CHOICE_SET) {
        tree_append(keys->object, key->path, value);
    } else if (!json_is_true(value) || !json_is_object(tree_get(keys->object, key->path))) {
        query_put(query, keys->object, key->path, value);
    }
}

static struct mention match_flag(const struct line *line, const struct key *key)
{
    if (line_match(line, line->next, "false|no|off")) {
        return (struct mention){1, key, "false"};
    }
    return (struct mention){line_match(line, line->next, "true|yes|on"), key, "true"};
}

/* Reads the value of a key that has just been read. */
static void read_value(struct query *query, const struct keys *keys, const struct key *key)
{
    struct line *line = &query->line;
    bool has_equals = line_take(line, "=");
    if (is_numeric(key) && word_is_quantity(line_word(line, line->next))) {
        read_number(query, keys, key, line->next++);
        return;
    }
    bool is_flag = key->field->kind == FIELD_BOOL;
    struct mention value = is_flag ? match_flag(line, key) : match_value(query, keys, key);
    /* "no" and "on" may start the next term, as the "off" of "off hand" does. */
    bool is_stated = has_equals || line_match(line, line->next, "true|false|off|off hand") == 1;
    if (is_flag && !is_stated) {
        put_value(query, keys, (struct mention){0, key, "true"});
    } else if (value.count > 0) {
        put_value(query, keys, value);
    } else if (is_numeric(key) || line->next == line->count) {
        query_refuse(query, line->next - 1, ERROR_SYNTAX, "%s needs a %s.",
                     text_quoted(query->call->arena, line_word(line, line->next - 1)->text),
                     is_numeric(key) ? "number" : "value");
    } else {
        query_refuse_word(query, line->next);
    }
}

/* Returns the numeric key after the number at `at`, unless it has its own value after a =. */
static struct mention key_after(const struct keys *keys, const struct line *line, size_t at)
{
    struct mention key = {0};
    if (word_is_quantity(line_word(line, at))) {
        key = find_key(keys, line, at + 1);
    }
    bool fits = is_numeric(key.key) && !key.value && !line_match(line, at + 1 + key.count, "=");
    return fits ? key : (struct mention){0};
}

/* In "300 ships 20" there is one number too many for each to belong to the key after it. */
static bool has_number_to_spare(const struct keys *keys, const struct line *line)
{
    size_t at = line->next;
    for (struct mention key; (key = key_after(keys, line, at)).count > 0;) {
        at += 1 + key.count;
    }
    return word_is_quantity(line_word(line, at));
}

static bool read_number_first(struct query *query, const struct keys *keys)
{
    struct line *line = &query->line;
    struct mention key = key_after(keys, line, line->next);
    if (key.count == 0 || (keys->takes_bare_number && has_number_to_spare(keys, line))) {
        return false;
    }
    read_number(query, keys, key.key, line->next);
    line->next += 1 + key.count;
    return true;
}

static bool read_denial(struct query *query, const struct keys *keys)
{
    const struct line *line = &query->line;
    if (!line_match(line, line->next, "no|without")) {
        return false;
    }
    struct mention flag = find_key(keys, line, line->next + 1);
    if (flag.count == 0 || flag.key->field->kind != FIELD_BOOL) {
        return false;
    }
    put_value(query, keys, (struct mention){1 + flag.count, flag.key, "false"});
    return true;
}

bool keys_read(struct query *query, const struct keys *keys)
{
    struct line *line = &query->line;
    if (!budget_charge(query->call->budget, keys->count * UNITS_PER_KEY_TRIED)) {
        return true;
    }
    struct mention key = find_key(keys, line, line->next);
    struct mention value = find_value(query, keys);
    bool has_equals = key.count > 0 && line_match(line, line->next + key.count, "=");
    if (value.count > 0 && value.count >= key.count && !has_equals) {
        put_value(query, keys, value);
    } else if (key.count > 0 && key.value) {
        put_value(query, keys, key);
    } else if (key.count > 0) {
        line->next += key.count;
        read_value(query, keys, key.key);
    } else {
        return read_number_first(query, keys) || read_denial(query, keys);
    }
    return true;
}

void keys_list(const struct query *query, const struct keys *keys, struct vocabulary *vocabulary)
{
    for (const struct key *key = keys->items; key < keys->items + keys->count; key++) {
        vocabulary_add_phrase(vocabulary, key->name);
        if (key->field->kind == FIELD_NAME) {
            vocabulary_add_index(vocabulary, names_of(query, keys, key->field));
        } else if (key->field->choices) {
            vocabulary_add_choices(vocabulary, key->field->choices);
        }
    }
}
