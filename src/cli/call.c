/* The commands that print one reply, with no server. */
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "bodies.h"
#include "lines.h"
#include "reckoner/api/pokemon/replay.h"
#include "reckoner/http/log.h"
#include "reckoner/routes/table.h"

enum {
    INPUT_PATIENCE_SECONDS = 2
};

static void print_response(const struct api_response *response)
{
    fwrite(response->body.bytes, 1, response->body.length, stdout);
    if (strstr(response->media_type, "json")) {
        putchar('\n');
    }
}

static enum exit_status answer(const struct api_context *context, const struct api_request *request)
{
    struct api_response response;
    api_dispatch(context, request, &response);
    print_response(&response);
    return response.status < STATUS_BAD_REQUEST ? EXIT_DONE : EXIT_REFUSED;
}

/*
 * A GET needs no input, and a program that starts this one may leave a pipe open and unused, or,
 * as nohup does, a file that cannot be read.
 */
static bool is_input_offered(void)
{
    if (isatty(STDIN_FILENO) || (fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY) {
        return false;
    }
    struct pollfd input = {STDIN_FILENO, POLLIN};
    if (poll(&input, 1, INPUT_PATIENCE_SECONDS * 1000) == 0) {
        log_line("no input came in %d seconds, so none is used; give - to wait for it, or "
                 "</dev/null for none",
                 INPUT_PATIENCE_SECONDS);
    }
    return (input.revents & POLLIN) != 0;
}

static bool has_input(const struct options *options, const struct route *route)
{
    return route->method == METHOD_POST || options->argument_count > 1 ||
           (route->operation->request && is_input_offered());
}

static enum exit_status call_once(const struct options *options, const struct api_context *context)
{
    struct api_request request = {
        .target = target_find_any(&all_routes, context->arena, options->arguments[0])};
    const struct route *route = request.target.route;
    bool is_replay = route && route->operation->request == &replay_request_schema;
    if (route && !is_replay && (options->team || options->argument_count > 2)) {
        log_line("only pokemon/replay takes --team, or several files");
        return EXIT_MISUSED;
    }
    if (!route || !has_input(options, route)) {
        return answer(context, &request);
    }
    if (!(is_replay ? read_replays(options, context, &request)
                    : read_body(file_argument(options, 1), context, &request))) {
        return EXIT_REFUSED;
    }
    request.has_keys_in_body = !input_is_blank(request.body, request.body_length);
    if (route->method == METHOD_GET && request.has_keys_in_body && !route->operation->run) {
        log_line("%s takes no input; put any keys in the route, after a question mark",
                 route->path);
        return EXIT_MISUSED;
    }
    return answer(context, &request);
}

static enum exit_status call_by_line(const struct options *options,
                                     const struct api_context *context)
{
    const char *first = options->argument_count > 0 ? options->arguments[0] : "-";
    struct target target = target_find_any(&all_routes, context->arena, first);
    if (!target.route && options->argument_count < 2) {
        const char *path = file_argument(options, 0);
        if (path && access(path, F_OK) != 0) {
            log_line("%s is neither a route nor a file", path);
            return EXIT_REFUSED;
        }
        return lines_answer(context, target_of_entries(&all_routes), path, options->server.threads);
    }
    const struct route *route = target.route;
    if (!route || !(route->operation->run || route->operation->is_batch)) {
        log_line("%s is no route that takes JSON and gives JSON", first);
        return EXIT_MISUSED;
    }
    return lines_answer(context, target, file_argument(options, 1), options->server.threads);
}

enum exit_status command_call(const struct options *options)
{
    if (options->argument_count == 0 && !options->reads_lines) {
        log_line("usage: reckoner call [OPTION]... ROUTE [FILE]");
        return EXIT_MISUSED;
    }
    if (options->reads_lines && (options->team || options->argument_count > 2)) {
        log_line("--lines takes one file, and no --team");
        return EXIT_MISUSED;
    }
    return with_context(options, options->reads_lines ? call_by_line : call_once);
}

static enum exit_status print_openapi(const struct options *options,
                                      const struct api_context *context)
{
    (void)options;
    return answer(context, &(struct api_request){
                               .target = target_find(&all_routes, METHOD_GET, "/openapi.yaml")});
}

enum exit_status command_openapi(const struct options *options)
{
    return with_context(options, print_openapi);
}
