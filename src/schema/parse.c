#include "reckoner/schema/parse.h"

#include <setjmp.h>
#include <stdlib.h>

enum {
    LEAST_OBJECT_SIZE = 200
}; /* of an empty object in jansson, with its hash table */

static _Thread_local struct arena *tree_arena;
static _Thread_local jmp_buf *way_out; /* set while jansson reads a text */

static void *allocate(size_t size)
{
    if (!tree_arena) {
        return malloc(size);
    }
    void *memory = arena_take(tree_arena, size);
    if (!memory && way_out) {
        longjmp(*way_out, 1);
    }
    return memory;
}

static void release(void *memory)
{
    if (!tree_arena) {
        free(memory);
    }
}

void parse_initialise(void)
{
    json_set_alloc_funcs(allocate, release);
    json_object_seed(0);
}

struct arena *parse_use_arena(struct arena *arena)
{
    struct arena *last = tree_arena;
    tree_arena = arena;
    return last;
}

/*
 * jansson 2.14 overlooks an allocation that fails within a string, and then writes past its buffer.
 * So it is left at once instead, which leaks nothing, since all that it holds is the arena's.
 */
json_t *parse_load(const char *bytes, size_t length, size_t flags, json_error_t *error)
{
    jmp_buf here;
    if (setjmp(here)) {
        way_out = NULL;
        return NULL;
    }
    way_out = &here;
    json_t *value = json_loadb(bytes, length, flags, error);
    way_out = NULL;
    return value;
}

static void refuse(struct problem *problem, int line, int column, const char *cause)
{
    problem->line = MAX(line, 1);
    problem->column = MAX(column, 1);
    problem_set(problem, STATUS_BAD_REQUEST, "Cannot read the JSON at line %d, column %d: %s.",
                problem->line, problem->column, cause);
}

void parse_refuse_at(struct problem *problem, const char *bytes, size_t offset, const char *cause)
{
    int line = 1;
    size_t line_start = 0;
    for (size_t index = 0; index < offset; index++) {
        if (bytes[index] == '\n') {
            line++;
            line_start = index + 1;
        }
    }
    size_t column = text_count_characters(bytes + line_start, offset - line_start) + 1;
    refuse(problem, line, (int)column, cause);
}

const char *parse_cause(const json_error_t *error)
{
    bool has_nul = json_error_code(error) == json_error_null_character;
    return has_nul ? "\\u0000 is not allowed" : error->text;
}

/* What the brackets of a text say before it is parsed. */
struct shape {
    size_t too_deep; /* the offset of the first bracket past the limit, or the text's length */
    size_t objects;
};

static struct shape measure(const char *bytes, size_t length, size_t depth_limit)
{
    struct shape shape = {0};
    size_t depth = 0;
    bool in_string = false;
    for (; shape.too_deep < length; shape.too_deep++) {
        char byte = bytes[shape.too_deep];
        if (byte == '"') {
            in_string = !in_string;
        } else if (in_string) {
            shape.too_deep += byte == '\\';
        } else if (byte == '{' || byte == '[') {
            shape.objects += byte == '{';
            if (++depth > depth_limit) {
                break;
            }
        } else if (byte == '}' || byte == ']') {
            depth -= depth > 0;
        }
    }
    return shape;
}

/* Tells whether a text has at most `limit` opening brackets, even counting those in strings. */
static bool has_few_brackets(const char *bytes, size_t length, size_t limit)
{
    const char *end = bytes + length;
    size_t count = 0;
    for (const char *bracket = "{["; *bracket; bracket++) {
        for (const char *rest = bytes; (rest = memchr(rest, *bracket, end - rest)); rest++) {
            if (++count > limit) {
                return false;
            }
        }
    }
    return true;
}

static void refuse_size(struct problem *problem)
{
    problem->status = STATUS_CONTENT_TOO_LARGE;
    problem->detail = "The JSON needs more memory than a request may take.";
}

/* Refuses what jansson would let through: a NUL after a number, and nesting up to 2,048. */
static bool check_bytes(const char *bytes, size_t length, size_t depth_limit,
                        struct problem *problem)
{
    const char *nul = memchr(bytes, '\0', length);
    if (nul) {
        parse_refuse_at(problem, bytes, (size_t)(nul - bytes),
                        "a NUL byte; the text must be UTF-8");
        return false;
    }
    if (has_few_brackets(bytes, length, depth_limit)) {
        return true;
    }
    struct shape shape = measure(bytes, length, depth_limit);
    if (shape.objects > problem->arena->limit / LEAST_OBJECT_SIZE) {
        refuse_size(problem);
        return false;
    }
    if (shape.too_deep < length) {
        parse_refuse_at(problem, bytes, shape.too_deep,
                        text_format(problem->arena, "nested more than %zu deep", depth_limit));
        return false;
    }
    return true;
}

json_t *parse_json(const char *bytes, size_t length, size_t depth_limit, struct problem *problem)
{
    size_t mark = text_byte_order_mark(bytes, length);
    bytes += mark;
    length -= mark;
    if (length == 0) {
        refuse(problem, 1, 1, "there is nothing to read");
        return NULL;
    }
    if (!check_bytes(bytes, length, depth_limit, problem)) {
        return NULL;
    }
    json_error_t error = {0};
    struct arena *outer = parse_use_arena(problem->arena);
    json_t *value = parse_load(bytes, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    parse_use_arena(outer);
    if (problem->arena->failed) {
        refuse_size(problem);
        return NULL;
    }
    if (!value) {
        refuse(problem, error.line, error.column, parse_cause(&error));
    }
    return value;
}
