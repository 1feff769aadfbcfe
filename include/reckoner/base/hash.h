/* A quick hash that is the same on every machine. It is no defence against chosen input. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Returns the 64-bit FNV-1a hash of `length` bytes. */
uint64_t hash_bytes(const char *bytes, size_t length);
