/*
 * The operator's own entries: those already stored and those of data files, checked by the field
 * tables and added to a snapshot. They are held as text, and only one is a tree at any time, so
 * memory follows the size of the data. Use these while jansson allocates from `scratch` (parse.h).
 */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "reckoner/base/text.h"
#include "reckoner/catalog/store.h"

/* These bound a data file, and so all the entries together, since their export is one. */
enum {
    CUSTOM_MOST_ENTRIES = 500 * 1000,
    CUSTOM_MOST_MIB = 256,
    CUSTOM_MOST_BYTES = CUSTOM_MOST_MIB * 1024 * 1024,
};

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
    const char *hidden_name; /* of the built-in record that its name would find, or NULL */
    bool is_replacement;     /* that is the record's own name, and not a nickname */
    bool was_default;        /* as it was stored */
};

struct custom_draft;

struct custom_data {
    /* Set by the caller. */
    struct arena *arena;
    struct arena *scratch;          /* for one entry at a time */
    const char *generation;         /* of species and moves that name none; NULL for the usual */
    const char *rules;              /* the same for monsters */
    void (*tell)(const char *line); /* gets each fault and warning */
    const char *format;             /* the id of Smogon's statistics; NULL to take the file's */
    const char *month;              /* the same for their month */
    bool skips_invalid; /* an entry of a file that is not valid gets a warning, not a fault */

    struct custom_entry *entries;
    size_t count;
    size_t fault_count;
    size_t invalid_count; /* of the entries that `skips_invalid` has left out */
    /* The names of the default ruleset without and with the changes, once they are applied. */
    const char *old_default;
    const char *new_default;

    json_t *positions;  /* of the entries, by kind, edition and id */
    size_t record_size; /* of all the entries together */
    size_t stored_count;
    bool is_full; /* a limit has been passed, so no more is taken */
    struct custom_draft *drafts;
    size_t draft_count;
    json_t *draft_positions;
};

/* Takes the entries of the operator's database. */
void custom_add_stored(struct custom_data *data, const struct stored_entries *stored);

/* Takes a file of any known form, whose bytes end in a NUL; the data keeps no argument. */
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
const char *custom_label(struct arena *arena, const struct custom_entry *entry);

/* Returns a name in double quotes, with what a terminal would act on as escapes. */
const char *custom_quoted(struct arena *arena, const char *name);

/* Returns one line on applied entries: how many, what they replace, and any new default. */
const char *custom_summary(struct arena *arena, const struct custom_data *data);

/* Prints the entries as a data file. */
void custom_export(const struct custom_data *data, FILE *out);
