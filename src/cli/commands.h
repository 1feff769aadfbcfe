/* The program's commands. Each returns its exit status. */
#pragma once

#include <stdio.h>

#include "options.h"
#include "reckoner/api/dispatch.h"
#include "sources.h"

enum exit_status {
    EXIT_DONE = 0,
    EXIT_REFUSED = 1,
    EXIT_MISUSED = 2,
};

struct command {
    const char *name;
    enum command_bit bit;
    enum exit_status (*run)(const struct options *options);
    const char *arguments;
    size_t fewest_arguments;
    size_t most_arguments;
    const char *help;
};

/* The part of a command that answers, once the data is loaded. */
typedef enum exit_status answerer(const struct options *options, const struct api_context *context);

/* Loads the data that the options name, and checks the settings of chat against it. */
enum exit_status load_for_answering(const struct options *options, struct load *load);

/* Loads the data that the options name, runs `run` with it, and frees it. */
enum exit_status with_context(const struct options *options, answerer *run);

/* Serves until SIGTERM or SIGINT. */
enum exit_status command_serve(const struct options *options);

/* Prints one route's reply to a file or to standard input. */
enum exit_status command_call(const struct options *options);

/* Answers one typed line. */
enum exit_status command_query(const struct options *options);

/* Answers the Model Context Protocol's messages on standard input, until that ends. */
enum exit_status command_mcp(const struct options *options);

/* Prints what registers the Discord command. */
enum exit_status command_discord_commands(const struct options *options);

/* Prints the OpenAPI document. */
enum exit_status command_openapi(const struct options *options);

/* Asks a running server whether it is alive. */
enum exit_status command_health(const struct options *options);

/* The commands on the operator's own data. */
enum exit_status command_data_import(const struct options *options);
enum exit_status command_data_export(const struct options *options);
enum exit_status command_data_list(const struct options *options);
enum exit_status command_data_delete(const struct options *options);
enum exit_status command_data_backup(const struct options *options);
enum exit_status command_data_restore(const struct options *options);

/* Returns the kind of entry that was typed, or NULL after saying which there are. */
const struct choice *data_read_kind(const char *typed);

/* Prints the list of commands. */
void help_print_commands(FILE *out, const struct command *commands, size_t count);

/* Prints one command's usage and options. */
void help_print_command(FILE *out, const struct command *command);
