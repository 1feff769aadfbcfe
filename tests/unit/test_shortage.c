/*
 * Wherever a request's memory or budget runs out, it must be refused as too costly: a part of an
 * answer must never pass for the whole. The requests are those of the cases.
 */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/routes/table.h"
#include "support.h"

enum {
    LEAST_LIMIT = 1000,
    LIMIT_GROWTH_DIVISOR = 2,
    /* Each request starts elsewhere in the first step, so that together they try most limits. */
    START_STRIDE = 37,
};

enum resource {
    MEMORY,
    WORK,
    RESOURCE_COUNT,
};

static struct api_response send(const struct api_service *service, struct arena *arena,
                                const struct api_request *request)
{
    struct api_response response;
    *arena = arena_make(service->limits.memory);
    api_dispatch(&(struct api_context){service, test_catalog(), arena}, request, &response);
    return response;
}

/* Raises the limit until the request is answered, and returns how often it was refused. */
static size_t starve(const struct api_request *request, enum resource resource, uint64_t limit,
                     const char *whole)
{
    struct api_service service = api_service_make(&all_routes);
    for (size_t refusals = 0;; refusals++) {
        *(resource == MEMORY ? &service.limits.memory : &service.limits.work) = limit;
        struct arena arena;
        struct api_response response = send(&service, &arena, request);
        const char *reply = text_string(&response.body);
        /* JSON-RPC tells of a shortage within a 200, as a result or as an error. */
        bool is_short = request->target.route->operation->is_rpc &&
                        (strstr(reply, "tooCostly") || strstr(reply, "than one request may take"));
        bool is_answered = response.status == STATUS_OK && !is_short;
        bool is_refused =
            response.status == STATUS_CONTENT_TOO_LARGE || is_short || strstr(reply, "tooCostly");
        bool is_right = is_answered ? strcmp(reply, whole) == 0 : is_refused;
        if (!is_right || limit > UINT32_MAX) {
            ck_abort_msg("%.900s with %s %zu: %.900s", request->body,
                         resource == MEMORY ? "memory" : "work", (size_t)limit, reply);
        }
        arena_release(&arena);
        if (is_answered) {
            return refusals;
        }
        limit += limit / LIMIT_GROWTH_DIVISOR;
    }
}

static size_t starve_case(json_t *test, enum resource resource, size_t number)
{
    const char *route = json_string_value(json_object_get(test, "route"));
    char *body = json_dumps(json_object_get(test, "request"), JSON_COMPACT);
    if (!body) {
        return 0;
    }
    struct api_request request = {target_find(&all_routes, METHOD_POST, route), body, strlen(body)};
    struct api_service service = api_service_make(&all_routes);
    struct arena arena;
    struct api_response whole = send(&service, &arena, &request);
    size_t refusals = 0;
    /* A batch refuses its entries one by one. */
    if (whole.status == STATUS_OK && !request.target.route->operation->is_batch) {
        uint64_t limit = LEAST_LIMIT + number * START_STRIDE % (LEAST_LIMIT / LIMIT_GROWTH_DIVISOR);
        refusals = starve(&request, resource, limit, text_string(&whole.body));
    }
    arena_release(&arena);
    free(body);
    return refusals;
}

static size_t starve_file(const char *path, enum resource resource)
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    size_t refusals = 0;
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 0; getline(&line, &capacity, file) > 0; number++) {
        json_t *test = json_loads(line, JSON_ALLOW_NUL, NULL);
        refusals += starve_case(test, resource, number);
        json_decref(test);
    }
    free(line);
    fclose(file);
    return refusals;
}

START_TEST(a_request_is_answered_whole_or_refused)
{
    glob_t files;
    ck_assert_int_eq(glob(chosen_cases(), 0, NULL, &files), 0);
    size_t refusals = 0;
    for (size_t index = 0; index < files.gl_pathc; index++) {
        refusals += starve_file(files.gl_pathv[index], _i);
    }
    globfree(&files);
    printf("%zu refusals\n", refusals);
    ck_assert_uint_gt(refusals, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_request_is_answered_whole_or_refused, 0, RESOURCE_COUNT);
}
