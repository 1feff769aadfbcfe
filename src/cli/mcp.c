/* reckoner mcp: the Model Context Protocol on standard input and output, a message a line. */
#include "reckoner/mcp/mcp.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands.h"
#include "line_reader.h"
#include "lines.h"
#include "reckoner/http/log.h"
#include "reckoner/routes/table.h"

enum {
    READ_SIZE = 64 * 1024
};

/* Returns false if the reply cannot be written. */
static bool answer_line(const struct api_context *outer, const struct api_request *request)
{
    struct arena arena = arena_make(outer->service->limits.memory);
    struct arena spare = arena_make(outer->service->limits.memory);
    struct api_response response;
    api_dispatch(&(struct api_context){outer->service, outer->catalog, &arena}, request, &response);
    const char *message = mcp_message_of(&spare, &response);
    bool is_written = !*message || (puts(message) >= 0 && fflush(stdout) == 0);
    arena_release(&spare);
    arena_release(&arena);
    return is_written;
}

static enum exit_status converse(const struct options *options, const struct api_context *context)
{
    (void)options;
    struct api_request request = {target_find(&all_routes, METHOD_POST, "/mcp")};
    size_t longest = api_body_limit(context->service, &request.target) + 1;
    struct line_reader reader = {STDIN_FILENO, malloc(longest + READ_SIZE), longest + READ_SIZE,
                                 longest};
    if (!reader.buffer) {
        log_line("there is no memory for a line of %zu bytes", longest);
        return EXIT_REFUSED;
    }
    bool is_heard = true;
    while (is_heard && line_read(&reader, true, &request.body, &request.body_length)) {
        if (request.body_length == longest || !input_is_blank(request.body, request.body_length)) {
            is_heard = answer_line(context, &request);
        }
    }
    free(reader.buffer);
    if (reader.error) {
        log_line("cannot read standard input: %s", strerror(reader.error));
    }
    return is_heard && !reader.error ? EXIT_DONE : EXIT_REFUSED;
}

/* It is how a client stops a server that is still at work, and nothing is left to save. */
static void leave(int signal_number)
{
    (void)signal_number;
    _Exit(EXIT_DONE);
}

enum exit_status command_mcp(const struct options *options)
{
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = leave}, NULL);
    return with_context(options, converse);
}
