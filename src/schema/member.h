/* Reads and writes the struct members that field rows describe. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "reckoner/schema/field.h"

/* Returns the integer of `size` bytes at `member`. */
static inline int64_t load_integer(const void *member, size_t size, bool is_signed)
{
    switch (size) {
    case sizeof(int8_t):
        return is_signed ? (int64_t) * (const int8_t *)member : (int64_t) * (const uint8_t *)member;
    case sizeof(int16_t):
        return is_signed ? (int64_t) * (const int16_t *)member
                         : (int64_t) * (const uint16_t *)member;
    case sizeof(int32_t):
        return is_signed ? (int64_t) * (const int32_t *)member
                         : (int64_t) * (const uint32_t *)member;
    default:
        return *(const int64_t *)member;
    }
}

/* Stores `value` in the integer of `size` bytes at `member`. */
static inline void store_integer(void *member, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(int8_t):
        *(uint8_t *)member = (uint8_t)value;
        break;
    case sizeof(int16_t):
        *(uint16_t *)member = (uint16_t)value;
        break;
    case sizeof(int32_t):
        *(uint32_t *)member = (uint32_t)value;
        break;
    default:
        *(int64_t *)member = value;
    }
}

/* Returns the pointer at `member`, whatever it points to. */
static inline const void *load_pointer(const void *member)
{
    const void *pointer = NULL;
    memcpy(&pointer, member, sizeof pointer);
    return pointer;
}

/* Stores a pointer at `member`, whatever it points to. */
static inline void store_pointer(void *member, const void *pointer)
{
    memcpy(member, &pointer, sizeof pointer);
}
