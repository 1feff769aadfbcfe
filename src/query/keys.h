/* Reads the keys of a route's own field table from a line, so that a new key needs no code here. */
#pragma once

#include "grammar.h"

/* Another way to say a key, or a key with its value. A list of them ends with a row of NULL. */
struct synonym {
    const char *words;
    const char *key;
    const char *value; /* NULL if the line gives it */
};

struct key {
    const char *path;
    const char *name;
    const struct field *field;
};

struct keys {
    json_t *object; /* that the paths start from */
    int edition;    /* in which names are looked up */
    const struct synonym *synonyms;
    struct key *items;
    size_t count;
    /* The starts of paths, or NULL: keys that win a tie, and keys that are out of reach. */
    const char *preferred;
    const char *barred;
    const char *bonuses;    /* likewise: keys that need a sign, or might be meant as scores */
    bool takes_bare_number; /* the caller has a use for a number with no key */
};

/* Returns the row of `key` in a table, or NULL. */
const struct field *schema_field(const struct schema *schema, const char *key);

/* Adds every flag, number, choice and name of a table and its objects, with paths after `prefix`.
 */
void keys_add(struct keys *keys, struct arena *arena, const struct schema *schema,
              const char *prefix);

/*
 * Reads `key value`, `key=value`, `value key`, `flag`, `no flag`, or a choice or a name alone, if
 * one comes next. Returns whether it read or refused anything.
 */
bool keys_read(struct query *query, const struct keys *keys);

/* Reads the next word, such as 2.5k or 40%, as the number of the key at `path`. */
void keys_read_number(struct query *query, const struct keys *keys, const char *path);

/* Tells whether a word is a number, perhaps with k, m or %, rather than dice or a name. */
bool word_is_quantity(const struct word *word);

/* Adds the keys and their values to a vocabulary. */
void keys_list(const struct query *query, const struct keys *keys, struct vocabulary *vocabulary);
