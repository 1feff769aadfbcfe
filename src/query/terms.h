/*
 * A game's table of terms. A row says how something is typed, what it states and where it may
 * stand. Reading, printing, help, completion and the manual's tables all come from these rows.
 *
 *     {"{at|with} <n> HP [left]", "set/curHP=<n>", "at 80 HP"},
 *
 * PATTERNS: a|b and {a|b} are choices, [a] may be left out, <name> is a word of a vocabulary, and
 * <name:variable> tells two of them apart. ^ is the start of the line, and what follows & must come
 * next but is not taken. Case is free, and so is a space between two words. A reading is printed
 * with the first row, and the first choices, that say the same.
 *
 * SLOTS: `slot=value`, or `slot` for true, with "; " between. A slot is a path in the part of the
 * line that the term stands in; after a first /, in the line as a whole. One that starts with ~ is
 * for the game's `resolve`, not for the request. One that starts with ? only marks that a word was
 * typed, and is never printed. A * is a key: *hp, *<stat>, *+ for a new item or *. for the last.
 */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/query/defaults.h"
#include "tokens.h"

struct reading;
struct walk;

/* What a <name> of a pattern matches: numbers, names, or whatever `read` offers. */
struct vocabulary {
    const char *name;
    unsigned forms; /* of a number */
    int offset;     /* added to it */
    const struct name_source *names;
    const struct choices *choices;
    const char *words;   /* more names: "Atk|attack; Def|defense", the first being the value */
    int respelling_cost; /* for a hyphen typed as a space; 0 means 1 */
    bool has_plurals;
    bool takes_prefix;
    bool takes_last_words; /* too, so that "red dragon" is not the Wyrmling alone */
    void (*read)(const struct walk *walk);
    void (*write)(struct text *out, const json_t *value);
};

/* Where a term may stand. Zero is anywhere. */
struct place {
    unsigned asks;      /* a bit for each question that it suits */
    unsigned in;        /* a bit for each kind of part */
    const char *after;  /* a slot that must be filled already */
    const char *before; /* one that must not be */
};

struct term {
    const char *patterns;
    const char *sets;
    const char *example; /* NULL for its first phrase */
    struct place place;
    unsigned opens; /* it starts a new part, of one of these kinds */
    int cost;       /* the cheapest reading of a line wins; a term costs TERM_COST and this */
    bool must_suit; /* for the game's `judge` */
    const char *note;
    const char *refusal;
    /* In place of one term, one for each key of this request's object at the path `example`. */
    const struct operation *keys_of;
    bool is_loose; /* those keys need no = */
};

enum {
    TERM_COST = 4,
    DOUBTFUL = 100, /* the cost of a guess that does not suit */
};

/* Rows on one subject. */
struct section {
    const char *meaning; /* NULL keeps it out of help */
    const char *host;    /* a line in which each example may stand for the _ */
    struct place place;
    const char *lead; /* printed once, before its terms */
    bool is_headline; /* plain `help` shows it */
    bool is_leading;  /* its terms are printed before the parts */
    bool is_deniable; /* "no" may stand before a term */
    bool is_audited;  /* a term that changes nothing gets a note */
    bool falls_back;  /* a term belongs to the last part that it suits */
    const struct term *terms;
};

#define TERMS(...)                 \
    .terms = (const struct term[]) \
    {                              \
        __VA_ARGS__                \
        {                          \
            0                      \
        }                          \
    }

struct question {
    const char *route;
    const char *words; /* that its reading starts with */
    unsigned kinds;    /* of its parts */
};

/* What a question cannot do without: a slot, in each part of those kinds, or else such a part. */
struct need {
    unsigned asks;
    unsigned in;
    const char *slot;
    const char *advice; /* ends "The line needs ..." */
};

/* What a reading comes to. */
struct errand {
    const char *route;
    json_t *request;
    /* Words a reply whose own summary does not answer the line; otherwise NULL. */
    const char *(*summarise)(struct arena *arena, const struct outcome *outcome);
};

/* Each list ends with a zeroed row. */
struct game {
    const char *name;
    const char *openings; /* the first words that settle it, as token_is_among takes them */
    const struct section *sections;
    const struct vocabulary *vocabularies;
    const struct question *questions; /* bit n is the nth; the first that suits is asked */
    const struct need *needs;
    unsigned audited; /* the questions that are cheap enough to ask twice */
    const char *edition_slot;
    const struct choices *editions;
    int (*usual_edition)(const struct query_defaults *defaults);
    /* Adds to the cost of an unlikely reading, or objects to one that cannot be. */
    void (*judge)(struct reading *reading);
    /* Adds the defaults, and all that the words imply. */
    void (*resolve)(struct reading *reading);
    void (*build)(const struct reading *reading, struct errand *errand);
    /* Gives a resolved reading its usual sets, and says which those are; or NULL. */
    const char *(*vary)(struct reading *reading);
};

extern const struct game pokemon_game;
extern const struct game dnd_game;
extern const struct game openfront_game;
extern const struct game help_game;
extern const struct game defaults_game;

/* The words that mean nothing in any game. */
extern const struct term filler_terms[];

/* The words that name a Pokémon format. */
extern const struct term format_terms[];
// clang-format off
#define FORMAT_VOCABULARIES                                                                  \
    {"gen", .choices = &generation_choices},                                                 \
    {"regulation", .words = "f; g; h; i; j; ma"},                                            \
    {"tier", .words = "uu; ru; nu; pu; zu; ubers|uber; monotype; nationaldex|natdex"}
// clang-format on

/* Returns the format that a reading's words name. */
struct query_defaults defaults_of_format(const struct reading *reading);

enum {
    VARIABLES_MAX = 7
};

/* A match of a pattern that is under way. A vocabulary's `read` needs only the first three. */
struct walk {
    const struct line *line;
    struct arena *arena;
    size_t at; /* the next token */

    struct lattice *lattice;
    const struct node *node;
    size_t first;
    size_t stop; /* where its & stood, or 0 */
    int cost;
    bool is_denied;
    bool is_guess;
    const char *finish; /* the name that the tokens from `finish_at` on begin */
    size_t finish_at;
    json_t *values[VARIABLES_MAX];
    size_t value_count;
};

/* Goes on with a match, taking the tokens up to just before `end` as `value`. */
void walk_offer(const struct walk *walk, size_t end, json_t *value, int cost);
