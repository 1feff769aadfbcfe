#include "line_reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void fill(struct line_reader *reader)
{
    memmove(reader->buffer, reader->buffer + reader->start, reader->end - reader->start);
    reader->end -= reader->start;
    reader->start = 0;
    ssize_t count =
        read(reader->file, reader->buffer + reader->end, reader->capacity - reader->end);
    if (count > 0) {
        reader->end += (size_t)count;
        reader->bytes_read += (uint64_t)count;
    } else if (count == 0 || errno != EINTR) {
        reader->error = count == 0 ? 0 : errno;
        reader->is_at_end = true;
    }
}

bool line_read(struct line_reader *reader, bool may_wait, const char **line, size_t *length)
{
    for (;;) {
        const char *start = reader->buffer + reader->start;
        size_t held = reader->end - reader->start;
        const char *newline = memchr(start, '\n', held);
        if (newline || held >= reader->longest || (held > 0 && reader->is_at_end)) {
            size_t whole = newline ? (size_t)(newline - start) : held;
            bool is_remainder = reader->is_dropping;
            reader->is_dropping = !newline;
            reader->start += whole + (newline != NULL);
            if (!is_remainder) {
                *line = start;
                *length = whole < reader->longest ? whole : reader->longest;
                return true;
            }
        } else if (reader->is_at_end || !may_wait) {
            return false;
        } else {
            fill(reader);
        }
    }
}
