/* POST /v1/batch: many requests with one budget and one snapshot, each failing alone. */
#include <inttypes.h>

#include "answer.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/api/operations.h"
#include "reckoner/schema/decoder.h"
#include "reckoner/schema/parse.h"

enum {
    LONGEST_ROUTE = 2000,
    UNITS_PER_ENTRY = 500,
    UNITS_PER_FAILURE = 5000,
    REFUSAL_SIZE = 400, /* bytes of the reply kept back for each entry still to come */
};

struct entry {
    const char *route;
    json_t *request;
};

struct batch {
    json_t *entries;
};

/* These two only describe the reply: it is written as the entries run, to keep memory flat. */
struct result {
    int status;
    json_t *body;
};

struct results {
    struct result *items;
    size_t count;
};

// clang-format off
static const struct field entry_fields[] = {
    TEXT(struct entry, route, "route", .required = true, .min = 1, .max = LONGEST_ROUTE,
         .doc = "The path of a calculation, or of a reference route with its query."),
    CUSTOM(struct entry, request, "request", &any_object,
           .doc = "What would be posted to that route."),
};
static const struct schema entry_schema = {SCHEMA("BatchEntry", struct entry, entry_fields)};

static const struct field *const entries_forms[] = {
    ITEM(.kind = FIELD_LIST, .size = sizeof(struct entry), .max = DEFAULT_BATCH_ENTRIES_LIMIT,
         .item = ITEM_OBJECT(struct entry, &entry_schema)),
};
static const struct custom entries = {.decode = decode_verbatim, FORMS(entries_forms)};

static const struct field batch_fields[] = {
    CUSTOM(struct batch, entries, "requests", &entries, .required = true,
           .doc = "The requests. A batch, a chart or a chat route cannot be one."),
};
static const struct schema batch_schema = {SCHEMA("BatchRequest", struct batch, batch_fields)};

static const struct field result_fields[] = {
    INT(struct result, status, "status", .doc = "The status that the request would have alone."),
    CUSTOM(struct result, body, "body", &any_object, .doc = "Its reply, or its problem."),
};
static const struct schema result_schema = {SCHEMA("BatchResult", struct result, result_fields)};

static const struct field results_fields[] = {
    LIST(struct results, items, count, "results", ITEM_OBJECT(struct result, &result_schema),
         .doc = "One for each request, in order."),
};
static const struct schema results_schema = {SCHEMA("BatchReply", struct results, results_fields)};
// clang-format on

static bool answer_entry(struct call *call, json_t *value, struct text *out)
{
    const struct entry *entry = call_decode(call, &entry_schema, value);
    if (!entry) {
        return false;
    }
    struct target target = target_find_any(call->service->routes, call->arena, entry->route);
    if (!target.route) {
        return target_refuse(&target, call);
    }
    if (!target.route->operation->run) {
        return call_refuse(call, ERROR_UNSUPPORTED, "/route", "%s cannot be an entry of a batch.",
                           target.route->path);
    }
    return answer_target(call, &target, entry->request, out);
}

static void write_failure(const struct problem *problem, struct text *out)
{
    text_add_format(out, "{\"status\":%d,\"body\":", (int)problem->status);
    problem_write(problem, out);
}

/* Runs one entry in an arena of its own. Returns false if the reply has no room for it. */
static bool run_entry(struct call *batch, json_t *value, struct text *out)
{
    struct arena arena = arena_make(batch->arena->limit - batch->arena->reserved);
    struct problem problem = problem_make(&arena, batch->problem->error_limit);
    struct call call = {&arena, batch->budget, &problem, batch->catalog, batch->service};
    size_t start = out->length;
    parse_use_arena(&arena);
    text_add(out, "{\"status\":200,\"body\":");
    bool answered = budget_charge(call.budget, UNITS_PER_ENTRY) && answer_entry(&call, value, out);
    if (!answered && (call.budget->spent || !out->failed)) {
        call_explain_failure(&call, out);
        text_truncate(out, start);
        write_failure(&problem, out);
        /* An entry that was refused before much was used fails alone. */
        call.budget->spent &= call.budget->left < call.service->limits.work / 2;
        budget_charge(call.budget, UNITS_PER_FAILURE);
    }
    parse_use_arena(batch->arena);
    arena_release(&arena);
    text_add_char(out, '}');
    bool fitted = !out->failed;
    text_truncate(out, fitted ? out->length : start);
    return fitted;
}

/* Returns how many entries were answered before the budget or the reply was spent. */
static size_t run_entries(struct call *call, const json_t *list, struct text *out)
{
    size_t count = json_array_size(list);
    size_t limit = out->limit;
    size_t index = 0;
    for (; index < count && !call->budget->spent; index++) {
        size_t start = out->length;
        text_add(out, index > 0 ? "," : "");
        text_set_limit(out, limit - MIN(limit, (count - index) * REFUSAL_SIZE));
        bool fitted = run_entry(call, json_array_get(list, index), out);
        text_set_limit(out, limit);
        if (!fitted) {
            text_truncate(out, start);
            break;
        }
    }
    return index;
}

static void refuse_entries(struct call *call, size_t first, size_t count, struct text *out)
{
    struct problem problem = problem_make(call->arena, 1);
    problem_add(&problem, ERROR_TOO_COSTLY, "", "The batch's %s is spent. Send this in another.",
                call->budget->spent ? "work budget" : "room for replies");
    struct text refusal = text_make(call->arena);
    write_failure(&problem, &refusal);
    for (size_t index = first; index < count; index++) {
        text_add(out, index > 0 ? "," : "");
        text_add(out, text_string(&refusal));
        text_add_char(out, '}');
    }
}

static bool respond(struct call *call, const struct api_request *request,
                    struct api_response *response)
{
    json_t *body = call_parse(call, request->body, request->body_length);
    const struct batch *batch = body ? call_decode(call, &batch_schema, body) : NULL;
    if (!batch) {
        return false;
    }
    if (!json_is_array(batch->entries)) {
        return call_refuse(call, ERROR_WRONG_TYPE, "/requests", "Expected a list.");
    }
    size_t count = json_array_size(batch->entries);
    uint64_t most = call->service->limits.batch_entries;
    if (count > most) {
        return call_refuse(call, ERROR_OUT_OF_RANGE, "/requests",
                           "A batch holds at most %" PRIu64 " requests, not %zu.", most, count);
    }
    struct text *out = &response->body;
    text_add(out, "{\"results\":[");
    size_t answered = run_entries(call, batch->entries, out);
    if (answered < count) {
        refuse_entries(call, answered, count, out);
    }
    text_add(out, "]}");
    return true;
}

static bool respond_to_entry(struct call *call, const struct api_request *request,
                             struct api_response *response)
{
    json_t *entry = call_parse(call, request->body, request->body_length);
    return entry && answer_entry(call, entry, &response->body);
}

struct target target_of_entries(const struct route_table *table)
{
    static const struct operation operation = {.respond = respond_to_entry,
                                               .media_type = MEDIA_JSON};
    static const struct route route = {METHOD_POST, "", &operation};
    return (struct target){.route = &route, .route_index = table->count, .path = "", .query = ""};
}

const struct operation batch_operation = {
    .id = "batch",
    .title = "Many requests in one",
    .description = "Answers each request in order, from the same data. A bad entry fails alone. "
                   "The entries share one work budget and one reply limit; once either is spent, "
                   "the rest get `tooCostly`.",
    .example = "{\"requests\":[{\"route\":\"/v1/dnd/dice\",\"request\":{\"expression\":\"2d6+5\"}},"
               "{\"route\":\"/v1/openfront/troops\",\"request\":{\"tiles\":20000}}]}",
    .request = &batch_schema,
    .reply = &results_schema,
    .respond = respond,
    .media_type = MEDIA_JSON,
    .is_batch = true,
};
