/* Turns JSON into a struct by its field table: forgiving of spelling, strict about meaning. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/schema/field.h"
#include "reckoner/schema/problem.h"

struct catalog;
struct decoder_frame;

/* One step of the way from the root to the value being decoded. It lives on the stack. */
struct decoder_step {
    const struct decoder_step *parent;
    const char *key; /* NULL in a list */
    size_t index;
};

struct decoder {
    /* Set by the caller. */
    struct arena *arena;
    struct budget *budget;
    struct problem *problem;
    const struct catalog *catalog; /* only passed on, to name sources and `finish` functions */
    const void *root;              /* the whole request, filled as far as the present key */

    /* Set by the field that has `sets_edition`. */
    int edition;
    const struct field *edition_field;
    const void *preset; /* a record that an earlier key named, which gives later keys defaults */

    const struct decoder_step *step;
    const struct decoder_frame *frame;
};

/*
 * Fills the zeroed `object` from `value` (NULL means {}), key by key in table order. Returns
 * whether the request is still free of errors, as do the two functions below.
 */
bool decode_object(struct decoder *decoder, const struct schema *schema, json_t *value,
                   void *object);

/* Decodes `value` as `field`, usually an ITEM_ row, into `base` at the field's offset. */
bool decode_value(struct decoder *decoder, const struct field *field, json_t *value, void *base);

/* A custom `decode` that keeps the JSON as it is, in a `json_t *`, for another table to decode. */
void decode_verbatim(struct decoder *decoder, const struct field *field, json_t *value,
                     void *member);

/* An embedded request or reply, decoded so. */
extern const struct custom any_object;

/* Reads `value` as a flag if it is one (true, "false"), reporting nothing. */
bool decode_as_bool(const json_t *value, bool *flag);

/* Reads `value` as a number if it is one (7, "+7"), reporting nothing. */
bool decode_as_number(const json_t *value, double *number);

/* Moves the pointer to `key`, or to `index` if `key` is NULL, until decoder_leave. */
void decoder_enter(struct decoder *decoder, struct decoder_step *step, const char *key,
                   size_t index);

/* Undoes the last decoder_enter. */
void decoder_leave(struct decoder *decoder);

/* Returns the JSON given for `key` of the object being decoded or finished, or NULL if absent. */
json_t *decoder_given(const struct decoder *decoder, const char *key);

/* The same for the nearest object around that one in which `key` is given. */
json_t *decoder_given_around(const struct decoder *decoder, const char *key);

/* Returns the JSON pointer of the value being decoded. */
const char *decoder_pointer(const struct decoder *decoder);

/*
 * Reports an error at `path`, such as "evs/spa", below the value being decoded or finished (NULL:
 * at that value). Returns it, never NULL, for suggestions or a line and column.
 */
struct error *decoder_refuse(struct decoder *decoder, const char *path, enum error_code code,
                             const char *format, ...) PRINTF_LIKE(4, 5);

/* Returns the record that `name` spells, or reports it unknown, with suggestions, giving NULL. */
const void *decoder_find_name(struct decoder *decoder, const struct name_source *source,
                              const char *name, size_t length);
