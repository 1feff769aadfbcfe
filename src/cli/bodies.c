#include "bodies.h"

#include <errno.h>

#include "reckoner/http/log.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"

const char *file_argument(const struct options *options, size_t index)
{
    const char *path = index < options->argument_count ? options->arguments[index] : NULL;
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* Reads one byte past the limit at most, which is enough for dispatch to refuse it. */
bool read_body(const char *path, const struct api_context *context, struct api_request *request)
{
    size_t capacity = api_body_limit(context->service, &request->target) + 1;
    char *body = arena_take(context->arena, capacity + 1);
    if (!body) {
        log_line("the limit on a request's memory is below that on its body");
        return false;
    }
    bool is_standard_input = !path;
    FILE *file = is_standard_input ? stdin : fopen(path, "rb");
    request->body = body;
    request->body_length = file ? fread(body, 1, capacity, file) : 0;
    bool is_read = file && !ferror(file);
    if (!is_read) {
        log_line("cannot read %s: %s", is_standard_input ? "standard input" : path,
                 strerror(errno));
    }
    if (file && !is_standard_input) {
        fclose(file);
    }
    body[request->body_length] = '\0';
    return is_read;
}

/* Returns a file's JSON, or NULL if it is something else. */
static json_t *json_in(const struct api_context *context, const struct api_request *file)
{
    size_t mark = text_byte_order_mark(file->body, file->body_length);
    json_error_t error;
    struct arena *before = parse_use_arena(context->arena);
    json_t *value = parse_load(file->body + mark, file->body_length - mark, 0, &error);
    parse_use_arena(before);
    return value;
}

/* The replay site's JSON has a `log` as a request does, but also an `id`. */
static bool is_request(const struct api_context *context, const struct api_request *file)
{
    const char *start = file->body + text_byte_order_mark(file->body, file->body_length);
    return start[strspn(start, " \t\r\n")] == '{' && !json_object_get(json_in(context, file), "id");
}

/* The file has a paste, a list of sets, or an object with both sides' teams. */
static bool add_team(const char *path, const struct api_context *context, struct api_request *file,
                     struct encoder *encoder)
{
    if (!read_body(path, context, file)) {
        return false;
    }
    json_t *value = json_in(context, file);
    encode_key(encoder, json_is_object(value) ? "teams" : "team");
    if (value) {
        encode_json(encoder, value);
    } else {
        encode_string(encoder, file->body);
    }
    return true;
}

bool read_replays(const struct options *options, const struct api_context *context,
                  struct api_request *request)
{
    struct text body = text_make(context->arena);
    struct encoder encoder = {.out = &body};
    size_t count = MAX(options->argument_count, 2) - 1;
    encode_open(&encoder, '{');
    encode_key(&encoder, "log");
    encode_open(&encoder, '[');
    for (size_t index = 1; index <= count; index++) {
        if (!read_body(file_argument(options, index), context, request)) {
            return false;
        }
        if (count == 1 && !options->team && is_request(context, request)) {
            return true;
        }
        encode_string(&encoder, request->body);
    }
    encode_close(&encoder, ']');
    if (options->team && !add_team(options->team, context, request, &encoder)) {
        return false;
    }
    encode_close(&encoder, '}');
    request->body = text_string(&body);
    request->body_length = strlen(request->body);
    return true;
}
