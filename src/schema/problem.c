#include "reckoner/schema/problem.h"

#include "reckoner/schema/encoder.h"

static const struct choice error_code_names[] = {
    {"required", ERROR_REQUIRED},
    {"unknownKey", ERROR_UNKNOWN_KEY},
    {"unknownName", ERROR_UNKNOWN_NAME},
    {"wrongType", ERROR_WRONG_TYPE},
    {"outOfRange", ERROR_OUT_OF_RANGE},
    {"conflict", ERROR_CONFLICT},
    {"syntax", ERROR_SYNTAX},
    {"unsupported", ERROR_UNSUPPORTED},
    {"tooCostly", ERROR_TOO_COSTLY},
};
static const struct choices error_codes = CHOICES("error code", error_code_names);

static const struct choice status_names[] = {
    {"Bad Request", STATUS_BAD_REQUEST},
    {"Unauthorized", STATUS_UNAUTHORIZED},
    {"Forbidden", STATUS_FORBIDDEN},
    {"Not Found", STATUS_NOT_FOUND},
    {"Method Not Allowed", STATUS_METHOD_NOT_ALLOWED},
    {"Content Too Large", STATUS_CONTENT_TOO_LARGE},
    {"Unsupported Media Type", STATUS_UNSUPPORTED_MEDIA_TYPE},
    {"Unprocessable Content", STATUS_UNPROCESSABLE},
    {"Internal Server Error", STATUS_INTERNAL_ERROR},
    {"Service Unavailable", STATUS_UNAVAILABLE},
};
static const struct choices statuses = CHOICES("status", status_names);

static bool has_place(const void *error)
{
    return ((const struct error *)error)->column > 0;
}

static bool has_line(const void *error)
{
    return ((const struct error *)error)->line > 0;
}

// clang-format off
static const struct field error_fields[] = {
    CHOICE(struct error, code, "code", &error_codes, .doc = "The kind of error."),
    TEXT(struct error, pointer, "pointer",
         .doc = "Where it is in the request, as a JSON Pointer; a query's keys count as an object."),
    TEXT(struct error, detail, "detail", .doc = "What is wrong, for a person."),
    ARRAY(struct error, suggestions.names, suggestions.count, "suggestions", ITEM_TEXT(.min = 1),
          .doc = "Keys or names near to an unknown one, the nearest first."),
    INT(struct error, line, "line", .shown = has_line,
        .doc = "The line, from 1, within a text value."),
    INT(struct error, column, "column", .shown = has_place,
        .doc = "The column, from 1, within a text value."),
};
// clang-format on
static const struct schema error_schema = {SCHEMA("ProblemError", struct error, error_fields)};

/* A problem with what RFC 9457 adds to it. */
struct document {
    const char *type;
    const char *title;
    const char *detail;
    bool has_place;
    struct problem problem;
};

// clang-format off
static const struct field document_fields[] = {
    TEXT(struct document, type, "type",
         .doc = "`about:blank`: the status and each error's `code` tell problems apart."),
    TEXT(struct document, title, "title", .doc = "The name of the status."),
    INT(struct document, problem.status, "status", .doc = "The HTTP status."),
    TEXT(struct document, detail, "detail", .doc = "What is wrong and where, in one line."),
    INT(struct document, problem.line, "line", GIVEN(struct document, has_place),
        .doc = "For JSON that does not parse: the line, from 1."),
    INT(struct document, problem.column, "column", GIVEN(struct document, has_place),
        .doc = "For JSON that does not parse: the column, from 1."),
    LIST(struct document, problem.errors, problem.error_count, "errors",
         ITEM_OBJECT(struct error, &error_schema), .optional = true,
         .doc = "For 422, and for the 404 of an unknown name: each thing that is wrong."),
};
// clang-format on
const struct schema problem_schema = {SCHEMA("Problem", struct document, document_fields)};

struct problem problem_make(struct arena *arena, size_t error_limit)
{
    return (struct problem){.arena = arena, .error_limit = error_limit, .status = STATUS_OK};
}

static struct error *next_error(struct problem *problem)
{
    struct error *errors = NULL;
    if (problem->error_count < problem->error_limit) {
        errors =
            arena_extend(problem->arena, problem->errors, problem->error_count, sizeof *errors);
    }
    if (!errors) {
        return &problem->overflow;
    }
    problem->errors = errors;
    return &errors[problem->error_count++];
}

struct error *problem_vadd(struct problem *problem, enum error_code code, const char *pointer,
                           const char *format, va_list arguments)
{
    struct text detail = text_make(problem->arena);
    text_add_vformat(&detail, format, arguments);
    struct error *error = next_error(problem);
    *error = (struct error){.code = code, .pointer = pointer, .detail = text_string(&detail)};
    if (!problem_failed(problem)) {
        problem->status = STATUS_UNPROCESSABLE;
    }
    return error;
}

struct error *problem_add(struct problem *problem, enum error_code code, const char *pointer,
                          const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct error *error = problem_vadd(problem, code, pointer, format, arguments);
    va_end(arguments);
    return error;
}

bool problem_set(struct problem *problem, enum status status, const char *format, ...)
{
    struct text detail = text_make(problem->arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&detail, format, arguments);
    va_end(arguments);
    problem->status = status;
    problem->detail = text_string(&detail);
    return false;
}

static void add_suggestions(struct text *text, const struct suggestions *suggestions)
{
    for (size_t index = 0; index < suggestions->count; index++) {
        bool is_last = index + 1 == suggestions->count;
        text_add(text, index == 0 ? " Did you mean " : is_last ? " or " : ", ");
        text_add(text, suggestions->names[index]);
        text_add(text, is_last ? "?" : "");
    }
}

void problem_add_error_text(struct text *text, const struct error *error)
{
    if (*error->pointer) {
        text_add(text, "At ");
        text_add_quoted(text, error->pointer, strlen(error->pointer));
        text_add(text, ": ");
    }
    text_add(text, error->detail);
    add_suggestions(text, &error->suggestions);
}

const char *problem_detail(const struct problem *problem)
{
    if (problem->detail || problem->error_count == 0) {
        return problem->detail ? problem->detail : "The request failed.";
    }
    struct text text = text_make(problem->arena);
    problem_add_error_text(&text, &problem->errors[0]);
    if (problem->error_count > 1) {
        text_add_format(&text, " (And %zu more.)", problem->error_count - 1);
    }
    return text_string(&text);
}

void problem_write(const struct problem *problem, struct text *out)
{
    struct document document = {
        .type = "about:blank",
        .title = choice_name(&statuses, (int)problem->status),
        .detail = problem_detail(problem),
        .has_place = problem->line > 0,
        .problem = *problem,
    };
    struct encoder encoder = {.out = out, .root = &document};
    encode_object(&encoder, &problem_schema, &document);
}
