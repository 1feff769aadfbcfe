/* The few macros that every layer shares. */
#pragma once

/* The number of elements of an array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The smaller and the larger of two values; arguments are evaluated twice. */
#define MIN(left, right) ((left) < (right) ? (left) : (right))
#define MAX(left, right) ((left) > (right) ? (left) : (right))

/* `value` held within `low` and `high`; arguments are evaluated more than once. */
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* Has the compiler check a function's arguments against its printf format. */
#define PRINTF_LIKE(format_position, first_argument) \
    __attribute__((format(printf, format_position, first_argument)))

/* Keeps a function apart from a busy caller, whose other paths then save no registers for it. */
#define OUT_OF_LINE __attribute__((noinline))

/* Puts a function into each caller, for one so busy that its calls would be most of its cost. */
#define IN_LINE __attribute__((always_inline)) inline
