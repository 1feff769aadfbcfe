/* Messages for the operator, on standard error. The access log has standard output to itself. */
#pragma once

#include "reckoner/base/macros.h"

/* Writes "reckoner: " and one line, with any control bytes as spaces. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);
