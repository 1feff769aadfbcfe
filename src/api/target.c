/* From a URL to a row of the table of routes. */
#include "reckoner/api/routes.h"
#include "reckoner/api/service.h"

/* A proxy may send the absolute form, http://host/path. */
static const char *skip_origin(const char *url)
{
    const char *authority = url + strspn(url, "htpsHTPS");
    if (strncmp(authority, "://", strlen("://")) != 0) {
        return url;
    }
    authority += strlen("://");
    return authority + strcspn(authority, "/?");
}

/* Tells whether a route's path is the target's, and notes the name if it takes one. */
static bool match(const char *pattern, struct target *target)
{
    size_t same = 0;
    while (same < target->path_length && pattern[same] == target->path[same] &&
           pattern[same] != '{') {
        same++;
    }
    if (pattern[same] != '{' || same == target->path_length) {
        return pattern[same] == '\0' && same == target->path_length;
    }
    target->name = target->path + same;
    target->name_length = target->path_length - same;
    return true;
}

struct target target_find(const struct route_table *table, enum method method, const char *url)
{
    struct target target = {.path = skip_origin(url)};
    target.path_length = strcspn(target.path, "?");
    target.query = target.path + target.path_length + (target.path[target.path_length] == '?');
    while (target.path_length > 1 && target.path[target.path_length - 1] == '/') {
        target.path_length--;
    }
    for (; target.route_index < table->count; target.route_index++) {
        const struct route *route = &table->routes[target.route_index];
        if (match(route->path, &target)) {
            target.methods |= 1U << route->method;
            if (route->method == method) {
                target.route = route;
                break;
            }
        }
    }
    return target;
}

static struct target find_post_or_get(const struct route_table *table, const char *url)
{
    bool has_query = strchr(url, '?') != NULL;
    struct target target = target_find(table, has_query ? METHOD_GET : METHOD_POST, url);
    return target.route ? target : target_find(table, has_query ? METHOD_POST : METHOD_GET, url);
}

struct target target_find_any(const struct route_table *table, struct arena *arena, const char *url)
{
    static const char *const prefixes[] = {"/", "/v1", "/v1/"};
    struct target target = find_post_or_get(table, url);
    for (size_t index = 0; !target.route && index < COUNT_OF(prefixes); index++) {
        struct target longer =
            find_post_or_get(table, text_format(arena, "%s%s", prefixes[index], url));
        target = longer.route ? longer : target;
    }
    return target;
}

const char *target_allow(const struct target *target)
{
    if (!(target->methods & 1U << METHOD_GET)) {
        return "POST, OPTIONS";
    }
    return target->methods & 1U << METHOD_POST ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool target_refuse(const struct target *target, struct call *call)
{
    const struct route_table *table = call->service->routes;
    struct problem *problem = call->problem;
    struct text path = text_make(problem->arena);
    text_add_quoted(&path, target->path, target->path_length);
    if (target->methods) {
        return problem_set(problem, STATUS_METHOD_NOT_ALLOWED, "%s takes only %s.",
                           text_string(&path), target_allow(target));
    }
    struct suggester suggester;
    suggester_start(&suggester, target->path, target->path_length);
    for (size_t index = 0; index < table->count; index++) {
        suggester_offer(&suggester, table->routes[index].path);
    }
    if (suggester.best.count == 0) {
        return problem_set(problem, STATUS_NOT_FOUND,
                           "There is no route %s; /openapi.json lists them.", text_string(&path));
    }
    return problem_set(problem, STATUS_NOT_FOUND, "There is no route %s. Did you mean %s?",
                       text_string(&path), suggester.best.names[0]);
}
