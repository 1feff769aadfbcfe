/* The form in which names are compared: letters and digits, without case or accents. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    FOLDED_CAPACITY = 256
};

struct folded {
    size_t length;
    char bytes[FOLDED_CAPACITY]; /* NUL-terminated */
};

/*
 * Folds `length` bytes of `name`; one with no letter or digit, such as "???", stays as it is.
 * Returns false, with an empty result, if it is not UTF-8 or too long to be a name.
 */
bool fold_name(const char *name, size_t length, struct folded *folded);
