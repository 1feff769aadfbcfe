#include "reckoner/http/log.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LONGEST_LINE = 2000
};

void log_line(const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *byte = line; *byte; byte++) {
        if ((unsigned char)*byte < ' ') {
            *byte = ' ';
        }
    }
    fprintf(stderr, "reckoner: %s\n", line);
}
