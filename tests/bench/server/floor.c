/*
 * The floor of the benchmark: libmicrohttpd, set up as the service has it, reading each body and
 * sending a fixed reply. With `parse` it also has jansson read the body, as the service does.
 *     bench-server PORT REPLY_BYTES [parse]
 */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "reckoner/schema/parse.h"

static char reply[4096];
static size_t reply_size;
static bool parses;

/* A body this small arrives in one piece; if it did not, the request would fail. */
static bool is_json(const char *body, size_t size)
{
    struct arena arena = arena_make(SIZE_MAX);
    json_error_t error;
    parse_use_arena(&arena);
    bool is_read = parse_load(body, size, JSON_REJECT_DUPLICATES, &error) != NULL;
    parse_use_arena(NULL);
    arena_release(&arena);
    return is_read;
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
{
    (void)context;
    (void)path;
    (void)method;
    (void)version;
    if (parses && *upload_size > 0 && !is_json(upload, *upload_size)) {
        return MHD_NO;
    }
    if (!*state || *upload_size > 0) {
        *state = reply;
        *upload_size = 0;
        return MHD_YES;
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply_size, reply, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, response);
    MHD_destroy_response(response);
    return result;
}

int main(int count, char **arguments)
{
    if (count < 3) {
        return 2;
    }
    parses = count > 3;
    parse_initialise();
    reply_size = strtoul(arguments[2], NULL, 10) % sizeof reply;
    memset(reply, ' ', sizeof reply);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(strtol(arguments[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (!MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, answer, NULL,
                          MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_THREAD_POOL_SIZE, 2U,
                          MHD_OPTION_END)) {
        return 1;
    }
    return pause();
}
