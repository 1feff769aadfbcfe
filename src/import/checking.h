/* What the files of this folder share. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/api/service.h"
#include "reckoner/import/custom.h"

enum {
    CUSTOM_FORMAT_VERSION = 1,
    /* An export always has these kinds, and the later ones only if it has entries of them. */
    FIRST_RELEASES_KINDS = KIND_RULESETS + 1,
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
    const struct operation *reference; /* gives a whole record by name; NULL if none does */
    const struct name_source *names;
    const char *name_key;
    const char *telltale;            /* a key that only this kind's records have */
    const char *mark_of_export;      /* a key that an export has, and people seldom write */
    const struct editions *editions; /* NULL if it has none */
    const char *usual_edition;       /* NULL: one that names none serves all */
    /* Mends a parent's record for an entry that will be merged into it. */
    void (*inherit)(json_t *parent, const json_t *entry);
    /* Makes a whole record independent of any other that it names. */
    void (*detach)(json_t *record);
    /* Returns what an entry is known by, where that is more than its `name_key`; or NULL. */
    const char *(*full_name)(struct arena *arena, const json_t *record);
};

extern const struct kind custom_kinds[KIND_COUNT];

/* What finds an entry. */
struct custom_key {
    enum catalog_kind kind;
    const char *edition; /* "" for all */
    const char *name;
};

/* What a draft's record is. The last two can be read only once the catalog has every name. */
enum draft_form {
    DRAFT_ENTRY,
    DRAFT_STATISTICS, /* a format that may have names to leave out */
    DRAFT_PASTE,      /* not JSON, but the text of many sets */
};

/* An entry of a file, not yet checked. */
struct custom_draft {
    struct custom_key key; /* its edition or name is NULL if it has no proper one */
    const char *parent;    /* the name that it extends, or NULL */
    const char *record;    /* JSON */
    const char *place;     /* its file, position and name, to start a message */
    const char *book;      /* of another program's monster, or ""; NULL for any other entry */
    bool is_exported;      /* both it and its file have the form of an export */
    enum draft_form form;

    enum {
        DRAFT_UNCHECKED,
        DRAFT_WAITING, /* for its parent */
        DRAFT_ADMITTED,
        DRAFT_REFUSED,
    } progress;
    struct custom_draft *heir; /* that is waiting for it */
};

/* A call with the means to fail, for one entry. It points into itself. */
struct check {
    struct api_service service;
    struct budget budget;
    struct problem problem;
    struct call call;
};

/* kinds.c */

/* Returns the proper name of the edition that was typed, or NULL. */
const char *editions_find(const struct editions *editions, const char *typed);

/* Tells whether two entries' editions have any in common. */
bool editions_overlap(const char *one, const char *other);

/* Returns the name of a record's edition: "" if it serves all, NULL if unknown. */
const char *custom_edition(struct arena *arena, enum catalog_kind kind, const json_t *record);

/* Returns the name by which a record is known, or NULL if it has none. */
const char *custom_name(struct arena *arena, enum catalog_kind kind, const json_t *record);

/* Returns the name of what a key finds, or NULL, in a snapshot with no own entry of that kind. */
const char *custom_builtin_name(const struct catalog *catalog, struct custom_key key);

/* messages.c */

/* Tells the operator something, as a fault that stops an import or as a warning. */
void custom_fault(struct custom_data *data, const char *format, ...) PRINTF_LIKE(2, 3);
void custom_warn(struct custom_data *data, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells why one entry is not taken: as a fault, or as a warning if invalid entries are skipped. */
void custom_reject(struct custom_data *data, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells, as a fault, that the entry at `place` passes a limit, and marks the data as full. */
void custom_fault_full(struct custom_data *data, const char *place);

/* spelling.c */

/* Tells whether two names find the same record: whether their letters and digits agree. */
bool names_fold_alike(const char *one, const char *other);

/* Tells whether two names differ at most in letter case, or in the style of a dash or a quote. */
bool names_are_spelt_alike(const char *one, const char *other);

/* Tells whether a name has any punctuation or symbol but hyphens. */
bool name_has_signs(const char *name);

/* A character that can break a line, command a terminal, or reverse the text around it. */
struct control {
    const char *start; /* NULL if there is none */
    size_t length;
    unsigned code;
};

/* Returns the first such character of a text; a byte that is not UTF-8 counts as one. */
struct control control_find(const char *text);

/* entries.c */

/* Notes a position under a key, unless the key has one. `*positions` starts as NULL. */
void positions_add(struct arena *arena, json_t **positions, struct custom_key key, size_t position);

/* Tells whether a key has a position, and gives it. */
bool positions_find(const json_t *positions, struct custom_key key, size_t *position);

/* Returns the entry of exactly that kind and edition whose name folds alike, or NULL. */
struct custom_entry *custom_find(const struct custom_data *data, struct custom_key key);

/* Appends an entry whose strings live as long as the data, unless the arena is full. */
void custom_append(struct custom_data *data, struct custom_entry entry);

/* Tells whether an entry is a ruleset that asks to be the default. */
bool custom_claims_default(const struct custom_entry *entry);

/* Tells whether the export of the entries is within the limits of a data file. */
bool custom_fits(const struct custom_data *data);

/* lists.c */

/* What is done with the long lists of a JSON text. */
struct list_reader {
    /* Tells whether a list under this key of the outermost object is one. */
    bool (*is_long)(const char *key);
    /* Takes an item, which is freed afterwards. `key` is "" if the whole text is the list. */
    void (*take)(void *context, const char *key, size_t index, json_t *item);
    /* Takes a member of the object under `long_object`, a key of the outermost one, likewise. */
    const char *long_object;
    void (*take_member)(void *context, const char *key, json_t *value);
    void *context;
};

/*
 * Parses JSON into the problem's arena, but hands over the items of its long lists one by one, and
 * leaves those lists empty. Returns NULL if the problem, or the arena, has failed.
 */
json_t *lists_parse(const char *bytes, size_t length, const struct list_reader *reader,
                    struct problem *problem);

/* files.c */

/* Adds a draft of a record, which it copies, and returns it; NULL if the data is full. */
struct custom_draft *custom_add_draft(struct custom_data *data, enum catalog_kind kind,
                                      const json_t *record, const char *place);

/* pastes.c */

/* Tells whether a text that is not JSON looks like a paste of sets. */
bool paste_matches(const char *text);

/* Adds a paste as one draft. */
void custom_add_paste(struct custom_data *data, const char *name, const char *text);

/* Makes an entry of each set of such a draft, and tells whether all were admitted. */
bool custom_check_paste(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft);

/* check.c */

/* Starts a check, in the scratch arena. */
void check_start(struct check *check, const struct custom_data *data,
                 const struct catalog *catalog);

/* Returns a record as its table writes it, with every default and spelling settled, or NULL. */
const char *check_record(struct check *check, enum catalog_kind kind, json_t *record);

/* The same for a record that is JSON text. */
const char *check_text(struct check *check, enum catalog_kind kind, const char *record);

/* drafts.c, extends.c and admit.c */

/* Checks the drafts of a kind, each after the one that it extends, and makes entries of them. */
void custom_check_drafts(struct custom_data *data, const struct catalog *catalog,
                         enum catalog_kind kind);

/* Checks one draft that is an entry and admits it, or returns false after a fault. */
bool custom_check_draft(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft);

/* Returns a draft that `draft` extends and that is not admitted yet, or NULL. */
struct custom_draft *custom_pending_parent(const struct custom_data *data,
                                           const struct catalog *catalog,
                                           const struct custom_draft *draft);

/* Merges an entry, which it uses up, into what it extends; NULL means that the call has failed. */
json_t *custom_extend(const struct custom_data *data, struct call *call,
                      const struct custom_draft *draft, json_t *entry);

/* A draft that its table has passed, in the scratch arena. */
struct candidate {
    const struct custom_draft *draft;
    struct custom_key key;
    const char *text;
    json_t *record;
};

/* Adds or replaces an entry, or returns false after a fault about its name or its texts. */
bool custom_admit(struct custom_data *data, const struct catalog *catalog,
                  const struct candidate *candidate);

/* monsters/foreign.c */

/* Tells whether a record is a monster of 5e-database or Open5e. */
bool foreign_monster_matches(const json_t *record);

/* Returns such a monster as a record of ours, warning of whatever it leaves out. */
json_t *foreign_monster_convert(struct custom_data *data, json_t *foreign, const char *place);

/* Returns the title of the book that such a monster is from, or "". */
const char *foreign_monster_book(const json_t *foreign);
