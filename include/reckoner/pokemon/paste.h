/* Teams as Showdown exports or packs them, and as people really paste them. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/matchup.h"

enum {
    TEAM_SETS_MAX = 24,
    PASTE_SETS_MAX = 200,
    COLLECTION_SETS_MAX = 20000,
    NICKNAME_MAX = 100,
    PASTE_UNITS_PER_BYTE = 100,
};

struct team {
    const char *name; /* these three are NULL unless a header gives them */
    const char *folder;
    const char *format;
    struct pokemon *sets;
    size_t count;
};

enum paste_fault {
    PASTE_SYNTAX,
    PASTE_UNKNOWN_NAME,
    PASTE_OUT_OF_RANGE,
    PASTE_CONFLICT,
    PASTE_UNSUPPORTED,
};

struct paste_error {
    enum paste_fault fault;
    int line; /* from 1 */
    const char *detail;
    struct suggestions suggestions;
};

struct paste {
    struct team *teams; /* at least one, and none is empty */
    size_t count;
    struct paste_error error;
};

/*
 * Reads a paste into sets that are valid as they stand; `level`, unless 0, fills in missing levels.
 * Returns false with the first fault in `paste->error`, or with the arena failed.
 */
bool paste_read(const struct dex *dex, const char *text, int level, struct paste *paste,
                struct notes *notes, struct arena *arena);

/* The same for a file of sets, which may have COLLECTION_SETS_MAX under one header or none. */
bool paste_read_collection(const struct dex *dex, const char *text, struct paste *paste,
                           struct notes *notes, struct arena *arena);
