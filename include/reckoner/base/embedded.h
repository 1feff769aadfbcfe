/* Files that tools/embed has built into the program. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name;  /* without its folder */
    const char *bytes; /* followed by a NUL */
    size_t size;
};

struct embedded_files {
    const struct embedded_file *files;
    size_t count;
};
