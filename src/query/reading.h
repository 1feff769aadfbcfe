/* What a line states, as facts: each binds some tokens to one slot of one part of the line. */
#pragma once

#include "terms.h"

enum {
    WHOLE_LINE = 0, /* the part of the slots that start with / or ? */
    PARTS_MAX = 32,
};

struct fact {
    const char *slot;
    const char *key; /* what its * stands for, or NULL */
    json_t *value;
    const struct rule *rule; /* NULL if it is only implied */
    uint8_t part;
    uint8_t first; /* the tokens that it came from; none if `end` is 0 */
    uint8_t end;
    bool is_denied;
    bool is_guess;  /* its name was only begun */
    bool is_silent; /* the others imply it again, so it is not printed */
};

/* Why a reading cannot stand. */
struct objection {
    const char *text; /* NULL if there is none */
    enum error_code code;
    size_t at; /* a token, or SIZE_MAX */
};

/* What all the readings of a line share. */
struct inquiry {
    struct call *call;
    struct line line;
    struct query_defaults defaults; /* the server's, with the request's over them */
    struct budget allowance;        /* for finding the readings */
    json_t *tried;                  /* the last request that was run, and how that came out */
    struct outcome outcome;
};

struct reading {
    struct inquiry *inquiry;
    const struct grammar *grammar;
    int edition;
    unsigned asks;            /* once it is settled, this and each kind has one bit */
    uint8_t kinds[PARTS_MAX]; /* of each part after the first, which is WHOLE_LINE */
    size_t part_count;
    struct fact *facts;
    size_t count;
    size_t capacity;
    int cost;
    struct notes notes;
    struct objection objection;
};

/* Returns the arena of the reading's call. */
static inline struct arena *reading_arena(const struct reading *reading)
{
    return reading->inquiry->call->arena;
}

/* Returns the question of a settled reading. */
const struct question *reading_question(const struct reading *reading);

/* Returns a copy with facts of its own and room for more, or with none if the arena has failed. */
struct reading reading_copy(const struct reading *reading);

/* Returns the next fact after `fact` (NULL: the first) that fills a slot and is not denied. */
struct fact *reading_next(const struct reading *reading, const struct fact *fact, size_t part,
                          const char *slot);

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared.
#define FOR_FACTS(each, reading, part, slot)                                \
    for (struct fact *each = reading_next(reading, NULL, part, slot); each; \
         each = reading_next(reading, each, part, slot))
// NOLINTEND(bugprone-macro-parentheses)

/* Returns the fact in a slot, or NULL. A NULL `key` stands for any. */
struct fact *reading_find(const struct reading *reading, size_t part, const char *slot,
                          const char *key);

/* Returns a fact of a part, whose slot starts so, that follows "I" or "my" from token `at` on. */
const struct fact *reading_find_speakers(const struct reading *reading, size_t part,
                                         const char *start, size_t at);

/* Return the value in a slot, or else NULL, NULL and 0. */
json_t *reading_get(const struct reading *reading, size_t part, const char *slot);
const char *reading_text(const struct reading *reading, size_t part, const char *slot);
double reading_number(const struct reading *reading, size_t part, const char *slot);

/* Returns the record of `index` that a slot names, or NULL. */
const void *reading_record(const struct reading *reading, size_t part, const char *slot,
                           const struct name_index *index);

/* Returns how many parts are of those kinds. */
size_t reading_count_parts(const struct reading *reading, unsigned kinds);

/* Returns the first part of those kinds after `part`, or 0. */
size_t reading_part(const struct reading *reading, size_t part, unsigned kinds);

/* Tells whether the line denies a value of a slot. */
bool reading_denies(const struct reading *reading, size_t part, const char *slot,
                    const json_t *value);

/* Fills a slot, in place of whatever it held. Returns the fact, which is never NULL. */
struct fact *reading_set(struct reading *reading, size_t part, const char *slot, const char *key,
                         json_t *value);

/* Fills a slot, unless it is filled or that value is denied. */
void reading_imply(struct reading *reading, size_t part, const char *slot, json_t *value);

/* Fills a slot silently, with what follows from the words of another fact. */
void reading_derive(struct reading *reading, const struct fact *origin, const char *slot,
                    json_t *value);

/* Moves a fact to another slot, or objects if that holds another value. NULL is passed over. */
void reading_move(struct reading *reading, struct fact *fact, size_t part, const char *slot,
                  const char *key);

/* Takes a fact, or nothing for NULL, out of the reading. */
void fact_drop(struct fact *fact);

/* Keeps a fact, or nothing for NULL, out of the printed reading. */
void fact_silence(struct fact *fact);

/* Returns the words that a fact came from, in quotes. */
const char *fact_quoted(const struct reading *reading, const struct fact *fact);

/* Objects to the reading, at the words of `fact` if that is not NULL; the first objection stays. */
void reading_object(struct reading *reading, const struct fact *fact, enum error_code code,
                    const char *format, ...) PRINTF_LIKE(4, 5);

/* Objects that two facts cannot both hold. */
void reading_object_to_both(struct reading *reading, const struct fact *earlier,
                            const struct fact *later);

/* Adds a note. */
#define READING_NOTE(reading, ...) notes_add(&(reading)->notes, reading_arena(reading), __VA_ARGS__)

/* Adds to `object`, at `path`, each slot of a part that starts with `prefix`, less that. */
void reading_gather(const struct reading *reading, size_t part, const char *prefix, json_t *object,
                    const char *path);

/* Points an errand at the record /~name of the list /~list; `edition` is the key for that. */
void errand_look_up(struct errand *errand, const struct reading *reading, const char *edition);

/* Returns an operation's typed reply to a request, or NULL if it is refused. */
const void *reading_try(const struct reading *reading, const struct operation *operation,
                        json_t *request);

/* Returns a settled reading in canonical words, which give the same request again (print.c). */
const char *reading_print(const struct reading *reading);

/* Returns the canonical words of one fact. */
const char *reading_print_fact(const struct reading *reading, const struct fact *fact);
