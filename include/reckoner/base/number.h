/* Numbers as text, quickly and whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NUMBER_CAPACITY = 32
};

/* Writes `value` in decimal, with no NUL, and returns its length. */
size_t number_format_integer(char out[NUMBER_CAPACITY], int64_t value);

/* Writes a finite `value` as a JSON number of 12 significant digits, and returns its length. */
size_t number_format_real(char out[NUMBER_CAPACITY], double value);

/* Reads a whole string, such as "+7" or " 2.5e3 ", as a finite decimal number. */
bool number_parse(const char *text, double *value);
