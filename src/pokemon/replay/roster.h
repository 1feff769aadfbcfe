/* Who is on each team, and who really stands behind each name. */
#pragma once

#include "events.h"
#include "reckoner/pokemon/replay.h"

/* What a Crowned forme makes of its Iron Head. */
#define CROWNED_MOVES "|Behemoth Blade|Behemoth Bash|"

/* "Garchomp, L50, F, tera:Fire". */
struct details {
    const struct species *species; /* NULL if the generation has none of that name */
    uint8_t level;
    uint8_t gender;
    uint8_t tera_type;
    bool hides_forme;
};

/* Who entered at one line of a game. */
struct casting {
    struct member *member; /* NULL at a line where nobody does */
    bool is_masked;        /* it is an Illusion that breaks later */
    bool is_doubtful;      /* it may be one that never does */
};

/* Reads a Pokémon's details. */
struct details details_read(const struct dex *dex, const char *text);

/* Returns the value of the choice that a text names, or 0. */
uint8_t choice_in(const struct choices *choices, const char *text);

/* Returns the Pokémon that a line of a game brings in or unmasks, or NULL. */
struct member *roster_find(struct replay *replay, size_t game, const struct event *event);

/* Takes in the team sheets of a game. */
void roster_read_sheets(struct replay *replay, size_t game);

/* Returns a casting for each line of a game, or NULL if the arena is full. */
struct casting *casting_make(struct replay *replay, size_t game);

/* Tells whether a species can have an ability. */
bool species_may_have(const struct species *species, const struct pokemon_ability *ability);

/* Records that a Pokémon came with a move, unless that is known or it has four. */
void member_learn(struct member *member, const struct pokemon_move *move);
