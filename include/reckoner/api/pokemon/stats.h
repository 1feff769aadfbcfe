/* The reply of /v1/pokemon/stats, for whatever else reads it typed. */
#pragma once

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/pokemon/activation.h"

struct stats_reply {
    const char *summary;
    struct lineup lineup; /* the Pokémon is its attacker */
    struct stat_values stats;
    struct stat_values boosted_stats;
    int speed;
    int ev_total;
    struct notes notes;
};
