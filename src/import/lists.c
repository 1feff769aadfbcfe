/*
 * Reads a large JSON text an item at a time, since jansson's tree of it would be ten times its
 * size. Only the outermost brackets and their commas are read here; jansson reads all else.
 */
#include "checking.h"
#include "reckoner/schema/parse.h"

struct cursor {
    const char *bytes;
    size_t length;
    size_t offset;
    const struct list_reader *reader;
    struct problem *problem;
};

static bool refuse(struct cursor *cursor, const char *cause)
{
    parse_refuse_at(cursor->problem, cursor->bytes, cursor->offset, cause);
    return false;
}

/* Skips white space, and returns the byte that follows it; NUL at the end. */
static char peek(struct cursor *cursor)
{
    while (cursor->offset < cursor->length && strchr(" \t\r\n", cursor->bytes[cursor->offset])) {
        cursor->offset++;
    }
    return (char)(cursor->offset < cursor->length ? cursor->bytes[cursor->offset] : '\0');
}

static bool skip(struct cursor *cursor, char byte)
{
    bool is_next = peek(cursor) == byte;
    cursor->offset += is_next;
    return is_next;
}

static json_t *read_value(struct cursor *cursor)
{
    json_error_t error = {0};
    json_t *value =
        parse_load(cursor->bytes + cursor->offset, cursor->length - cursor->offset,
                   JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
    /* jansson stops just after the value, or after the token that is wrong. */
    cursor->offset += (size_t)error.position;
    if (!value) {
        bool is_cut_short = json_error_code(&error) == json_error_premature_end_of_input;
        cursor->offset -= error.position > 0 && !is_cut_short;
        refuse(cursor, parse_cause(&error));
    }
    return value;
}

static bool read_item(struct cursor *cursor, const char *key, size_t index)
{
    struct arena *arena = cursor->problem->arena;
    struct arena_mark start = arena_mark(arena);
    json_t *item = read_value(cursor);
    if (!item) {
        return false;
    }
    cursor->reader->take(cursor->reader->context, key, index, item);
    arena_rewind(arena, start);
    return !arena->failed;
}

/* The opening bracket has been read. Returns an empty list, to stand for this one. */
static json_t *read_list(struct cursor *cursor, const char *key)
{
    for (size_t index = 0; !skip(cursor, ']'); index++) {
        bool is_separated =
            index == 0 || skip(cursor, ',') || refuse(cursor, "',' or ']' expected");
        if (!is_separated || !read_item(cursor, key, index)) {
            return NULL;
        }
    }
    return json_array();
}

/* Reads a key and its colon; NULL after a refusal. */
static const char *read_key(struct cursor *cursor, const json_t *object)
{
    if (peek(cursor) != '"') {
        refuse(cursor, "a key in double quotes expected");
        return NULL;
    }
    const char *key = json_string_value(read_value(cursor));
    if (key && json_object_get(object, key)) {
        struct arena *arena = cursor->problem->arena;
        refuse(cursor, text_format(arena, "duplicate key %s", text_quoted(arena, key)));
        return NULL;
    }
    return key && (skip(cursor, ':') || refuse(cursor, "':' expected")) ? key : NULL;
}

typedef bool member_reader(struct cursor *cursor, json_t *object);

/* The opening brace has been read. */
static json_t *read_object(struct cursor *cursor, member_reader *read)
{
    json_t *object = json_object();
    for (size_t index = 0; !skip(cursor, '}'); index++) {
        bool is_separated =
            index == 0 || skip(cursor, ',') || refuse(cursor, "',' or '}' expected");
        if (!is_separated || !read(cursor, object)) {
            return NULL;
        }
    }
    return object;
}

static bool hand_member_over(struct cursor *cursor, json_t *object)
{
    struct arena *arena = cursor->problem->arena;
    struct arena_mark start = arena_mark(arena);
    const char *key = read_key(cursor, object);
    json_t *value = key ? read_value(cursor) : NULL;
    if (!value) {
        return false;
    }
    cursor->reader->take_member(cursor->reader->context, key, value);
    arena_rewind(arena, start);
    return !arena->failed;
}

/* Skips the bracket of a list, unless that starts with a text, as the `moves` of a set do. */
static bool opens_list_of_records(struct cursor *cursor)
{
    size_t start = cursor->offset;
    bool does = skip(cursor, '[') && peek(cursor) != '"';
    cursor->offset = does ? cursor->offset : start;
    return does;
}

static json_t *read_outer_value(struct cursor *cursor, const char *key)
{
    if (cursor->reader->is_long(key) && opens_list_of_records(cursor)) {
        return read_list(cursor, key);
    }
    bool is_long = strcmp(key, cursor->reader->long_object) == 0 && skip(cursor, '{');
    return is_long ? read_object(cursor, hand_member_over) : read_value(cursor);
}

static bool read_member(struct cursor *cursor, json_t *object)
{
    const char *key = read_key(cursor, object);
    return key && json_object_set_new(object, key, read_outer_value(cursor, key)) == 0;
}

static json_t *read_document(struct cursor *cursor)
{
    if (skip(cursor, '[')) {
        return read_list(cursor, "");
    }
    return skip(cursor, '{') ? read_object(cursor, read_member) : read_value(cursor);
}

json_t *lists_parse(const char *bytes, size_t length, const struct list_reader *reader,
                    struct problem *problem)
{
    size_t mark = text_byte_order_mark(bytes, length);
    struct cursor cursor = {bytes + mark, length - mark, 0, reader, problem};
    const char *nul = memchr(cursor.bytes, '\0', cursor.length);
    if (nul) {
        cursor.offset = (size_t)(nul - cursor.bytes);
        refuse(&cursor, "a NUL byte; the text must be UTF-8");
        return NULL;
    }
    if (!peek(&cursor)) {
        refuse(&cursor, "there is nothing to read");
        return NULL;
    }
    json_t *document = read_document(&cursor);
    bool is_whole = document && (!peek(&cursor) || refuse(&cursor, "end of file expected"));
    return is_whole ? document : NULL;
}
