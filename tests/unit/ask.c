/* Requests through the real dispatch, and their replies as trees. */
#include <stdlib.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/routes/table.h"
#include "support.h"

json_t *dispatch_text(const char *route, const char *body, int *status)
{
    struct api_service service = api_service_make(&all_routes);
    struct arena arena = arena_make(service.limits.memory);
    struct api_context context = {&service, test_catalog(), &arena};
    struct api_request request = {
        .target = target_find(&all_routes, body ? METHOD_POST : METHOD_GET, route),
        .body = body,
        .body_length = body ? strlen(body) : 0,
    };
    struct api_response response;
    /* As the server does it, so that a handler that cannot be run twice is found out. */
    if (!api_try(&context, &request, EFFORT_QUICK, &response)) {
        api_dispatch(&context, &request, &response);
    }
    *status = (int)response.status;
    json_t *reply = json_loads(text_string(&response.body), JSON_REJECT_DUPLICATES, NULL);
    arena_release(&arena);
    return reply;
}

json_t *ask(int status, const char *route, const char *body)
{
    int given = 0;
    json_t *reply = dispatch_text(route, body, &given);
    ck_assert_msg(reply, "%s %.500s: the reply is not JSON", route, body ? body : "");
    const char *detail = json_string_value(json_object_get(reply, "detail"));
    ck_assert_msg(given == status, "%s %.500s: status %d, not %d. %s", route, body ? body : "",
                  given, status, detail ? detail : "");
    return reply;
}

json_t *at(json_t *document, const char *pointer)
{
    while (document && *pointer == '/') {
        pointer++;
        size_t length = strcspn(pointer, "/");
        document = json_is_array(document) ? json_array_get(document, strtoul(pointer, NULL, 10))
                                           : json_object_getn(document, pointer, length);
        pointer += length;
    }
    return document;
}

double number_at(json_t *document, const char *pointer)
{
    json_t *value = at(document, pointer);
    ck_assert_msg(json_is_number(value), "no number at %s", pointer);
    return json_number_value(value);
}

const char *string_at(json_t *document, const char *pointer)
{
    json_t *value = at(document, pointer);
    ck_assert_msg(json_is_string(value), "no string at %s", pointer);
    return json_string_value(value);
}
