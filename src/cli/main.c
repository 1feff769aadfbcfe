#include <errno.h>

#include "commands.h"
#include "reckoner/api/pokemon/replay.h"
#include "reckoner/http/log.h"
#include "reckoner/schema/parse.h"

static const struct command commands[] = {
    {"serve", FOR_SERVE, command_serve, "", 0, 0, "serves HTTP until SIGTERM"},
    {"call", FOR_CALL, command_call, "ROUTE [FILE]...", 0, 1 + GAMES_MAX,
     "answers the request in FILE, or on standard input"},
    {"query", FOR_QUERY, command_query, "TEXT", 1, SIZE_MAX,
     "answers one typed line; try: reckoner query help"},
    {"mcp", FOR_MCP, command_mcp, "", 0, 0,
     "serves an assistant by MCP, on standard input and output"},
    {"data import", FOR_IMPORT, command_data_import, "PATH...", 1, SIZE_MAX,
     "adds your own data from files or folders, all or nothing"},
    {"data export", FOR_READING, command_data_export, "", 0, 0,
     "prints your own data as a data file"},
    {"data list", FOR_READING, command_data_list, "[KIND]", 0, 1, "lists your own data"},
    {"data delete", FOR_DELETE, command_data_delete, "KIND NAME...", 2, SIZE_MAX,
     "deletes entries, in all editions unless one is named"},
    {"data backup", FOR_READING, command_data_backup, "FILE", 1, 1,
     "copies the database safely, even while it is in use"},
    {"data restore", FOR_READING, command_data_restore, "FILE", 1, 1,
     "puts a backup's entries in place of the database's"},
    {"openapi", FOR_PRINTING, command_openapi, "", 0, 0, "prints the OpenAPI document, as YAML"},
    {"discord-commands", FOR_PRINTING, command_discord_commands, "", 0, 0,
     "prints the JSON that registers the commands with Discord"},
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
    if (command->bit & (FOR_IMPORT | FOR_DELETE | FOR_READING) && !options.database) {
        log_line("%s needs --db FILE, or RECKONER_DB", command->name);
        return EXIT_MISUSED;
    }
    parse_initialise();
    return command->run(&options);
}

/* Returns how many of the words name the command; 0 if they do not. */
static int words_naming(const struct command *command, char **words)
{
    size_t length = strcspn(command->name, " ");
    if (strlen(words[0]) != length || strncmp(words[0], command->name, length) != 0) {
        return 0;
    }
    if (!command->name[length]) {
        return 1;
    }
    return words[1] && strcmp(words[1], command->name + length + 1) == 0 ? 2 : 0;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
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
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        int words = words_naming(&commands[index], arguments + 1);
        if (words > 0) {
            return run_command(&commands[index], count - words, arguments + words);
        }
    }
    if (asks_for_help(name) || asks_for_help(arguments[count - 1])) {
        help_print_commands(stdout, commands, COUNT_OF(commands));
        return EXIT_DONE;
    }
    log_line("there is no command \"%s%s%s\"; see reckoner --help", name, count > 2 ? " " : "",
             count > 2 ? arguments[2] : "");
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
