/* What the files of this folder share. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/api/custom.h"

enum {
    CUSTOM_DEPTH_LIMIT = 32
};

/* What sets two entries of one kind and name apart: a generation, or a set of rules. */
struct editions {
    const char *key;
    const struct choices *names;
    /* Returns the one that the command line chose, or NULL. */
    const char *(*chosen)(const struct custom_data *data);
};

struct kind {
    const char *noun;
    const struct schema *record;
    const struct operation *reference; /* gives a record by name */
    const char *name_key;
    const char *telltale;            /* a key that only this kind's records have */
    const struct editions *editions; /* NULL if it has none */
    const char *usual_edition;       /* NULL: one that names none serves all */
    /* Mends a parent's record for an entry that will be merged into it. */
    void (*inherit)(json_t *parent, const json_t *entry);
};

extern const struct kind custom_kinds[KIND_COUNT];
extern const struct schema custom_species_schema;
extern const struct schema custom_move_schema;

/* An entry of a file, not yet checked. */
struct custom_draft {
    enum catalog_kind kind;
    json_t *record;
    const char *place; /* its file, position and name, to start a message */
};

/* Tells the operator something, as a fault that stops an import or as a warning (entries.c). */
void custom_fault(struct custom_data *data, const char *format, ...) PRINTF_LIKE(2, 3);
void custom_warn(struct custom_data *data, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the proper name of the edition that was typed, or NULL (kinds.c). */
const char *editions_find(const struct editions *editions, const char *typed);

/* Returns the name of a record's edition: "" if it serves all, NULL if unknown (kinds.c). */
const char *custom_edition(struct arena *arena, enum catalog_kind kind, const json_t *record);

/* Returns the entry of a kind, edition and name, or NULL (entries.c). */
struct custom_entry *custom_find(const struct custom_data *data, enum catalog_kind kind,
                                 const char *edition, const char *name);

/* Appends an entry, making its id from its name if it has none; NULL if the arena is full. */
struct custom_entry *custom_append(struct custom_data *data, struct custom_entry entry);

/* Returns a draft's record with its `extends` merged in; NULL means that the call has failed. */
json_t *custom_extend(const struct custom_data *data, struct call *call,
                      const struct custom_draft *draft);

/* Tells whether a record is a monster of 5e-database or Open5e (foreign.c). */
bool is_foreign_monster(const json_t *record);

/* Returns such a monster as a record of ours, warning of whatever it leaves out. */
json_t *convert_foreign_monster(struct custom_data *data, json_t *foreign, const char *place);

/*
 * Appends the defences that one clause of a stat block states, such as "cold" or "slashing from
 * nonmagical attacks". Returns false, adding none, for a condition that a target cannot have.
 */
bool stat_block_defences(const char *clause, size_t length, json_t *defences);

/* Returns the first of `choices` that is a word of `text`, or its plural; otherwise `text`. */
const char *stat_block_word(const struct choices *choices, const char *text);

/* Returns {toHit, damage} from an action's text, or NULL if it is no attack that deals damage. */
json_t *stat_block_attack(struct arena *arena, const char *text);
