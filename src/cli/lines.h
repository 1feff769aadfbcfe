/* Bulk work with no server. */
#pragma once

#include "commands.h"

/* Prints a line of reply for each line of `path` (NULL: standard input) that is not blank. */
enum exit_status lines_answer(const struct api_context *context, struct target target,
                              const char *path, size_t threads);

/* Tells whether input is only white space, after any byte order mark. */
bool input_is_blank(const char *bytes, size_t length);
