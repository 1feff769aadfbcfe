/* The format that a community plays, which a line need not repeat. */
#pragma once

#include "reckoner/api/call.h"
#include "reckoner/dnd/vocabulary.h"
#include "reckoner/openfront/ruleset.h"

/* Zero means that nothing was said. */
struct query_defaults {
    int generation;
    bool has_game_type;
    int is_doubles;
    int level;
    const char *format; /* whose shares are used */
    bool has_usual;
    bool is_usual;
    bool has_rules;
    enum dnd_rules rules;
    const struct openfront_ruleset *ruleset;
};

/* A `struct query_defaults`, as an object or as text: JSON, key=value pairs or format words. */
extern const struct custom query_defaults_value;

/* A `struct query_defaults` member. */
#define QUERY_DEFAULTS_FIELD(type, member)                                               \
    CUSTOM(type, member, "defaults", &query_defaults_value,                              \
           .doc = "What the line need not say. Words in the line win, and the server's " \
                  "`--query-defaults` fill in the rest.")

/* Reads defaults from text, which may be NULL; false means that the call has failed. */
bool defaults_read(struct call *call, const char *text, struct query_defaults *defaults);

/* Returns `under`, with whatever `over` says in its place. */
struct query_defaults defaults_merge(struct query_defaults under, struct query_defaults over);

/* The same for a Pokémon format: it has a generation, to which the `usual` keys give way. */
struct query_defaults defaults_settle_format(struct query_defaults usual,
                                             struct query_defaults named);

/* Sets a settled format's generation and game type in a Pokémon request. */
void defaults_put_format(struct query_defaults format, json_t *request);

/* Appends the defaults as JSON. */
void defaults_write(const struct query_defaults *defaults, struct text *out);
