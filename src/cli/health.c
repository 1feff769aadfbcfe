/* A probe for images that have no curl. */
#include <sys/socket.h>
#include <unistd.h>

#include "commands.h"
#include "reckoner/http/address.h"
#include "reckoner/http/log.h"

static bool answers_ok(int socket)
{
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char wanted[] = "HTTP/1.1 200 ";
    char reply[1024] = "";
    return send(socket, request, strlen(request), MSG_NOSIGNAL) > 0 &&
           recv(socket, reply, sizeof reply - 1, MSG_WAITALL) > 0 &&
           strncmp(reply, wanted, strlen(wanted)) == 0;
}

enum exit_status command_health(const struct options *options)
{
    const char *address = options->server.listen;
    const char *cause = "/healthz did not answer 200";
    int socket = address_connect(address, &cause);
    bool is_healthy = socket >= 0 && answers_ok(socket);
    if (socket >= 0) {
        close(socket);
    }
    if (!is_healthy) {
        log_line("%s is not healthy: %s", address, cause);
        return EXIT_REFUSED;
    }
    puts("ok");
    return EXIT_DONE;
}
