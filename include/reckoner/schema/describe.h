/* Field tables as JSON Schema. Call these while jansson allocates from an arena (parse.h). */
#pragma once

#include "reckoner/schema/field.h"

enum direction {
    DIRECTION_REQUEST,
    DIRECTION_REPLY,
};

/*
 * The named schemas of one document. Describe every request before any reply: a table that serves
 * both ways keeps its name for the request, and takes "Reply" after it for the reply.
 */
struct components {
    struct arena *arena;
    json_t *schemas;                /* by name */
    json_t *of_requests;            /* the names that requests took, as keys */
    const struct choices *editions; /* of the last key that set one, for the keys that follow */
};

/* Returns a document's components, with no schema yet. */
struct components components_make(struct arena *arena);

/* Returns a reference to `schema`, adding it and all that it uses to the components. */
json_t *describe_schema(struct components *components, const struct schema *schema,
                        enum direction direction);

/* Returns the row of `key` in a table or in those that it inlines, or NULL. */
const struct field *schema_find_field(const struct schema *schema, const char *key);

/* Returns the editions that have a key and, if it is a choice, any of its values; 0 means all. */
unsigned describe_editions(const struct field *field);

/* Returns the names of the editions whose bits are set. */
json_t *describe_edition_names(const struct choices *names, unsigned editions);

/* Returns the schema of one field's value, with its description. */
json_t *describe_field(struct components *components, const struct field *field,
                       enum direction direction);
