#include <errno.h>

#include "commands.h"
#include "reckoner/http/log.h"
#include "reckoner/schema/parse.h"

static const struct command commands[] = {
    {"serve", FOR_SERVE, command_serve, "", 0, 0, "serves HTTP until SIGTERM"},
    {"call", FOR_CALL, command_call, "ROUTE [FILE]", 1, 2,
     "answers the request in FILE, or on standard input"},
    {"openapi", FOR_OPENAPI, command_openapi, "", 0, 0, "prints the OpenAPI document, as YAML"},
    {"health", FOR_HEALTH, command_health, "", 0, 0, "asks a running server whether it is alive"},
};

static enum exit_status run_command(const struct command *command, int count, char **arguments)
{
    struct options options = options_default();
    if (!options_read(&options, command->bit, count, arguments)) {
        log_line("see reckoner %s --help", command->name);
        return EXIT_MISUSED;
    }
    if (options.wants_help) {
        help_print_command(stdout, command);
        return EXIT_DONE;
    }
    if (options.argument_count < command->fewest_arguments ||
        options.argument_count > command->most_arguments) {
        log_line("usage: reckoner %s [OPTION]... %s", command->name, command->arguments);
        return EXIT_MISUSED;
    }
    parse_initialise();
    return command->run(&options);
}

static enum exit_status run(int count, char **arguments)
{
    if (count < 2) {
        help_print_commands(stderr, commands, COUNT_OF(commands));
        return EXIT_MISUSED;
    }
    const char *name = arguments[1];
    if (strcmp(name, "--version") == 0) {
        puts("reckoner " RECKONER_VERSION);
        return EXIT_DONE;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        help_print_commands(stdout, commands, COUNT_OF(commands));
        return EXIT_DONE;
    }
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        if (strcmp(name, commands[index].name) == 0) {
            return run_command(&commands[index], count - 1, arguments + 1);
        }
    }
    log_line("there is no command \"%s\"; see reckoner --help", name);
    return EXIT_MISUSED;
}

int main(int count, char **arguments)
{
    enum exit_status status = run(count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the output: %s", strerror(errno));
        return EXIT_REFUSED;
    }
    return (int)status;
}
