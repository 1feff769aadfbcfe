/* The request of /v1/pokemon/replay. */
#pragma once

#include "reckoner/api/pokemon/replay.h"
#include "teams.h"

struct logs {
    struct transcript games[GAMES_MAX];
    size_t count;
    bool is_list;
};

struct given_teams {
    struct given_team of[SIDE_COUNT];
};

struct replay_request {
    struct logs logs;
    const struct pokemon_format *format; /* NULL unless given */
    struct given_team team;
    struct given_teams teams;
};

/* Tells whether a team was given. */
static inline bool is_team_given(const struct given_team *team)
{
    return team->paste || team->team.count > 0;
}
