/* Teams in a request, as sets or as a paste. */
#pragma once

#include "reckoner/api/pokemon/fields.h"

enum {
    LONGEST_TEAM_PASTE = 60000
};

/* What a request says of its pastes' sets. */
struct paste_defaults {
    int generation;
    int level;                           /* 0 unless given */
    const struct pokemon_format *format; /* NULL unless given */
};

/* A list of sets, or a paste that is still to be read. */
struct given_team {
    struct team team;
    const char *paste;
};

// clang-format off
/* The forms of a `struct given_team` of at most `most` sets. */
#define TEAM_FORMS(most) { \
    ITEM_LIST(struct given_team, team.sets, team.count, \
              ITEM_OBJECT(struct pokemon, &pokemon_schema), .min = 1, .max = (most)), \
    ITEM_TEXT(.offset = offsetof(struct given_team, paste), .min = 1, .max = LONGEST_TEAM_PASTE)}
// clang-format on

/* The `decode` of a custom value with those forms. */
void decode_team(struct decoder *decoder, const struct field *field, json_t *value, void *member);

/* Fills `team` from the one at `pointer`, or returns false after reporting its paste's fault. */
bool call_read_team(struct call *call, const struct paste_defaults *defaults, const char *pointer,
                    const struct given_team *given, struct team *team, struct notes *notes);
