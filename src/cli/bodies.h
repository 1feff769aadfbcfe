/* A request's body, from the files that a command names. */
#pragma once

#include "commands.h"

/* Returns the path that is an argument, or NULL for standard input. */
const char *file_argument(const struct options *options, size_t index);

/* Reads a file, or standard input for NULL, as a request's body; false after saying why not. */
bool read_body(const char *path, const struct api_context *context, struct api_request *request);

/* The same for pokemon/replay, whose files may be replays as they were saved, with a team. */
bool read_replays(const struct options *options, const struct api_context *context,
                  struct api_request *request);
