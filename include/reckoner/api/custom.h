/*
 * The operator's own entries: those already stored and those of data files, checked by the field
 * tables and added to a snapshot. Use these while jansson allocates from the same arena (parse.h).
 */
#pragma once

#include <jansson.h>

#include "reckoner/base/text.h"
#include "reckoner/catalog/store.h"

enum custom_state {
    CUSTOM_STORED,
    CUSTOM_SKIPPED, /* stored, but not valid */
    CUSTOM_ADDED,   /* this and the next two came from a file */
    CUSTOM_CHANGED,
    CUSTOM_UNCHANGED,
    CUSTOM_DELETED,
};

struct custom_entry {
    enum catalog_kind kind;
    enum custom_state state;
    struct stored_entry row;
};

struct custom_draft;

struct custom_data {
    /* Set by the caller. */
    struct arena *arena;
    const char *generation;         /* of species and moves that name none; NULL for the usual */
    const char *rules;              /* the same for monsters */
    void (*tell)(const char *line); /* gets each fault and warning */

    struct custom_entry *entries;
    size_t count;
    size_t fault_count;

    json_t *positions; /* of the entries, by kind, edition and id */
    struct custom_draft *drafts;
    size_t draft_count;
};

/* Takes the entries of the operator's database. */
void custom_add_stored(struct custom_data *data, const struct stored_entries *stored);

/* Takes a file in any format that is known by its keys; `name` must outlive the data. */
void custom_add_file(struct custom_data *data, const char *name, const char *bytes, size_t length);

/*
 * Checks everything, gives each entry its state, and adds the entries to a snapshot that nothing
 * uses yet. A stored entry that is not valid is skipped with a warning; any other fault gives
 * false.
 */
bool custom_apply(struct custom_data *data, struct catalog *catalog);

/* Marks the entries of a kind and name as deleted, in the data's edition if it names one. */
bool custom_delete(struct custom_data *data, enum catalog_kind kind, const char *name);

/* Returns how an entry is named to the operator, such as `species "Fakemon" (gen 9)`. */
const char *custom_label(const struct custom_data *data, const struct custom_entry *entry);

/* Appends the entries as a data file. */
void custom_export(const struct custom_data *data, struct text *out);
