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

static bool read_member(struct cursor *cursor, json_t *object)
{
    if (peek(cursor) != '"') {
        return refuse(cursor, "a key in double quotes expected");
    }
    const char *key = json_string_value(read_value(cursor));
    if (!key) {
        return false;
    }
    if (json_object_get(object, key)) {
        struct arena *arena = cursor->problem->arena;
        return refuse(cursor, text_format(arena, "duplicate key %s", text_quoted(arena, key)));
    }
    if (!skip(cursor, ':')) {
        return refuse(cursor, "':' expected");
    }
    bool is_long = cursor->reader->is_long(key) && skip(cursor, '[');
    json_t *value = is_long ? read_list(cursor, key) : read_value(cursor);
    return json_object_set_new(object, key, value) == 0;
}

/* The opening brace has been read. */
static json_t *read_object(struct cursor *cursor)
{
    json_t *object = json_object();
    for (size_t index = 0; !skip(cursor, '}'); index++) {
        bool is_separated =
            index == 0 || skip(cursor, ',') || refuse(cursor, "',' or '}' expected");
        if (!is_separated || !read_member(cursor, object)) {
            return NULL;
        }
    }
    return object;
}

static json_t *read_document(struct cursor *cursor)
{
    if (skip(cursor, '[')) {
        return read_list(cursor, "");
    }
    return skip(cursor, '{') ? read_object(cursor) : read_value(cursor);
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
