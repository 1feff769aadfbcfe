/*
 * The floor of the benchmark: libmicrohttpd, set up as the service has it, reading each body and
 * sending a fixed reply.
 *     bench-floor PORT REPLY_BYTES
 */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char reply[4096];
static size_t reply_size;

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
{
    (void)context;
    (void)path;
    (void)method;
    (void)version;
    (void)upload;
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
    if (count != 3) {
        return 2;
    }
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
