/* Why a request failed, gathered as it goes and rendered once, as RFC 9457. */
#pragma once

#include "reckoner/base/suggest.h"
#include "reckoner/base/text.h"

enum error_code {
    ERROR_REQUIRED,
    ERROR_UNKNOWN_KEY,
    ERROR_UNKNOWN_NAME,
    ERROR_WRONG_TYPE,
    ERROR_OUT_OF_RANGE,
    ERROR_CONFLICT,
    ERROR_SYNTAX,
    ERROR_UNSUPPORTED,
    ERROR_TOO_COSTLY,
};

enum status {
    STATUS_OK = 200,
    STATUS_ACCEPTED = 202,
    STATUS_NO_CONTENT = 204,
    STATUS_NOT_MODIFIED = 304,
    STATUS_BAD_REQUEST = 400,
    STATUS_UNAUTHORIZED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_METHOD_NOT_ALLOWED = 405,
    STATUS_CONTENT_TOO_LARGE = 413,
    STATUS_UNSUPPORTED_MEDIA_TYPE = 415,
    STATUS_UNPROCESSABLE = 422,
    STATUS_INTERNAL_ERROR = 500,
    STATUS_UNAVAILABLE = 503,
};

struct error {
    enum error_code code;
    const char *pointer; /* RFC 6901, into the request */
    const char *detail;
    struct suggestions suggestions;
    int line; /* from 1, within a text value; 0 if it does not apply */
    int column;
};

struct problem {
    struct arena *arena;
    size_t error_limit;
    enum status status; /* STATUS_OK until something fails */
    const char *detail; /* NULL to have it made from the errors */
    int line;           /* where JSON failed to parse */
    int column;
    struct error *errors;
    size_t error_count;
    struct error overflow; /* takes what is said of errors past the limit */
};

struct schema;

/* Describes a rendered problem, for the OpenAPI document. */
extern const struct schema problem_schema;

/* Returns a problem in which nothing has failed yet. */
struct problem problem_make(struct arena *arena, size_t error_limit);

/* Tells whether anything has failed. */
static inline bool problem_failed(const struct problem *problem)
{
    return problem->status != STATUS_OK;
}

/* Adds an error, making the status 422, and returns it (never NULL) for suggestions or a place. */
struct error *problem_add(struct problem *problem, enum error_code code, const char *pointer,
                          const char *format, ...) PRINTF_LIKE(4, 5);
struct error *problem_vadd(struct problem *problem, enum error_code code, const char *pointer,
                           const char *format, va_list arguments) PRINTF_LIKE(4, 0);

/* Fails the request as a whole with `status`, and returns false. */
bool problem_set(struct problem *problem, enum status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Appends an error in one line: where it is, what is wrong, and its suggestions. */
void problem_add_error_text(struct text *text, const struct error *error);

/* Returns one line that says what failed and where, with the first error's suggestions. */
const char *problem_detail(const struct problem *problem);

/* Appends the problem as application/problem+json. */
void problem_write(const struct problem *problem, struct text *out);
