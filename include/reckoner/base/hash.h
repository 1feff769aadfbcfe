/* A quick hash that is the same on every machine. It is no defence against chosen input. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Returns the 64-bit FNV-1a hash of `length` bytes. */
uint64_t hash_bytes(const char *bytes, size_t length);

/* Returns a hash of the first `count` 64-bit words of a struct that has no padding. */
static inline uint64_t hash_words(const void *words, size_t count)
{
    uint64_t hash = 0;
    for (size_t index = 0; index < count; index++) {
        uint64_t word = 0;
        memcpy(&word, (const char *)words + index * sizeof word, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash;
}
