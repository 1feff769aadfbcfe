#include "answer.h"

#include "reckoner/api/form.h"

/* In /species/{name}, an unknown name is a page that does not exist. */
static void mark_not_found(struct problem *problem)
{
    const struct error *first = problem->errors;
    if (problem->error_count == 1 && first->code == ERROR_UNKNOWN_NAME &&
        strcmp(first->pointer, "/name") == 0) {
        problem->status = STATUS_NOT_FOUND;
    }
}

bool target_run(const struct target *target, struct call *call, json_t *request,
                struct outcome *outcome)
{
    const struct route *route = target->route;
    if (route->method == METHOD_POST && *target->query) {
        return call_refuse(call, ERROR_UNKNOWN_KEY, "",
                           "%s takes its keys in the body, not in the query.", route->path);
    }
    if (route->method == METHOD_GET && (!request || json_is_object(request))) {
        request = request ? json_copy(request) : json_object();
        if (!request || !form_read_target(call, target, request)) {
            return false;
        }
    }
    if (call_run(call, route->operation, request, outcome)) {
        return true;
    }
    if (target->name) {
        mark_not_found(call->problem);
    }
    return false;
}

bool answer_target(struct call *call, const struct target *target, json_t *request,
                   struct text *out)
{
    struct outcome outcome = {0};
    return target_run(target, call, request, &outcome) &&
           call_write(call, target->route->operation->reply, outcome.reply, out);
}
