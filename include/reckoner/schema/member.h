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

/* Returns the value of a flag, an integer, a choice or a set of choices. */
static inline int64_t field_integer(const struct field *field, const char *base)
{
    return load_integer(base + field->offset, field->size, field->is_signed);
}

/* Returns the edition that a choice sets, or the first in a set of them. */
static inline int field_edition(const struct field *field, const char *base)
{
    int64_t value = field_integer(field, base);
    return field->kind == FIELD_CHOICE_SET && value ? __builtin_ctzll(value) : (int)value;
}

/* Returns the number of items in a list. */
static inline size_t field_count(const struct field *list, const char *base)
{
    if (!list->count_size) {
        return (size_t)list->max;
    }
    return (size_t)load_integer(base + list->count_offset, list->count_size, false);
}

/* Returns a field's object or its first item. */
static inline const char *field_contents(const struct field *field, const char *base)
{
    return field->by_pointer ? load_pointer(base + field->offset) : base + field->offset;
}

/* Returns the string of a text, a name or a choice, or NULL if it has none. */
static inline const char *field_string(const struct field *field, const char *base)
{
    if (field->kind == FIELD_CHOICE) {
        return choice_name(field->choices, (int)field_integer(field, base));
    }
    const char *pointer = load_pointer(base + field->offset);
    return pointer && field->kind == FIELD_NAME ? load_pointer(pointer) : pointer;
}

/* Tells whether a member holds nothing: no string, object or item. */
static inline bool field_is_empty(const struct field *field, const char *base)
{
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_CHOICE:
        return !field_string(field, base);
    case FIELD_INT:
        return field->nullable && field->min > 0 && field_integer(field, base) == 0;
    case FIELD_CHOICE_SET:
        return field_integer(field, base) == 0;
    case FIELD_OBJECT:
        return !field_contents(field, base);
    case FIELD_LIST:
        return field_count(field, base) == 0;
    default:
        return false;
    }
}

/* Tells whether a key has a value, so that it is neither left out nor null. */
static inline bool field_is_present(const struct field *field, const char *base)
{
    if (field->given && !*(const bool *)(base + field->given - 1)) {
        return false;
    }
    if (field->shown && !field->shown(base)) {
        return false;
    }
    return !(field->optional || field->nullable) || !field_is_empty(field, base);
}
