#include "reckoner/api/call.h"

#include <inttypes.h>

#include "reckoner/api/service.h"
#include "reckoner/schema/decoder.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"

enum {
    UNITS_PER_RUN = 2000,
    UNITS_PER_BYTE_READ = 35,
    UNITS_PER_BYTE_WRITTEN = 4,
};

bool call_refuse(struct call *call, enum error_code code, const char *pointer, const char *format,
                 ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem_vadd(call->problem, code, pointer, format, arguments);
    va_end(arguments);
    return false;
}

json_t *call_parse(struct call *call, const char *bytes, size_t length)
{
    if (!budget_charge(call->budget, length * UNITS_PER_BYTE_READ)) {
        return NULL;
    }
    return parse_json(bytes, length, call->service->limits.depth, call->problem);
}

void *call_decode(struct call *call, const struct schema *schema, json_t *value)
{
    void *object = arena_alloc(call->arena, 1, schema->size);
    struct decoder decoder = {
        .arena = call->arena,
        .budget = call->budget,
        .problem = call->problem,
        .catalog = call->catalog,
        .root = object,
    };
    return object && decode_object(&decoder, schema, value, object) ? object : NULL;
}

struct gist outcome_gist(const struct outcome *outcome)
{
    const struct operation *operation = outcome->operation;
    return operation->gist ? operation->gist(outcome->reply) : (struct gist){""};
}

bool call_run(struct call *call, const struct operation *operation, json_t *request,
              struct outcome *outcome)
{
    if (!budget_charge(call->budget, UNITS_PER_RUN)) {
        return false;
    }
    const void *decoded = call_decode(call, operation->request, request);
    if (decoded && operation->is_search && call->effort == EFFORT_QUICK) {
        call->budget->spent = true;
        return false;
    }
    void *reply = decoded ? arena_alloc(call->arena, 1, operation->reply->size) : NULL;
    *outcome = (struct outcome){operation, decoded, reply};
    /* A handler may not have noticed that a summary or a note found the arena full. */
    return reply && operation->run(call, decoded, reply) && !call->arena->failed &&
           !call->budget->spent && !problem_failed(call->problem);
}

bool call_write(struct call *call, const struct schema *schema, const void *reply, struct text *out)
{
    return call_write_abridged(call, schema, reply, NULL, out);
}

bool call_write_abridged(struct call *call, const struct schema *schema, const void *reply,
                         struct omissions *omissions, struct text *out)
{
    /* A reply's size is not known beforehand, so the text may grow only as far as can be paid. */
    size_t start = out->length;
    size_t limit = out->limit;
    size_t affordable = start + call->budget->left / UNITS_PER_BYTE_WRITTEN;
    text_set_limit(out, MIN(limit, affordable));
    struct encoder encoder = {.out = out, .root = reply, .omissions = omissions};
    encode_object(&encoder, schema, reply);
    text_set_limit(out, limit);

    if (encoder.faulty) {
        return problem_set(call->problem, STATUS_INTERNAL_ERROR,
                           "The result could not be written.");
    }
    if (!out->failed) {
        return budget_charge(call->budget, (out->length - start) * UNITS_PER_BYTE_WRITTEN);
    }
    call->budget->spent |= affordable < limit;
    return false;
}

void call_explain_failure(struct call *call, const struct text *out)
{
    struct problem *problem = call->problem;
    if (call->arena->failed && problem->status != STATUS_CONTENT_TOO_LARGE) {
        /* Whatever was said may be cut short, and there is no room to say more. */
        problem->overflow = (struct error){
            .code = ERROR_TOO_COSTLY,
            .pointer = "",
            .detail = "This needs more memory than one request may take. Ask for less at a time.",
        };
        problem->status = STATUS_UNPROCESSABLE;
        problem->detail = problem->overflow.detail;
        problem->errors = &problem->overflow;
        problem->error_count = 1;
    } else if (!problem_failed(problem) && call->budget->spent) {
        call_refuse(call, ERROR_TOO_COSTLY, "",
                    "This needs more work than one request may take. Ask for less at a time.");
    } else if (!problem_failed(problem) && out->failed) {
        call_refuse(call, ERROR_TOO_COSTLY, "",
                    "The reply would pass the limit of %" PRIu64 " bytes.",
                    call->service->limits.reply);
    } else if (!problem_failed(problem)) {
        problem_set(call->problem, STATUS_INTERNAL_ERROR,
                    "The request failed for no known reason.");
    }
}
