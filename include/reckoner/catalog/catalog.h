/* The reference data of all three games: an immutable snapshot of the database, in one arena. */
#pragma once

#include "reckoner/base/arena.h"

struct pokemon_data;
struct dnd_data;
struct openfront_data;

struct catalog {
    struct arena arena;
    size_t pins; /* the shelf's */
    struct pokemon_data *pokemon;
    struct dnd_data *dnd;
    struct openfront_data *openfront;
};

enum {
    CATALOG_ERROR_CAPACITY = 512
};

/* Why a database could not be used, in one line for the operator. */
struct catalog_error {
    char message[CATALOG_ERROR_CAPACITY];
};

/* Returns a snapshot of the built-in data, or NULL with the reason in `error`. */
struct catalog *catalog_load(struct catalog_error *error);

/* Frees a snapshot, or nothing for NULL. */
void catalog_free(struct catalog *catalog);
