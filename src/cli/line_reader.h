/* Lines from a file or a pipe, in bounded memory, telling which have already arrived. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Set the first four members and leave the rest zero. */
struct line_reader {
    int file;
    char *buffer;
    size_t capacity; /* well above `longest` */
    size_t longest;  /* of a line; the rest of a longer one is dropped */
    size_t start;
    size_t end;
    bool is_dropping;
    bool is_at_end;
    int error;
    uint64_t bytes_read;
};

/*
 * Gives the next line, valid until the next call. Returns false at the end, on an error, or if
 * `may_wait` is false and no whole line is at hand.
 */
bool line_read(struct line_reader *reader, bool may_wait, const char **line, size_t *length);
