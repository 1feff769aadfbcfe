#include <inttypes.h>

#include "commands.h"

enum {
    COLUMN = 28
};

void help_print_commands(FILE *out, const struct command *commands, size_t count)
{
    fputs("Reckoner: exact damage and odds for Pokémon, D&D 5e and OpenFront.\n\n"
          "Usage: reckoner COMMAND [OPTION]... [ARGUMENT]...\n\nCommands:\n",
          out);
    for (size_t index = 0; index < count; index++) {
        const struct command *command = &commands[index];
        int padding = COLUMN - (int)strlen(command->name) - 1;
        fprintf(out, "  %s %-*s %s\n", command->name, padding, command->arguments, command->help);
    }
    fprintf(out, "\nOptions:\n  %-*s %s\n  %-*s %s\n", COLUMN, "--help",
            "this text; after a command, its options", COLUMN, "--version", "the version");
    fputs("\nThe exit status is 0 on success, 1 on a refusal and 2 on wrong usage.\n", out);
}

static void print_default(FILE *out, const struct option_row *row)
{
    const struct options defaults = options_default();
    const void *member = (const char *)&defaults + row->offset;
    if (row->kind == OPTION_NUMBER || row->kind == OPTION_BYTES) {
        if (*(const uint64_t *)member < row->min) {
            return; /* It follows from other options, as its help says. */
        }
        fprintf(out, " (%" PRIu64 ")", *(const uint64_t *)member);
    } else if (row->kind == OPTION_SWITCH) {
        fputs(*(const bool *)member ? " (on)" : " (off)", out);
    } else if (row->kind != OPTION_FLAG && *(const char *const *)member) {
        fprintf(out, " (%s)", *(const char *const *)member);
    }
}

void help_print_command(FILE *out, const struct command *command)
{
    fprintf(out, "Usage: reckoner %s [OPTION]...%s%s\n  %s\n", command->name,
            *command->arguments ? " " : "", command->arguments, command->help);
    bool has_options = false;
    for (size_t index = 0; index < option_row_count; index++) {
        const struct option_row *row = &option_rows[index];
        if (!(row->commands & command->bit)) {
            continue;
        }
        fputs(has_options ? "" : "\nOptions:\n", out);
        has_options = true;
        int padding = COLUMN - (int)strlen(row->name) - 3;
        fprintf(out, "  --%s %-*s %s", row->name, padding, row->placeholder, row->help);
        print_default(out, row);
        fputc('\n', out);
    }
    if (has_options) {
        fputs("\nEach option is also a variable: --max-body is RECKONER_MAX_BODY. A flag wins.\n",
              out);
    }
}
