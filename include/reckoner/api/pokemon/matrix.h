/* The reply of POST /v1/pokemon/matrix, for chat to read. */
#pragma once

#include "reckoner/pokemon/matrix.h"

struct matrix_reply {
    const char *summary;
    struct matrix matrix;
};
