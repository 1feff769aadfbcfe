/* The log of one Showdown battle, cut into the lines that say what happened. */
#pragma once

#include "reckoner/base/arena.h"

enum {
    SIDE_COUNT = 2,
    TRANSCRIPT_EVENTS_MAX = 20000,
    TRANSCRIPT_UNITS_PER_BYTE = 15,
};

enum transcript_fault {
    TRANSCRIPT_READ,
    TRANSCRIPT_NO_LOG,
    TRANSCRIPT_LINK,
    TRANSCRIPT_OTHER_GENERATION,
    TRANSCRIPT_OTHER_GAME_TYPE,
    TRANSCRIPT_SEVERAL_BATTLES,
    TRANSCRIPT_TOO_LONG, /* or the arena is full */
};

struct event;

struct transcript {
    struct event *events;
    size_t count;
    const char *tier; /* these are "" if the log lacks them */
    const char *players[SIDE_COUNT];
    int generation;
    bool is_doubles;
    bool has_percentages; /* by "HP Percentage Mod" */
};

/* Reads protocol text, or the page that "Download replay" saves, and says what is wrong with it. */
enum transcript_fault transcript_read(const char *text, struct arena *arena,
                                      struct transcript *transcript);

/* Tells whether two logs are of one game, though one may be cut short or have exact HP. */
bool transcript_is_same_game(const struct transcript *one, const struct transcript *other);
