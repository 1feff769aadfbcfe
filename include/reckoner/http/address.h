/* Sockets by the addresses that options give: "127.0.0.1:8080", "[::]:8080", ":8080" or "8080". */
#pragma once

#include <stdbool.h>

enum {
    ADDRESS_CAPACITY = 320
};

/* Tells whether `address` has one of those forms. */
bool address_is_valid(const char *address);

/* Returns a listening socket, or -1 with the reason in `cause`. Port 0 takes any free port. */
int address_listen(const char *address, const char **cause);

/* Returns a socket connected to what listens at `address`, or -1 with the reason in `cause`. */
int address_connect(const char *address, const char **cause);

/* Writes the address that a socket is bound to. */
void address_of(int socket, char address[ADDRESS_CAPACITY]);
