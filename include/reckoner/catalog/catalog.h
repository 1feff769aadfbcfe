/* The reference data of all three games: an immutable snapshot of the database, in one arena. */
#pragma once

#include "reckoner/base/arena.h"
#include "reckoner/base/choice.h"

struct pokemon_data;
struct dnd_data;
struct openfront_data;
struct schema;

struct catalog {
    struct arena arena;
    size_t pins; /* the shelf's */
    struct pokemon_data *pokemon;
    struct dnd_data *dnd;
    struct openfront_data *openfront;
    size_t custom_count;  /* the operator's entries in it */
    size_t skipped_count; /* those that were left out as not valid */
};

/* What an operator may add, in the order of an export. */
enum catalog_kind {
    KIND_MOVES,
    KIND_SPECIES,
    KIND_MONSTERS,
    KIND_BUILDS,
    KIND_RULESETS,
    KIND_FORMATS,
    KIND_SETS,
    KIND_SPELLS,
    KIND_COUNT,
};

extern const struct choices catalog_kinds;

/* Returns the field table of an operator's entry. */
const struct schema *catalog_entry_schema(enum catalog_kind kind);

enum {
    CATALOG_ERROR_CAPACITY = 512
};

enum catalog_cause {
    CAUSE_OTHER,
    CAUSE_PASSING, /* such as a lock: the same file may do later */
    CAUSE_DAMAGE,
    CAUSE_NEWER_FORMAT,
};

/* Why a database could not be used, in one line for the operator. */
struct catalog_error {
    char message[CATALOG_ERROR_CAPACITY];
    enum catalog_cause cause;
};

/* Returns a snapshot of the built-in data, or NULL with the reason in `error`. */
struct catalog *catalog_load(struct catalog_error *error);

/*
 * Adds entries of one kind, as JSON Lines, to a snapshot that nothing uses yet. Each takes
 * the place of any with the same edition and folded name.
 */
bool catalog_add(struct catalog *catalog, enum catalog_kind kind, const char *lines, size_t length,
                 struct catalog_error *error);

/* Frees a snapshot, or nothing for NULL. */
void catalog_free(struct catalog *catalog);
