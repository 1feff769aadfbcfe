/* The names of an enum's values, stated once for requests, replies, the database and the docs. */
#pragma once

#include "reckoner/base/macros.h"
#include "reckoner/base/suggest.h"

struct choice {
    const char *name;
    int value;
    unsigned editions; /* bit n: edition n (a generation, a set of rules) has it; 0 means all */
};

/* The first choice with a value gives its name; later ones with that value are aliases. */
struct choices {
    const char *noun; /* as in "unknown weather" */
    const struct choice *items;
    size_t count;
};

#define CHOICES(noun, array)         \
    {                                \
        noun, array, COUNT_OF(array) \
    }

/* Returns the choice that `length` bytes of `name` spell, or NULL. */
const struct choice *choice_find(const struct choices *choices, const char *name, size_t length);

/* Returns the name of `value`, or NULL if it has none. */
const char *choice_name(const struct choices *choices, int value);

/* Tells whether the choice at `index` is an alias of an earlier one. */
bool choice_is_alias(const struct choices *choices, size_t index);

/* Returns the names nearest to what was typed. */
struct suggestions choice_suggest(const struct choices *choices, const char *typed, size_t length);
