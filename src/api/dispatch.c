#include "reckoner/api/dispatch.h"

#include <inttypes.h>
#include <stdio.h>

#include "answer.h"
#include "reckoner/base/hash.h"
#include "reckoner/schema/parse.h"

enum {
    QUICK_UNITS = 1000 * 1000,
    USUAL_REPLY_SIZE = 2047,
    PROBLEM_MEMORY = 1024 * 1024,
};

struct api_service api_service_make(const struct route_table *routes)
{
    return (struct api_service){
        .routes = routes,
        .limits.body = DEFAULT_BODY_LIMIT,
        .limits.batch_body = DEFAULT_BATCH_BODY_LIMIT,
        .limits.reply = DEFAULT_REPLY_LIMIT,
        .limits.memory = DEFAULT_MEMORY_LIMIT,
        .limits.batch_entries = DEFAULT_BATCH_ENTRIES_LIMIT,
        .limits.depth = DEFAULT_DEPTH_LIMIT,
        .limits.errors = DEFAULT_ERRORS_LIMIT,
        .limits.work = DEFAULT_WORK_LIMIT,
    };
}

const char *api_header(const struct api_request *request, const char *name)
{
    return request->header ? request->header(request->header_source, name) : NULL;
}

uint64_t api_body_limit(const struct api_service *service, const struct target *target)
{
    const struct operation *operation = target->route ? target->route->operation : NULL;
    bool is_large = operation && (operation->is_batch || operation->has_large_body);
    return is_large ? MAX(service->limits.batch_body, service->limits.body) : service->limits.body;
}

/* A request that used up its memory must still be told so, hence the allowance. */
static void respond_with_problem(const struct problem *problem, struct api_response *response)
{
    struct arena *arena = problem->arena;
    arena->limit += PROBLEM_MEMORY;
    *response = (struct api_response){problem->status, MEDIA_PROBLEM, text_make(arena)};
    problem_write(problem, &response->body);
    if (response->body.failed) {
        text_truncate(&response->body, 0);
    }
}

void api_refuse(struct arena *arena, struct api_response *response, enum status status,
                const char *detail)
{
    struct problem problem = problem_make(arena, 0);
    problem.status = status;
    problem.detail = detail;
    respond_with_problem(&problem, response);
}

void api_refuse_body(struct arena *arena, struct api_response *response, uint64_t limit)
{
    api_refuse(arena, response, STATUS_CONTENT_TOO_LARGE,
               text_format(arena, "The body is over the limit of %" PRIu64 " bytes.", limit));
}

/* The tag is the body's hash, so replicas agree on it and it changes with the data. */
static void tag(const struct api_request *request, struct api_response *response)
{
    snprintf(response->etag, sizeof response->etag, "\"%016" PRIx64 "\"",
             hash_bytes(response->body.bytes, response->body.length));
    const char *known = api_header(request, "If-None-Match");
    if (known && (strstr(known, response->etag) || strcmp(known, "*") == 0)) {
        response->status = STATUS_NOT_MODIFIED;
    }
}

static bool respond(struct call *call, const struct api_request *request,
                    struct api_response *response)
{
    *response = (struct api_response){STATUS_OK, MEDIA_JSON, text_make(call->arena)};
    const struct route *route = request->target.route;
    if (!route) {
        return target_refuse(&request->target, call);
    }
    const struct operation *operation = route->operation;
    text_reserve(&response->body, USUAL_REPLY_SIZE);
    text_set_limit(&response->body, call->service->limits.reply);
    if (operation->respond) {
        response->media_type = operation->media_type;
        return operation->respond(call, request, response) && !response->body.failed &&
               !call->arena->failed;
    }
    json_t *body = NULL;
    if (route->method == METHOD_POST || request->has_keys_in_body) {
        body = call_parse(call, request->body, request->body_length);
        if (!body) {
            return false;
        }
    }
    return answer_target(call, &request->target, body, &response->body);
}

/* A part is under half of the whole, so that a batch takes running out as the end of its budget. */
static uint64_t units_of(enum effort effort, uint64_t whole)
{
    uint64_t part = effort == EFFORT_QUICK ? QUICK_UNITS : SHORT_UNITS;
    return effort == EFFORT_WHOLE ? whole : MIN(whole / 4, part);
}

bool api_try(const struct api_context *context, const struct api_request *request,
             enum effort effort, struct api_response *response)
{
    uint64_t body_limit = api_body_limit(context->service, &request->target);
    if (request->body_length > body_limit) {
        api_refuse_body(context->arena, response, body_limit);
        return true;
    }
    uint64_t units = units_of(effort, context->service->limits.work);
    struct budget budget = {.left = units, .is_strict = effort != EFFORT_WHOLE};
    struct problem problem = problem_make(context->arena, context->service->limits.errors);
    struct call call = {context->arena,   &budget,          &problem,
                        context->catalog, context->service, effort};
    struct arena *outer = parse_use_arena(context->arena);
    bool answered = respond(&call, request, response);
    parse_use_arena(outer);

    const struct route *route = request->target.route;
    if (!answered) {
        call_explain_failure(&call, &response->body);
        respond_with_problem(&problem, response);
    } else if (route->method == METHOD_GET && !route->operation->is_live) {
        tag(request, response);
    }
    response->work = units - budget.left;
    return !budget.spent || effort == EFFORT_WHOLE;
}

void api_dispatch(const struct api_context *context, const struct api_request *request,
                  struct api_response *response)
{
    api_try(context, request, EFFORT_WHOLE, response);
}
