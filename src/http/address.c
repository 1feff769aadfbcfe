#include "reckoner/http/address.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    HOST_CAPACITY = 256,
    PORT_CAPACITY = 8,
    HIGHEST_PORT = 65535,
    PATIENCE_SECONDS = 3,
};

struct endpoint {
    char host[HOST_CAPACITY];
    const char *port;
};

/* A bare port stays on loopback; only ":8080" or an explicit host opens it to others. */
static bool split(const char *address, struct endpoint *endpoint)
{
    const char *colon = strrchr(address, ':');
    endpoint->port = colon ? colon + 1 : address;
    const char *host = colon ? address : "127.0.0.1";
    size_t length = colon ? (size_t)(colon - address) : strlen(host);
    if (length >= 2 && host[0] == '[' && host[length - 1] == ']') {
        host++;
        length -= 2;
    } else if (length == 0) {
        host = "0.0.0.0";
        length = strlen(host);
    }
    snprintf(endpoint->host, sizeof endpoint->host, "%.*s", (int)length, host);
    size_t digits = strspn(endpoint->port, "0123456789");
    return length < sizeof endpoint->host && !strchr(endpoint->host, '/') && digits > 0 &&
           endpoint->port[digits] == '\0' && strtol(endpoint->port, NULL, 10) <= HIGHEST_PORT;
}

bool address_is_valid(const char *address)
{
    struct endpoint endpoint;
    return split(address, &endpoint);
}

static bool start_listening(int socket, const struct addrinfo *place)
{
    const int enabled = 1;
    return setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &enabled, sizeof enabled) == 0 &&
           bind(socket, place->ai_addr, place->ai_addrlen) == 0 && listen(socket, SOMAXCONN) == 0;
}

/* Linux takes a connection to the wildcard address as one to loopback. */
static bool start_connection(int socket, const struct addrinfo *place)
{
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    return setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           connect(socket, place->ai_addr, place->ai_addrlen) == 0;
}

static int open_socket(const char *address, int flags, bool (*start)(int, const struct addrinfo *),
                       const char **cause)
{
    struct endpoint endpoint;
    struct addrinfo *places = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int result = split(address, &endpoint)
                     ? getaddrinfo(endpoint.host, endpoint.port, &hints, &places)
                     : EAI_NONAME;
    if (result != 0) {
        *cause = gai_strerror(result);
        return -1;
    }
    int opened = -1;
    for (const struct addrinfo *place = places; place && opened < 0; place = place->ai_next) {
        opened = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        if (opened < 0) {
            *cause = strerror(errno);
        } else if (!start(opened, place)) {
            *cause = strerror(errno);
            close(opened);
            opened = -1;
        }
    }
    freeaddrinfo(places);
    return opened;
}

int address_listen(const char *address, const char **cause)
{
    return open_socket(address, SOCK_NONBLOCK, start_listening, cause);
}

int address_connect(const char *address, const char **cause)
{
    return open_socket(address, 0, start_connection, cause);
}

void address_of(int socket, char address[ADDRESS_CAPACITY])
{
    struct sockaddr_storage place = {0};
    socklen_t size = sizeof place;
    char host[HOST_CAPACITY] = "?";
    char port[PORT_CAPACITY] = "?";
    if (getsockname(socket, (struct sockaddr *)&place, &size) == 0) {
        getnameinfo((struct sockaddr *)&place, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    snprintf(address, ADDRESS_CAPACITY, place.ss_family == AF_INET6 ? "[%s]:%s" : "%s:%s", host,
             port);
}
