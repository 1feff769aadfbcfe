/* The open connections of a port, so that none can hold a place or memory by doing nothing. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct client;

struct clients {
    pthread_mutex_t mutex;
    struct client *first;
    size_t count; /* without those that have been cut */
    size_t limit;
    uint64_t grace; /* for how long a silent client keeps its place in a full port */
};

enum client_state {
    CLIENT_IDLE,
    CLIENT_SENDING, /* a request */
    CLIENT_WAITING, /* for a worker */
    CLIENT_READING, /* a reply */
};

enum presence {
    PRESENCE_HERE,
    PRESENCE_DOUBTFUL, /* it has closed, or has only ended its own half and still reads */
    PRESENCE_GONE,
};

/* Adds an idle client, and past the limit cuts the one silent for longest; NULL without memory. */
struct client *clients_add(struct clients *clients, int socket);

/* Forgets and frees a client, which must be done before its socket is closed. */
void clients_remove(struct clients *clients, struct client *client);

/* Cuts requests older than `patience`, replies as old if room is short, and any past the limit. */
void clients_sweep(struct clients *clients, uint64_t patience, bool is_room_short);

/* Notes what the client does from `now` on. */
void client_enter(struct client *client, enum client_state state, uint64_t now);

/* Asks the socket whether the client is still there. */
enum presence client_presence(const struct client *client);
