#include "reckoner/base/hash.h"

uint64_t hash_bytes(const char *bytes, size_t length)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t index = 0; index < length; index++) {
        hash = (hash ^ (unsigned char)bytes[index]) * UINT64_C(0x100000001b3);
    }
    return hash;
}
