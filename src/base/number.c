#include "reckoner/base/number.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIGITS = 12,
    LARGEST_EXACT_POWER = 22,
    LOWEST_PLAIN_EXPONENT = -6,
    HIGHEST_PLAIN_EXPONENT = 14,
};

static const double powers_of_ten[LARGEST_EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
};

/* A positive real as digits[0].digits[1..count) x 10^exponent. */
struct decimal {
    char digits[NUMBER_CAPACITY];
    int count;
    int exponent;
};

static const char digit_pairs[] = "00010203040506070809101112131415161718192021222324"
                                  "25262728293031323334353637383940414243444546474849"
                                  "50515253545556575859606162636465666768697071727374"
                                  "75767778798081828384858687888990919293949596979899";

/* Rolls, stats and HP, which are most of the numbers in replies, have up to three digits. */
static size_t format_small(char *out, size_t value)
{
    if (value < 10) {
        out[0] = (char)('0' + value);
        return 1;
    }
    if (value < 100) {
        memcpy(out, &digit_pairs[2 * value], 2);
        return 2;
    }
    unsigned hundreds = (unsigned)value / 100;
    out[0] = (char)('0' + hundreds);
    memcpy(out + 1, &digit_pairs[2 * (value - 100UL * hundreds)], 2);
    return 3;
}

size_t number_format_integer(char out[NUMBER_CAPACITY], int64_t value)
{
    if (value >= 0 && value < 1000) {
        return format_small(out, (size_t)value);
    }
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t length = value < 0 ? 2 : 1;
    for (uint64_t bound = 10; magnitude >= bound; bound *= 10) {
        length++;
    }
    out[0] = '-';
    char *digit = out + length;
    do {
        *--digit = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    return length;
}

/* Each step rounds once, which leaves far more than the twelve digits that are kept. */
static double scale(double value, int exponent)
{
    for (; exponent > LARGEST_EXACT_POWER; exponent -= LARGEST_EXACT_POWER) {
        value *= powers_of_ten[LARGEST_EXACT_POWER];
    }
    for (; exponent < -LARGEST_EXACT_POWER; exponent += LARGEST_EXACT_POWER) {
        value /= powers_of_ten[LARGEST_EXACT_POWER];
    }
    return exponent < 0 ? value / powers_of_ten[-exponent] : value * powers_of_ten[exponent];
}

static struct decimal to_decimal(double value)
{
    const double log10_of_two = 0.3010299956639812;
    struct decimal decimal = {.exponent = (int)floor(ilogb(value) * log10_of_two)};
    long long digits = llrint(scale(value, DIGITS - 1 - decimal.exponent));
    /* The estimate can be one too low, and rounding can carry into a new digit. */
    while (digits >= (long long)powers_of_ten[DIGITS]) {
        decimal.exponent++;
        digits = llrint(scale(value, DIGITS - 1 - decimal.exponent));
    }
    decimal.count = (int)number_format_integer(decimal.digits, digits);
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') {
        decimal.count--;
    }
    return decimal;
}

/* Writes the digits with the point after `whole` of them, padding with zeros on either side. */
static char *write_digits(char *out, const struct decimal *decimal, int whole)
{
    if (whole <= 0) {
        *out++ = '0';
    }
    for (int index = whole < 0 ? whole : 0; index < decimal->count || index < whole; index++) {
        if (index == whole) {
            *out++ = '.';
        }
        *out++ = (char)(index >= 0 && index < decimal->count ? decimal->digits[index] : '0');
    }
    return out;
}

size_t number_format_real(char out[NUMBER_CAPACITY], double value)
{
    assert(isfinite(value));
    if (fabs(value) < powers_of_ten[DIGITS] && value == (double)(int64_t)value) {
        return number_format_integer(out, (int64_t)value);
    }
    /* Percentages are in tenths, and are most of the reals in Pokémon's replies. */
    int64_t tenths =
        value > 0 && value < powers_of_ten[DIGITS - 1] ? (int64_t)(value * 10 + 0.5) : 0;
    if ((double)tenths / 10 == value) {
        size_t length = number_format_integer(out, tenths / 10);
        out[length] = '.';
        out[length + 1] = (char)('0' + tenths % 10);
        return length + 2;
    }
    char *end = out;
    if (value < 0) {
        *end++ = '-';
    }
    struct decimal decimal = to_decimal(fabs(value));
    if (decimal.exponent >= LOWEST_PLAIN_EXPONENT && decimal.exponent <= HIGHEST_PLAIN_EXPONENT) {
        return (size_t)(write_digits(end, &decimal, decimal.exponent + 1) - out);
    }
    end = write_digits(end, &decimal, 1);
    *end++ = 'e';
    char exponent[NUMBER_CAPACITY];
    size_t length = number_format_integer(exponent, decimal.exponent);
    memcpy(end, exponent, length);
    return (size_t)(end - out) + length;
}

bool number_parse(const char *text, double *value)
{
    /* Most texts that are asked about are names, which their first letter rules out. */
    if (*text > '9') {
        return false;
    }
    /* strtod alone would also take hexadecimal, "nan" and "infinity". */
    if (text[strspn(text, "0123456789+-.eE \t")] != '\0') {
        return false;
    }
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && end[strspn(end, " \t")] == '\0' && isfinite(*value);
}
