/* The commands that print one reply, with no server. */
#include <errno.h>

#include "commands.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/http/log.h"
#include "sources.h"

/* Reads one byte past the limit at most, which is enough for dispatch to refuse it. */
static bool read_body(const char *path, const struct api_context *context,
                      struct api_request *request)
{
    size_t capacity = api_body_limit(context->service, &request->target) + 1;
    char *body = arena_take(context->arena, capacity);
    if (!body) {
        log_line("the limit on a request's memory is below that on its body");
        return false;
    }
    bool is_standard_input = !path || strcmp(path, "-") == 0;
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
    return is_read;
}

static void print_response(const struct api_response *response)
{
    fwrite(response->body.bytes, 1, response->body.length, stdout);
    if (strstr(response->media_type, "json")) {
        putchar('\n');
    }
}

static enum exit_status answer(const struct api_context *context, const char *url, const char *path)
{
    struct api_request request = {.target = target_find_any(context->arena, url)};
    const struct route *route = request.target.route;
    if (route && route->method == METHOD_GET && path) {
        log_line("%s takes no file; put its keys in the route, after a question mark", route->path);
        return EXIT_MISUSED;
    }
    if (route && route->method == METHOD_POST && !read_body(path, context, &request)) {
        return EXIT_REFUSED;
    }
    struct api_response response;
    api_dispatch(context, &request, &response);
    print_response(&response);
    return response.status == STATUS_OK ? EXIT_DONE : EXIT_REFUSED;
}

static enum exit_status load_and_answer(const struct options *options, const char *url,
                                        const char *path)
{
    struct catalog *catalog = sources_load(options);
    if (!catalog) {
        return EXIT_REFUSED;
    }
    struct arena arena = arena_make(options->service.limits.memory);
    struct api_context context = {&options->service, catalog, &arena};
    enum exit_status status = answer(&context, url, path);
    arena_release(&arena);
    catalog_free(catalog);
    return status;
}

enum exit_status command_call(const struct options *options)
{
    const char *path = options->argument_count > 1 ? options->arguments[1] : NULL;
    return load_and_answer(options, options->arguments[0], path);
}

enum exit_status command_openapi(const struct options *options)
{
    return load_and_answer(options, "/openapi.yaml", NULL);
}
