#include "reckoner/http/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "outlet.h"

#define PREFIX "reckoner: "

enum {
    LONGEST_MESSAGE = 2000
};

void log_line(const char *format, ...)
{
    char line[sizeof PREFIX + LONGEST_MESSAGE] = PREFIX;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + strlen(PREFIX), LONGEST_MESSAGE, format, arguments);
    va_end(arguments);
    size_t length = 0;
    for (; line[length]; length++) {
        if ((unsigned char)line[length] < ' ') {
            line[length] = ' ';
        }
    }
    line[length++] = '\n';
    if (!outlet_write(OUTLET_ERROR, line, length)) {
        fwrite(line, 1, length, stderr);
    }
}
