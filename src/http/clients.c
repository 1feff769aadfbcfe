// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for POLLRDHUP
#define _GNU_SOURCE

#include "clients.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "reckoner/http/clock.h"

struct client {
    int socket;
    _Atomic enum client_state state;
    atomic_uint_fast64_t since;
    bool is_cut;
    struct client *next;
    struct client **link; /* the pointer that leads here */
};

/* `since` goes first, so that whoever reads the state and then the time never ages a new state. */
void client_enter(struct client *client, enum client_state state, uint64_t now)
{
    atomic_store_explicit(&client->since, now, memory_order_relaxed);
    atomic_store_explicit(&client->state, state, memory_order_release);
}

enum presence client_presence(const struct client *client)
{
    struct pollfd events = {.fd = client->socket, .events = POLLRDHUP};
    poll(&events, 1, 0);
    if (events.revents & (POLLERR | POLLHUP)) {
        return PRESENCE_GONE;
    }
    return events.revents & POLLRDHUP ? PRESENCE_DOUBTFUL : PRESENCE_HERE;
}

/* The socket is libmicrohttpd's to close, which it does when it sees the hang-up. */
static void cut(struct clients *clients, struct client *client)
{
    shutdown(client->socket, SHUT_RDWR);
    client->is_cut = true;
    clients->count--;
}

static void keep_limit(struct clients *clients, uint64_t now)
{
    if (clients->count <= clients->limit) {
        return;
    }
    struct client *slowest = NULL;
    uint64_t earliest = now - clients->grace;
    for (struct client *client = clients->first; client; client = client->next) {
        if (!client->is_cut && client->state != CLIENT_WAITING && client->since < earliest) {
            slowest = client;
            earliest = client->since;
        }
    }
    if (slowest) {
        cut(clients, slowest);
    }
}

struct client *clients_add(struct clients *clients, int socket)
{
    struct client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    uint64_t now = clock_now();
    client->socket = socket;
    client_enter(client, CLIENT_IDLE, now);
    pthread_mutex_lock(&clients->mutex);
    client->link = &clients->first;
    client->next = clients->first;
    if (client->next) {
        client->next->link = &client->next;
    }
    clients->first = client;
    clients->count++;
    keep_limit(clients, now);
    pthread_mutex_unlock(&clients->mutex);
    return client;
}

void clients_remove(struct clients *clients, struct client *client)
{
    pthread_mutex_lock(&clients->mutex);
    *client->link = client->next;
    if (client->next) {
        client->next->link = client->link;
    }
    clients->count -= !client->is_cut;
    pthread_mutex_unlock(&clients->mutex);
    free(client);
}

/*
 * libmicrohttpd misses a close that arrives with the last bytes. Shutting the half that the client
 * has already shut loses nothing, and makes it look again.
 */
static void report_close(const struct client *client)
{
    if (client_presence(client) != PRESENCE_HERE) {
        shutdown(client->socket, SHUT_RD);
    }
}

void clients_sweep(struct clients *clients, uint64_t patience, bool is_room_short)
{
    pthread_mutex_lock(&clients->mutex);
    uint64_t now = clock_now();
    for (struct client *client = clients->first; client; client = client->next) {
        enum client_state state = client->state;
        bool is_timed = state == CLIENT_SENDING || (state == CLIENT_READING && is_room_short);
        if (is_timed && !client->is_cut && client->since + patience < now) {
            cut(clients, client);
        } else if (state == CLIENT_SENDING) {
            report_close(client);
        }
    }
    keep_limit(clients, now);
    pthread_mutex_unlock(&clients->mutex);
}
