/* The replies of /v1/pokemon/threats and /v1/pokemon/speeds, for whatever else reads them typed. */
#pragma once

#include "reckoner/pokemon/speed_tiers.h"
#include "reckoner/pokemon/threats.h"

struct threats_reply {
    const char *summary;
    const struct pokemon_format *format;
    struct team team;
    struct threats threats;
};

struct speeds_reply {
    const char *summary;
    const struct pokemon_format *format;
    struct speed_tiers tiers;
    bool has_pokemon;
    struct speed_standing standing;
    struct notes notes;
};
