/* Standard output and error behind buffers and threads, so that a stalled reader stalls nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum outlet_name {
    OUTLET_OUTPUT,
    OUTLET_ERROR,
    OUTLET_COUNT,
};

/* Starts their threads, once in a process; false if that fails. */
bool outlets_start(void);

/* Queues a line that has its line end, or drops and counts it; false before outlets_start. */
bool outlet_write(enum outlet_name name, const char *line, size_t length);

/* Returns how many lines have been dropped. */
uint64_t outlets_dropped(void);

/* Waits until all lines are written, for a second at most. */
void outlets_flush(void);
