/* The program's options: one table gives the flags, the variables and the help. */
#pragma once

#include "reckoner/http/server.h"

enum command_bit {
    FOR_SERVE = 1 << 0,
    FOR_CALL = 1 << 1,
    FOR_PRINTING = 1 << 2, /* openapi and discord-commands */
    FOR_HEALTH = 1 << 3,
    FOR_IMPORT = 1 << 4,
    FOR_DELETE = 1 << 5,
    FOR_QUERY = 1 << 7,
    FOR_READING = 1 << 6, /* the other data commands */
    FOR_MCP = 1 << 8,
};

enum {
    SECRET_CAPACITY = 256
};

enum {
    PATHS_CAPACITY = 64
};

struct paths {
    const char *items[PATHS_CAPACITY];
    size_t count;
};

struct options {
    const char *database;
    struct paths imports;
    const char *generation;
    const char *rules;
    const char *format;
    const char *month;
    const char *team;
    bool is_dry_run;
    bool skips_invalid;
    bool reads_lines;
    bool prints_json;
    bool prints_plain;
    struct server_settings server;
    struct api_service service;
    char discord_key[SECRET_CAPACITY]; /* these two hold what was read from a file */
    char slack_secret[SECRET_CAPACITY];
    bool wants_help;
    char **arguments; /* what is left after the command and its options */
    size_t argument_count;
};

enum option_kind {
    OPTION_TEXT,
    OPTION_ADDRESS,
    OPTION_SWITCH,
    OPTION_FLAG,  /* a switch that needs no value */
    OPTION_PATHS, /* may be repeated */
    OPTION_NUMBER,
    OPTION_BYTES,
};

struct option_row {
    const char *name;
    const char *placeholder;
    enum option_kind kind;
    size_t offset;
    unsigned commands;
    uint64_t min;
    uint64_t max;
    const char *help;
};

extern const struct option_row option_rows[];
extern const size_t option_row_count;

/* Returns the options as they are when nothing is given. */
struct options options_default(void);

/*
 * Reads the variables and then the flags of a command; `arguments[0]` is its name. Returns false
 * after saying what is wrong.
 */
bool options_read(struct options *options, enum command_bit command, int count, char **arguments);
